//! Landmarks and weather. Both are endless grids, so they have no state.

use std::f64::consts::TAU;

use egui::Color32;

use crate::geometry::{Aabb, Vec2, bearing, vec2};
use crate::render::{DrawList, Viewport, chances};
use crate::terrain::{Cell, cell_at, cells_between, corner_of};

/// Tiles that the backdrop shows from top to bottom, at the usual zoom.
const HEIGHT: f32 = 22.5;
/// Points a tile. From further out, weather would be only noise.
const MIN_WEATHER_SCALE: f32 = 16.0;

/// `middle` is that of the map.
pub fn draw_landmarks(list: &DrawList, middle: Vec2) {
    let place = list.look.place();
    let travel = if list.look.is_moving { list.view.centre - middle } else { Vec2::zeros() };
    // Far things shrink less than the cave does as the view widens.
    let scale = (list.view.scale * list.view.rect.height() / HEIGHT).sqrt();
    for (salt, rule) in (0..).zip(&place.rules.landmarks) {
        let centre = travel * rule.parallax
            - Vec2::from(rule.offset)
            - Vec2::x() * rule.drift * list.seconds;
        let view = Viewport { centre, scale, ..list.view };
        let sprites: Vec<_> = rule.sprites.iter().map(|name| place.atlas.sprite(name)).collect();
        let reach =
            sprites.iter().map(|it| it.rect.size().max_elem() * rule.scale).fold(0.0, f32::max);
        let (spacing, jitter) = (Vec2::from(rule.spacing), Vec2::from(rule.jitter));
        for cell @ [x, y] in grid(view.area().grown(f64::from(reach) + jitter.max()), spacing) {
            // The seed is the spacing, so layers that share one, such as a tower and its lit windows, stay together.
            let [across, down] =
                chances(cell, spacing.sum() as i32).map(|it| f64::from(it) * 2.0 - 1.0);
            let at =
                corner_of(cell).component_mul(&spacing) + jitter.component_mul(&vec2(across, down));
            let angle = rule.spin * list.seconds
                + rule.swing * libm::sin(list.seconds * 0.9 + f64::from(x + salt));
            let pen = view.pen(&list.landmarks, at, angle.to_radians()).scaled(rule.scale);
            let pen = if rule.glow { pen.shining(Color32::WHITE, 1.0) } else { pen };
            pen.glowing(rule.fog).draw(sprites[(x + y).rem_euclid(sprites.len() as i32) as usize]);
        }
    }
}

pub fn draw_weather(list: &DrawList) {
    if !list.look.is_moving || list.view.scale < MIN_WEATHER_SCALE {
        return;
    }
    let (place, thinning) = (list.look.place(), if list.look.is_high_quality { 1.0 } else { 0.5 });
    for (salt, rule) in (0..).zip(&place.rules.weather) {
        let (velocity, pitch) = (Vec2::from(rule.velocity), 1.0 / (rule.density * thinning).sqrt());
        let view = Viewport { centre: list.view.centre - velocity * list.seconds, ..list.view };
        let (sprite, course) = (place.atlas.sprite(&rule.sprite), bearing(velocity));
        for cell in grid(view.area().grown(rule.wander + 1.0), Vec2::repeat(pitch)) {
            let [across, down, size, phase] = chances(cell, 300 + salt).map(f64::from);
            let wave = |rate: f64| libm::sin(list.seconds * rate * (0.5 + size) + phase * TAU);
            let at = (corner_of(cell) + vec2(across, down)) * pitch
                + vec2(wave(0.9), 0.5 * wave(0.55)) * rule.wander;
            let angle = if rule.spin == 0.0 {
                course
            } else {
                (rule.spin * list.seconds).to_radians() + phase * TAU
            };
            let pen = view.pen(&list.back, at, angle).scaled(rule.size.pick(size as f32));
            let opacity = rule.opacity * (0.7 + 0.3 * wave(1.7) as f32);
            let pen = if rule.glow {
                pen.shining(rule.colour.0, opacity)
            } else {
                pen.tinted(rule.colour.0).faded(opacity).glowing(0.15)
            };
            pen.draw(sprite);
        }
    }
}

/// The cells of a grid with this `spacing` that cover `area`.
fn grid(area: Aabb, spacing: Vec2) -> impl Iterator<Item = Cell> {
    cells_between(
        cell_at(area.min.component_div(&spacing)),
        cell_at(area.max.component_div(&spacing)),
    )
}

impl DrawList {
    /// Adds a night sky of this `brightness`. It is in front of any ground.
    pub fn add_stars(&self, brightness: f32) {
        let view = Viewport { centre: self.view.centre * 0.05, ..self.view };
        for cell in grid(view.area(), Vec2::repeat(1.3)) {
            let [across, down, size] = chances(cell, 400);
            let pen = view.pen(
                &self.parts,
                (corner_of(cell) + vec2(across.into(), down.into())) * 1.3,
                0.0,
            );
            pen.shining(Color32::WHITE, brightness * brightness)
                .scaled(0.06 + 0.3 * size * size * size)
                .sprite("flare");
        }
    }
}
