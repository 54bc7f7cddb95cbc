//! What ready-made cargo does by itself: a bell rings, a core counts down, and heavy things smash.

use super::miner;
use crate::geometry::Vec2;
use crate::level::CargoKind;
use crate::level::assembly::Source;
use crate::level::tuning::load as tuning;
use crate::physics::{Knock, TICKS_PER_SECOND};
use crate::sim::{BodyStatus, Event, Sim, blast};
use crate::terrain::{cell_at, cells_around, centre_of};

/// Runs after the physics step.
pub(in crate::sim) fn act(sim: &mut Sim) {
    if sim.assembly.parts.is_empty() {
        return;
    }
    smash(sim);
    for index in sim.part_bodies() {
        let Some(&Source::Cargo { kind, seconds, .. }) = sim.part_of(index).map(|it| &it.source)
        else {
            continue;
        };
        sim.bodies[index].timer = sim.bodies[index].timer.saturating_sub(1);
        match kind {
            CargoKind::Bell => ring(sim, index),
            CargoKind::Core => arm(sim, index, seconds),
            CargoKind::Miner => miner::act(sim, index),
            _ => {}
        }
    }
}

/// Turns on the link of each bell that has rung lately, and of each core that has been lifted.
pub(super) fn signal(sim: &mut Sim) {
    for index in sim.part_bodies() {
        if let Some(&Source::Cargo { kind, link: Some(link), .. }) =
            sim.part_of(index).map(|it| &it.source)
        {
            let body = &sim.bodies[index];
            let is_on = if kind == CargoKind::Bell {
                body.timer > 0
            } else {
                body.status != BodyStatus::Intact
            };
            sim.machinery.signals.0[link.0].switch |= is_on;
        }
    }
}

fn ring(sim: &mut Sim, index: usize) {
    let Some(pose) = sim.body(index).present() else { return };
    let bell = &mut sim.bodies[index];
    let jolt = (pose.velocity - std::mem::replace(&mut bell.last_velocity, pose.velocity)).norm();
    if jolt > tuning::JOLT && bell.timer + tuning::PEAL_TICKS <= tuning::ALARM_TICKS {
        bell.timer = tuning::ALARM_TICKS;
        sim.events.push(Event::Rang { cargo: index, at: pose.position });
        super::hunter::wake(sim, pose.position);
    }
}

fn arm(sim: &mut Sim, index: usize, seconds: f64) {
    let (core, home) =
        (sim.body(index), sim.part_of(index).map(|it| it.position).unwrap_or_default());
    let is_lifted = sim.is_hooked(index) && (core.pose.position - home).norm() > tuning::CORE_PLAY;
    if core.status == BodyStatus::Intact && is_lifted {
        sim.bodies[index].status =
            BodyStatus::Counting((seconds * f64::from(TICKS_PER_SECOND)) as u32);
        sim.events.push(Event::Armed { cargo: index });
    }
}

/// Breaks the crumbling rock around each hard blow by a part, which then carries on through.
fn smash(sim: &mut Sim) {
    let is_hard = |knock: &&Knock| {
        knock.other.is_none()
            && knock.speed > tuning::SMASH_SPEED
            && knock.speed * sim.world[knock.body].mass() > tuning::SMASH_MOMENTUM
            && sim.part_bodies().any(|index| sim.bodies[index].presence.body() == Some(knock.body))
    };
    let mut blows: Vec<_> = sim.world.knocks().iter().filter(is_hard).copied().collect();
    blows.dedup_by_key(|knock| knock.body);
    for Knock { body, point, normal, speed, .. } in blows {
        let (before, centre): (_, Vec2) = (sim.crumbling, point - normal * 0.3);
        let near = cells_around(cell_at(centre), 2)
            .filter(|&cell| (centre_of(cell) - centre).norm() < tuning::SMASH_RADIUS);
        blast::crumble(sim, near);
        if sim.crumbling < before {
            let velocity =
                sim.world[body].velocity() - normal * (speed * tuning::SMASH_FOLLOW_THROUGH);
            sim.world[body].set_velocity(velocity);
        }
    }
}
