//! A switch: a plate on springs.

use super::signs;
use crate::geometry::vec2;
use crate::preview::palette;
use crate::render::style::colour;
use crate::render::{Canvas, Light, Viewport};
use crate::sim::objects::switch::Switch;

/// Tiles that the plate stands above the floor until it is pressed.
const TRAVEL: f32 = 0.28;

pub fn draw(canvas: &dyn Canvas, view: &Viewport, switch: &Switch) {
    let pen = view.pen(canvas, vec2(switch.area.centre().x, switch.area.max.y), 0.0);
    let (width, tint) = (switch.area.size().x as f32, colour(palette::link(switch.link)));
    let top = if switch.is_on { -0.03 } else { -TRAVEL };
    for piece in pen.row(1.0, width) {
        piece
            .both_sides()
            .iter()
            .for_each(|side| side.moved((0.25, top + 0.11)).sprite("switch-spring"));
        piece.sprite("switch-base");
        piece.moved((0.0, top)).mark(tint).sprite("switch-plate");
    }
    signs::badge(&pen.moved((0.0, 0.53)).scaled(0.72), switch.link, !switch.is_on);
    pen.moved((0.0, -0.5)).light(Light::new(tint, if switch.is_on { 0.9 } else { 0.35 }, 4.0));
    if !switch.is_on {
        pen.moved((0.0, -0.75)).stretched(0.5, -0.5).mark(tint).faded(0.7).sprite("chevron");
    }
}
