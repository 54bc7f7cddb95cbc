//! A pilot's ship: its parts, and its death and revival.

use super::barrel_roll::Roll;
use super::gadgets::{self, GadgetState};
use super::grapple::Hook;
use super::gun::Gun;
use super::hull_damage::Hull;
use super::landing::Gear;
use super::{
    Action, Cause, Event, Gadget, Input, Outcome, Sim, Stat, Target, Upgrades, grapple, respawn,
};
use crate::determinism::digest::digest;
use crate::geometry::{Vec2, rotated};
use crate::level::tuning::{gadget, ship as tuning};
use crate::level::{Draft, ShipSpec};
use crate::physics::{Body, BodyId, Shape, TICK, World};

/// Where a ship or a crate is, and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub position: Vec2,
    /// Radians.
    pub angle: f64,
    pub velocity: Vec2,
}

impl Pose {
    /// Where a point of the body is, given from its centre before it is turned.
    pub fn point(&self, point: Vec2) -> Vec2 {
        self.position + rotated(point, self.angle)
    }
}

/// The physics body of a ship or a crate, or its last pose once the body is removed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Here(BodyId),
    /// The position and angle at which the body was removed.
    Gone(Vec2, f64),
}

impl Presence {
    pub fn body(self) -> Option<BodyId> {
        match self {
            Self::Here(body) => Some(body),
            Self::Gone(..) => None,
        }
    }

    pub fn pose(self, world: &World) -> Pose {
        match self {
            Self::Here(id) => Pose {
                position: world[id].position(),
                angle: world[id].angle(),
                velocity: world[id].velocity(),
            },
            Self::Gone(position, angle) => Pose { position, angle, velocity: Vec2::zeros() },
        }
    }

    /// Takes the body out of the world, and returns where it was.
    pub(super) fn vanish(&mut self, world: &mut World) -> Vec2 {
        let pose = self.pose(world);
        if let Self::Here(body) = std::mem::replace(self, Self::Gone(pose.position, pose.angle)) {
            world.remove(body);
        }
        pose.position
    }
}

#[derive(Clone, Debug)]
pub struct Ship {
    pub presence: Presence,
    pub hull: Hull,
    /// From 0 to 1.
    pub fuel: f64,
    /// How hard the engine burned in the last tick, from 0 to 1.
    pub throttle: f64,
    /// From 0 to 1: how hot lava has made the hull, and the cable.
    pub heat: f64,
    pub(super) cable_heat: f64,
    pub hook: Hook,
    /// The target that the pilot has chosen for the hook. A choice of rock is of whatever roof is above.
    pub(super) choice: Option<Target>,
    /// `None` in a level that gives no gun.
    pub gun: Option<Gun>,
    pub roll: Roll,
    pub gear: Gear,
    pub(super) gadgets: GadgetState,
    pub input: Input,
    last_input: Input,
    /// Ticks until a wreck respawns, if a life is left.
    revival: Option<u32>,
}

digest!(enum Presence { 0: Here(body), 1: Gone(position, angle) });
digest!(struct Ship {
    presence, hull, fuel, throttle, heat, cable_heat, hook, choice, gun, roll, gear, gadgets, input,
    last_input, revival
});

impl Ship {
    pub(super) fn launch(world: &mut World, at: Vec2, draft: &Draft, upgrades: &Upgrades) -> Self {
        let spec = draft.ship().spec();
        let body = Body::free(Shape::new(spec.parts()), spec.mass * upgrades[Stat::Mass])
            .with_friction(tuning::FRICTION)
            .with_bounce(if upgrades.has(Gadget::Bumper) { gadget::BOUNCE } else { 0.0 })
            .with_drag(spec.drag * upgrades[Stat::Drag]);
        Self {
            presence: Presence::Here(world.add(body.at(at))),
            hull: Hull::default(),
            fuel: draft.fuel,
            throttle: 0.0,
            heat: 0.0,
            cable_heat: 0.0,
            hook: Hook::Stowed,
            choice: None,
            gun: draft.gun.then(|| Gun::new(upgrades)),
            roll: Roll::new(upgrades),
            gear: Gear::standing_at(at),
            gadgets: GadgetState::default(),
            input: Input::default(),
            last_input: Input::default(),
            revival: None,
        }
    }

    pub(super) fn take_input(&mut self, input: Input) {
        self.last_input = std::mem::replace(&mut self.input, input);
    }

    /// Whether `action` is held now and was not a tick ago.
    pub(super) fn pressed(&self, action: Action) -> bool {
        self.input.holds(action) && !self.last_input.holds(action)
    }

    pub fn has_fuel(&self) -> bool {
        self.fuel > 0.0 || self.input.holds(Action::AssistFuel)
    }
}

impl Sim {
    pub(crate) fn ship_spec(&self) -> &'static ShipSpec {
        self.level.draft().ship().spec()
    }
}

/// Regenerates hull and fuel from the `Mending` and `Scoop` upgrades.
pub(super) fn recover(sim: &mut Sim, pilot: usize) {
    const MINUTES_PER_TICK: f64 = TICK / 60.0;
    let ship = &mut sim.ships[pilot];
    ship.hull.mend(sim.upgrades[Stat::Mending] * MINUTES_PER_TICK);
    if !ship.input.holds(Action::Thrust) {
        ship.fuel = (ship.fuel + sim.upgrades[Stat::Scoop] * MINUTES_PER_TICK).min(1.0);
    }
}

pub(super) fn update_wreck_and_respawn(sim: &mut Sim, pilot: usize) {
    let ship = &mut sim.ships[pilot];
    match (ship.presence, ship.revival) {
        (Presence::Here(_), _) if sim.outcome != Outcome::Flying => {}
        (Presence::Here(_), _) if ship.hull.strength <= 0.0 || ship.pressed(Action::Scuttle) => {
            wreck(sim, pilot)
        }
        (Presence::Gone(..), Some(0)) => revive(sim, pilot),
        (_, ticks) => ship.revival = ticks.map(|ticks| ticks - 1),
    }
}

fn wreck(sim: &mut Sim, pilot: usize) {
    grapple::release_all(sim, pilot);
    gadgets::cable::weigh_anchor(sim, pilot);
    sim.lives = sim.lives.saturating_sub(1);
    sim.tally.damaged = true;
    let ship = &mut sim.ships[pilot];
    let cause =
        ship.hull.last_harm.filter(|_| ship.hull.strength <= 0.0).unwrap_or(Cause::Scuttled);
    (ship.hull.strength, ship.throttle, ship.heat, ship.hook) = (0.0, 0.0, 0.0, Hook::Stowed);
    ship.gear = Gear::in_mid_air(ship.gear.home);
    ship.revival = (sim.lives > 0).then_some(tuning::WRECK_TICKS);
    let at = ship.presence.vanish(&mut sim.world);
    sim.events.push(Event::Wrecked { pilot, at, cause });
}

/// Respawns a wreck. With no room anywhere, the wreck waits.
fn revive(sim: &mut Sim, pilot: usize) {
    let old = &sim.ships[pilot];
    let (home, input, fuel) = (old.gear.home, old.input, old.fuel);
    let Some(at) = respawn::place(sim, home) else { return };
    let mut ship = Ship::launch(&mut sim.world, at, sim.level.draft(), &sim.upgrades);
    ship.fuel = ship.fuel.max(fuel);
    ship.gadgets.is_airbag_spent = sim.ships[pilot].gadgets.is_airbag_spent;
    (ship.gear.home, ship.input, ship.hull.shield) = (home, input, tuning::SHIELD_TICKS);
    sim.ships[pilot] = ship;
    sim.events.push(Event::Revived { pilot });
}
