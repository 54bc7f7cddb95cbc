//! Bullets: they fly straight, and are swept against the true shape of all that can stop them.

use super::objects::drone;
use super::proximity::{Mover, Proximity};
use super::{Event, Harm, Sim, blast, cargo_damage, engine, grapple, hull_damage};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};
use crate::level::pattern::Shot;
use crate::level::tuning::blast::BOMB_RADIUS;
use crate::level::tuning::blaster as tuning;
use crate::physics::{Body, TICK};
use crate::terrain::cell_at;

/// Tiles. Enough to be clearly on one side of a face.
const HAIR: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub ammo: Ammo,
    /// Ticks until it expires.
    pub life: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ammo {
    /// A pilot's. It passes through ships and their allies.
    Gun,
    /// A machine's. It passes through hostile drones.
    Hostile(Shot),
}

digest!(struct Bullet { position, velocity, ammo, life });
digest!(enum Ammo { 0: Gun, 1: Hostile(shot) });

#[derive(Clone, Copy)]
enum Victim {
    /// Rock, a gate or a rod, with its normal.
    Wall(Vec2),
    Mover(Mover),
    Drone(usize),
}

pub(super) fn fly_all(sim: &mut Sim, proximity: &Proximity) {
    let mut bullets = std::mem::take(&mut sim.bullets);
    bullets.retain_mut(|bullet| {
        bullet.life -= 1;
        fly(sim, proximity, bullet, TICK) && bullet.life > 0
    });
    sim.bullets = bullets;
}

/// Flies the last `seconds` of this tick, and returns whether the bullet is still in flight.
pub(super) fn fly(sim: &mut Sim, proximity: &Proximity, bullet: &mut Bullet, seconds: f64) -> bool {
    let (from, to) = (bullet.position, bullet.position + bullet.velocity * seconds);
    let mut first = sim.obstacle(from, to).map(|hit| (hit.fraction, Victim::Wall(hit.normal)));
    let mut meet = |fraction: Option<f64>, victim| {
        if let Some(fraction) = fraction.filter(|&it| first.is_none_or(|(best, _)| it < best)) {
            first = Some((fraction, victim));
        }
    };
    proximity.near(Aabb::spanning(from, to), |mover, body| {
        let passes = matches!(mover, Mover::Ship(pilot)
            if bullet.ammo == Ammo::Gun || sim.ships[pilot].roll.progress().is_some());
        if !passes {
            meet(sweep(&sim.world[body], from, to, seconds), Victim::Mover(mover));
        }
    });
    let drones = &sim.machinery.drones;
    let allies = drones.iter().take_while(|drone| drone.is_ally()).count();
    for index in if bullet.ammo == Ammo::Gun { allies..drones.len() } else { 0..allies } {
        meet(drones[index].sweep(from, to, seconds), Victim::Drone(index));
    }
    bullet.position = first.map_or(to, |(fraction, _)| from.lerp(&to, fraction));
    first.map(|(_, victim)| strike(sim, bullet, victim)).is_none()
}

/// The cast is made in the body's own moving frame, so that no speed of either lets it slip through.
fn sweep(body: &Body, from: Vec2, to: Vec2, seconds: f64) -> Option<f64> {
    let from = from + body.velocity() * seconds;
    body.parts().filter_map(|part| part.cast(from, to)).min_by(f64::total_cmp)
}

fn strike(sim: &mut Sim, bullet: &Bullet, victim: Victim) {
    let (at, way) = (bullet.position, bullet.velocity.try_normalize(0.0).unwrap_or_default());
    let normal = if let Victim::Wall(normal) = victim { normal } else { -way };
    sim.events.push(Event::Struck { at, normal });
    let shot = match bullet.ammo {
        Ammo::Gun => Shot::Plain,
        Ammo::Hostile(shot) => shot,
    };
    match (victim, shot) {
        (_, Shot::Bomb) => blast::blast(sim, at + normal * HAIR, BOMB_RADIUS),
        (Victim::Wall(_), _) => blast::crumble(sim, [cell_at(at + (way - normal * 2.0) * HAIR)]),
        (Victim::Drone(index), _) => drone::shoot(sim, index),
        (Victim::Mover(mover), Shot::Plain) => dent(sim, mover, tuning::PLAIN_DAMAGE),
        (Victim::Mover(mover), Shot::Heavy) => {
            dent(sim, mover, tuning::HEAVY_DAMAGE);
            sim.shove(mover, way * tuning::HEAVY_SHOVE);
        }
        (Victim::Mover(Mover::Ship(pilot)), Shot::Leech) => drain(sim, pilot),
        (Victim::Mover(Mover::Ship(pilot)), Shot::Cutter) => grapple::cut(sim, pilot),
        (Victim::Mover(Mover::Crate(_)), Shot::Leech | Shot::Cutter) => {}
    }
}

fn dent(sim: &mut Sim, mover: Mover, cost: f64) {
    match mover {
        Mover::Ship(pilot) => hull_damage::hurt(sim, pilot, Harm::Bullet, cost),
        Mover::Crate(index) => cargo_damage::strike(sim, index, Harm::Bullet, cost),
    }
}

fn drain(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    if ship.hull.shield == 0 && ship.fuel > 0.0 {
        sim.events.push(Event::Drained { pilot });
        engine::spend(sim, pilot, tuning::LEECH_DRAIN);
    }
}
