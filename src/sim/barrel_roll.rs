//! The barrel roll: a sideways dodge, during which bullets pass through the ship.

use super::{Action, Event, Gadget, Sim, Stat, Upgrades};
use crate::determinism::digest::digest;
use crate::geometry::{clockwise, heading};
use crate::level::tuning::{gadget, roll as tuning};

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    /// Ticks from the start of one roll to the next.
    pub cooldown: u32,
    /// Ticks until the next roll is allowed.
    pub(super) wait: u32,
    /// Direction of the last roll: −1 for left, 1 for right.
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

    /// Rises from 0 when a roll starts to 1 when the next is allowed.
    pub fn readiness(self) -> f64 {
        1.0 - f64::from(self.wait) / f64::from(self.cooldown)
    }

    /// Progress of the current roll, if any, from 0 to 1. Negative for a roll to the left.
    pub fn progress(self) -> Option<f64> {
        let elapsed = self.cooldown - self.wait;
        let is_rolling = self.wait > 0 && elapsed < tuning::TICKS;
        is_rolling.then(|| self.side * f64::from(elapsed) / f64::from(tuning::TICKS))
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
    let speed = if sim.upgrades.has(Gadget::Dash) { gadget::DASH } else { tuning::KICK };
    let kick = side * speed * sim.upgrades[Stat::RollKick];
    body.set_velocity(body.velocity() + clockwise(heading(body.angle())) * kick);
    sim.events.push(Event::Rolled { pilot });
}
