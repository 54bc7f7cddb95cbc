//! The picture behind an ending: a ship and its last load climb into the stars.

use std::ops::Range;

use egui::{Rect, vec2};

use crate::app::ui::{Page, Rows};
use crate::geometry::{self, heading};
use crate::level::{Draft, ShipKind, Theme};
use crate::render::objects::Haul;
use crate::render::style::{AMBER, MARGIN, TEXT};
use crate::render::{Light, Look, Pen, Scenery, Viewport, cable, ship};
use crate::terrain::{Tile, TileMap};

/// The sky's size in tiles, and the seconds that the ship takes to climb most of it.
const SKY: [u16; 2] = [160, 900];
const CLIMB: f64 = 40.0;
/// Seconds into the climb.
const HATCHING: Range<f64> = 2.5..6.0;
/// Tiles. A larger load is drawn smaller.
const MAX_LOAD: f32 = 2.4;

pub struct Ascent {
    sky: Draft,
    scenery: Scenery,
    haul: Haul,
    /// Whether the load is an egg, which turns into a star.
    hatches: bool,
}

impl Ascent {
    pub fn new(haul: Haul, hatches: bool) -> Self {
        let sky =
            Draft { theme: Theme::Sky, ..Draft::blank(TileMap::filled(SKY[0], SKY[1], Tile::Air)) };
        Self { sky, scenery: Scenery::default(), haul, hatches }
    }

    /// The room for words, beside the ship.
    pub fn column(page: &Page) -> Rows {
        let screen = page.screen();
        let size = vec2((screen.width() * 0.66).min(560.0), 400.0);
        let corner = screen.left_center() + vec2(MARGIN + screen.width() * 0.03, -size.y / 2.0);
        Rows(Rect::from_min_size(corner, size))
    }

    pub fn draw(&self, page: &Page) {
        let is_moving = page.settings.video.moving_background;
        let time = if is_moving { (page.now() - page.since).min(CLIMB) } else { CLIMB };
        if time < CLIMB && page.is_on_top() {
            page.ui.request_repaint();
        }
        let (rect, [width, height]) = (page.screen(), SKY.map(f64::from));
        let climbed =
            (height - 40.0) * (1.0 - libm::cos(time / CLIMB * std::f64::consts::PI)) / 2.0;
        let centre = geometry::vec2(width / 2.0, height - 6.0 - climbed);
        let (view, painter) =
            (&Viewport { rect, centre, scale: rect.height() / 16.0 }, page.painter());
        let swing = 0.25 * libm::sin(time * 1.1);
        let at = view.point_at(rect.lerp_inside([0.82, 0.32]));
        let load = at - heading(swing) * 4.0;
        // Dusk turns to night on the way up, unless a star hatches.
        let age = if self.hatches {
            (time - HATCHING.start) / (HATCHING.end - HATCHING.start)
        } else {
            0.0
        };
        let hatched = age.clamp(0.0, 1.0) as f32;
        let darkness =
            if self.hatches { 0.9 - 0.65 * hatched } else { (0.35 + 0.55 * time / CLIMB) as f32 };
        let look = Look { darkness, ..page.look(&self.sky) };
        let list = self.scenery.draw(view, look, &self.sky, &self.sky.map);
        list.add_stars(look.darkness);
        cable::draw(&list.parts, view, &[at, load], geometry::Vec2::zeros(), 0.5);
        let load = view.pen(&list.parts, load, swing);
        self.haul.draw(&load.scaled((MAX_LOAD / self.haul.size()).min(1.0) * (1.0 - hatched)));
        draw_star(&load, hatched, time);
        let pen = &view.pen(&list.parts, at, -swing / 3.0);
        ship::draw_flame(pen, 1.0, (time * 17.0).fract() as f32, f32::INFINITY);
        ship::draw(pen, ShipKind::Tug, 0);
        ship::draw_livery(pen, ShipKind::Tug, look.livery);
        painter.add(list.finish());
    }
}

/// A star that has grown to this `share` of its size.
fn draw_star(pen: &Pen, share: f32, time: f64) {
    const RAYS: u8 = 12;
    let pen = pen.scaled(share);
    pen.halo(7.0, AMBER, 0.9);
    pen.light(Light::new(TEXT, 2.0 * share, 24.0));
    for ray in 0..RAYS {
        let turn = std::f64::consts::TAU * f64::from(ray) / f64::from(RAYS) + 0.2 * time;
        pen.turned(turn).line(&[(0.0, -1.5), (0.0, -2.1 - 0.6 * f32::from(ray % 2))], 0.12, AMBER);
    }
    pen.glowing(2.0).disc((0.0, 0.0), 1.2, TEXT);
}
