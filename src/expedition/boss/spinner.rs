//! A spider that is beaten by tearing off its legs.

use super::Frame;
use crate::expedition::EncounterEvent;
use crate::physics::TICK;
use crate::sim::Sim;

/// A leg bears this tension for ever. It tears when the excess, summed over seconds, reaches `STRENGTH`.
const SAFE_TENSION: f64 = 3.0;
const STRENGTH: f64 = 22.0;
/// Tiles that its head keeps inside the arena, so that its legs clear the rock.
const MARGIN: f64 = 3.5;

#[derive(Clone, Debug)]
pub struct Spinner {
    /// How torn each attached leg is, from 0 to 1.
    pub tears: Vec<f64>,
    legs: u32,
}

impl Spinner {
    pub(super) fn new(frame: &Frame) -> Self {
        Self { tears: vec![0.0; frame.limbs.len()], legs: frame.limbs.len() as u32 }
    }

    pub(super) fn health(&self) -> (f64, u32) {
        (self.tears.iter().map(|tear| 1.0 - tear).sum(), self.legs)
    }

    /// Returns whether it may fire.
    pub(super) fn step(
        &mut self,
        frame: &mut Frame,
        sim: &mut Sim,
        events: &mut Vec<EncounterEvent>,
    ) -> bool {
        let mut is_held = false;
        for (cable, load) in (0..sim.pilots()).flat_map(|pilot| sim.cables(pilot)) {
            if let Some(leg) = frame.limbs.iter().position(|&it| Some(it) == load) {
                let excess = (sim.world()[cable].tension() - SAFE_TENSION).max(0.0);
                self.tears[leg] += excess * TICK / (STRENGTH * frame.toughness);
                is_held = true;
            }
        }
        while let Some(leg) = self.tears.iter().position(|&tear| tear >= 1.0) {
            let limb = frame.limbs.remove(leg);
            self.tears.remove(leg);
            sim.detach(limb);
            events.push(EncounterEvent::Battered { at: sim.body(limb).pose.position, shots: 40 });
        }
        let at = frame.position(sim);
        // It digs in when it is held.
        let goal = if is_held {
            frame.arena.grown(-MARGIN).nearest(at)
        } else {
            frame.figure_of_eight(MARGIN)
        };
        frame.fly(sim, (goal - at).cap_magnitude(frame.speed), 0.0);
        frame.flail_limbs(sim, 22.0, 3.0);
        true
    }
}
