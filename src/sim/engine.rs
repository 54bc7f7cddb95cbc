//! Thrust and turning.

use super::{Action, Event, Gadget, Outcome, Sim, Stat};
use crate::geometry::heading;
use crate::level::tuning::{damage, gadget, liquid, ship as tuning};
use crate::physics::{Liquid, TICK};

/// Radians. A ship this nearly upright needs no levelling.
const UPRIGHT_TOLERANCE: f64 = 0.001;

/// Turning sets a rate, not a torque, so the nose stops where the pilot lets go.
pub(super) fn steer(sim: &mut Sim, pilot: usize) {
    let (ship, turn_rate) = (&sim.ships[pilot], sim.ship_spec().turn_rate);
    let Some(body) = ship.presence.body() else { return };
    let body = &mut sim.world[body];
    let (input, angle, spin) = (ship.input, body.angle(), body.spin());
    let turn = input.strength(Action::Right) - input.strength(Action::Left);
    let grounded = ship.gear.supported && !(input.holds(Action::Thrust) && ship.has_fuel());
    let levelling = ship.gear.righting > 0 || (input.holds(Action::AssistLevel) && !grounded);

    let target_spin = if turn != 0.0 && grounded && angle.abs() < damage::SAFE_TILT {
        (turn * tuning::MAX_LEAN - angle) * tuning::LEVELLING
    } else if turn != 0.0 {
        turn * turn_rate * sim.upgrades[Stat::Turning]
    } else if levelling && angle.abs() > UPRIGHT_TOLERANCE {
        (-angle * tuning::LEVELLING).clamp(-turn_rate, turn_rate)
    } else if grounded {
        // Leave the spin alone, so that gravity settles the ship on its legs.
        return;
    } else {
        0.0
    };
    let slowing = (target_spin - spin) * spin < 0.0;
    let max_change = if slowing { tuning::TURN_DOWN } else { tuning::TURN_UP }
        * TICK
        * sim.upgrades[Stat::Turning];
    body.set_spin(target_spin.clamp(spin - max_change, spin + max_change));
}

pub(super) fn burn(sim: &mut Sim, pilot: usize) {
    let spec = sim.ship_spec();
    let ship = &mut sim.ships[pilot];
    let Some(body) = ship.presence.body() else { return };
    ship.throttle = if ship.has_fuel() { ship.input.strength(Action::Thrust) } else { 0.0 };
    if ship.throttle == 0.0 {
        return;
    }
    let immersion = sim.world[body].immersion(Liquid::Water);
    let (kept, is_free) = (
        sim.thrust_kept(immersion),
        sim.upgrades.has(Gadget::Propeller) && immersion > liquid::WET,
    );
    let (ship, body) = (&sim.ships[pilot], &mut sim.world[body]);
    body.push(
        heading(body.angle()) * (spec.thrust * sim.upgrades[Stat::Thrust] * ship.throttle * kept),
    );
    if sim.outcome == Outcome::Flying {
        sim.tally.burn += ship.throttle * TICK;
    }
    let burnt = ship.throttle * TICK / (spec.tank * sim.upgrades[Stat::Tank]);
    if !is_free {
        spend(sim, pilot, burnt);
    }
}

impl Sim {
    /// The multiplier on the thrust of a ship with this fraction under water.
    pub(crate) fn thrust_kept(&self, immersion: f64) -> f64 {
        let loss =
            if self.has(Gadget::Propeller) { 1.0 - gadget::PROPELLER } else { liquid::THRUST_LOSS };
        1.0 - loss * immersion
    }
}

/// Uses up `fuel`, a fraction of a full tank.
pub(super) fn spend(sim: &mut Sim, pilot: usize, fuel: f64) {
    let ship = &mut sim.ships[pilot];
    if !ship.input.holds(Action::AssistFuel) {
        ship.fuel = (ship.fuel - fuel).max(0.0);
        if ship.fuel == 0.0 {
            sim.events.push(Event::RanDry { pilot });
        }
    }
}
