//! What sets a crew's ships apart from the usual one.

use std::ops::Index;

use serde::Deserialize;

use crate::determinism::digest::digest;

/// Something about a ship that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    // These are factors on the numbers in `tuning`.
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
    /// How far away pickups begin to drift.
    Lure,
    /// The speeds at which knocks and landings are safe.
    Springs,
    /// It divides what meeting a drone costs.
    Ram,
    /// It divides all damage.
    Armour,
    GunRate,
    Mass,

    // The usual ship has none of these.
    /// Shots to either side of the usual one, shots astern, and armour that each shot takes.
    SideGuns,
    TailGuns,
    Punch,
    /// The share of a load's swing that is taken out each second.
    Damping,
    /// The share of a load's weight that is borne for it.
    Lift,
    /// Hulls, and tanks, that come back each minute.
    Mending,
    Scoop,
}

impl Stat {
    /// A new factor goes before `Mass`, and any other stat before `Scoop`.
    const FACTORS: usize = Self::Mass as usize + 1;
    const COUNT: usize = Self::Scoop as usize + 1;

    /// Whether changes to it multiply. The others add up.
    pub fn is_factor(self) -> bool {
        (self as usize) < Self::FACTORS
    }
}

/// The default changes no bit of a flight.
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

    /// The `usual` wait, at the `rate` that this has.
    pub(super) fn ticks(&self, usual: u32, rate: Stat) -> u32 {
        ((f64::from(usual) / self[rate]).round() as u32).max(1)
    }
}

impl Index<Stat> for Upgrades {
    type Output = f64;

    fn index(&self, stat: Stat) -> &f64 {
        &self.0[stat as usize]
    }
}
