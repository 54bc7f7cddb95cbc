//! Fans and magnets, which push ships and crates alike. Rock does not shelter from them.

use super::{Signals, Wiring};
use crate::geometry::{Aabb, Vec2, clockwise};
use crate::level::{Cycle, Fan, Magnet, Way};
use crate::tuning::ship;

/// Tiles. A magnet's pull fades inside this, so that what it holds does not tremble.
const CORE: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// All that it reaches. A magnet is in the middle.
    pub area: Aabb,
    pub source: Source,
    pub cycle: Cycle,
    pub wiring: Wiring,
}

#[derive(Clone, Copy, Debug)]
pub enum Source {
    Fan { toward: Way, strength: f64 },
    Magnet { range: f64, strength: f64, swirl: f64 },
}

impl Field {
    pub(super) fn fan(
        area: Aabb,
        &Fan { toward, strength, cycle, .. }: &Fan,
        wiring: Wiring,
    ) -> Self {
        Self { area, source: Source::Fan { toward, strength }, cycle, wiring }
    }

    pub(super) fn magnet(at: Vec2, magnet: &Magnet, wiring: Wiring) -> Self {
        let &Magnet { range, strength, swirl, cycle, .. } = magnet;
        let source = Source::Magnet { range, strength, swirl };
        Self { area: Aabb::around(at, range), source, cycle, wiring }
    }

    pub fn is_on(&self, signals: &Signals, tick: u32) -> bool {
        signals.powers(self.wiring) && self.cycle.is_on(tick)
    }

    /// The force on a body at `position` while it is on.
    pub fn force(&self, position: Vec2, mass: f64) -> Vec2 {
        match self.source {
            _ if !self.area.contains(position) => Vec2::zeros(),
            Source::Fan { toward, strength } => toward.vector() * (strength * ship::MASS),
            Source::Magnet { range, strength, swirl } => {
                let outward = position - self.area.centre();
                let share = (1.0 - outward.norm() / range).max(0.0) / outward.norm().max(CORE);
                (clockwise(outward) * swirl - outward * strength) * (share * mass)
            }
        }
    }
}
