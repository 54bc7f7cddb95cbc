//! A gate's leaf.

use super::{BRIGHT_STEEL, DARK_STEEL, STEEL, barrier};
use crate::preview::palette;
use crate::render::Pen;
use crate::render::style::{AMBER, colour};
use crate::sim::objects::barrier::Barrier;

pub fn draw(pen: &Pen, half: f32, out: f32, barrier: &Barrier) {
    let tint = barrier.link().map_or(AMBER, |link| colour(palette::link(link)));
    pen.block([-half, -out], [half, 0.0], STEEL);
    pen.block([-half + 0.07, -out], [half - 0.07, 0.0], DARK_STEEL);
    let stripes =
        (0..).map(|step| -out + 0.55 + barrier::STRIPE * step as f32).take_while(|&y| y < 0.3);
    for y in stripes {
        pen.line(&[(-half + 0.17, y), (half - 0.17, y - 0.26)], 0.11, tint);
    }
    pen.block([-half, -out], [half, -out + 0.13], BRIGHT_STEEL);
}
