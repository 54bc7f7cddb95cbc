//! Blasters, which fire their patterns with millisecond timing.

use super::Wiring;
use crate::determinism::digest::digest;
use crate::geometry::{Vec2, heading};
use crate::level;
use crate::level::limits;
use crate::level::pattern::{Emitter, Round};
use crate::level::tuning::blaster as tuning;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::bullet::{Ammo, Bullet};
use crate::sim::proximity::Proximity;
use crate::sim::{Event, Sim, bullet};

#[derive(Clone, Debug)]
pub struct Blaster {
    pub position: Vec2,
    /// Keeps running while the blaster has no power, so patterns stay in phase.
    pub emitter: Emitter,
    pub wiring: Wiring,
}

// The excluded fields are fixed by the level.
digest!(struct Blaster { emitter } except { position, wiring });

/// Milliseconds from the start to the end of `tick`.
pub fn millis(tick: u32) -> f64 {
    f64::from(tick) * 1000.0 / f64::from(TICKS_PER_SECOND)
}

impl Blaster {
    pub(super) fn new(position: Vec2, blaster: &level::Blaster, wiring: Wiring) -> Self {
        let emitter = Emitter::new(blaster.program().unwrap_or_default(), blaster.facing);
        Self { position, emitter, wiring }
    }

    /// Radians.
    pub fn facing(&self) -> f64 {
        self.emitter.facing.to_radians()
    }

    /// The bullet for `round`, at the muzzle.
    pub fn bullet(&self, round: Round) -> Bullet {
        bullet(self.position, round)
    }
}

pub(in crate::sim) fn bullet(position: Vec2, round: Round) -> Bullet {
    Bullet {
        position,
        // Adding zero turns -0.0 into 0.0, which reads better in the state.
        velocity: (heading(round.facing.to_radians()) * round.speed).add_scalar(0.0),
        ammo: Ammo::Hostile(round.shot),
        life: tuning::BULLET_TICKS,
    }
}

pub(super) fn fire(sim: &mut Sim, proximity: &Proximity) {
    let now = millis(sim.tick);
    for index in 0..sim.machinery.blasters.len() {
        while let Some(round) = sim.machinery.blasters[index].emitter.next_round(now as u64) {
            let blaster = &sim.machinery.blasters[index];
            if !sim.machinery.signals.powers(blaster.wiring) || sim.bullets.len() >= limits::BULLETS
            {
                continue;
            }
            let mut bullet = blaster.bullet(round);
            sim.events.push(Event::Discharged { at: bullet.position });
            if bullet::fly(sim, proximity, &mut bullet, (now - round.at as f64) / 1000.0) {
                sim.bullets.push(bullet);
            }
        }
    }
}
