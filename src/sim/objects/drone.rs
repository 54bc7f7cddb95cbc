//! Drones: patrols follow a route, and [hunters](super::hunter) chase pilots. Both are discs that explode
//! on contact with a ship, and so is a target, which stays still. A host may add others, and steer them itself.

use std::sync::Arc;

use super::hunter::{Hunter, HunterState, hunt};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2, nearest_on};
use crate::level;
use crate::level::tuning::{damage, drone as tuning, score};
use crate::level::{DroneKind, Link, PatrolPath, Wiring};
use crate::physics::{BodyId, Ground, TICK};
use crate::sim::proximity::{Mover, Proximity};
use crate::sim::{Event, Harm, HostEvent, Outcome, Sim, Stat, Tag, cargo_damage, hull_damage};
use crate::terrain::{Cell, centre_of};

#[derive(Clone, Debug)]
pub struct Drone {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f64,
    /// Shots left to destroy the drone. At zero it is removed at the end of the tick.
    pub armour: u32,
    pub behaviour: Behaviour,
    pub wiring: Wiring,
    /// The ticks for which it has had no power, and so stood still.
    pub idle: u32,
}

#[derive(Clone, Debug)]
pub enum Behaviour {
    Patrol(Arc<PatrolPath>),
    Hunter(Hunter),
    Guided(Guided),
    Target { link: Option<Link>, is_required: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Guided {
    pub tag: Tag,
    pub build: DroneClass,
    /// The target velocity.
    pub wanted: Vec2,
    /// Ticks until a collision with a massive drone can do damage again.
    pub hit_cooldown: u32,
}

/// `sting` is the collision damage, as a fraction of a full hull.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DroneClass {
    /// Destroyed by a ship, a swung crate or a blast.
    Light { sting: f64 },
    /// Crates and blasts only wear down its armour, and ships and crates bounce off it.
    Massive { sting: f64 },
    /// Passes through ships and crates. Only hostile bullets hit it.
    Ally,
}

digest!(struct Drone { position, velocity, radius, armour, behaviour, idle } except { wiring });
digest!(enum Behaviour { 0: Patrol(route), 1: Hunter(hunter), 2: Guided(guided), 3: Target { link, is_required } });
digest!(struct Guided { tag, build, wanted, hit_cooldown });
digest!(enum DroneClass { 0: Light { sting }, 1: Massive { sting }, 2: Ally });

impl Drone {
    pub(super) fn new(cell: Cell, drone: &level::Drone, wiring: Wiring) -> Self {
        let (home, &level::Drone { speed, range, armour, .. }) = (centre_of(cell), drone);
        let (position, behaviour) = match drone.kind {
            DroneKind::Patrol => {
                let route = PatrolPath::new(cell, drone);
                (route.at(0.0), Behaviour::Patrol(Arc::new(route)))
            }
            DroneKind::Hunter => {
                (home, Behaviour::Hunter(Hunter { home, speed, range, state: HunterState::Idle }))
            }
        };
        Self { wiring, ..Self::at_rest(position, tuning::RADIUS, armour, behaviour) }
    }

    pub(super) fn target(
        position: Vec2,
        target: &level::objects::Target,
        link: Option<Link>,
    ) -> Self {
        let behaviour = Behaviour::Target { link, is_required: target.required };
        Self::at_rest(position, tuning::TARGET_RADIUS, target.armour, behaviour)
    }

    pub(in crate::sim) fn at_rest(
        position: Vec2,
        radius: f64,
        armour: u32,
        behaviour: Behaviour,
    ) -> Self {
        Self { position, velocity: Vec2::zeros(), radius, armour, behaviour, wiring: None, idle: 0 }
    }

    pub fn is_required_target(&self) -> bool {
        matches!(self.behaviour, Behaviour::Target { is_required: true, .. })
    }

    /// Moves the drone to `position`, and sets the velocity that covers the distance in one tick.
    pub fn move_to(&mut self, position: Vec2) {
        (self.velocity, self.position) = ((position - self.position) / TICK, position);
    }

    pub fn is_ally(&self) -> bool {
        self.build() == DroneClass::Ally
    }

    fn build(&self) -> DroneClass {
        match self.behaviour {
            Behaviour::Guided(guided) => guided.build,
            Behaviour::Patrol(_) | Behaviour::Hunter(_) | Behaviour::Target { .. } => {
                DroneClass::Light { sting: damage::DRONE }
            }
        }
    }

