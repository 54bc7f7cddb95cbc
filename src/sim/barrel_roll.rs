//! The barrel roll: a step to the side, during which bullets pass through the ship.

use super::{Action, Event, Sim, Stat, Upgrades};
use crate::determinism::digest::digest;
use crate::geometry::{clockwise, heading};
use crate::level::tuning::roll as tuning;

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    /// Ticks from the start of one roll to the next.
    pub cooldown: u32,
    /// Ticks until it is ready.
    pub(super) wait: u32,
    /// The way that the last one went: −1 to the left and 1 to the right.
    side: f64,
}

digest!(struct Roll { cooldown, wait, side });

impl Roll {
    pub(super) fn new(upgrades: &Upgrades) -> Self {
        Self {
            cooldown: upgrades.ticks(tuning::COOLDOWN_TICKS, Stat::RollRate),
            wait: 0,
            side: 0.0,
        }
    }

    /// From 0 as a roll begins to 1 when the next can.
    pub fn readiness(self) -> f64 {
        1.0 - f64::from(self.wait) / f64::from(self.cooldown)
    }

    /// While it lasts, how far round it is, from 0 to 1. To the left that is negative.
    pub fn progress(self) -> Option<f64> {
        let done = self.cooldown - self.wait;
        let lasts = self.wait > 0 && done < tuning::TICKS;
        lasts.then(|| self.side * f64::from(done) / f64::from(tuning::TICKS))
    }
}

pub(super) fn roll(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    let Some(body) = ship.presence.body() else { return };
    let side =
        f64::from(ship.pressed(Action::RollRight)) - f64::from(ship.pressed(Action::RollLeft));
    let roll = &mut ship.roll;
    roll.wait = roll.wait.saturating_sub(1);
    if roll.wait > 0 || side == 0.0 {
        return;
    }
    (roll.wait, roll.side) = (roll.cooldown, side);
    let body = &mut sim.world[body];
    let kick = side * tuning::KICK * sim.upgrades[Stat::RollKick];
    body.set_velocity(body.velocity() + clockwise(heading(body.angle())) * kick);
    sim.events.push(Event::Rolled { pilot });
}
