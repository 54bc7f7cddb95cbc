//! Winning and losing, points and medals.

use super::{Event, Outcome, Sim, goals};
use crate::determinism::digest::digest;
use crate::level::MedalMarks;
use crate::level::tuning::score as tuning;
use crate::physics::TICK;

/// A flight's running totals. They stop when the level is won or lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub ticks: u32,
    /// Seconds of full thrust, by all pilots.
    pub burn: f64,
    pub damaged: bool,
    pub delivered: u32,
    pub cargo_points: u32,
    pub drone_points: u32,
    pub ring_points: u32,
    pub shots: u32,
    pub has_relic: bool,
    /// Points lost for crates that had to respawn.
    pub forfeit: u32,
    /// The time, fuel and life bonuses are awarded on a win.
    pub time_points: u32,
    pub fuel_points: u32,
    pub life_points: u32,
}

digest!(struct Tally {
    ticks, burn, damaged, delivered, cargo_points, drone_points, forfeit, time_points, fuel_points,
    life_points, ring_points, shots, has_relic
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals {
    pub time: bool,
    pub fuel: bool,
    pub hull: bool,
}

impl Tally {
    pub fn score(&self) -> u32 {
        let bonus = self.time_points + self.fuel_points + self.life_points;
        (self.cargo_points + self.drone_points + self.ring_points + bonus)
            .saturating_sub(self.forfeit)
    }

    pub fn seconds(&self) -> f64 {
        f64::from(self.ticks) * TICK
    }

    /// The medals that this flight earns if it is won.
    pub fn medals(&self, marks: MedalMarks) -> Medals {
        Medals {
            time: self.seconds() <= marks.time,
            fuel: self.burn <= marks.fuel,
            hull: !self.damaged,
        }
    }
}

pub(super) fn judge(sim: &mut Sim) {
    if sim.outcome != Outcome::Flying {
        return;
    }
    sim.tally.ticks = sim.tick;
    let (is_done, failure) = (goals::advance(sim), goals::failure(sim));
    let tally = &mut sim.tally;
    if is_done && failure.is_none() && !sim.is_held_open {
        let mark = sim.level.draft().marks().time;
        let fuel = sim.ships.iter().map(|ship| ship.fuel).sum::<f64>() / sim.ships.len() as f64;
        tally.time_points = (tuning::TIME * mark / (mark + tally.seconds())) as u32;
        tally.fuel_points = (tuning::FUEL * fuel) as u32;
        tally.life_points = tuning::LIFE * sim.lives.min(tuning::LIVES_COUNTED);
        sim.outcome = Outcome::Won;
        sim.events.push(Event::Won);
    } else if sim.lives == 0 || failure.is_some() {
        sim.outcome = Outcome::Lost;
        sim.events.extend(failure.into_iter().chain([Event::Lost]));
    }
}
