//! A gate's leaf.

use crate::preview::palette;
use crate::render::Pen;
use crate::render::style::{AMBER, colour};
use crate::sim::objects::barrier::Barrier;

/// A strip one tile wide, from its `tip` back for `out` tiles. Its chevrons point the way that it last went.
pub fn draw(tip: &Pen, out: f32, barrier: &Barrier) {
    let tint = barrier.link().map_or(AMBER, |link| colour(palette::link(link)));
    tip.column("gate-shaft", 1.0, out);
    for y in (0..).map(|step| 0.85 + 0.95 * step as f32).take_while(|&y| y < out + 0.2) {
        let way = if barrier.is_closing { 1.0 } else { -1.0 };
        tip.moved((0.0, y)).stretched(1.0, way).mark(tint).sprite("gate-chevrons");
    }
    tip.sprite("gate-tip");
}
