//! The read-only view of a sim. The renderer, sound, HUD, preview, state JSON and autopilot share
//! these types, which are built on demand and do not allocate.

use super::barrel_roll::Roll;
use super::landing::touches;
use super::{
    Action, BodyKind, BodyStatus, Bullet, Event, Hook, Input, Journey, LevelBody, Machinery, Mover,
    PadKind, Pose, Presence, Sim, Tally, World,
};
use crate::geometry::{Aabb, Vec2};
use crate::level::assembly::{Assembly, Fastening, Part};
use crate::level::{CrateKind, JointKind, Level, ShipKind};
use crate::physics::{Body, Cable, Knock, Liquid};
use crate::terrain::{Cell, Terrain};

/// The fraction of a tank below which fuel counts as low.
pub const LOW_FUEL: f64 = 0.2;

#[derive(Clone, Copy)]
pub struct ShipView<'a> {
    pub pilot: usize,
    pub kind: ShipKind,
    /// A wreck is absent, and keeps its last pose.
    pub is_present: bool,
    pub pose: Pose,
    /// Fuel, hull and throttle each range from 0 to 1.
    pub fuel: f64,
    pub hull: f64,
    pub throttle: f64,
    /// From 0 to 1, at which the hull burns.
    pub heat: f64,
    /// The fraction of it that is under water.
    pub immersion: f64,
    /// Ticks of invulnerability left.
    pub shield: u32,
    pub is_landed: bool,
    /// The pad that the ship has landed on.
    pub pad: Option<PadKind>,
    pub has_gun: bool,
    pub roll: Roll,
    pub hook: Hook,
    /// The cable, while the hook holds something.
    pub cable: Option<&'a Cable>,
    /// The index of the body on the cable.
    pub load: Option<usize>,
    pub input: Input,
}

#[derive(Clone, Copy)]
pub struct BodyView<'a> {
    pub index: usize,
    pub kind: BodyKind,
    /// What it is, unless it is a crate.
    pub part: Option<&'a Part>,
    pub is_cargo: bool,
    /// A delivered or broken body is absent, and keeps its last pose.
    pub is_present: bool,
    pub pose: Pose,
    /// With any liquid that it holds. 0 while the body is absent.
    pub mass: f64,
    pub status: BodyStatus,
    /// These are as in [`LevelBody`].
    pub condition: f64,
    pub home: Cell,
    pub heat: f64,
    pub timer: u32,
}

/// A collision in the last tick.
pub struct Impact {
    pub point: Vec2,
    pub normal: Vec2,
    /// Tiles a second.
    pub speed: f64,
    /// The two colliding bodies, where they are ships or level bodies that still exist.
    pub movers: [Option<Mover>; 2],
    pub is_on_terrain: bool,
}

/// A ship or a body that touches the terrain.
pub struct Scrape {
    /// The pose of the scraping body.
    pub pose: Pose,
    pub point: Option<Vec2>,
    pub normal: Vec2,
    /// Tiles a second along the surface.
    pub speed: f64,
    /// Whether it is round, and so rolls.
    pub is_round: bool,
}

/// A joint that has not parted.
pub struct JointView<'a> {
    pub fastening: &'a Fastening,
    /// How fast its first part moves on it: radians a second on a hinge, and otherwise tiles a second.
    pub speed: f64,
}

impl ShipView<'_> {
    pub fn has_fuel(&self) -> bool {
        self.fuel > 0.0 || self.input.holds(Action::AssistFuel)
    }

    pub fn can_fly(&self) -> bool {
        self.is_present && self.has_fuel()
    }

    /// Its pose, unless it is absent.
    pub fn present(&self) -> Option<Pose> {
        self.is_present.then_some(self.pose)
    }
}

impl BodyView<'_> {
    pub fn is_explosive(&self) -> bool {
        matches!(self.kind, BodyKind::Crate(kind) if kind.is_explosive())
    }

    /// Whether bullets, knocks and heat can destroy it.
    pub fn is_delicate(&self) -> bool {
        self.is_explosive() || self.kind == BodyKind::Crate(CrateKind::Fragile)
    }

    /// Its pose, unless it is absent.
    pub fn present(&self) -> Option<Pose> {
        self.is_present.then_some(self.pose)
    }
}

impl Sim {
    pub(crate) fn pilots(&self) -> usize {
        self.ships.len()
    }

