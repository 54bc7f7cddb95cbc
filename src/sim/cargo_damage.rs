//! Crate damage: fragile crates crack and break, explosive ones ignite and explode, and any crate
//! that the level needs respawns.

use super::objects::cargo;
use super::objects::cargo::{Crate, CrateStatus};
use super::proximity::bounds;
use super::{Event, Harm, Outcome, Sim, blast, hull_damage};
use crate::geometry::Aabb;
use crate::level::CrateKind;
use crate::level::tuning::blast::CRATE_RADIUS;
use crate::level::tuning::{cargo as tuning, score};
use crate::terrain::{Tile, centre_of};

/// How many tiles above its home a crate may respawn, if its home is blocked.
const MAX_RESPAWN_RISE: i32 = 3;

/// Hits a crate with a bullet or a blast. `cost` is the hull damage that a ship would take.
pub(super) fn strike(sim: &mut Sim, index: usize, harm: Harm, cost: f64) {
    match sim.crates[index].kind {
        CrateKind::Fragile => crack(sim, index, cost * tuning::FRAGILITY),
        CrateKind::Explosive if harm == Harm::Blast => ignite(sim, index, tuning::CHAIN_TICKS),
        CrateKind::Explosive => ignite(sim, index, tuning::FUSE_TICKS),
        _ => {}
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
    for index in 0..sim.crates.len() {
        let Crate { kind, presence, .. } = sim.crates[index];
        let found = presence.body().and_then(|id| hits.binary_search_by_key(&id, |it| it.0).ok());
        match (kind, found.map_or(0.0, |found| hits[found].1)) {
            (CrateKind::Fragile, speed) if speed > tuning::FRAGILE_SAFE => {
                crack(sim, index, (speed - tuning::FRAGILE_SAFE) / tuning::FRAGILE_EXCESS);
            }
            (CrateKind::Explosive, speed) if speed > tuning::EXPLOSIVE_SAFE => {
                ignite(sim, index, tuning::FUSE_TICKS);
            }
            _ => {}
        }
    }
}

/// Breaks ruined crates, advances fuses and respawns lost cargo.
pub(super) fn age(sim: &mut Sim) {
    for index in 0..sim.crates.len() {
        let cargo = &mut sim.crates[index];
        match &mut cargo.status {
            CrateStatus::Intact if cargo.condition <= 0.0 => destroy(sim, index),
            CrateStatus::Lit(0) => destroy(sim, index),
            CrateStatus::Returning(0) => respawn(sim, index),
            CrateStatus::Lit(ticks) | CrateStatus::Returning(ticks) => *ticks -= 1,
            CrateStatus::Intact | CrateStatus::Delivered | CrateStatus::Broken => {}
        }
    }
}

fn crack(sim: &mut Sim, index: usize, cost: f64) {
    let cargo = &mut sim.crates[index];
    cargo.condition = (cargo.condition - cost).max(0.0);
    sim.events.push(Event::Cracked { cargo: index, at: cargo.presence.pose(&sim.world).position });
}

fn ignite(sim: &mut Sim, index: usize, ticks: u32) {
    match &mut sim.crates[index].status {
        CrateStatus::Lit(left) => *left = ticks.min(*left),
        status => {
            *status = CrateStatus::Lit(ticks);
            sim.events.push(Event::Lit { cargo: index });
        }
    }
}

fn destroy(sim: &mut Sim, index: usize) {
    let at = cargo::remove(sim, index, CrateStatus::Broken);
    let counts = |it: &&Crate| it.kind.is_cargo() && it.status != CrateStatus::Broken;
    let is_needed = sim.crates.iter().filter(counts).count() < sim.required as usize;
    let forfeit =
        if is_needed && sim.outcome == Outcome::Flying { score::RETURNED_CRATE } else { 0 };
    sim.tally.forfeit = sim.tally.forfeit.saturating_add(forfeit);
    sim.events.push(Event::Broke { cargo: index, at, forfeit });

    let is_explosive = sim.crates[index].kind == CrateKind::Explosive;
    if is_explosive {
        blast::blast(sim, at, CRATE_RADIUS);
    }
    // With no gun, the crate may be the only way through the remaining crumbling rock.
    let is_tool = is_explosive && !sim.level.draft().gun && sim.crumbling > 0;
    if is_needed || is_tool {
        sim.crates[index].status = CrateStatus::Returning(tuning::RETURN_TICKS);
    }
}

/// Respawns a crate at or above its home. With no room there, the crate waits.
fn respawn(sim: &mut Sim, index: usize) {
    let Crate { kind, home: home @ [x, y], .. } = sim.crates[index];
    let is_free = |&cell: &_| {
        let room = Aabb::around(centre_of(cell), tuning::SIZE / 2.0 - 0.03);
        let mut near = sim.movers().map(|(_, body)| &sim.world[body]);
        !sim.machinery.blocks(room)
            && !near.any(|it| room.grown(1.0).contains(it.position()) && bounds(it).overlaps(&room))
    };
    let column = (0..=MAX_RESPAWN_RISE).map(|up| [x, y - up]);
    let found = column.take_while(|&cell| sim.terrain.tiles().get(cell) == Tile::Air).find(is_free);
    if let Some(cell) = found {
        sim.crates[index] = Crate { home, ..Crate::new(&mut sim.world, kind, cell) };
        sim.events.push(Event::Returned { cargo: index, at: centre_of(cell) });
    }
}