    /// The fraction of a bullet's flight in the last `seconds` at which it met this drone.
    pub(in crate::sim) fn sweep(&self, from: Vec2, to: Vec2, seconds: f64) -> Option<f64> {
        let from = from + self.velocity * seconds;
        if !Aabb::spanning(from, to).overlaps(&Aabb::around(self.position, self.radius)) {
            return None;
        }
        let nearest = nearest_on([from, to], self.position);
        let is_hit = self.armour > 0
            && (nearest - self.position).norm_squared() <= self.radius * self.radius;
        is_hit.then(|| (nearest - from).norm() / (to - from).norm().max(f64::MIN_POSITIVE))
    }

    pub(super) fn state(&self) -> [f64; 6] {
        let timer = match self.behaviour {
            Behaviour::Hunter(Hunter {
                state: HunterState::Alert { left, .. } | HunterState::Chasing { left, .. },
                ..
            }) => left,
            Behaviour::Guided(guided) => guided.hit_cooldown,
            _ => 0,
        };
        let (at, velocity) = (self.position, self.velocity);
        [at.x, at.y, velocity.x, velocity.y, self.armour.into(), timer.into()]
    }

    /// Pushes the drone out to its radius from `point`, and cancels its velocity toward the point.
    fn push_out_from(&mut self, point: Vec2) {
        let Some(away) = (self.position - point).try_normalize(0.0) else { return };
        if (self.position - point).norm() < self.radius {
            self.position = point + away * self.radius;
            self.velocity -= away * self.velocity.dot(&away).min(0.0);
        }
    }
}

pub(super) fn fly(sim: &mut Sim, proximity: &Proximity) {
    let mut touching = Vec::new();
    for index in 0..sim.machinery.drones.len() {
        let drone = &mut sim.machinery.drones[index];
        match drone.behaviour {
            _ if !sim.machinery.signals.powers(drone.wiring) => {
                (drone.velocity, drone.idle) = (Vec2::zeros(), drone.idle + 1)
            }
            Behaviour::Target { .. } => {}
            Behaviour::Patrol(ref route) => {
                drone.move_to(route.at(f64::from(sim.tick - drone.idle) * TICK))
            }
            Behaviour::Hunter(hunter) => hunt(sim, index, hunter),
            Behaviour::Guided(ref mut guided) => {
                guided.hit_cooldown = guided.hit_cooldown.saturating_sub(1);
                let velocity = drone.velocity.lerp(&guided.wanted, tuning::AGILITY * TICK);
                move_and_slide(sim, index, velocity);
            }
        }
        let Drone { position, radius, .. } = sim.machinery.drones[index];
        proximity.near(Aabb::around(position, radius), |mover, body| {
            let point = sim.world[body].nearest(position);
            touching.extend(((point - position).norm() < radius).then_some((mover, body, point)));
        });
        for (mover, body, point) in touching.drain(..) {
            match sim.machinery.drones[index].build() {
                DroneClass::Light { sting } => {
                    let speed = sim.world[body].velocity().norm();
                    collide_light(sim, index, mover, speed, point, sting);
                }
                DroneClass::Massive { sting } => collide_massive(sim, index, mover, body, sting),
                DroneClass::Ally => {}
            }
        }
    }
}

/// Takes `shots` off a drone's armour.
pub(in crate::sim) fn damage(sim: &mut Sim, index: usize, shots: u32) {
    let drone = &mut sim.machinery.drones[index];
    let armour = drone.armour;
    drone.armour = armour.saturating_sub(shots);
    if armour > 0 && drone.armour == 0 {
        let points =
            if sim.outcome == Outcome::Flying && !drone.is_ally() { score::DRONE } else { 0 };
        if let Behaviour::Target { link, .. } = drone.behaviour {
            sim.machinery.signals.latch(link);
        }
        sim.tally.drone_points += points;
        sim.events.push(Event::Downed { at: drone.position, points });
    }
}

/// Applies a bullet hit. The `Punch` upgrade affects only light drones.
pub(in crate::sim) fn shoot(sim: &mut Sim, index: usize) {
    let is_light = matches!(sim.machinery.drones[index].build(), DroneClass::Light { .. });
    damage(sim, index, 1 + if is_light { sim.upgrades[Stat::Punch] as u32 } else { 0 });
}

/// Damages a drone if it is within range and sight of an explosion.
pub(in crate::sim) fn blast(sim: &mut Sim, index: usize, at: Vec2, radius: f64) {
    let drone = &sim.machinery.drones[index];
    let (build, position) = (drone.build(), drone.position);
    let extent = if matches!(build, DroneClass::Massive { .. }) { drone.radius } else { 0.0 };
    let depth = radius - ((position - at).norm() - extent).max(0.0);
    if depth > 0.0 && sim.sees(at, position) {
        match build {
            DroneClass::Light { .. } => damage(sim, index, u32::MAX),
            DroneClass::Massive { .. } => {
                wear_down(sim, index, position, depth * tuning::BLAST_DAMAGE)
            }
            DroneClass::Ally => damage(sim, index, depth.ceil() as u32),
        }
    }
}

fn wear_down(sim: &mut Sim, index: usize, at: Vec2, shots: f64) {
    let shots = shots.ceil() as u32;
    sim.host_events.push(HostEvent::Battered { at, shots });
    damage(sim, index, shots);
}

pub(in crate::sim) fn remove_destroyed(sim: &mut Sim) {
    sim.machinery.drones.retain(|drone| drone.armour > 0);
}

/// Moves a drone for one tick, sliding along rock, gates and rods.
pub(super) fn move_and_slide(sim: &mut Sim, index: usize, velocity: Vec2) {
    let mut drone = sim.machinery.drones[index].clone();
    let (from, to) = (drone.position, drone.position + velocity * TICK);
    (drone.position, drone.velocity) =
        if sim.sees(from, to) { (to, velocity) } else { (from, Vec2::zeros()) };
    let area = Aabb::around(drone.position, drone.radius);
    sim.machinery.barriers_near(area, |barrier| {
        barrier.solids().for_each(|solid| drone.push_out_from(solid.nearest(drone.position)));
    });
    sim.terrain.faces(area, |face| drone.push_out_from(nearest_on(face.ends(), drone.position)));
    let is_crushed = sim.terrain.is_solid(drone.position)
        || sim.machinery.blocks(Aabb::around(drone.position, 0.0));
    sim.machinery.drones[index] = drone;
    if is_crushed && matches!(sim.machinery.drones[index].build(), DroneClass::Light { .. }) {
        damage(sim, index, u32::MAX);
    }
}

/// Handles a light drone's contact, at `point`, with a ship or a crate that moves at `speed`.
fn collide_light(sim: &mut Sim, index: usize, mover: Mover, speed: f64, point: Vec2, sting: f64) {
    let drone = &mut sim.machinery.drones[index];
    let away = (point - drone.position).try_normalize(0.0).unwrap_or_default();
    match (mover, &drone.behaviour) {
        _ if drone.armour == 0 => {}
        (Mover::Ship(pilot), _) => {
            damage(sim, index, u32::MAX);
            if !sim.rams_safely(pilot, point) {
                hull_damage::hurt(sim, pilot, Harm::Drone, sting / sim.upgrades[Stat::Ram]);
                sim.shove(mover, away * tuning::SHOVE);
            }
        }
        (Mover::Body(_), _) if speed >= tuning::SWAT_SPEED => damage(sim, index, u32::MAX),
        (Mover::Body(_), Behaviour::Hunter(_)) => drone.push_out_from(point),
        (Mover::Body(_), Behaviour::Guided(_)) => {}
        (Mover::Body(_), Behaviour::Patrol(_) | Behaviour::Target { .. }) => {
            sim.shove(mover, away * (tuning::NUDGE * TICK))
        }
    }
}

/// Handles a massive drone's contact with a ship or a crate.
fn collide_massive(sim: &mut Sim, index: usize, mover: Mover, body: BodyId, sting: f64) {
    let (drone, body) = (&mut sim.machinery.drones[index], &mut sim.world[body]);
    let (at, mass, velocity) = (body.position(), body.mass(), body.velocity());
    let away = (at - drone.position).try_normalize(0.0).unwrap_or(Vec2::y());
    let separation_speed = (velocity - drone.velocity).dot(&away);
    body.set_velocity(velocity + away * (tuning::REBOUND - separation_speed).max(0.0));

    let is_damaging = matches!(mover, Mover::Ship(_)) || velocity.norm() >= tuning::SWAT_SPEED;
    let Behaviour::Guided(Guided { hit_cooldown: hit_cooldown @ 0, .. }) = &mut drone.behaviour
    else {
        return;
    };
    if !is_damaging || separation_speed > 0.0 {
        return;
    }
    *hit_cooldown = tuning::HIT_COOLDOWN_TICKS;
    match mover {
        Mover::Ship(pilot) => {
            hull_damage::hurt(sim, pilot, Harm::Drone, sting / sim.upgrades[Stat::Ram])
        }
        Mover::Body(cargo) => {
            wear_down(sim, index, at, mass * velocity.norm() * tuning::IMPACT_DAMAGE);
            cargo_damage::strike(sim, cargo, Harm::Blast, sting);
        }
    }
}
