//! A level's stored flight, flown beside the player's so that it can be their ghost.

use crate::level::BuiltIn;
use crate::replay::Replay;
use crate::sim::{Input, Inputs, Sim};

/// Its ticks for each of the player's, which keeps it ahead of any split. To fly it all at once would
/// delay a retry.
const SPEED: usize = 2;
/// Ticks that it begins with, since a ghost is drawn between two samples.
const HEAD_START: usize = 12;

pub struct Pacer {
    sim: Sim,
    inputs: Vec<Vec<Input>>,
    /// As far as it has been flown.
    pub replay: Replay,
}

impl Pacer {
    pub fn new(level: &BuiltIn) -> Option<Self> {
        let inputs = Inputs::parse(level.flight()?).ok()?.ticks().map(<[_]>::to_vec).collect();
        let sim = Sim::new(&level.level);
        let mut pacer = Self { replay: Replay::new(&sim), sim, inputs };
        pacer.fly(HEAD_START);
        Some(pacer)
    }

    /// The length of the whole flight.
    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    pub fn tick(&mut self) {
        self.fly(SPEED);
    }

    fn fly(&mut self, ticks: usize) {
        for held in self.inputs.iter().skip(self.sim.tick() as usize).take(ticks) {
            self.sim.step(held);
            self.replay.record(&self.sim, held);
        }
    }
}
