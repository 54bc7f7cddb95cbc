//! Whether a flight can still be won.

use super::{BodyKind, BodyStatus, LevelBody, Outcome, Sim};
use crate::geometry::Vec2;
use crate::level::{Access, CrateKind, Situation};
use crate::terrain::{cell_at, centre_of};

impl Sim {
    /// Whether it has bodies, joints, liquids or logic. There is no telling what those make possible.
    pub(crate) fn is_open_ended(&self) -> bool {
        !self.assembly.parts.is_empty()
            || self.capacity > 0.0
            || self.level.draft().objects.iter().any(|it| it.kind.is_abstract())
    }

    /// False if too little cargo can reach a depot, even after opening everything that can be
    /// opened. Searches the whole map.
    pub(crate) fn is_winnable(&self) -> bool {
        let draft = self.level.draft();
        if self.outcome != Outcome::Flying
            || self.is_open_ended()
            || draft.suppresses_reach_warning()
        {
            return true;
        }
        let now = self.situation();
        let access = Access::new(draft, &now, |_| true);
        let has_depot = access.has_depot();
        let can_arrive = |&(index, cargo): &(usize, &LevelBody)| {
            self.moves_by_itself(index)
                || has_depot && self.possible_positions(cargo).any(|at| access.can_fetch(at))
        };
        let cargo = self.bodies.iter().enumerate().filter(|(_, it)| it.is_cargo);
        let needed = self.required.saturating_sub(self.tally.delivered) as usize;
        !now.ships.iter().all(|&at| access.has_room_at(at))
            || cargo.filter(can_arrive).take(needed).count() == needed
    }

    pub(super) fn situation(&self) -> Situation {
        let ships = self.ships.iter().flat_map(|ship| {
            let here = ship.presence.body().map(|body| self.world[body].position());
            here.into_iter().chain((here.is_none() || self.lives > 1).then_some(ship.gear.home))
        });
        let gates = self.machinery.barriers.iter().filter(|it| !it.is_rod() && it.shut() < 1.0);
        Situation {
            map: self.level.draft().searched_map(self.terrain.tiles()),
            ships: ships.collect(),
            crates: self
                .bodies
                .iter()
                .filter_map(|it| {
                    if let BodyKind::Crate(kind) = it.kind { Some((it, kind)) } else { None }
                })
                .flat_map(|(it, kind)| self.possible_positions(it).map(move |at| (kind, at)))
                .collect(),
            open_gates: gates.map(|gate| cell_at(gate.area.min)).collect(),
        }
    }

    /// A crate's position, and its home if it may still respawn there.
    fn possible_positions(&self, cargo: &LevelBody) -> impl Iterator<Item = Vec2> + use<> {
        let here = cargo.presence.body().map(|body| self.world[body].position());
        let breaks = matches!(cargo.kind, BodyKind::Crate(kind) if kind == CrateKind::Fragile || kind.is_explosive());
        here.into_iter()
            .chain((breaks && cargo.status != BodyStatus::Delivered).then(|| centre_of(cargo.home)))
    }

    /// Whether an unhooked crate is moving, or is where a fan or a magnet may move it.
    fn moves_by_itself(&self, index: usize) -> bool {
        let Some(body) = self.bodies[index].presence.body().map(|id| &self.world[id]) else {
            return false;
        };
        !self.is_hooked(index)
            && (!body.is_asleep()
                || self.machinery.fields.iter().any(|it| it.area.contains(body.position())))
    }
}
