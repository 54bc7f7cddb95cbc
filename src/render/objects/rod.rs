//! A rod's shaft.

use crate::render::Pen;

/// Tiles of its head that hide the shaft.
const HEAD: f32 = 0.5;

/// A strip one tile wide, from its `tip` back for `out` tiles.
pub fn draw(tip: &Pen, out: f32) {
    tip.moved((0.0, HEAD)).column("rod-shaft", 1.0, out - HEAD);
    tip.sprite("rod-head");
}
