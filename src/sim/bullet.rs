//! Bullets: they fly straight, and are swept against the true shape of all that can stop them.

use super::crowd::{Crowd, Who};
use super::machines::drone;
use super::{Event, Harm, Sim, blast, engine, grapple, hull, wear};
use crate::digest::digest;
use crate::geometry::{Aabb, Vec2};
use crate::level::pattern::Shot;
use crate::physics::{Body, TICK};
use crate::terrain::cell_at;
use crate::tuning::{blast::BOMB_RADIUS, blaster as tuning};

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
    Mover(Who),
    Drone(usize),
}

pub(super) fn fly_all(sim: &mut Sim, crowd: &Crowd) {
    let mut bullets = std::mem::take(&mut sim.bullets);
    bullets.retain_mut(|bullet| {
        bullet.life -= 1;
        fly(sim, crowd, bullet, TICK) && bullet.life > 0
    });
    sim.bullets = bullets;
}

/// Flies the last `seconds` of this tick, and returns whether the bullet is still in flight.
pub(super) fn fly(sim: &mut Sim, crowd: &Crowd, bullet: &mut Bullet, seconds: f64) -> bool {
    let (from, to) = (bullet.position, bullet.position + bullet.velocity * seconds);
    let mut first = sim.obstacle(from, to).map(|hit| (hit.fraction, Victim::Wall(hit.normal)));
    let mut meet = |fraction: Option<f64>, victim| {
        if let Some(fraction) = fraction.filter(|&it| first.is_none_or(|(best, _)| it < best)) {
            first = Some((fraction, victim));
        }
    };
    crowd.near(Aabb::spanning(from, to), |who, body| {
        let passes = matches!(who, Who::Ship(pilot)
            if bullet.ammo == Ammo::Gun || sim.ships[pilot].roll.progress().is_some());
        if !passes {
            meet(sweep(&sim.world[body], from, to, seconds), Victim::Mover(who));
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
        (Victim::Mover(who), Shot::Plain) => dent(sim, who, tuning::PLAIN_DAMAGE),
        (Victim::Mover(who), Shot::Heavy) => {
            dent(sim, who, tuning::HEAVY_DAMAGE);
            sim.shove(who, way * tuning::HEAVY_SHOVE);
        }
        (Victim::Mover(Who::Ship(pilot)), Shot::Leech) => drain(sim, pilot),
        (Victim::Mover(Who::Ship(pilot)), Shot::Cutter) => grapple::cut(sim, pilot),
        (Victim::Mover(Who::Crate(_)), Shot::Leech | Shot::Cutter) => {}
    }
}

fn dent(sim: &mut Sim, who: Who, cost: f64) {
    match who {
        Who::Ship(pilot) => hull::hurt(sim, pilot, Harm::Bullet, cost),
        Who::Crate(index) => wear::strike(sim, index, Harm::Bullet, cost),
    }
}

fn drain(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    if ship.hull.shield == 0 && ship.fuel > 0.0 {
        sim.events.push(Event::Drained { pilot });
        engine::spend(sim, pilot, tuning::LEECH_DRAIN);
    }
}
