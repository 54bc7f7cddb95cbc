//! The company's mark: its name in stencil, over a hazard stripe and its trade.

use egui::{Painter, Rect, vec2};

use super::style::AMBER;
use super::{style, text};

/// Draws it from the left of `rect`.
pub fn draw(painter: &Painter, rect: Rect, name: &str, trade: &str) {
    let (top, bottom) = rect.split_top_bottom_at_fraction(0.76);
    let face = text::stencil(top.height() * 1.08);
    let letters = face.wrap(painter, name, f32::INFINITY, 1);
    let line = bottom.with_max_x(bottom.left() + letters.mesh_bounds.right());
    face.place(painter, top, letters);

    let face = text::label(line.height() * 0.86).colour(AMBER).right();
    face.draw(painter, line, trade);
    let stripe = line.with_max_x(line.right() - face.width(painter, trade) - 10.0);
    style::hazard(painter, stripe.shrink2(vec2(0.0, 3.0)).translate(vec2(3.0, 0.0)), AMBER);
}
