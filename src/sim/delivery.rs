//! When a depot takes a piece of cargo, and what it pays.

use std::ops::RangeInclusive;

use super::landing::{is_on, touches};
use super::level_body::{BodyKind, BodyStatus, remove};
use super::{Event, Outcome, Sim};
use crate::geometry::Aabb;
use crate::level::assembly::Source;
use crate::level::schema::Choice;
use crate::level::tuning::{cargo as tuning, load, score};
use crate::level::{CargoKind, CrateKind, PadKind};
use crate::physics::Body;

pub(super) fn deliver(sim: &mut Sim) {
    if sim.outcome != Outcome::Flying || sim.is_hauled() {
        return;
    }
    for index in 0..sim.bodies.len() {
        let cargo = sim.bodies[index];
        let id = match cargo.status {
            _ if !cargo.is_cargo => continue,
            BodyStatus::Aboard(pilot) if sim.has_landed_at_depot_of(pilot, index) => {
                complete(sim, index);
                continue;
            }
            BodyStatus::Intact | BodyStatus::Counting(_)
                if let Some(id) = cargo.presence.body() =>
            {
                id
            }
            _ => continue,
        };
        // A sleeping body has not moved since it was last found to be off every depot.
        if sim.world[id].is_asleep() && cargo.settled == 0 {
            continue;
        }
        let is_settling = sim.is_on_depot(index) && !sim.is_toppled_statue(index);
        let settled = if is_settling { cargo.settled + 1 } else { 0 };
        sim.bodies[index].settled = settled;
        let is_down = || {
            sim.cargo_kind(index) == Some(CargoKind::Balloon)
                || touches(&sim.world, id).next().is_some()
        };
        if settled >= tuning::SETTLE_TICKS && is_down() {
            complete(sim, index);
        }
    }
}

impl Sim {
    /// Whether all of a piece of cargo is at rest on one depot.
    pub(crate) fn is_on_depot(&self, index: usize) -> bool {
        let holds = |area: Aabb, body: &Body| {
            let (at, within) =
                (body.position(), |height| area.max.y - body.bounds().max.y < height);
            let is_over = (area.min.x..=area.max.x).contains(&at.x) && at.y < area.max.y;
            match (self.bodies[index].kind, self.cargo_kind(index)) {
                (BodyKind::Crate(_), _) => is_on(area, at),
                (_, Some(CargoKind::Train)) => is_over && within(load::TRAIN_ON_DEPOT),
                (_, Some(CargoKind::Balloon)) => {
                    is_over && within(load::BALLOON_ON_DEPOT) && self.is_hooked(index)
                }
                _ => is_over && within(load::ON_DEPOT),
            }
        };
        let is_at_rest = |body: &Body| body.velocity().norm() < tuning::REST_SPEED;
        let bodies = || {
            self.members(index).map(|it| self.bodies[it].presence.body().map(|id| &self.world[id]))
        };
        bodies().all(|body| body.is_some_and(is_at_rest))
            && self
                .depots_for(index)
                .iter()
                .any(|&area| bodies().flatten().all(|body| holds(area, body)))
    }

    /// The depots that take a piece of cargo.
    pub(crate) fn depots_for(&self, index: usize) -> &[Aabb] {
        self.terms.depots.taking(match (self.bodies[index].kind, self.part_of(index)) {
            (BodyKind::Crate(kind), _) => ["", kind.word()],
            (_, part) => {
                [part.map_or("", |it| &it.name), self.cargo_kind(index).map_or("", |it| it.word())]
            }
        })
    }

    fn has_landed_at_depot_of(&self, pilot: usize, index: usize) -> bool {
        let ship = self.ship(pilot);
        ship.pad == Some(PadKind::Depot)
            && self.depots_for(index).iter().any(|&area| is_on(area, ship.pose.position))
    }

    pub(crate) fn is_toppled_statue(&self, index: usize) -> bool {
        self.cargo_kind(index) == Some(CargoKind::Statue)
            && self.body(index).pose.angle.abs() > load::UPRIGHT
    }

    /// The bodies that make up a piece of cargo.
    pub(crate) fn members(&self, index: usize) -> RangeInclusive<usize> {
        match self.part_of(index).map(|part| &part.source) {
            Some(Source::Cargo { followers, .. }) => index..=index + followers,
            _ => index..=index,
        }
    }

    /// The points for delivering a piece of cargo in its current condition.
    fn worth(&self, index: usize) -> u32 {
        let full_points = match self.bodies[index].kind {
            BodyKind::Crate(CrateKind::Standard) => score::STANDARD_CRATE,
            BodyKind::Crate(CrateKind::Massive) => score::MASSIVE_CRATE,
            _ => score::AWKWARD_CRATE,
        };
        (f64::from(full_points)
            * (1.0 - (1.0 - score::SALVAGE) * (1.0 - self.bodies[index].condition))) as u32
    }
}

fn complete(sim: &mut Sim, index: usize) {
    if let BodyStatus::Aboard(pilot) = sim.bodies[index].status {
        sim.bodies[index].presence = super::Presence::Gone(sim.ship(pilot).pose.position, 0.0);
    }
    let (at, points) = (sim.body(index).pose.position, sim.worth(index));
    sim.members(index).for_each(|member| _ = remove(sim, member, BodyStatus::Delivered));
    sim.tally.delivered += 1;
    sim.tally.cargo_points += points;
    sim.events.push(Event::Delivered { cargo: index, at, points });
}
