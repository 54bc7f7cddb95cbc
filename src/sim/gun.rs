//! The gun in a ship's nose.

use super::bullet::{Ammo, Bullet};
use super::{Action, Event, Sim};
use crate::geometry::heading;
use crate::tuning::gun as tuning;

#[derive(Clone, Copy, Debug)]
pub struct Gun {
    /// Ticks between shots.
    pub cooldown: u32,
    /// Tiles a second.
    pub speed: f64,
    /// Ticks until it can fire again.
    pub(super) wait: u32,
}

impl Gun {
    pub(super) const USUAL: Self =
        Self { cooldown: tuning::COOLDOWN_TICKS, speed: tuning::SPEED, wait: 0 };
}

pub(super) fn fire(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    let (Some(gun), Some(body)) = (&mut ship.gun, ship.presence.body()) else { return };
    gun.wait = gun.wait.saturating_sub(1);
    if gun.wait > 0 || !ship.input.holds(Action::Fire) {
        return;
    }
    gun.wait = gun.cooldown;
    // From the centre, since the nose may be against a wall.
    let body = &sim.world[body];
    sim.bullets.push(Bullet {
        position: body.position(),
        velocity: body.velocity() + heading(body.angle()) * gun.speed,
        ammo: Ammo::Gun,
        life: tuning::SHOT_TICKS,
    });
    sim.events.push(Event::Fired { pilot });
}
