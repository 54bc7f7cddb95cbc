//! A body of the level that is not a ship: a crate, or a part of its assembly.

use super::Sim;
use super::grapple::{Hook, release};
use super::ship::Presence;
use crate::determinism::digest::digest;
use crate::geometry::{Convex, Vec2, vec2};
use crate::level::assembly::Part;
use crate::level::tuning::cargo as tuning;
use crate::level::{CargoKind, CrateKind};
use crate::physics::{Body, Shape, World};
use crate::terrain::{Cell, cell_at, centre_of};

#[derive(Clone, Copy, Debug)]
pub struct LevelBody {
    pub kind: BodyKind,
    pub is_cargo: bool,
    pub presence: Presence,
    pub status: BodyStatus,
    /// From 1 down to 0, at which it breaks.
    pub condition: f64,
    /// The tile where it starts and respawns.
    pub home: Cell,
    /// Seconds of flame that it has not yet lost.
    pub heat: f64,
    /// Ticks left of a bell's alarm, or of a miner's sulk.
    pub timer: u32,
    /// A bell's velocity a tick ago.
    pub(super) last_velocity: Vec2,
    /// Ticks that it has rested on a depot.
    pub(super) settled: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyKind {
    Crate(CrateKind),
    /// By its index in the assembly.
    Part(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyStatus {
    Intact,
    /// Explodes after this many ticks.
    Lit(u32),
    /// A core that explodes after this many ticks, unless it is delivered.
    Counting(u32),
    /// A miner in this pilot's ship.
    Aboard(usize),
    Delivered,
    Broken,
    /// Broken, and respawns after this many ticks.
    Returning(u32),
}

digest!(as number: CrateKind);
digest!(struct LevelBody { kind, is_cargo, presence, status, condition, home, heat, timer, last_velocity, settled });
digest!(enum BodyKind { 0: Crate(kind), 1: Part(index) });
digest!(enum BodyStatus {
    0: Intact, 1: Lit(ticks), 2: Delivered, 3: Broken, 4: Returning(ticks), 5: Counting(ticks), 6: Aboard(pilot)
});

impl LevelBody {
    /// Puts a crate in the world, standing on the bottom of the tile `home`.
    pub(super) fn of_crate(world: &mut World, kind: CrateKind, home: Cell) -> Self {
        let shape = Shape::new([Convex::rectangle(tuning::SIZE, tuning::SIZE)]);
        let friction = match kind {
            CrateKind::Standard | CrateKind::Ballast => tuning::STANDARD_FRICTION,
            CrateKind::Heavy | CrateKind::Massive => tuning::HEAVY_FRICTION,
            CrateKind::Fragile => tuning::FRAGILE_FRICTION,
            CrateKind::Explosive | CrateKind::Charge => tuning::EXPLOSIVE_FRICTION,
        };
        let at = centre_of(home) + vec2(0.0, (1.0 - tuning::SIZE) / 2.0);
        let body = Body::free(shape, kind.mass()).with_friction(friction).at(at);
        Self::new(world, body, BodyKind::Crate(kind), kind.is_cargo(), home)
    }

    /// Puts the part with this `index` in the world, where it starts.
    pub(super) fn of_part(world: &mut World, index: usize, part: &Part) -> Self {
        Self::new(world, part.body(), BodyKind::Part(index), part.is_cargo, cell_at(part.position))
    }

    fn new(world: &mut World, body: Body, kind: BodyKind, is_cargo: bool, home: Cell) -> Self {
        Self {
            kind,
            is_cargo,
            presence: Presence::Here(world.add(body)),
            status: BodyStatus::Intact,
            condition: 1.0,
            home,
            heat: 0.0,
            timer: 0,
            last_velocity: Vec2::zeros(),
            settled: 0,
        }
    }
}

impl Sim {
    /// What the body with this index is, unless it is a crate.
    pub(super) fn part_of(&self, index: usize) -> Option<&Part> {
        match self.bodies[index].kind {
            BodyKind::Crate(_) => None,
            BodyKind::Part(part) => Some(&self.assembly.parts[part]),
        }
    }

    pub(super) fn cargo_kind(&self, index: usize) -> Option<CargoKind> {
        self.part_of(index)?.cargo_kind()
    }

    /// The index of the body that the part with this index is.
    pub(crate) fn body_index(&self, part: usize) -> usize {
        self.first_part + part
    }

    /// The indices of the bodies that are parts.
    pub(super) fn part_bodies(&self) -> std::ops::Range<usize> {
        self.first_part..self.first_part + self.assembly.parts.len()
    }
}

/// Takes a body off its cables and out of the cavern, and returns where it was.
pub(super) fn remove(sim: &mut Sim, index: usize, status: BodyStatus) -> Vec2 {
    for pilot in 0..sim.ships.len() {
        if matches!(sim.ships[pilot].hook, Hook::Holding { cargo, .. } if cargo == Some(index)) {
            release(sim, pilot);
        }
    }
    sim.bodies[index].status = status;
    sim.bodies[index].presence.vanish(&mut sim.world)
}
