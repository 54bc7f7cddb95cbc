//! Crates, and their delivery.

use crate::determinism::digest::digest;
use crate::geometry::{Convex, Vec2, vec2};
use crate::level::tuning::{cargo as tuning, score};
use crate::level::{CrateKind, PadKind};
use crate::physics::{Body, Shape, World};
use crate::sim::grapple::{Hook, release};
use crate::sim::landing::{is_on, touches};
use crate::sim::ship::Presence;
use crate::sim::{Event, Outcome, Sim};
use crate::terrain::{Cell, centre_of};

#[derive(Clone, Copy, Debug)]
pub struct Crate {
    pub kind: CrateKind,
    pub presence: Presence,
    pub status: CrateStatus,
    /// From 1 down to 0, at which a fragile crate breaks.
    pub condition: f64,
    /// The tile where the crate starts and respawns.
    pub home: Cell,
    /// Ticks that the crate has rested on a depot.
    pub(in crate::sim) settled: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrateStatus {
    Intact,
    /// Explodes after this many ticks.
    Lit(u32),
    Delivered,
    Broken,
    /// Broken, and respawns after this many ticks.
    Returning(u32),
}

digest!(as number: CrateKind);
digest!(struct Crate { kind, presence, status, condition, home, settled });
digest!(enum CrateStatus { 0: Intact, 1: Lit(ticks), 2: Delivered, 3: Broken, 4: Returning(ticks) });

impl Crate {
    /// Puts a crate in the world, standing on the bottom of the tile `home`.
    pub(in crate::sim) fn new(world: &mut World, kind: CrateKind, home: Cell) -> Self {
        let shape = Shape::new([Convex::rectangle(tuning::SIZE, tuning::SIZE)]);
        let friction = match kind {
            CrateKind::Standard | CrateKind::Ballast => tuning::STANDARD_FRICTION,
            CrateKind::Heavy | CrateKind::Massive => tuning::HEAVY_FRICTION,
            CrateKind::Fragile => tuning::FRAGILE_FRICTION,
            CrateKind::Explosive => tuning::EXPLOSIVE_FRICTION,
        };
        let at = centre_of(home) + vec2(0.0, (1.0 - tuning::SIZE) / 2.0);
        let body = world.add(Body::free(shape, kind.mass()).with_friction(friction).at(at));
        let presence = Presence::Here(body);
        Self { kind, presence, status: CrateStatus::Intact, condition: 1.0, home, settled: 0 }
    }

    /// The points for delivering the crate in its current condition.
    pub fn worth(&self) -> u32 {
        let full_points = match self.kind {
            CrateKind::Standard => score::STANDARD_CRATE,
            CrateKind::Massive => score::MASSIVE_CRATE,
            _ => score::AWKWARD_CRATE,
        };
        (f64::from(full_points) * (1.0 - (1.0 - score::SALVAGE) * (1.0 - self.condition))) as u32
    }
}

pub(in crate::sim) fn deliver(sim: &mut Sim) {
    if sim.outcome != Outcome::Flying || sim.is_hauled() {
        return;
    }
    for index in 0..sim.crates.len() {
        let cargo = sim.crates[index];
        let is_deliverable = cargo.kind.is_cargo() && cargo.status == CrateStatus::Intact;
        let Some(id) = cargo.presence.body().filter(|_| is_deliverable) else { continue };
        let body = &sim.world[id];
        // A sleeping crate has not moved since it was last found to be off every depot.
        if body.is_asleep() && cargo.settled == 0 {
            continue;
        }
        let on_depot = |&(kind, area)| kind == PadKind::Depot && is_on(area, body.position());
        let settling = body.velocity().norm() < tuning::REST_SPEED && sim.pads.iter().any(on_depot);
        let settled = if settling { cargo.settled + 1 } else { 0 };
        sim.crates[index].settled = settled;
        if settled >= tuning::SETTLE_TICKS && touches(&sim.world, id).next().is_some() {
            complete_delivery(sim, index);
        }
    }
}

fn complete_delivery(sim: &mut Sim, index: usize) {
    let (at, points) = (remove(sim, index, CrateStatus::Delivered), sim.crates[index].worth());
    sim.tally.delivered += 1;
    sim.tally.cargo_points += points;
    sim.events.push(Event::Delivered { cargo: index, at, points });
}

/// Takes a crate off its cables and out of the cavern, and returns where it was.
pub(in crate::sim) fn remove(sim: &mut Sim, index: usize, status: CrateStatus) -> Vec2 {
    for pilot in 0..sim.ships.len() {
        if matches!(sim.ships[pilot].hook, Hook::Holding { cargo, .. } if cargo == Some(index)) {
            release(sim, pilot);
        }
    }
    sim.crates[index].status = status;
    sim.crates[index].presence.vanish(&mut sim.world)
}
