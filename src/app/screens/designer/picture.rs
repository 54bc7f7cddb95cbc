//! The level on the canvas, drawn as it is in flight.

use egui::Painter;

use super::overview::Overview;
use super::preview::ObjectPreview;
use crate::app::ui::Page;
use crate::designer::{Area, Editor};
use crate::level::{Draft, Links, Object, ObjectKind, Pad};
use crate::physics::Liquids;
use crate::preview::palette;
use crate::render::objects::placed;
use crate::render::style::{TEXT, colour};
use crate::render::{Look, Scenery, Viewport, colliders, ship, within_budget};
use crate::terrain::{Terrain, TileMap};

const MAX_DARKNESS: f32 = 0.6;

#[derive(Default)]
pub struct Picture {
    scenery: Scenery,
    overview: Overview,
    preview: Option<ObjectPreview>,
    /// The colliders, and the map that they were last updated from.
    terrain: Option<(Terrain, TileMap)>,
    /// The level's rock polygons, and a map that has them indexed.
    rocks: Option<(Vec<Object>, TileMap)>,
    /// A level, and its liquid.
    liquids: Option<(Draft, Liquids)>,
}

impl Picture {
    /// Runs the selected object, if it is of a kind that moves.
    pub fn update(&mut self, page: &Page, editor: &Editor) {
        let (draft, selected) = (editor.draft(), editor.object().filter(|_| page.is_on_top()));
        let running = self.preview.take().filter(|it| Some(&it.object) == selected);
        self.preview = running
            .or_else(|| ObjectPreview::of(selected?, &Links::of(&draft.objects), page.now()));
        if editor.flowing().is_some() {
            page.ui.request_repaint();
        }
        if let Some(preview) = &mut self.preview {
            preview.run_until(page.now(), &draft.map);
            page.ui.request_repaint();
        }
    }

    pub fn draw(&mut self, page: &Page, painter: &Painter, view: &Viewport, editor: &Editor) {
        let draft = editor.draft();
        let (look, ground) =
            (Look { theme: draft.theme_at(view.centre), ..page.look(draft) }, self.ground(draft));
        let near = view.area().grown(8.0);
        let seen = draft.objects.iter().filter(|object| object.area().overlaps(&near));
        if view.scale < Scenery::MIN_SCALE {
            self.overview.draw(painter, view, &ground, look.colours());
            for object in seen {
                let tint = match object.kind {
                    ObjectKind::Pad(Pad { kind, .. }) => colour(palette::pad(kind)),
                    ObjectKind::Crate(kind) => colour(palette::cargo(kind)),
                    ObjectKind::Hint(_)
                    | ObjectKind::Fan(_)
                    | ObjectKind::Trigger(_)
                    | ObjectKind::Ring(_)
                    | ObjectKind::Sign(_)
                    | ObjectKind::Prop(_)
                    | ObjectKind::Region(_)
                    | ObjectKind::Rock(_) => TEXT.gamma_multiply(0.02),
                    ObjectKind::Pool(ref pool) => {
                        colour(palette::liquid(pool.kind)).gamma_multiply(0.6)
                    }
                    ObjectKind::Cargo(_) => colour(palette::AMBER),
                    ObjectKind::Exit(_) => colour(palette::GREEN).gamma_multiply(0.3),
                    ObjectKind::Body(_) | ObjectKind::Contraption(_) | ObjectKind::Joint(_) => {
                        colour(palette::STEEL).gamma_multiply(0.4)
                    }
                    _ => colour(palette::RED),
                };
                painter.rect_filled(view.frame(object.area()).expand(0.5), 1, tint);
            }
            return;
        }
        self.scenery.follow_edits(draft);
        // The author has to see what they build, however dark it is to be.
        let look = Look { darkness: look.darkness.min(MAX_DARKNESS), ..look };
        let (mut list, links) =
            (self.scenery.draw(view, look, draft, &ground), Links::of(&draft.objects));
        if let Some(liquids) = editor.flowing().or_else(|| self.poured(draft, &ground)) {
            list.add_liquid(liquids.within(list.liquid_area()), &ground, 0.0);
        }
        let is_still =
            |object: &&Object| self.preview.as_ref().is_none_or(|it| it.object != **object);
        let mut still: Vec<_> = seen.filter(is_still).collect();
        // Crates go over machines, and joints over bodies, as in flight.
        still.sort_by_key(|it| matches!(it.kind, ObjectKind::Crate(_) | ObjectKind::Joint(_)));
        within_budget(&list.parts, still.iter())
            .for_each(|it| placed::draw(&list.parts, view, it, &ground, &links));
        self.preview.iter().for_each(|it| it.draw(&list.parts, view, &draft.map, page.now()));
        for (pilot, spawn_point) in draft.spawn_points(draft.pilots).into_iter().enumerate() {
            ship::draw(&view.pen(&list.parts, spawn_point, 0.0), draft.ship(), pilot);
        }
        painter.add(list.finish());
        still.iter().for_each(|it| placed::draw_label(painter, view, it, page.words));
    }

    /// The liquid as it is written.
    fn poured(&mut self, draft: &Draft, ground: &TileMap) -> Option<&Liquids> {
        self.liquids.take_if(|(known, _)| known != draft);
        let pour = || {
            let (mut liquids, cells) =
                (Liquids::default(), draft.wet_cells(ground).unwrap_or_default());
            cells
                .into_iter()
                .for_each(|(cell, kind)| liquids.fill(kind, cell, |at| !ground.is_solid(at)));
            (draft.clone(), liquids)
        };
        draft.has_liquid().then(|| &self.liquids.get_or_insert_with(pour).1)
    }

    /// The same as [`Draft::ground`], but it indexes the polygons only when they have changed.
    fn ground(&mut self, draft: &Draft) -> TileMap {
        let rocks = || draft.objects.iter().filter(|it| matches!(it.kind, ObjectKind::Rock(_)));
        self.rocks.take_if(|(known, map)| {
            !rocks().eq(known.iter()) || Area::of_map(map) != Area::of_map(&draft.map)
        });
        let (_, indexed) =
            self.rocks.get_or_insert_with(|| (rocks().cloned().collect(), draft.ground()));
        draft.map.clone().with_polygons_of(indexed)
    }

    pub fn draw_colliders(&mut self, painter: &Painter, view: &Viewport, draft: &Draft) {
        let map = &self.ground(draft);
        self.terrain.take_if(|(_, known)| {
            Area::of_map(known) != Area::of_map(map) || !known.has_polygons_of(map)
        });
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
