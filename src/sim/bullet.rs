//! Bullets fly straight, and are swept against the exact shape of anything that can stop them.

use super::gadgets::gun as gadgets;
use super::objects::drone;
use super::proximity::{Mover, Proximity};
use super::{Event, Gadget, Harm, Sim, blast, cargo_damage, engine, grapple, hull_damage, liquid};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};
use crate::level::pattern::Shot;
use crate::level::tuning::blast::BOMB_RADIUS;
use crate::level::tuning::{blaster as tuning, load};
use crate::physics::{Body, TICK};
use crate::terrain::cell_at;

/// Tiles. Enough to be clearly on one side of a face.
const FACE_OFFSET: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub ammo: Ammo,
    /// Ticks until the bullet expires.
    pub life: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ammo {
    /// Fired by a pilot. Passes through ships and allied drones.
    Gun,
    /// Fired by a machine. Passes through hostile drones.
    Hostile(Shot),
}

digest!(struct Bullet { position, velocity, ammo, life });
digest!(enum Ammo { 0: Gun, 1: Hostile(shot) });

#[derive(Clone, Copy)]
enum Hit {
    /// Rock, a gate or a rod, with its normal.
    Wall(Vec2),
    Mover(Mover),
    Drone(usize),
}

pub(super) fn fly_all(sim: &mut Sim, proximity: &Proximity) {
    let mut bullets = std::mem::take(&mut sim.bullets);
    bullets.retain_mut(|bullet| {
        if !sim.liquids.is_empty() {
            liquid::slow(&sim.liquids, bullet);
        }
        bullet.life -= 1;
        fly(sim, proximity, bullet, TICK) && bullet.life > 0
    });
    sim.bullets = bullets;
}

/// Moves a bullet through the last `seconds` of this tick. Returns whether it is still in flight.
pub(super) fn fly(sim: &mut Sim, proximity: &Proximity, bullet: &mut Bullet, seconds: f64) -> bool {
    let (from, to) = (bullet.position, bullet.position + bullet.velocity * seconds);
    let mut first = sim.obstacle(from, to).map(|hit| (hit.fraction, Hit::Wall(hit.normal)));
    let mut keep_nearest = |fraction: Option<f64>, target| {
        if let Some(fraction) = fraction.filter(|&it| first.is_none_or(|(best, _)| it < best)) {
            first = Some((fraction, target));
        }
    };
    proximity.near(Aabb::spanning(from, to), |mover, body| {
        let passes = matches!(mover, Mover::Ship(pilot)
            if bullet.ammo == Ammo::Gun || sim.ships[pilot].roll.progress().is_some());
        if !passes {
            keep_nearest(sweep(&sim.world[body], from, to, seconds), Hit::Mover(mover));
        }
    });
    let drones = &sim.machinery.drones;
    let allies = drones.iter().take_while(|drone| drone.is_ally()).count();
    for index in if bullet.ammo == Ammo::Gun { allies..drones.len() } else { 0..allies } {
        keep_nearest(drones[index].sweep(from, to, seconds), Hit::Drone(index));
    }
    bullet.position = first.map_or(to, |(fraction, _)| from.lerp(&to, fraction));
    match first {
        None => true,
        Some((_, Hit::Mover(Mover::Ship(pilot)))) if gadgets::reflect(sim, bullet, pilot) => true,
        Some((_, target)) => {
            strike(sim, bullet, target);
            matches!(target, Hit::Wall(normal) if gadgets::ricochet(sim, bullet, normal))
        }
    }
}

/// Casts in the body's moving frame, so that a bullet cannot tunnel through at any speed.
fn sweep(body: &Body, from: Vec2, to: Vec2, seconds: f64) -> Option<f64> {
    let from = from + body.velocity() * seconds;
    body.cast(from, to)
}

fn strike(sim: &mut Sim, bullet: &Bullet, target: Hit) {
    let (at, direction) = (bullet.position, bullet.velocity.try_normalize(0.0).unwrap_or_default());
    let normal = if let Hit::Wall(normal) = target { normal } else { -direction };
    sim.events.push(Event::Struck { at, normal });
    let shot = match bullet.ammo {
        Ammo::Gun => Shot::Plain,
        Ammo::Hostile(shot) => shot,
    };
    if bullet.ammo == Ammo::Gun && sim.has(Gadget::Mortar) {
        gadgets::burst(sim, at + normal * FACE_OFFSET);
    }
    match (target, shot) {
        (_, Shot::Bomb) => blast::blast(sim, at + normal * FACE_OFFSET, BOMB_RADIUS),
        (Hit::Wall(_), _) => {
            blast::crumble(sim, [cell_at(at + (direction - normal * 2.0) * FACE_OFFSET)])
        }
        (Hit::Drone(index), _) => drone::shoot(sim, index),
        (Hit::Mover(mover), Shot::Plain) => {
            if let Mover::Body(index) = mover
                && sim.part_of(index).is_some()
                && let Some(id) = sim.body_of(mover)
            {
                let impulse =
                    load::BULLET_IMPULSE.min(sim.world[id].mass() * bullet.velocity.norm() / 4.0);
                sim.world[id].apply_impulse(direction * impulse, at);
            }
            damage(sim, mover, tuning::PLAIN_DAMAGE)
        }
        (Hit::Mover(mover), Shot::Heavy) => {
            damage(sim, mover, tuning::HEAVY_DAMAGE);
            sim.shove(mover, direction * tuning::HEAVY_SHOVE);
        }
        (Hit::Mover(Mover::Ship(pilot)), Shot::Leech) => drain(sim, pilot),
        (Hit::Mover(Mover::Ship(pilot)), Shot::Cutter) => {
            if let Some((cable, _)) = sim.cables(pilot).next() {
                grapple::cut(sim, pilot, cable);
            }
        }
        (Hit::Mover(Mover::Body(_)), Shot::Leech | Shot::Cutter) => {}
    }
}

fn damage(sim: &mut Sim, mover: Mover, cost: f64) {
    match mover {
        Mover::Ship(pilot) => hull_damage::hurt(sim, pilot, Harm::Bullet, cost),
        Mover::Body(index) => cargo_damage::strike(sim, index, Harm::Bullet, cost),
    }
}

fn drain(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    if ship.hull.shield == 0 && ship.fuel > 0.0 {
        sim.events.push(Event::Drained { pilot });
        engine::spend(sim, pilot, tuning::LEECH_DRAIN);
    }
}
