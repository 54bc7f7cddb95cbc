//! A magnet's pull: an acceleration that is the same for any mass and fades with distance.

use super::{FieldSource, ForceField, Wiring};
use crate::geometry::{Aabb, Vec2, clockwise};
use crate::level::Magnet;

/// Tiles. The pull also fades inside this radius, so that a held body does not jitter.
const CORE_RADIUS: f64 = 1.0;

/// The fields mean the same as in [`Magnet`].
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
    /// The force on a body at offset `offset` from the magnet.
    pub(super) fn force(self, offset: Vec2, mass: f64) -> Vec2 {
        let falloff = (1.0 - offset.norm() / self.range).max(0.0) / offset.norm().max(CORE_RADIUS);
        (clockwise(offset) * self.swirl - offset * self.strength) * (falloff * mass)
    }
}
