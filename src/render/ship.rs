//! The ship, its flame and its cable.

use std::f64::consts::TAU;

use egui::{Color32, Painter};

use super::style::CYAN;
use super::{Light, Pen, Viewport};
use crate::geometry::{Vec2, heading};
use crate::level::tuning::ship::{FEET, HULL};

const PAINT: Color32 = Color32::from_rgb(0xEE, 0xF2, 0xFA);
const SHADE: Color32 = Color32::from_rgb(0xB4, 0xC0, 0xD8);
const STEEL: Color32 = Color32::from_rgb(0x3A, 0x44, 0x62);
const FIRE: Color32 = Color32::from_rgb(0xFF, 0x7A, 0x2E);
pub(super) const CABLE: Color32 = Color32::from_rgb(0xFF, 0xE6, 0xA8);
/// Each pilot's stripe. The second's ship has two, so that colour is not all that tells them apart.
const STRIPES: [Color32; 2] = [FIRE, Color32::from_rgb(0x8B, 0x6B, 0xFF)];

pub fn colour_of(pilot: usize) -> Color32 {
    STRIPES[pilot % STRIPES.len()]
}

pub fn draw(pen: &Pen, pilot: usize) {
    draw_flexed(pen, pilot, 0.0);
}

/// A ship whose hull has sunk `flex` tiles between its legs.
pub fn draw_flexed(pen: &Pen, pilot: usize, flex: f32) {
    let feet = FEET as f32;
    for side in [-1.0, 1.0] {
        pen.line(
            &[
                (0.36 * side, 0.15 + flex),
                ((0.53 + flex) * side, 0.33 + flex / 2.0),
                (0.57 * side, feet - 0.04),
            ],
            0.075,
            SHADE,
        );
        pen.line(&[(0.42 * side, feet - 0.035), (0.7 * side, feet - 0.035)], 0.07, PAINT);
    }
    let pen = pen.moved((0.0, flex));
    pen.polygon(&[(-0.2, 0.2), (0.2, 0.2), (0.28, 0.46), (-0.28, 0.46)], STEEL);
    pen.polygon(&HULL.map(|corner| (corner.x as f32, corner.y as f32)), PAINT);
    pen.polygon(
        &[(0.07, -0.85), (0.16, -0.85), (0.42, -0.35), (0.5, 0.25), (0.25, 0.25), (0.23, -0.35)],
        SHADE,
    );
    let stripe = colour_of(pilot);
    pen.polygon(&[(-0.468, 0.0), (0.468, 0.0), (0.49, 0.17), (-0.49, 0.17)], stripe);
    if pilot > 0 {
        pen.polygon(&[(-0.16, -0.85), (0.16, -0.85), (0.25, -0.68), (-0.25, -0.68)], stripe);
    }
    pen.disc((0.0, -0.34), 0.24, Color32::from_rgb(0x16, 0x24, 0x44));
    pen.disc((0.0, -0.34), 0.175, CYAN);
    pen.disc((-0.06, -0.4), 0.055, Color32::WHITE);
}

/// A ship that is `progress` of the way through a barrel roll, in the slipstream that guards it.
pub fn draw_rolling(pen: &Pen, pilot: usize, progress: f64) {
    let girth = libm::cos(progress * TAU).abs().max(0.3) as f32;
    pen.glow((0.0, 0.0), 1.8, CYAN.gamma_multiply(0.45));
    draw(&pen.narrowed(girth), pilot);
    for start in [0.0, 0.5].map(|half| half + progress as f32) {
        pen.arc(1.05, start..start + 0.3, 0.07, CYAN);
    }
}

/// `flicker` runs from 0 to 1, and `room` is the tiles from the ship's middle to the rock behind it.
pub fn draw_flame(pen: &Pen, throttle: f32, flicker: f32, room: f32) {
    let length = ((0.35 + 0.95 * throttle) * (0.88 + 0.24 * flicker)).min(room - 0.4);
    pen.glow((0.0, 0.9), 3.2, FIRE.gamma_multiply(0.2 + 0.25 * throttle));
    pen.glow((0.0, 0.9), 1.1, FIRE.gamma_multiply(throttle));
    let tongues = [
        (1.0, FIRE),
        (0.74, Color32::from_rgb(0xFF, 0xC8, 0x55)),
        (0.46, Color32::from_rgb(0xFF, 0xFA, 0xE6)),
    ];
    for (size, colour) in tongues {
        let (wide, long) = (0.25 * size, length * size);
        let belly = 0.45 + 0.25 * long;
        pen.polygon(
            &[
                (-wide, 0.42),
                (wide, 0.42),
                (wide * 1.1, belly),
                (0.0, 0.45 + long),
                (-wide * 1.1, belly),
            ],
            colour,
        );
    }
}

pub fn flame_light(position: Vec2, angle: f64, throttle: f32) -> Light {
    Light {
        at: position - heading(angle),
        radius: 8.0,
        colour: FIRE.gamma_multiply(0.85 * throttle),
    }
}

/// A cable through `points`. Where it has no bend, its middle is `belly` off the straight line.
pub fn draw_cable(painter: &Painter, view: &Viewport, points: &[Vec2], belly: Vec2) {
    let places = match *points {
        [from, to] => {
            let at = |t: f64| view.place(from.lerp(&to, t) + belly * (4.0 * t * (1.0 - t)));
            (0..=12).map(|step| at(f64::from(step) / 12.0)).collect()
        }
        _ => points.iter().map(|&point| view.place(point)).collect(),
    };
    painter.line(places, ((0.06 * view.scale).max(1.0), CABLE));
}

pub fn draw_hook(pen: &Pen) {
    pen.disc((0.0, 0.0), 0.15, STEEL);
    pen.disc((0.0, 0.0), 0.11, PAINT);
}
