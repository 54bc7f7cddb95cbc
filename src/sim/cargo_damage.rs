//! Damage to bodies: fragile crates crack and break, explosive ones and cores explode, balloons
//! burst, ice melts, and any cargo that the level needs respawns.

use super::level_body::{BodyKind, BodyStatus, LevelBody, remove};
use super::{Event, Harm, Outcome, Sim, blast, hull_damage};
use crate::geometry::Aabb;
use crate::level::tuning::blast::CRATE_RADIUS;
use crate::level::tuning::{cargo as tuning, flame, load, score};
use crate::level::{CargoKind, CrateKind, Material};
use crate::physics::Liquid;
use crate::terrain::{Cell, Tile, centre_of};

/// How many tiles above its home a crate may respawn, if its home is blocked.
const MAX_RESPAWN_RISE: i32 = 3;

/// Hits a body with a bullet or a blast. `cost` is the hull damage that a ship would take.
pub(super) fn strike(sim: &mut Sim, index: usize, harm: Harm, cost: f64) {
    match sim.bodies[index].kind {
        BodyKind::Crate(CrateKind::Fragile) => crack(sim, index, cost * tuning::FRAGILITY),
        BodyKind::Crate(kind) if kind.is_explosive() && harm == Harm::Blast => {
            ignite(sim, index, tuning::CHAIN_TICKS)
        }
        BodyKind::Crate(kind) if kind.is_explosive() => ignite(sim, index, tuning::FUSE_TICKS),
        _ if sim.cargo_kind(index) == Some(CargoKind::Balloon) => sim.bodies[index].condition = 0.0,
        _ => {}
    }
}

/// Harms a body that the flame has heated through.
pub(super) fn scorch(sim: &mut Sim, index: usize) {
    match sim.part_of(index) {
        _ if sim.bodies[index].presence.body().is_none() => {}
        Some(part) if part.material == Material::Ice => {
            crack(sim, index, 2.0 * flame::SCORCH_DAMAGE / part.bounds().size().product().sqrt());
        }
        _ => strike(sim, index, Harm::Bullet, flame::SCORCH_DAMAGE / tuning::FRAGILITY),
    }
}

pub(super) fn take_knocks(sim: &mut Sim) {
    let world = &sim.world;
    let mut hits = Vec::new();
    for knock in world.knocks().iter().filter(|knock| knock.speed > tuning::FRAGILE_SAFE) {
        let sides = [Some((knock.body, knock.other)), knock.other.map(|it| (it, Some(knock.body)))];
        for (body, other) in sides.into_iter().flatten() {
            hits.push((body, knock.speed * hull_damage::share(world, body, other)));
        }
    }
    if hits.is_empty() {
        return;
    }
    // Only each body's hardest collision counts.
    hits.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    hits.dedup_by_key(|&mut (body, _)| body);
    for index in 0..sim.bodies.len() {
        let LevelBody { kind: BodyKind::Crate(kind), presence, .. } = sim.bodies[index] else {
            continue;
        };
        let found = presence.body().and_then(|id| hits.binary_search_by_key(&id, |it| it.0).ok());
        match (kind, found.map_or(0.0, |found| hits[found].1)) {
            (CrateKind::Fragile, speed) if speed > tuning::FRAGILE_SAFE => {
                crack(sim, index, (speed - tuning::FRAGILE_SAFE) / tuning::FRAGILE_EXCESS);
            }
            (kind, speed) if kind.is_explosive() && speed > tuning::EXPLOSIVE_SAFE => {
                ignite(sim, index, tuning::FUSE_TICKS);
            }
            _ => {}
        }
    }
}

/// Breaks ruined bodies, advances fuses and countdowns, and respawns lost cargo.
pub(super) fn age(sim: &mut Sim) {
    for index in 0..sim.bodies.len() {
        let cargo = &mut sim.bodies[index];
        match &mut cargo.status {
            BodyStatus::Intact if cargo.condition <= 0.0 => destroy(sim, index),
            BodyStatus::Lit(0) | BodyStatus::Counting(0) => destroy(sim, index),
            BodyStatus::Returning(0) => respawn(sim, index),
            BodyStatus::Lit(ticks) | BodyStatus::Counting(ticks) | BodyStatus::Returning(ticks) => {
                *ticks -= 1
            }
            BodyStatus::Intact
            | BodyStatus::Aboard(_)
            | BodyStatus::Delivered
            | BodyStatus::Broken => {}
        }
    }
}

