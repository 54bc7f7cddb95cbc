//! Finds a winning flight, on the real sim and through the same inputs as a player.
//!
//! From the top down: [`plan`] picks errands from the [`choices`] at hand; each becomes a [`leg`]
//! over the [`chart`] and a smooth [`route`]; a [`job`] flies that through the [`helm`]; and where
//! that goes wrong, [`futures`] goes back a little and tries it in another [`manner`].
//!
//! Effort is counted in ticks and chance is seeded, so a level always gives the same flight.

mod berths;
mod chart;
mod choices;
mod errand;
mod forecast;
mod futures;
mod helm;
mod job;
mod leg;
mod manner;
mod moment;
mod plan;
mod rig;
mod route;
mod stage;
mod view;
mod watch;

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::level::Marks;
use crate::sim::{Inputs, Sim};
use watch::Watch;

/// An unbroken flight from the sim that a search began with.
#[derive(Clone, Debug)]
pub struct Flight {
    pub inputs: Inputs,
    /// The sim after the last of the inputs.
    pub end: Sim,
    /// Where each ship was, five times a second.
    pub tracks: Vec<Vec<Vec2>>,
    /// The least that any tank held, from 0 to 1.
    pub least_fuel: f64,
}

impl Flight {
    /// Medal marks that a good pilot can reach. People take longer than the autopilot. They burn
    /// less than a simple one, so the fuel mark has far less to spare than the time mark.
    pub fn marks(&self) -> Marks {
        Marks { time: (self.end.tally.seconds() * 1.2).ceil(), fuel: self.end.tally.burn.ceil() }
    }
}

/// A search that found no way.
#[derive(Clone, Debug)]
pub struct Stuck {
    /// Which errand, where, and why.
    pub message: Message,
    /// The flight that got furthest.
    pub flight: Flight,
}

/// A search on a thread of its own. Dropping it cancels it.
pub struct Search {
    watch: Arc<Watch>,
    thread: Option<JoinHandle<Result<Flight, Box<Stuck>>>>,
}

impl Search {
    /// Looks for a win from `sim`, which may be at its start or in mid-flight.
    pub fn start(sim: Sim) -> Self {
        let watch = Arc::new(Watch::default());
        let shared = Arc::clone(&watch);
        Self { watch, thread: Some(thread::spawn(move || plan::solve(&sim, &shared))) }
    }

    /// How much of the level the best flight so far has done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f64 {
        self.watch.progress()
    }

    /// Makes it finish in a moment, with where it had got to.
    pub fn cancel(&self) {
        self.watch.cancel();
    }

    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for the result.
    pub fn finish(mut self) -> Result<Flight, Box<Stuck>> {
        let thread = self.thread.take().expect("only this takes the thread");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests;
