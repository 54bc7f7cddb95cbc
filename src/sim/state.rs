//! A sim as scripts see it: plain numbers, and a checksum.

use serde::{Deserialize, Serialize};

use super::machines::barrier::Barrier;
use super::machines::drone::Drone;
use super::{Ammo, Bullet, Crate, Fate, Hook, Item, Ship, Sim};
use crate::digest::Hasher;
use crate::hash;
use crate::level::form::Choice;

/// Whether a level is won or lost yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// Neither.
    Flying,
    /// Its cargo is delivered.
    Won,
    /// No lives are left.
    Lost,
}

/// What has become of a crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Whereabouts {
    /// It is in the cavern, on no cable.
    Loose,
    /// A cable holds it.
    Hooked,
    /// It was counted and beamed away.
    Delivered,
    /// It broke, or blew up.
    Broken,
}

/// A sim after a tick. It serialises as the state format, and its fields are that format's.
/// Lengths are tiles, speeds are tiles a second, and angles are degrees clockwise from up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct State {
    pub tick: u32,
    pub outcome: Outcome,
    pub score: u32,
    pub delivered: u32,
    pub required: u32,
    pub checksum: String,
    pub ships: Vec<ShipState>,
    pub crates: Vec<CrateState>,
    pub bullets: Vec<BulletState>,
    pub gates: Vec<BarrierState>,
    pub rods: Vec<BarrierState>,
    pub drones: Vec<DroneState>,
    pub pickups: Vec<PickupState>,
}

/// A ship in a [`State`]. A wreck has no hull, and stays where it burst.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct ShipState {
    pub x: f64,
    pub y: f64,
    pub angle: f64,
    pub vx: f64,
    pub vy: f64,
    pub fuel: f64,
    pub hull: f64,
    pub lives: u32,
    pub roll: f64,
    pub cable: Option<CableState>,
}

/// A cable that holds something.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CableState {
    /// The crate that it holds, or `None` on rock.
    #[serde(rename = "crate")]
    pub cargo: Option<usize>,
    /// What is paid out.
    pub length: f64,
    /// The way from end to end along it.
    pub span: f64,
    /// How many corners it bends round.
    pub bends: usize,
}

/// A crate in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct CrateState {
    pub x: f64,
    pub y: f64,
    pub angle: f64,
    pub vx: f64,
    pub vy: f64,
    pub state: Whereabouts,
    pub condition: f64,
}

/// A bullet in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct BulletState {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub kind: &'static str,
}

/// A gate or a rod in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct BarrierState {
    pub shut: f64,
    pub jammed: bool,
}

/// A drone in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct DroneState {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub armour: u32,
}

/// A key or a pickup in a [`State`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the state format tells of each field")]
pub struct PickupState {
    pub x: f64,
    pub y: f64,
    pub kind: Item,
}

impl Sim {
    /// The state after the last tick.
    pub fn state(&self) -> State {
        let machinery = &self.machinery;
        let barriers = |rods| {
            machinery.barriers.iter().filter(|it| it.is_rod() == rods).map(barrier_state).collect()
        };
        State {
            tick: self.tick,
            outcome: self.outcome,
            score: self.tally.score(),
            delivered: self.tally.delivered,
            required: self.required,
            checksum: format!("{:016x}", self.checksum()),
            ships: self.ships.iter().map(|ship| self.ship_state(ship)).collect(),
            crates: self.crates.iter().enumerate().map(|(i, c)| self.crate_state(i, c)).collect(),
            bullets: self.bullets.iter().map(bullet_state).collect(),
            gates: barriers(false),
            rods: barriers(true),
            drones: machinery.drones.iter().map(drone_state).collect(),
            pickups: (machinery.pickups.iter())
                .map(|it| PickupState { x: it.position.x, y: it.position.y, kind: it.item })
                .collect(),
        }
    }

    /// A hash of the exact state, for comparing flights. From format 2 on it covers all that can
    /// bear on a later tick. In format 1 it covers what is seen, so a hidden difference shows only
    /// once it has moved something.
    pub fn checksum(&self) -> u64 {
        if self.level.draft().format.rules().full_checksum {
            Hasher::of(self)
        } else {
            self.partial_checksum()
        }
    }

