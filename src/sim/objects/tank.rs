//! The tank of a depot that asks for water. Filling it is one delivery.

use crate::determinism::digest::digest;
use crate::geometry::{Aabb, vec2};
use crate::level::tuning::{liquid as tuning, score};
use crate::physics::{Liquid, PARTICLE_VOLUME, TICK};
use crate::sim::{Event, Outcome, Sim};

#[derive(Clone, Copy, Debug)]
pub struct Tank {
    /// The air that its depot serves.
    pub area: Aabb,
    /// Particles.
    asked: u32,
    held: u32,
}

// The excluded fields are fixed by the level.
digest!(struct Tank { held } except { area, asked });

impl Tank {
    pub(super) fn new(area: Aabb, water: f64) -> Self {
        Self { area, asked: (water / PARTICLE_VOLUME).round().max(1.0) as u32, held: 0 }
    }

    /// The square tiles that it has, and that it asks for.
    pub fn amounts(&self) -> [f64; 2] {
        [self.held, self.asked].map(|particles| f64::from(particles) * PARTICLE_VOLUME)
    }

    pub fn is_full(&self) -> bool {
        self.held == self.asked
    }
}

pub(in crate::sim) fn fill(sim: &mut Sim) {
    let is_open = sim.outcome == Outcome::Flying && !sim.is_hauled();
    let particles = |tick: u32, width: f64| {
        (f64::from(tick) * width * tuning::DEPOT_RATE * TICK / PARTICLE_VOLUME) as u64
    };
    for tank in sim.machinery.tanks.iter_mut().filter(|tank| is_open && !tank.is_full()) {
        let (Aabb { min, max }, width) = (tank.area, tank.area.size().x);
        let due = (particles(sim.tick, width) - particles(sim.tick - 1, width))
            .min((tank.asked - tank.held).into());
        let over = Aabb { min: vec2(min.x, max.y - tuning::DEPOT_REACH), max };
        tank.held +=
            sim.liquids.remove(over, due as usize, |it| it.kind == Liquid::Water).len() as u32;
        if tank.is_full() {
            sim.tally.delivered += 1;
            sim.tally.cargo_points += score::AWKWARD_CRATE;
            sim.events.push(Event::Filled { at: tank.area.centre(), points: score::AWKWARD_CRATE });
        }
    }
}
