//! A magnet's pull: the same acceleration for any mass, which fades with distance.

use super::{FieldSource, ForceField, Wiring};
use crate::geometry::{Aabb, Vec2, clockwise};
use crate::level::Magnet;

/// Tiles. The pull also fades inside this radius, so that a held body does not tremble.
const CORE: f64 = 1.0;

/// Its fields are those of [`Magnet`].
#[derive(Clone, Copy, Debug)]
pub struct Flux {
    pub range: f64,
    pub strength: f64,
    pub swirl: f64,
}

pub(super) fn field(at: Vec2, magnet: &Magnet, wiring: Wiring) -> ForceField {
    let &Magnet { range, strength, swirl, cycle, .. } = magnet;
    let (area, source) =
        (Aabb::around(at, range), FieldSource::Magnet(Flux { range, strength, swirl }));
    ForceField { area, is_round: true, source, table: "magnet", cycle, wiring }
}

impl Flux {
    /// The force on a body that is `outward` of the magnet.
    pub(super) fn force(self, outward: Vec2, mass: f64) -> Vec2 {
        let share = (1.0 - outward.norm() / self.range).max(0.0) / outward.norm().max(CORE);
        (clockwise(outward) * self.swirl - outward * self.strength) * (share * mass)
    }
}
