//! The level on the canvas, drawn as it is in flight.

use egui::Painter;

use super::overview::Overview;
use super::rehearsal::Rehearsal;
use super::things;
use crate::app::render::{Cavern, Scenery, View, colliders, pad, ship};
use crate::app::shared::Shared;
use crate::app::ui::style::{TEXT, colour};
use crate::designer::Area;
use crate::level::{Draft, Links, Object, Thing};
use crate::palette;
use crate::terrain::{Terrain, TileMap};

/// Pads that light the rock. Each costs as much as the rock itself.
const MOST_LIGHTS: usize = 12;

#[derive(Default)]
pub struct Picture {
    cavern: Cavern,
    overview: Overview,
    rehearsal: Option<Rehearsal>,
    /// The colliders, and the map that they were last brought up to.
    terrain: Option<(Terrain, TileMap)>,
}

impl Picture {
    /// The `selected` object runs, if it is of a kind that does.
    pub fn draw(
        &mut self,
        painter: &Painter,
        view: &View,
        (draft, selected): (&Draft, Option<&Object>),
        shared: &Shared,
    ) {
        let scenery = Scenery::new(draft.theme, shared);
        let near = view.area().grown(8.0);
        let seen = draft.objects.iter().filter(|object| object.area().overlaps(&near));
        if view.scale < Cavern::LEAST_SCALE {
            self.overview.draw(painter, view, &draft.map, scenery.tones);
            for object in seen {
                let tint = match object.thing {
                    Thing::Pad { kind, .. } => colour(palette::pad(kind)),
                    Thing::Crate(kind) => colour(palette::cargo(kind)),
                    Thing::Hint { .. } | Thing::Fan(_) => TEXT.gamma_multiply(0.02),
                    _ => colour(palette::RED),
                };
                painter.rect_filled(view.frame(object.area()).expand(0.5), 1, tint);
            }
            return;
        }
        let pads = draft.pads().filter(|(_, area)| area.overlaps(&near)).take(MOST_LIGHTS);
        let lights: Vec<_> = pads.map(|(kind, area)| pad::light(kind, area)).collect();
        self.cavern.draw(painter, view, &draft.map, &lights, scenery);
        let level = (&draft.map, &Links::of(&draft.objects));
        let now = painter.ctx().input(|input| input.time);
        let running = self.rehearsal.take().filter(|it| Some(&it.object) == selected);
        self.rehearsal = running.or_else(|| Rehearsal::of(selected?, level.1, now));
        let is_still =
            |object: &&Object| self.rehearsal.as_ref().is_none_or(|it| it.object != **object);
        let mut still: Vec<_> = seen.filter(is_still).collect();
        // Goals go over machines, as in flight.
        still.sort_by_key(|it| matches!(it.thing, Thing::Pad { .. } | Thing::Crate(_)));
        still.into_iter().for_each(|it| things::draw(painter, view, it, level, &shared.words));
        if let Some(rehearsal) = &mut self.rehearsal {
            rehearsal.run_until(now, &draft.map);
            rehearsal.draw(painter, view, &draft.map, now);
            painter.ctx().request_repaint();
        }
        for (pilot, berth) in draft.berths(draft.pilots).into_iter().enumerate() {
            ship::draw(&view.pen(painter, berth, 0.0), pilot);
        }
    }

    pub fn draw_colliders(&mut self, painter: &Painter, view: &View, map: &TileMap) {
        self.terrain.take_if(|(_, known)| Area::of_map(known) != Area::of_map(map));
        let (terrain, known) =
            self.terrain.get_or_insert_with(|| (Terrain::new(map.clone()), map.clone()));
        if known != map {
            let cells = map.chunks_unlike(known).flat_map(|chunk| Area::of_chunk(chunk).cells());
            terrain.set_all(cells.map(|cell| (cell, map.get(cell))));
            known.clone_from(map);
        }
        colliders::draw_terrain(painter, view, terrain);
    }
}
