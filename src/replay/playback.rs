//! Plays a replay forward, and seeks to any earlier tick.

use std::collections::VecDeque;

use super::track::Grip;
use super::{Divergence, Replay};
use crate::sim::{Action, Hook, Sim};

pub struct Playback {
    /// Keyframes to resume from, oldest first, `spacing` ticks apart.
    keyframes: VecDeque<Sim>,
    spacing: u32,
    pub parted: Option<Divergence>,
}

impl Playback {
    pub fn new(start: &Sim, spacing: u32) -> Self {
        Self { keyframes: [start.clone()].into(), spacing, parted: None }
    }

    /// Flies the next tick of `replay`: from its inputs until they diverge, then from its track.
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

    /// Stores `sim` if a keyframe is due.
    pub fn note(&mut self, sim: &Sim) {
        if self.keyframes.back().is_none_or(|last| sim.tick() >= last.tick() + self.spacing) {
            self.keyframes.push_back(sim.clone());
        }
    }

    /// The state after `tick`, or the oldest keyframe if that is later.
    pub fn seek(&mut self, replay: &Replay, tick: u32) -> Sim {
        let mut sim = self.keyframes[self.keyframes_up_to(tick).saturating_sub(1)].clone();
        while sim.tick() < tick {
            self.step(replay, &mut sim);
        }
        sim
    }

    /// The tick of the latest keyframe. Seeking up to it is cheap.
    pub fn frontier(&self) -> u32 {
        self.keyframes.back().map_or(0, Sim::tick)
    }

    /// Drops the keyframes that are not needed to seek within `ticks`.
    pub fn keep_only(&mut self, ticks: std::ops::RangeInclusive<u32>) {
        self.keyframes.truncate(self.keyframes_up_to(*ticks.end()).max(1));
        self.keyframes.drain(..self.keyframes_up_to(*ticks.start()).saturating_sub(1));
    }

    fn keyframes_up_to(&self, tick: u32) -> usize {
        self.keyframes.partition_point(|keyframe| keyframe.tick() <= tick)
    }
}
