//! Plays a record forward, and finds any earlier tick of it again.

use std::collections::VecDeque;

use super::track::Grip;
use super::{Divergence, Replay};
use crate::sim::{Action, Hook, Sim};

pub struct Playback {
    /// States to fly on from, oldest first, and the ticks between two of them.
    marks: VecDeque<Sim>,
    spacing: u32,
    pub parted: Option<Divergence>,
}

impl Playback {
    pub fn new(start: &Sim, spacing: u32) -> Self {
        Self { marks: [start.clone()].into(), spacing, parted: None }
    }

    /// Flies the next tick of `replay`: by its inputs for as long as they give the recorded flight,
    /// and by its track from there on.
    pub fn step(&mut self, replay: &Replay, sim: &mut Sim) {
        let (tick, mut held) = (sim.tick(), replay.held_after(sim.tick()));
        let is_tracked = |parted: Option<Divergence>| {
            parted.is_some_and(|parted| (parted.tick..replay.ticks()).contains(&tick))
        };
        if is_tracked(self.parted) {
            for (pilot, (input, ship)) in held.iter_mut().zip(sim.ships()).enumerate() {
                let should_hold = replay.track.grip(pilot, tick) != Grip::Nothing;
                let is_wrong = match ship.hook {
                    Hook::Holding { .. } => !should_hold,
                    Hook::Stowed | Hook::Returning(_) => should_hold,
                    Hook::Flying { .. } => false,
                };
                let press = is_wrong && !ship.input.holds(Action::Grapple);
                *input = input.with_strength(Action::Grapple, press.into());
                *input = input.with_strength(Action::Scuttle, 0.0).with(Action::AssistHull);
            }
        }
        sim.step(&held);
        if is_tracked(self.parted) {
            replay.track.impose(sim);
        } else if self.parted.is_none() {
            self.parted = replay.divergence_at(sim);
        }
        self.note(sim);
    }

    /// Keeps `sim` if a mark is due.
    pub fn note(&mut self, sim: &Sim) {
        if self.marks.back().is_none_or(|last| sim.tick() >= last.tick() + self.spacing) {
            self.marks.push_back(sim.clone());
        }
    }

    /// The state after `tick`, or the oldest that is kept.
    pub fn seek(&mut self, replay: &Replay, tick: u32) -> Sim {
        let mut sim = self.marks[self.marks_to(tick).saturating_sub(1)].clone();
        while sim.tick() < tick {
            self.step(replay, &mut sim);
        }
        sim
    }

    /// The latest tick that can be found without flying far.
    pub fn frontier(&self) -> u32 {
        self.marks.back().map_or(0, Sim::tick)
    }

    /// Drops the marks that are not needed to find `ticks`.
    pub fn keep_only(&mut self, ticks: std::ops::RangeInclusive<u32>) {
        self.marks.truncate(self.marks_to(*ticks.end()).max(1));
        self.marks.drain(..self.marks_to(*ticks.start()).saturating_sub(1));
    }

    fn marks_to(&self, tick: u32) -> usize {
        self.marks.partition_point(|mark| mark.tick() <= tick)
    }
}
