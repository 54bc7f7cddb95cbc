//! Crates, and their delivery.

use super::grapple::{Hook, let_go};
use super::landing::{is_on, touches};
use super::ship::Presence;
use super::{Event, Outcome, Sim};
use crate::geometry::{Convex, vec2};
use crate::level::{CrateKind, Draft, PadKind};
use crate::physics::{Body, Shape, World};
use crate::terrain::centre_of;
use crate::tuning::{cargo as tuning, score};

#[derive(Clone, Copy, Debug)]
pub struct Crate {
    pub kind: CrateKind,
    pub presence: Presence,
    /// Ticks for which it has rested on a depot.
    pub(super) settled: u32,
}

/// Puts a level's crates in the world, each standing on the bottom of its tile.
pub(super) fn place(world: &mut World, draft: &Draft) -> Vec<Crate> {
    let shape = Shape::new([Convex::rectangle(tuning::SIZE, tuning::SIZE)]);
    let place = |(kind, cell)| {
        let (mass, friction) = match kind {
            CrateKind::Standard | CrateKind::Ballast => {
                (tuning::STANDARD_MASS, tuning::STANDARD_FRICTION)
            }
            CrateKind::Heavy => (tuning::HEAVY_MASS, tuning::HEAVY_FRICTION),
            CrateKind::Fragile => (tuning::FRAGILE_MASS, tuning::FRAGILE_FRICTION),
            CrateKind::Explosive => (tuning::EXPLOSIVE_MASS, tuning::EXPLOSIVE_FRICTION),
        };
        let at = centre_of(cell) + vec2(0.0, (1.0 - tuning::SIZE) / 2.0);
        let body = world.add(Body::free(shape.clone(), mass).with_friction(friction).at(at));
        Crate { kind, presence: Presence::Here(body), settled: 0 }
    };
    draft.crates().map(place).collect()
}

pub(super) fn deliver(sim: &mut Sim) {
    if sim.outcome != Outcome::Flying {
        return;
    }
    for index in 0..sim.crates.len() {
        let cargo = sim.crates[index];
        let Some(id) = cargo.presence.body().filter(|_| cargo.kind.is_cargo()) else { continue };
        let body = &sim.world[id];
        // A sleeper has not moved since it was last found to be on no depot.
        if body.is_asleep() && cargo.settled == 0 {
            continue;
        }
        let on_depot = |&(kind, area)| kind == PadKind::Depot && is_on(area, body.position());
        let settling = body.velocity().norm() < tuning::REST_SPEED && sim.pads.iter().any(on_depot);
        let settled = if settling { cargo.settled + 1 } else { 0 };
        sim.crates[index].settled = settled;
        if settled >= tuning::SETTLE_TICKS && touches(&sim.world, id).next().is_some() {
            beam_away(sim, index);
        }
    }
}

fn beam_away(sim: &mut Sim, index: usize) {
    for pilot in 0..sim.ships.len() {
        if matches!(sim.ships[pilot].hook, Hook::Holding { cargo, .. } if cargo == Some(index)) {
            let_go(sim, pilot);
        }
    }
    let cargo = &mut sim.crates[index];
    let at = cargo.presence.vanish(&mut sim.world);
    let points = if cargo.kind == CrateKind::Standard {
        score::STANDARD_CRATE
    } else {
        score::AWKWARD_CRATE
    };
    sim.tally.delivered += 1;
    sim.tally.cargo_points += points;
    sim.events.push(Event::Delivered { cargo: index, at, points });
}