fn crack(sim: &mut Sim, index: usize, cost: f64) {
    let cargo = &mut sim.bodies[index];
    cargo.condition = (cargo.condition - cost).max(0.0);
    sim.events.push(Event::Cracked { cargo: index, at: cargo.presence.pose(&sim.world).position });
}

fn ignite(sim: &mut Sim, index: usize, ticks: u32) {
    match &mut sim.bodies[index].status {
        BodyStatus::Lit(left) => *left = ticks.min(*left),
        status => {
            *status = BodyStatus::Lit(ticks);
            sim.events.push(Event::Lit { cargo: index });
        }
    }
}

pub(super) fn destroy(sim: &mut Sim, index: usize) {
    let at = remove(sim, index, BodyStatus::Broken);
    let counts = |it: &&LevelBody| it.is_cargo && it.status != BodyStatus::Broken;
    let is_needed = sim.bodies.iter().filter(counts).count() + sim.machinery.tanks.len()
        < sim.required as usize;
    let forfeit =
        if is_needed && sim.outcome == Outcome::Flying { score::RETURNED_CRATE } else { 0 };
    sim.tally.forfeit = sim.tally.forfeit.saturating_add(forfeit);
    sim.events.push(Event::Broke { cargo: index, at, forfeit });

    let is_explosive = sim.body(index).is_explosive();
    if is_explosive {
        blast::blast(sim, at, CRATE_RADIUS);
    } else if sim.cargo_kind(index) == Some(CargoKind::Core) {
        blast::blast(sim, at, load::CORE_RADIUS);
    }
    // With no gun, the crate may be the only way through the remaining crumbling rock. A charge
    // is there to be used.
    let is_tool = is_explosive && !sim.level.draft().gun && sim.crumbling > 0
        || sim.bodies[index].kind == BodyKind::Crate(CrateKind::Charge);
    if is_needed || is_tool {
        sim.bodies[index].status = BodyStatus::Returning(tuning::RETURN_TICKS);
    }
}

/// Respawns a body, if there is room and no lava. If not, it waits.
fn respawn(sim: &mut Sim, index: usize) {
    if sim.liquids.sample(centre_of(sim.bodies[index].home)).kind() == Some(Liquid::Lava) {
        return;
    }
    let part = match sim.bodies[index].kind {
        BodyKind::Crate(kind) => return respawn_crate(sim, index, kind, sim.bodies[index].home),
        BodyKind::Part(part) => part,
    };
    let room = sim.assembly.parts[part].body().bounds().grown(-0.05);
    // Other bodies are pushed aside, since one may lie there for good.
    let mut ships = sim.ships.iter().filter_map(|ship| ship.presence.body());
    if !ships.any(|ship| sim.world[ship].bounds().overlaps(&room)) {
        sim.bodies[index] = LevelBody::of_part(&mut sim.world, part, &sim.assembly.parts[part]);
        sim.events.push(Event::Returned { cargo: index, at: room.centre() });
    }
}

/// A crate comes back at or above its home.
fn respawn_crate(sim: &mut Sim, index: usize, kind: CrateKind, home @ [x, y]: Cell) {
    let is_free = |&cell: &_| {
        let room = Aabb::around(centre_of(cell), tuning::SIZE / 2.0 - 0.03);
        let mut near = sim.movers().map(|(_, body)| &sim.world[body]);
        !sim.machinery.blocks(room)
            && !near
                .any(|it| room.grown(1.0).contains(it.position()) && it.bounds().overlaps(&room))
    };
    let column = (0..=MAX_RESPAWN_RISE).map(|up| [x, y - up]);
    let found = column.take_while(|&cell| sim.terrain.tiles().get(cell) == Tile::Air).find(is_free);
    if let Some(cell) = found {
        sim.bodies[index] = LevelBody { home, ..LevelBody::of_crate(&mut sim.world, kind, cell) };
        sim.events.push(Event::Returned { cargo: index, at: centre_of(cell) });
    }
}