    #[inline]
    pub(crate) fn ship(&self, pilot: usize) -> ShipView<'_> {
        let ship = &self.ships[pilot];
        let (cable, load) = match ship.hook {
            Hook::Holding { cable, cargo } => (Some(&self.world[cable]), cargo),
            _ => (None, None),
        };
        ShipView {
            pilot,
            kind: self.level.draft().ship(),
            is_present: ship.presence.body().is_some(),
            pose: ship.presence.pose(&self.world),
            fuel: ship.fuel,
            hull: ship.hull.strength,
            throttle: ship.throttle,
            heat: ship.heat,
            immersion: ship
                .presence
                .body()
                .map_or(0.0, |id| self.world[id].immersion(Liquid::Water)),
            shield: ship.hull.shield,
            is_landed: ship.gear.landed,
            pad: ship.gear.pad,
            has_gun: ship.gun.is_some(),
            roll: ship.roll,
            hook: ship.hook,
            cable,
            load,
            input: ship.input,
        }
    }

    pub(crate) fn ships(&self) -> impl ExactSizeIterator<Item = ShipView<'_>> + Clone {
        (0..self.ships.len()).map(|pilot| self.ship(pilot))
    }

    #[inline]
    pub(crate) fn body(&self, index: usize) -> BodyView<'_> {
        let LevelBody { kind, is_cargo, presence, status, condition, home, heat, timer, .. } =
            self.bodies[index];
        let (is_present, pose) = (presence.body().is_some(), presence.pose(&self.world));
        let (mass, part) = (
            presence.body().map_or(0.0, |body| self.laden_mass(&self.world[body])),
            self.part_of(index),
        );
        BodyView {
            index,
            kind,
            part,
            is_cargo,
            is_present,
            pose,
            mass,
            status,
            condition,
            home,
            heat,
            timer,
        }
    }

    fn laden_mass(&self, body: &Body) -> f64 {
        let (gravity, weight) = (self.gravity(), body.liquid_force().dot(&self.gravity()));
        body.mass() + if weight > 0.0 { weight / gravity.norm_squared() } else { 0.0 }
    }

    pub(crate) fn bodies(&self) -> impl ExactSizeIterator<Item = BodyView<'_>> + Clone {
        (0..self.bodies.len()).map(|index| self.body(index))
    }

    pub(crate) fn is_hooked(&self, index: usize) -> bool {
        (0..self.ships.len()).any(|pilot| self.cables(pilot).any(|(_, load)| load == Some(index)))
    }

    /// Whether a body touches anything.
    pub(crate) fn is_touching(&self, index: usize) -> bool {
        self.body_of(Mover::Body(index))
            .is_some_and(|body| touches(&self.world, body).next().is_some())
    }

    /// The collisions of the last tick that were faster than `speed`.
    pub(crate) fn impacts(&self, speed: f64) -> impl Iterator<Item = Impact> {
        let mover = |body| self.movers().find(|&(_, id)| Some(id) == body).map(|(mover, _)| mover);
        let knocks = self.world.knocks().iter().filter(move |knock| knock.speed > speed);
        knocks.map(move |&Knock { body, other, point, normal, speed, .. }| Impact {
            point,
            normal,
            speed,
            movers: [Some(body), other].map(mover),
            is_on_terrain: other.is_none(),
        })
    }

    pub(crate) fn scrapes(&self) -> impl Iterator<Item = Scrape> {
        let contacts = self.world.contacts().filter(|it| it.other().is_none() && it.is_touching());
        contacts.map(|contact| {
            let (pose, normal) =
                (Presence::Here(contact.body()).pose(&self.world), contact.normal());
            let is_round = self.world[contact.body()].shape().disc_radius().is_some();
            let point = contact.arms().next().map(|arm| pose.position + arm);
            Scrape { pose, point, normal, speed: pose.velocity.perp(&normal).abs(), is_round }
        })
    }

    pub(crate) fn assembly(&self) -> &Assembly {
        &self.assembly
    }

    pub(crate) fn joints(&self) -> impl Iterator<Item = JointView<'_>> {
        let whole = self.assembly.joints.iter().zip(&self.joints).filter(|(_, it)| it.id.is_some());
        whole.map(|(fastening, _)| {
            let [body, other] = fastening
                .parts
                .map(|part| Some(&self.world[self.body_of(Mover::Body(self.body_index(part?)))?]));
            let speed = match fastening.kind {
                JointKind::Hinge => {
                    (body.map_or(0.0, Body::spin) - other.map_or(0.0, Body::spin)).abs()
                }
                JointKind::Slider => (body.map(Body::velocity).unwrap_or_default()
                    - other.map(Body::velocity).unwrap_or_default())
                .norm(),
                _ => 0.0,
            };
            JointView { fastening, speed }
        })
    }

    /// The state of each of the assembly's platforms.
    pub(crate) fn journeys(&self) -> &[Journey] {
        &self.journeys
    }

    /// The tiles of ice that the flame has warmed.
    pub(crate) fn thawing(&self) -> impl Iterator<Item = Cell> {
        self.thawing.iter().map(|&(cell, _)| cell)
    }

    /// The events of the last tick, plus any that the host has caused since.
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether all the required cargo is delivered.
    pub(crate) fn is_hauled(&self) -> bool {
        self.tally.delivered >= self.required
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(crate) fn gravity(&self) -> Vec2 {
        self.world.gravity()
    }

    /// Each pad, with the air tiles that it serves.
    pub(crate) fn pads(&self) -> &[(PadKind, Aabb)] {
        &self.pads
    }

    pub(crate) fn machinery(&self) -> &Machinery {
        &self.machinery
    }

    pub(crate) fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    pub(crate) fn lives(&self) -> u32 {
        self.lives
    }

    /// How many deliveries win the level.
    pub(crate) fn required(&self) -> u32 {
        self.required
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    /// For the collider overlay.
    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    #[cfg(test)]
    pub(crate) fn upgrades(&self) -> &super::Upgrades {
        &self.upgrades
    }
}
