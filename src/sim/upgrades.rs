//! Upgrades that modify the stats of every ship in a sim.

use std::ops::Index;

use serde::Deserialize;

use super::Gadget;
use crate::determinism::digest::{Digest, Hasher};

/// A ship property that upgrades can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    // These multiply the values in `tuning`.
    Thrust,
    Turning,
    Drag,
    Tank,
    /// The reach of the hook, and the longest cable.
    Cable,
    Winch,
    ShotSpeed,
    RollRate,
    RollKick,
    /// The range at which pickups start to drift toward the ship.
    Lure,
    /// The speeds at which knocks and landings are safe.
    Springs,
    /// Divides the damage from colliding with a drone.
    Ram,
    /// Divides all damage.
    Armour,
    GunRate,
    Mass,

    // These add up, and are zero by default.
    /// Extra forward shots, rear shots, and extra drone armour removed by each shot.
    SideGuns,
    TailGuns,
    Punch,
    /// The fraction of a load's swing that is damped each second.
    Damping,
    /// The fraction of a load's weight that is cancelled.
    Lift,
    /// Hull (`Mending`) and fuel (`Scoop`) regained each minute, as fractions of full.
    Mending,
    Scoop,
}

impl Stat {
    /// A new factor goes before `Mass`, and any other stat before `Scoop`.
    const FACTORS: usize = Self::Mass as usize + 1;
    const COUNT: usize = Self::Scoop as usize + 1;

    /// Whether changes to this stat multiply. Changes to the others add up.
    pub fn is_factor(self) -> bool {
        (self as usize) < Self::FACTORS
    }
}

/// A value for each stat, and the gadgets that are fitted. The default leaves a flight identical, bit for bit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upgrades {
    stats: [f64; Stat::COUNT],
    /// One bit for each [`Gadget`].
    gadgets: u32,
}

impl Digest for Upgrades {
    fn digest(&self, hasher: &mut Hasher) {
        self.stats.digest(hasher);
        if self.has_gadgets() {
            self.gadgets.digest(hasher);
        }
    }
}

impl Default for Upgrades {
    fn default() -> Self {
        Self { stats: std::array::from_fn(|index| f64::from(index < Stat::FACTORS)), gadgets: 0 }
    }
}

impl Upgrades {
    #[must_use]
    pub fn with(mut self, stat: Stat, change: f64) -> Self {
        let value = &mut self.stats[stat as usize];
        *value = if stat.is_factor() { *value * change } else { *value + change };
        self
    }

    #[must_use]
    pub fn with_gadget(self, gadget: Gadget) -> Self {
        Self { gadgets: self.gadgets | 1 << gadget as u32, ..self }
    }

    pub fn has(&self, gadget: Gadget) -> bool {
        self.gadgets >> gadget as u32 & 1 == 1
    }

    pub(super) fn has_gadgets(&self) -> bool {
        self.gadgets != 0
    }

    /// The cooldown `base` divided by the `rate` stat, and at least one tick.
    pub(super) fn ticks(&self, base: u32, rate: Stat) -> u32 {
        ((f64::from(base) / self[rate]).round() as u32).max(1)
    }
}

impl Index<Stat> for Upgrades {
    type Output = f64;

    fn index(&self, stat: Stat) -> &f64 {
        &self.stats[stat as usize]
    }
}
