//! A fan's or a magnet's force field, which pushes ships and crates. Rock does not block it.

use super::{FieldSource, Signals, Wiring};
use crate::geometry::{Aabb, Vec2};
use crate::level::Cycle;
use crate::physics::Body;

/// The radius, in tiles, of a body that catches all of a wind: just under that of a crate.
const FULL_SAIL: f64 = 0.65;

#[derive(Clone, Copy, Debug)]
pub struct ForceField {
    /// The field's bounding box.
    pub area: Aabb,
    /// Whether the field is the disc inscribed in `area`, with the machine at its centre.
    pub is_round: bool,
    pub source: FieldSource,
    /// The machine's table name in a level file, which also names its sound.
    pub table: &'static str,
    pub cycle: Cycle,
    pub wiring: Wiring,
}

impl ForceField {
    pub fn is_on(&self, signals: &Signals, tick: u32) -> bool {
        signals.powers(self.wiring) && self.cycle.is_on(tick)
    }

    /// The force on `body` while the field is on. A small one, such as a link of a chain, catches less wind.
    pub(super) fn force_on(&self, body: &Body) -> Vec2 {
        let sail = if matches!(self.source, FieldSource::Fan(_)) {
            (body.radius() / FULL_SAIL).min(1.0)
        } else {
            1.0
        };
        self.force(body.position(), body.mass()) * (sail * sail)
    }

    /// The force on a body at `position` while the field is on.
    pub fn force(&self, position: Vec2, mass: f64) -> Vec2 {
        if self.area.contains(position) {
            self.source.force(position - self.area.centre(), mass)
        } else {
            Vec2::zeros()
        }
    }
}
