//! Shooting, and rolling through bullets.
//!
//! The gun points where the engine pushes, so a ship cannot hover and aim at once. It hops, turns
//! and fires while it coasts, and then recovers.

use std::f64::consts::TAU;

use super::{Cursor, Manoeuvre, Progress, press};
use crate::autopilot::controller::{self, Command};
use crate::autopilot::variation::Variation;
use crate::geometry::{Vec2, bearing, heading};
use crate::level::tuning::gun;
use crate::sim::objects::drone::{Behaviour, Drone};
use crate::sim::{Action, Ammo, BodyStatus, Sim};
use crate::terrain::{Tile, cell_at, cells_around, centre_of};

/// Tiles around the point of an errand within which crumbling rock is cleared.
const CLEAR_RADIUS: f64 = 2.3;
/// The falling speed, in tiles a second, at which a ship stops aiming.
const PULL_OUT_SPEED: f64 = 1.3;
/// Tiles within which a drone is worth a shot.
const DRONE_RANGE: f64 = 13.0;

/// The targets around `point`: a `[[target]]` or an explosive crate there, or else crumbling rock.
pub fn targets(sim: &Sim, point: Vec2) -> Vec<Vec2> {
    let is_there = |it: &&Drone| {
        matches!(it.behaviour, Behaviour::Target { .. }) && (it.position - point).norm() < 1.0
    };
    if let Some(target) = sim.machinery().drones.iter().find(is_there) {
        return vec![target.position];
    }
    let bombs = sim.crates_left().filter(|&cargo| sim.body(cargo).is_explosive());
    if let Some(bomb) =
        bombs.into_iter().find(|&cargo| (sim.body(cargo).pose.position - point).norm() < 1.0)
    {
        return (sim.body(bomb).status == BodyStatus::Intact)
            .then(|| sim.body(bomb).pose.position)
            .into_iter()
            .collect();
    }
    let cells = cells_around(cell_at(point), CLEAR_RADIUS as i32);
    let crumbling = cells.filter(|&cell| sim.terrain().tiles().get(cell) == Tile::Crumbling);
    crumbling.map(centre_of).filter(|cell| (cell - point).norm() <= CLEAR_RADIUS).collect()
}

/// Whether a shot from `from` at `target` would hit it, or crumbling rock in front of it.
pub fn is_exposed(sim: &Sim, from: Vec2, target: Vec2) -> bool {
    sim.obstacle(from, target).is_none_or(|hit| {
        sim.terrain().tiles().get(cell_at(hit.point - hit.normal * 0.01)) == Tile::Crumbling
    })
}

impl Manoeuvre {
    /// The targets that can be hit from the end of the route.
    pub(super) fn visible_targets(&self, sim: &Sim, point: Vec2) -> Vec<Vec2> {
        let mut targets = targets(sim, point);
        targets.retain(|&target| is_exposed(sim, self.route.end(), target));
        targets
    }

    /// Whether the ship is to coast and aim in the next beat.
    pub(super) fn is_aiming(&self, cursor: &Cursor, sim: &Sim, point: Vec2) -> bool {
        let falling = sim.ship(self.order.crew.lead()).pose.velocity.dot(&self.vehicle.down);
        let off = self.distance(cursor, sim);
        match cursor.phase {
            Progress::Finishing => falling < PULL_OUT_SPEED && off < 3.5,
            _ => off < 1.8 && -falling >= self.hop_speed(sim, point) - 0.05,
        }
    }

