//! Whether a flight can still be won.

use super::{Crate, CrateStatus, Outcome, Sim};
use crate::geometry::Vec2;
use crate::level::{Access, CrateKind, Situation};
use crate::terrain::{cell_at, centre_of};

impl Sim {
    /// False if too little cargo can reach a depot, even after opening everything that can be
    /// opened. Searches the whole map.
    pub(crate) fn is_winnable(&self) -> bool {
        let draft = self.level.draft();
        if self.outcome != Outcome::Flying || draft.suppresses_reach_warning() {
            return true;
        }
        let now = self.situation();
        let access = Access::new(draft, &now, |_| true);
        let has_depot = access.has_depot();
        let can_arrive = |&(index, cargo): &(usize, &Crate)| {
            self.moves_by_itself(index)
                || has_depot && self.possible_positions(cargo).any(|at| access.can_fetch(at))
        };
        let cargo = self.crates.iter().enumerate().filter(|(_, it)| it.kind.is_cargo());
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
            map: self.terrain.tiles().clone(),
            ships: ships.collect(),
            crates: self
                .crates
                .iter()
                .flat_map(|it| self.possible_positions(it).map(|at| (it.kind, at)))
                .collect(),
            open_gates: gates.map(|gate| cell_at(gate.area.min)).collect(),
        }
    }

    /// A crate's position, and its home if it may still respawn there.
    fn possible_positions(&self, cargo: &Crate) -> impl Iterator<Item = Vec2> + use<> {
        let here = cargo.presence.body().map(|body| self.world[body].position());
        let breaks = matches!(cargo.kind, CrateKind::Fragile | CrateKind::Explosive);
        here.into_iter().chain(
            (breaks && cargo.status != CrateStatus::Delivered).then(|| centre_of(cargo.home)),
        )
    }

    /// Whether an unhooked crate is moving, or is where a fan or a magnet may move it.
    fn moves_by_itself(&self, index: usize) -> bool {
        let Some(body) = self.crates[index].presence.body().map(|id| &self.world[id]) else {
            return false;
        };
        !self.is_hooked(index)
            && (!body.is_asleep()
                || self.machinery.fields.iter().any(|it| it.area.contains(body.position())))
    }
}
