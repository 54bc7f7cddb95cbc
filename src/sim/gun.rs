//! The gun in a ship's nose.

use std::f64::consts::PI;

use super::bullet::{Ammo, Bullet};
use super::gadgets::gun as gadgets;
use super::{Action, Event, Outcome, Sim, Stat, Upgrades};
use crate::determinism::digest::digest;
use crate::geometry::heading;
use crate::level::tuning::gun as tuning;

#[derive(Clone, Copy, Debug)]
pub struct Gun {
    /// Ticks between shots.
    pub cooldown: u32,
    /// Tiles a second.
    pub speed: f64,
    /// Ticks until the next shot is allowed.
    pub(super) wait: u32,
}

digest!(struct Gun { cooldown, speed, wait });

impl Gun {
    pub(super) fn new(upgrades: &Upgrades) -> Self {
        let cooldown = upgrades.ticks(tuning::COOLDOWN_TICKS, Stat::GunRate);
        Self { cooldown, speed: tuning::SPEED * upgrades[Stat::ShotSpeed], wait: 0 }
    }
}

pub(super) fn fire(sim: &mut Sim, pilot: usize) {
    if gadgets::spray(sim, pilot) {
        return;
    }
    let life = gadgets::shot_ticks(sim);
    let ship = &mut sim.ships[pilot];
    let (Some(gun), Some(id)) = (&mut ship.gun, ship.presence.body()) else { return };
    gun.wait = gun.wait.saturating_sub(1);
    if gun.wait > 0 || !ship.input.holds(Action::Fire) {
        return;
    }
    gun.wait = gun.cooldown;
    // Bullets start at the ship's centre, since the nose may be against a wall.
    let body = &sim.world[id];
    let ahead = spread(0.0, 1.0 + sim.upgrades[Stat::SideGuns]);
    sim.bullets.extend(ahead.chain(spread(PI, sim.upgrades[Stat::TailGuns])).map(|turn| Bullet {
        position: body.position(),
        velocity: body.velocity() + heading(body.angle() + turn) * gun.speed,
        ammo: Ammo::Gun,
        life,
    }));
    sim.tally.shots += u32::from(sim.outcome == Outcome::Flying);
    sim.events.push(Event::Fired { pilot });
    gadgets::recoil(sim, id);
}

/// The angles of `barrels` barrels, spread evenly around `middle`.
fn spread(middle: f64, barrels: f64) -> impl Iterator<Item = f64> {
    (0..barrels as u32)
        .map(move |it| middle + (f64::from(it) - (barrels - 1.0) / 2.0) * tuning::SPREAD)
}