    pub(super) fn shoot(
        &self,
        cursor: &Cursor,
        sim: &Sim,
        pilot: usize,
        point: Vec2,
        variation: Variation,
    ) -> Command {
        let (pose, visible_targets) = (sim.ship(pilot).pose, self.visible_targets(sim, point));
        let turn = |target: &Vec2| {
            libm::remainder(aim(sim, pilot, *target, Vec2::zeros()) - pose.angle, TAU).abs()
        };
        let nearest = visible_targets.iter().min_by(|a, b| turn(a).total_cmp(&turn(b)));
        let to_destination = self.route.end() + variation.shift - pose.position;
        let is_in_position = to_destination.norm() < 1.8
            && (to_destination - pose.velocity * 0.5).perp(&self.vehicle.down).abs() < 0.9;
        let command = match nearest {
            Some(&target) if cursor.phase == Progress::Finishing => {
                controller::turn_to(sim, pilot, aim(sim, pilot, target, Vec2::zeros()))
            }
            Some(_)
                if is_in_position
                    && variation.pace > 0.0
                    && to_destination.dot(&self.vehicle.down) < 0.4 =>
            {
                let level =
                    to_destination - self.vehicle.down * to_destination.dot(&self.vehicle.down);
                controller::steer(
                    sim,
                    pilot,
                    &(level, -self.vehicle.down * self.hop_speed(sim, point) * 1.8),
                )
            }
            _ => self.fly(cursor, sim, pilot, variation),
        };
        let hits = |target: &Vec2| turn(target) * (target - pose.position).norm() < 0.5;
        let in_range = self.distance(cursor, sim) < 3.5;
        if in_range && visible_targets.iter().any(hits) {
            command.with(Action::Fire)
        } else {
            command
        }
    }

    /// The upward speed that buys time to turn toward `point` and fire.
    fn hop_speed(&self, sim: &Sim, point: Vec2) -> f64 {
        let turn = libm::acos(
            (self.route.end() - point)
                .try_normalize(0.0)
                .unwrap_or_default()
                .dot(&self.vehicle.down)
                .clamp(-1.0, 1.0),
        );
        sim.gravity().norm() * (turn / sim.ship_spec().turn_rate + 0.45) - PULL_OUT_SPEED
    }
}

/// Coasts, and fires at the nearest drone, if there is one in sight.
pub fn fight(sim: &Sim, pilot: usize) -> Option<Command> {
    let pose = sim.ship(pilot).pose;
    let range = |at: Vec2| (at - pose.position).norm();
    let drones = sim
        .machinery()
        .drones
        .iter()
        .filter(|it| range(it.position) < DRONE_RANGE && sim.sees(pose.position, it.position));
    let drone = drones.min_by(|a, b| range(a.position).total_cmp(&range(b.position)))?;
    let angle = aim(sim, pilot, drone.position, drone.velocity);
    let hits = (heading(angle) - heading(pose.angle)).norm() * range(drone.position) < drone.radius;
    sim.ship(pilot).has_gun.then(|| {
        let aiming = controller::turn_to(sim, pilot, angle);
        if hits { aiming.with(Action::Fire) } else { aiming }
    })
}

/// Adds a roll if a bullet is about to hit.
pub fn dodge(command: Command, sim: &Sim, pilot: usize, side: Action) -> Command {
    /// A hit is imminent within this many seconds and this many tiles of the ship's centre.
    const IMMINENT: (f64, f64) = (0.09, 1.0);
    let pose = sim.ship(pilot).pose;
    let mut hostile = sim.bullets().iter().filter(|bullet| bullet.ammo != Ammo::Gun);
    let is_imminent = hostile.any(|bullet| {
        let (from, closing) = (bullet.position - pose.position, bullet.velocity - pose.velocity);
        let soonest =
            (-from.dot(&closing) / closing.norm_squared().max(1e-9)).clamp(0.0, IMMINENT.0);
        (from + closing * soonest).norm() < IMMINENT.1
    });
    if is_imminent { press(command, sim, pilot, side) } else { command }
}

/// The angle at which a shot, which keeps the ship's own velocity, meets a moving target.
fn aim(sim: &Sim, pilot: usize, target: Vec2, velocity: Vec2) -> f64 {
    let pose = sim.ship(pilot).pose;
    let toward = (target - pose.position).try_normalize(0.0).unwrap_or_default();
    let drift = velocity - pose.velocity;
    bearing(toward * gun::SPEED + drift - toward * drift.dot(&toward))
}
