//! A serpent that is beaten by blows, each of which cracks its last segment, wherever it lands.

use std::f64::consts::TAU;

use super::Frame;
use crate::expedition::EncounterEvent;
use crate::geometry::{bearing, heading};
use crate::level::tuning::ticks;
use crate::physics::TICK;
use crate::sim::{Harm, Mover, Sim};

/// Tiles a second. It swims slower than this, so a load that hangs still does it no harm.
const MIN_BLOW: f64 = 3.8;
/// The momentum that breaks a segment, and the most mass that counts toward it.
const STRENGTH: f64 = 2.8;
const MAX_MASS: f64 = 1.5;
const BLOW_TICKS: u32 = ticks(0.6);
/// Radians a second.
const TURN_RATE: f64 = 1.1;
/// Tiles from its head within which it bites, what that costs a hull, and how soon it can again.
const BITE_REACH: f64 = 2.3;
const BITE: f64 = 0.15;
const BITE_TICKS: u32 = ticks(2.0);
/// Seconds of each spell of hunting, and of wandering after it.
const SPELL: f64 = 6.0;

#[derive(Clone, Debug)]
pub struct Wyrm {
    /// How cracked its last part is, from 0 to 1.
    pub crack: f64,
    parts: u32,
    /// The bearing that it swims on, and that of its snout when its head is not turned.
    course: f64,
    snout: f64,
    blow_wait: u32,
    bite_wait: u32,
}

impl Wyrm {
    pub(super) fn new(frame: &Frame, sim: &Sim) -> Self {
        let neck = sim.body(frame.limbs.first().copied().unwrap_or(frame.head)).pose.position;
        let course = bearing(frame.position(sim) - neck);
        let (parts, snout) =
            (frame.limbs.len() as u32 + 1, course - sim.body(frame.head).pose.angle);
        Self { crack: 0.0, parts, course, snout, blow_wait: 0, bite_wait: 0 }
    }

    pub(super) fn health(&self, frame: &Frame) -> (f64, u32) {
        (frame.limbs.len() as f64 + 1.0 - self.crack, self.parts)
    }

    /// Returns whether it may fire.
    pub(super) fn step(
        &mut self,
        frame: &mut Frame,
        sim: &mut Sim,
        events: &mut Vec<EncounterEvent>,
    ) -> bool {
        (self.blow_wait, self.bite_wait) =
            (self.blow_wait.saturating_sub(1), self.bite_wait.saturating_sub(1));
        let is_own = |index: usize| frame.bodies().any(|it| it == index);
        let blows = sim.impacts(MIN_BLOW).filter_map(|impact| match impact.movers {
            [Some(Mover::Body(a)), Some(Mover::Body(b))] if is_own(a) != is_own(b) => {
                let mass = sim.body(if is_own(a) { b } else { a }).mass;
                Some((impact.speed * mass.min(MAX_MASS), impact.point))
            }
            _ => None,
        });
        if let Some((momentum, at)) =
            blows.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| self.blow_wait == 0)
        {
            self.blow_wait = BLOW_TICKS;
            self.crack = (self.crack + momentum / (STRENGTH * frame.toughness)).min(1.0);
            events.push(EncounterEvent::Battered { at, shots: (4.0 * momentum) as u32 });
            if let Some(tail) = frame.limbs.pop_if(|_| self.crack >= 1.0) {
                self.crack = 0.0;
                sim.destroy(tail);
            }
        }
        let at = frame.position(sim);
        if let Some((pilot, _)) =
            sim.nearest_in_sight(at, BITE_REACH).filter(|_| self.bite_wait == 0)
        {
            self.bite_wait = BITE_TICKS;
            sim.hurt(pilot, Harm::Drone, BITE);
        }
        let is_hunting = frame.seconds % (2.0 * SPELL) > SPELL;
        let prey = sim.nearest_in_sight(at, f64::INFINITY).filter(|_| is_hunting).map(|(_, at)| at);
        let inner = frame.arena.grown(-2.5);
        let goal = inner.nearest(prey.unwrap_or(frame.figure_of_eight(2.5)));
        // Outside the arena it turns harder, to keep off the rock.
        let most = TURN_RATE * TICK * if frame.arena.contains(at) { 1.0 } else { 2.0 };
        self.course += libm::remainder(bearing(goal - at) - self.course, TAU).clamp(-most, most);
        frame.fly(sim, heading(self.course) * frame.speed, self.course - self.snout);
        !is_hunting
    }
}
