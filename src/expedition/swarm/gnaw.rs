//! Raiders that settle on the depot and drain its defence, in an edition whose waves have `gnaw`.

use super::{ARRIVAL_RADIUS, Raider, Swarm};
use crate::expedition::{EncounterEvent, Run};
use crate::geometry::Vec2;
use crate::physics::TICK;
use crate::sim::Sim;

/// Tiles from the depot at which a raider makes for its perch.
const APPROACH: f64 = 6.0;

impl Swarm {
    /// Where a raider that gnaws is making for, once it is near.
    pub(super) fn perch(&self, raider: &Raider) -> Option<Vec2> {
        let goal = self.flow_field.goal;
        self.pools
            .waves
            .gnaw
            .filter(|_| (raider.position - goal).norm() < APPROACH)
            .map(|_| goal + Vec2::x() * raider.perch)
    }

    pub fn is_gnawing(&self, raider: &Raider) -> bool {
        raider.kind.toll > 0
            && !raider.mischief.is_busy()
            && self.perch(raider).is_some_and(|it| (it - raider.position).norm() < ARRIVAL_RADIUS)
    }

    pub(super) fn gnaw(&mut self, raider: &Raider, run: &mut Run) {
        let Some(seconds) = self.pools.waves.gnaw.filter(|_| self.is_gnawing(raider)) else {
            return;
        };
        self.gnawed += f64::from(raider.kind.toll) * TICK / seconds;
        if self.gnawed >= 1.0 {
            (self.gnawed, run.defence) = (self.gnawed - 1.0, run.defence.saturating_sub(1));
            self.events.push(EncounterEvent::Gnawed { at: raider.position });
        }
    }

    /// Sends away raiders that gnaw, if none is gnawing: they may be stuck. Returns whether it did.
    pub(in crate::expedition) fn withdraw(&mut self, sim: &mut Sim) -> bool {
        let is_idle =
            self.pools.waves.gnaw.is_some() && !self.raiders.iter().any(|it| self.is_gnawing(it));
        self.raiders
            .drain(..if is_idle { self.raiders.len() } else { 0 })
            .for_each(|it| sim.dismiss(it.tag));
        is_idle
    }
}
