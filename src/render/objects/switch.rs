//! A switch.

use egui::Painter;

use super::{DARK_STEEL, signs};
use crate::geometry::vec2;
use crate::preview::palette;
use crate::render::Viewport;
use crate::render::style::colour;
use crate::sim::objects::switch::Switch;

pub fn draw(painter: &Painter, view: &Viewport, switch: &Switch) {
    let pen = view.pen(painter, vec2(switch.area.centre().x, switch.area.max.y), 0.0);
    let (half, tint) = (switch.area.size().x as f32 / 2.0, colour(palette::link(switch.link)));
    pen.glow((0.0, 0.0), half + 0.9, tint.gamma_multiply(if switch.is_on { 0.5 } else { 0.2 }));
    pen.block([-half - 0.1, 0.0], [half + 0.1, 0.95], DARK_STEEL);
    let top = if switch.is_on { 0.0 } else { -0.16 };
    pen.polygon(&[(-half + 0.1, top), (half - 0.1, top), (half, 0.1), (-half, 0.1)], tint);
    signs::badge(&pen.moved((0.0, 0.53)).scaled(0.72), switch.link, !switch.is_on);
    if !switch.is_on {
        pen.line(&[(-0.2, -0.62), (0.0, -0.42), (0.2, -0.62)], 0.07, tint.gamma_multiply(0.7));
    }
}
