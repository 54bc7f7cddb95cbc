//! Upgrades that modify the stats of every ship in a sim.

use std::ops::Index;

use serde::Deserialize;

use crate::determinism::digest::digest;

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

/// A value for each stat. The default leaves a flight identical, bit for bit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upgrades([f64; Stat::COUNT]);

digest!(struct Upgrades { 0 });

impl Default for Upgrades {
    fn default() -> Self {
        Self(std::array::from_fn(|index| f64::from(index < Stat::FACTORS)))
    }
}

impl Upgrades {
    #[must_use]
    pub fn with(mut self, stat: Stat, change: f64) -> Self {
        let value = &mut self.0[stat as usize];
        *value = if stat.is_factor() { *value * change } else { *value + change };
        self
    }

    /// The cooldown `base` divided by the `rate` stat, and at least one tick.
    pub(super) fn ticks(&self, base: u32, rate: Stat) -> u32 {
        ((f64::from(base) / self[rate]).round() as u32).max(1)
    }
}

impl Index<Stat> for Upgrades {
    type Output = f64;

    fn index(&self, stat: Stat) -> &f64 {
        &self.0[stat as usize]
    }
}
