//! An area that pushes ships and crates, such as a fan's or a magnet's. Rock gives no shelter from it.

use super::{FieldSource, Signals, Wiring};
use crate::geometry::{Aabb, Vec2};
use crate::level::Cycle;

#[derive(Clone, Copy, Debug)]
pub struct ForceField {
    /// All that it reaches.
    pub area: Aabb,
    /// Whether it reaches only the disc that fits in its area, from a machine in the middle.
    pub is_round: bool,
    pub source: FieldSource,
    /// The table of its kind in a level file, which also names its sound.
    pub table: &'static str,
    pub cycle: Cycle,
    pub wiring: Wiring,
}

impl ForceField {
    pub fn is_on(&self, signals: &Signals, tick: u32) -> bool {
        signals.powers(self.wiring) && self.cycle.is_on(tick)
    }

    /// The force on a body at `position` while it is on.
    pub fn force(&self, position: Vec2, mass: f64) -> Vec2 {
        if self.area.contains(position) {
            self.source.force(position - self.area.centre(), mass)
        } else {
            Vec2::zeros()
        }
    }
}
