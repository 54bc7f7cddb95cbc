//! A rod's shaft.

use super::{BRIGHT_STEEL, DARK_STEEL, STEEL};
use crate::render::Pen;
use crate::render::style::RED;

/// Tiles between its collars.
const COLLAR: f32 = 1.0;

pub fn draw(pen: &Pen, half: f32, out: f32) {
    pen.block([-half, -out], [half, 0.0], STEEL);
    pen.block([-half * 0.7, -out], [half * 0.2, 0.0], BRIGHT_STEEL);
    pen.block([half * 0.7, -out], [half, 0.0], DARK_STEEL.lerp_to_gamma(STEEL, 0.5));
    for y in (1..).map(|step| -out + 0.4 + COLLAR * step as f32).take_while(|&y| y < 0.0) {
        pen.block([-half, y - 0.05], [half, y + 0.05], DARK_STEEL);
    }
    pen.block([-half, -out], [half, -out + 0.5], DARK_STEEL);
    let teeth = (half * 6.0).round().max(1.0);
    for tooth in 0..teeth as u32 {
        let [left, right] = [0.0, 1.0].map(|end| half * (2.0 * (tooth as f32 + end) / teeth - 1.0));
        pen.polygon(
            &[(left.midpoint(right), -out), (right, -out + 0.36), (left, -out + 0.36)],
            RED,
        );
    }
}
