//! The questions that the autopilot asks of a sim.

use crate::geometry::{Aabb, Vec2};
use crate::level::PadKind;
use crate::physics::{Body, Cable};
use crate::sim::{Hook, Pose, Sim};

/// Tiles a second. Anything slower has stopped.
const STILL: f64 = 0.2;

impl Sim {
    /// The way that a load hangs.
    pub(super) fn plumb(&self) -> Vec2 {
        self.world.gravity().try_normalize(0.0).unwrap_or(Vec2::y())
    }

    pub(super) fn ship_at(&self, pilot: usize) -> Pose {
        self.ships[pilot].presence.pose(&self.world)
    }

    pub(super) fn crate_at(&self, cargo: usize) -> Pose {
        self.crates[cargo].presence.pose(&self.world)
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

    pub(super) fn deliveries_left(&self) -> usize {
        self.required.saturating_sub(self.tally.delivered) as usize
    }
}
