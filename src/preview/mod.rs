//! A whole level as a picture, drawn with no GPU.

mod assembly;
mod brush;
mod machines;
pub mod palette;
pub mod symbol;

use std::f32::consts::SQRT_2;

use brush::Brush;
use palette::{Rgb, ThemeColours};
use tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};

use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::Draft;
use crate::level::assembly::Assembly;
use crate::sim::Machinery;
use crate::terrain::{TileMap, cell_at, centre_of, corner_of};

/// The maximum pixels a tile, so that a small level is not enlarged too far.
const MAX_SCALE: f64 = 32.0;
/// Tiles into the rock that light reaches.
const LIT_DEPTH: f64 = 3.5;
/// Rotated-grid sample points in a pixel, which smooth horizontal, vertical and diagonal edges.
const SAMPLES: [Vec2; 4] = [vec2(0.4, 0.1), vec2(0.9, 0.35), vec2(0.6, 0.9), vec2(0.1, 0.65)];

/// Draws the level with a one-tile rock border, as large as fits in `max_size` pixels.
pub fn draw(draft: &Draft, max_size: [u32; 2]) -> Pixmap {
    let size = corner_of([draft.map.width() + 2, draft.map.height() + 2]);
    let scale =
        (f64::from(max_size[0]) / size.x).min(f64::from(max_size[1]) / size.y).min(MAX_SCALE);
    let [width, height] = [size.x, size.y].map(|side| ((side * scale).round() as u32).max(1));
    let mut picture = Pixmap::new(width, height).expect("both sides are at least 1");
    // The air is lighter than in flight, to stand out from deep rock.
    let colours = ThemeColours::of(draft.theme).with(draft.colours);
    let colours = ThemeColours { air: colours.haze[1], ..colours };
    let ground = draft.ground();
    let wet = draft.wet_cells(&ground).unwrap_or_default();
    for (index, pixel) in (0..).zip(picture.pixels_mut()) {
        let corner = vec2(f64::from(index % width), f64::from(index / width));
        let samples = SAMPLES.map(|at| ((corner + at) / scale).add_scalar(-1.0)).map(|point| {
            let liquid = wet.get(&cell_at(point)).filter(|_| !ground.is_solid(point));
            liquid
                .map_or_else(|| colour_at(&ground, &colours, point), |&kind| palette::liquid(kind))
        });
        let [r, g, b] =
            [0, 1, 2].map(|i| (samples.iter().map(|rgb| u32::from(rgb[i])).sum::<u32>() / 4) as u8);
        *pixel = ColorU8::from_rgba(r, g, b, u8::MAX).premultiply();
    }

    shade(&mut picture, &colours, scale);

    let mut brush = Brush::new(picture, scale);
    machines::draw(&mut brush, &Machinery::new(draft));
    brush.new_layer();
    for (kind, area) in draft.pads() {
        brush.rectangle(Aabb { min: area.min - Vec2::y(), ..area }, palette::pad(kind), 40);
        let floor = Aabb { min: vec2(area.min.x, area.max.y), max: area.max + Vec2::y() * 0.5 };
        brush.rectangle(floor, palette::pad(kind), u8::MAX);
    }
    brush.new_layer();
    assembly::draw(&mut brush, &Assembly::new(draft));
    brush.new_layer();
    for (kind, cell) in draft.crates() {
        brush.rectangle(Aabb::around(centre_of(cell), 0.46), palette::cargo(kind), u8::MAX);
    }
    brush.new_layer();
    let ship = draft.ship().spec();
    for spawn_point in draft.spawn_points(draft.pilots) {
        brush.polygon(&ship.legs.map(|corner| spawn_point + corner), palette::QUIET, u8::MAX);
        brush.polygon(&ship.hull.map(|corner| spawn_point + corner), palette::TEXT, u8::MAX);
    }
    brush.picture
}

/// Dots a ship's track onto the picture of its level, from cyan at its start to red at its end.
pub fn trace(picture: Pixmap, draft: &Draft, track: &[Vec2]) -> Pixmap {
    let scale = f64::from(picture.width()) / f64::from(draft.map.width() + 2);
    let mut brush = Brush::new(picture, scale);
    for (index, &point) in track.iter().enumerate() {
        let share = index as f64 / track.len() as f64;
        let [from, to] = [palette::CYAN, palette::RED].map(|rgb| rgb.map(f64::from));
        let colour = [0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * share) as u8);
        brush.new_layer();
        brush.rectangle(Aabb::around(point, 0.14), colour, u8::MAX);
    }
    brush.picture
}

/// Darkens rock by its depth, as in the game, through a chamfer distance transform.
fn shade(picture: &mut Pixmap, colours: &ThemeColours, scale: f64) {
    let (width, reach) = (picture.width() as usize, (LIT_DEPTH * scale).max(3.0) as f32);
    let is_rock =
        |pixel: &PremultipliedColorU8| [pixel.red(), pixel.green(), pixel.blue()] == colours.rock;
    let mut depths: Vec<_> =
        picture.pixels().iter().map(|pixel| if is_rock(pixel) { reach } else { 0.0 }).collect();
    for _ in 0..2 {
        for at in 0..depths.len() {
            let (left, right) = (at % width > 0, at % width < width - 1);
            let behind = [
                (left, 1, 1.0),
                (true, width, 1.0),
                (left, width + 1, SQRT_2),
                (right, width - 1, SQRT_2),
            ];
            for (_, back, step) in
                behind.into_iter().filter(|&(is_there, back, _)| is_there && back <= at)
            {
                depths[at] = depths[at].min(depths[at - back] + step);
            }
        }
        depths.reverse();
    }
    for (pixel, depth) in
        picture.pixels_mut().iter_mut().zip(depths).filter(|&(_, depth)| depth > 0.0)
    {
        let lit = (1.0 - depth / reach) * (1.0 - depth / reach) * 1.2;
        let [r, g, b] = [0, 1, 2].map(|i| {
            (f32::from(colours.deep[i]) + f32::from(colours.rock[i] - colours.deep[i]) * lit) as u8
        });
        *pixel = ColorU8::from_rgba(r, g, b, u8::MAX).premultiply();
    }
}

pub fn colour_at(map: &TileMap, colours: &ThemeColours, point: Vec2) -> Rgb {
    colours.tile(map.solid_at(point))
}