    /// Format 1's. Replays hold its values, so it never changes.
    fn partial_checksum(&self) -> u64 {
        let counts = [self.tick, self.lives, self.outcome as u32, self.tally.score()];
        let ships = self.ships.iter().flat_map(|ship| {
            let (length, span) = self.cable_state(ship).map_or((0.0, 0.0), |c| (c.length, c.span));
            let (hull, gear) = (ship.hull, ship.gear);
            let timers = [hull.shield, gear.toppled, gear.righting].map(f64::from);
            [ship.fuel, hull.strength, length, span, gear.home.x, gear.home.y]
                .into_iter()
                .chain(timers)
        });
        let hooks = (0..self.ships.len())
            .filter_map(|pilot| self.hook_offset(pilot))
            .map(|hook| hook.norm());
        let crates = self.crates.iter().map(|cargo| f64::from(cargo.settled));
        let bodies = self.world.bodies().flat_map(|(_, body)| body.state());
        let numbers =
            counts.map(f64::from).into_iter().chain(ships).chain(hooks).chain(crates).chain(bodies);
        hash::fnv(hash::bytes_of(numbers.chain(self.strife()).chain(self.machinery.state())))
    }

    /// The numbers of weapons and their work. A peaceful flight has none.
    fn strife(&self) -> impl Iterator<Item = f64> {
        let waits = self.ships.iter().flat_map(|it| [it.gun.map_or(0, |it| it.wait), it.roll.wait]);
        let wear = self.crates.iter().map(|cargo| match cargo.fate {
            Fate::Lit(ticks) | Fate::Returning(ticks) => f64::from(ticks + 1),
            _ => 1.0 - cargo.condition,
        });
        let bullets = self.bullets.iter().flat_map(|it| [it.position.x, it.position.y]);
        let numbers = waits.map(f64::from).chain(wear).chain([self.crumbling as f64]);
        numbers.filter(|&number| number != 0.0).chain(bullets)
    }

    pub(crate) fn is_hooked(&self, index: usize) -> bool {
        self.ships
            .iter()
            .any(|ship| matches!(ship.hook, Hook::Holding { cargo, .. } if cargo == Some(index)))
    }

    fn ship_state(&self, ship: &Ship) -> ShipState {
        let pose = ship.presence.pose(&self.world);
        ShipState {
            x: pose.position.x,
            y: pose.position.y,
            angle: pose.angle.to_degrees(),
            vx: pose.velocity.x,
            vy: pose.velocity.y,
            fuel: ship.fuel,
            hull: ship.hull.strength,
            lives: self.lives,
            roll: ship.roll.readiness(),
            cable: self.cable_state(ship),
        }
    }

    fn cable_state(&self, ship: &Ship) -> Option<CableState> {
        let Hook::Holding { cable, cargo } = ship.hook else { return None };
        let cable = &self.world[cable];
        Some(CableState { cargo, length: cable.length(), span: cable.span(), bends: cable.bends() })
    }

    fn crate_state(&self, index: usize, cargo: &Crate) -> CrateState {
        let pose = cargo.presence.pose(&self.world);
        let state = match cargo.fate {
            Fate::Delivered => Whereabouts::Delivered,
            Fate::Broken | Fate::Returning(_) => Whereabouts::Broken,
            _ if self.is_hooked(index) => Whereabouts::Hooked,
            _ => Whereabouts::Loose,
        };
        let (position, velocity) = (pose.position, pose.velocity);
        CrateState {
            x: position.x,
            y: position.y,
            angle: pose.angle.to_degrees(),
            vx: velocity.x,
            vy: velocity.y,
            state,
            condition: cargo.condition,
        }
    }
}

fn bullet_state(&Bullet { position, velocity, ammo, .. }: &Bullet) -> BulletState {
    let kind = match ammo {
        Ammo::Gun => "gun",
        Ammo::Hostile(shot) => shot.word(),
    };
    BulletState { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y, kind }
}

fn barrier_state(barrier: &Barrier) -> BarrierState {
    BarrierState { shut: barrier.shut(), jammed: barrier.is_jammed }
}

fn drone_state(&Drone { position, velocity, armour, .. }: &Drone) -> DroneState {
    DroneState { x: position.x, y: position.y, vx: velocity.x, vy: velocity.y, armour }
}
