//! A corner map of the cavern around the ship. Its cost does not depend on the level's size.

use std::cell::RefCell;

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, pos2};

use crate::app::ui::Page;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::physics::TICKS_PER_SECOND;
use crate::preview;
use crate::preview::palette;
use crate::render::style::{TEXT, colour};
use crate::render::{Scene, Viewport, style};
use crate::terrain::{Cell, cell_at, corner_of};

/// Maximum size, as fractions of the available width.
const SIZE: egui::Vec2 = egui::vec2(0.15, 0.12);
/// Maximum area shown, in tiles.
const MAX_TILES: Vec2 = vec2(120.0, 76.0);
/// Tiles of scrolling between redraws. The image is also redrawn each second, for crumbled rock and liquid.
const REDRAW_STEP: f64 = 16.0;
const PIXELS_PER_TILE: f64 = 2.0;

/// The cache key (scroll cell and second), the pixels and their texture.
type CachedImage = ((Cell, u32), ColorImage, TextureHandle);

#[derive(Default)]
pub struct Minimap {
    picture: RefCell<Option<CachedImage>>,
}

impl Minimap {
    /// Draws at the bottom right of `room`, and returns the area used. Fades when it covers a ship,
    /// crate or pad in the `main` view.
    pub fn draw(&self, page: &Page, room: Rect, scene: &Scene, main: &Viewport) -> Rect {
        let room = Rect::from_min_max(room.max - SIZE * room.width(), room.max).shrink(6.0);
        let under = Aabb::spanning(main.point_at(room.min), main.point_at(room.max)).grown(1.0);
        let mut bodies = scene.poses.ships.iter().chain(&scene.poses.bodies).flatten();
        let is_in_the_way = bodies.any(|pose| under.contains(pose.position))
            || scene.sim.pads().iter().any(|(_, pad)| pad.overlaps(&under));
        let mut painter = page.painter().clone();
        painter.multiply_opacity(
            1.0 - 0.7 * page.ui.ctx().animate_bool(page.ui.id().with("minimap"), is_in_the_way),
        );
        let colours = page.look(scene.sim.level().draft()).colours();
        let (sim, tiles) = (scene.sim, scene.sim.terrain().tiles());
        let whole =
            Aabb { min: Vec2::zeros(), max: corner_of([tiles.width(), tiles.height()]) }.grown(1.0);
        let field = whole.size().inf(&MAX_TILES);
        let ship = sim.ship(0).pose.position;
        let centre = ship.sup(&(whole.min + field / 2.0)).inf(&(whole.max - field / 2.0));
        let scale = (room.width() / field.x as f32).min(room.height() / field.y as f32);
        let size = egui::vec2(field.x as f32, field.y as f32) * scale;
        let view = Viewport { rect: Rect::from_min_size(room.max - size, size), centre, scale };

        let key = (cell_at((centre - field / 2.0) / REDRAW_STEP), sim.tick() / TICKS_PER_SECOND);
        let min = corner_of(key.0) * REDRAW_STEP;
        let area = Aabb { min, max: min + field.add_scalar(REDRAW_STEP) };
        let picture = &mut *self.picture.borrow_mut();
        if picture.as_ref().is_none_or(|(drawn, ..)| *drawn != key) {
            let [width, height] =
                [area.size().x, area.size().y].map(|side| (side * PIXELS_PER_TILE) as usize);
            let pixel = |index: usize| {
                let within = vec2((index % width) as f64 + 0.4, (index / width) as f64 + 0.5);
                colour(preview::colour_at(tiles, &colours, min + within / PIXELS_PER_TILE))
            };
            let mut pixels =
                ColorImage::new([width, height], (0..width * height).map(pixel).collect());
            for particle in sim.liquids().within(area) {
                let [x, y] =
                    cell_at((particle.position - min) * PIXELS_PER_TILE).map(|it| it as usize);
                pixels[(x.min(width - 1), y.min(height - 1))] =
                    colour(palette::liquid(particle.kind));
            }
            let kept = picture.take().filter(|(_, old, _)| *old == pixels);
            let load =
                || painter.ctx().load_texture("minimap", pixels.clone(), TextureOptions::LINEAR);
            let texture = kept.map_or_else(load, |(.., texture)| texture);
            *picture = Some((key, pixels, texture));
        }

        style::plate(&painter, view.rect.expand(6.0), style::Metal::IRON);
        let painter = painter.with_clip_rect(view.rect);
        if let Some((.., texture)) = picture {
            let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            painter.image(texture.id(), view.frame(area), all, Color32::from_gray(170));
        }
        scene.draw_marks(&painter, &view, 10.0);
        for (_, pose) in scene.ships() {
            painter.circle(view.place(pose.position), 3.0, TEXT, (1.0, colour(palette::PANEL)));
        }
        view.rect.expand(6.0)
    }
}
