//! Finds a winning flight, on the real sim and through the same inputs as a player.
//!
//! From the top down: [`plan`] picks errands from the available [`choices`]. Each becomes a [`leg`]
//! over the [`clearance`] map, then a smooth [`route`]. A [`manoeuvre`] flies that with the
//! [`controller`]. On a failure, [`rollouts`] backs up a little and tries a [`variation`].
//!
//! Effort is counted in ticks and randomness is seeded, so a level always gives the same flight.

mod choices;
mod clearance;
mod controller;
mod destinations;
mod errand;
mod forecast;
mod keyboard;
mod lattice;
pub mod learner;
mod leg;
mod load;
mod manoeuvre;
mod memory;
mod plan;
mod queries;
mod rollouts;
mod route;
mod route_search;
mod snapshot;
mod stage;
mod survey;
mod variation;
mod vehicle;

use serde::{Deserialize, Serialize};

use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::level::Level;
use crate::platform::{Job, JobControl, Task};
use crate::replay::{Help, Replay};
use crate::sim::{Inputs, Sim};

/// A continuous flight from the sim that a search began with.
#[derive(Clone, Debug)]
pub struct Trajectory {
    pub inputs: Inputs,
    /// The sim after the last of the inputs.
    pub end: Sim,
    /// Where each ship was, five times a second.
    pub tracks: Vec<Vec<Vec2>>,
    /// The lowest fuel level in any tank, from 0 to 1.
    pub least_fuel: f64,
}

impl Trajectory {
    /// The replay of this flight, which must have begun at the start of the level.
    pub fn replay(&self) -> Replay {
        Replay::fly(self.end.level(), self.end.pilots(), &self.inputs, Help::AUTOPILOT)
    }
}

/// A search that found no winning flight.
#[derive(Clone, Debug)]
pub struct Stuck {
    /// Says which errand failed, where, and why.
    pub message: Message,
    /// The flight that got furthest.
    pub flight: Trajectory,
}

/// A background search. Its progress is the fraction of the level that its best flight has done.
pub type Search = Job<Result<Trajectory, Box<Stuck>>>;

/// The search for a win of a level from its start.
#[derive(Clone)]
pub struct Solve {
    pub level: Level,
    pub pilots: usize,
    pub terms: Terms,
}

/// The conditions of a search.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Terms {
    pub ignores_errands: bool,
    /// Whether each control is fully on or off.
    pub is_keys_only: bool,
    /// Whether it gives up after a few rounds.
    pub is_brief: bool,
    /// Whether only a win with a relic counts.
    pub needs_relic: bool,
}

impl Solve {
    pub fn new(level: Level, pilots: usize) -> Self {
        Self { level, pilots, terms: Terms::default() }
    }
}

impl Task for Solve {
    type Output = Result<Trajectory, Box<Stuck>>;

    fn run(self, control: &JobControl) -> Self::Output {
        plan::solve(&Sim::with_pilots(&self.level, self.pilots), self.terms, control, &|share| {
            control.report(share)
        })
        .map(|it| it.end.flight())
    }
}

/// Starts looking for a win from `sim`, which may be at its start or in mid-flight.
#[cfg(test)]
pub fn search(sim: Sim) -> Search {
    Job::spawn(move |control| {
        plan::solve(&sim, Terms::default(), control, &|_| {}).map(|it| it.end.flight())
    })
}

#[cfg(test)]
mod tests;
