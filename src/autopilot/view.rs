//! The questions that the autopilot asks of a sim.

use crate::geometry::{Aabb, Vec2};
use crate::level::PadKind;
use crate::physics::{Body, Cable, Ground};
use crate::sim::machines::plate::Plate;
use crate::sim::{Hook, Machinery, Sim};
use crate::terrain::cell_at;

/// Tiles a second. Anything slower has stopped.
const STILL: f64 = 0.2;

impl Sim {
    /// The way that a load hangs.
    pub(super) fn plumb(&self) -> Vec2 {
        self.world.gravity().try_normalize(0.0).unwrap_or(Vec2::y())
    }

    /// Nothing, once the crate is delivered or broken.
    pub(super) fn crate_body(&self, cargo: usize) -> Option<&Body> {
        self.crates[cargo].presence.body().map(|body| &self.world[body])
    }

    pub(super) fn crates_left(&self) -> impl Iterator<Item = usize> {
        (0..self.crates.len()).filter(|&cargo| self.crate_body(cargo).is_some())
    }

    pub(super) fn crate_is_still(&self, cargo: usize) -> bool {
        self.crate_at(cargo).velocity.norm() < STILL
    }

    pub(super) fn crate_is_touching(&self, cargo: usize) -> bool {
        let body = self.crates[cargo].presence.body();
        body.is_some()
            && self.world.contacts().any(|contact| {
                (Some(contact.body()) == body || contact.other() == body) && contact.is_touching()
            })
    }

    pub(super) fn cable_of(&self, pilot: usize) -> Option<&Cable> {
        let Hook::Holding { cable, .. } = self.ships[pilot].hook else { return None };
        Some(&self.world[cable])
    }

    pub(super) fn load_of(&self, pilot: usize) -> Option<usize> {
        let Hook::Holding { cargo, .. } = self.ships[pilot].hook else { return None };
        cargo
    }

    pub(super) fn pads_of(&self, wanted: PadKind) -> impl Iterator<Item = Aabb> {
        self.pads.iter().filter(move |&&(kind, _)| kind == wanted).map(|&(_, area)| area)
    }

    /// The switch that a body at `position` stands on.
    pub(super) fn plate_under(&self, position: Vec2) -> Option<&Plate> {
        self.machinery.plates.iter().find(|it| it.is_on && it.area.grown(0.4).contains(position))
    }

    /// The acceleration of a falling body: gravity, and the fans and magnets that are on.
    pub(super) fn pull_on(&self, position: Vec2, mass: f64) -> Vec2 {
        let Machinery { fields, signals, .. } = &self.machinery;
        let on =
            fields.iter().filter(|it| it.area.contains(position) && it.is_on(signals, self.tick()));
        self.world.gravity() + on.map(|field| field.force(position, mass)).sum::<Vec2>() / mass
    }

    /// What tells one arrangement of the cavern from another: its links, jams and rock.
    pub(super) fn setting(&self) -> Vec<i32> {
        let plates = self.machinery.plates.iter().map(|plate| plate.is_on);
        let jams = self.machinery.barriers.iter().map(|barrier| barrier.is_jammed);
        let keys = self.machinery.pickups.iter().filter(|pickup| pickup.link.is_some());
        let keys = keys.flat_map(|key| cell_at(key.position));
        plates
            .chain(jams)
            .map(i32::from)
            .chain(keys)
            .chain([self.terrain.revision() as i32])
            .collect()
    }

    pub(super) fn deliveries_left(&self) -> usize {
        self.required.saturating_sub(self.tally.delivered) as usize
    }
}
