//! Picking a crate up, and setting it down.

use super::{Cursor, Job, Phase, let_go, press};
use crate::autopilot::chart::Chart;
use crate::autopilot::errand::Errand;
use crate::autopilot::rig::Rig;
use crate::geometry::{Aabb, Vec2};
use crate::level::{CrateKind, PadKind};
use crate::physics::Ground;
use crate::sim::{Action, Hook, Input, Pose, Sim, Target};
use crate::tuning::{cargo, grapple};

/// Tiles that a sturdy crate is let fall.
const DROP: f64 = 0.9;

pub fn hook(input: Input, sim: &Sim, pilot: usize, cargo: usize, near: bool) -> Input {
    match sim.ships[pilot].hook {
        Hook::Holding { cargo: held, .. } if held != Some(cargo) => let_go(input, sim, pilot),
        Hook::Stowed | Hook::Returning(_)
            if near && sim.aim(sim.ship_at(pilot).position) == Target::Crate(cargo) =>
        {
            press(input, sim, pilot, Action::Grapple)
        }
        _ => input,
    }
}

/// How far a load may stray from the plumb line under `ship` on its way down to `place`.
pub fn leeway(chart: &Chart, rig: &Rig, ship: Vec2, place: Vec2) -> f64 {
    let depth = ((place - ship).dot(&rig.down) - 0.5).max(0.0);
    (chart.room_along(ship, ship + rig.down * depth) - cargo::SIZE / 2.0).clamp(0.02, 0.4)
}

impl Job {
    pub(super) fn load(&self, sim: &Sim) -> Pose {
        self.rig.load.map(|cargo| sim.crate_at(cargo)).unwrap_or_default()
    }

    /// Whether the load hangs steady over its place, or is in the shaft that leads there.
    pub(super) fn may_lower(&self, cursor: &Cursor, sim: &Sim) -> bool {
        let (load, down) = (self.load(sim), self.rig.down);
        let aside = (load.position - self.route.end()).perp(&down);
        let drift = load.velocity.perp(&down);
        self.distance(cursor, sim) < 0.6
            && aside.abs().max((aside + drift * 0.5).abs()) < self.leeway
    }

    pub(super) fn may_let_go(&self, cursor: &Cursor, sim: &Sim) -> bool {
        let (Some(cargo), load) = (self.rig.load, self.load(sim)) else { return false };
        let paid_out = |cable: &crate::physics::Cable| cable.length() >= grapple::LONGEST;
        if cursor.phase == Phase::Finishing
            && sim.cable_of(self.order.crew.lead()).is_none_or(paid_out)
        {
            return true;
        }
        match self.order.errand {
            Errand::Drop(point) => {
                (load.position - point).norm() < 0.4 && load.velocity.norm() < 3.5
            }
            Errand::Put(area) => {
                let sturdy =
                    !matches!(sim.crates[cargo].kind, CrateKind::Fragile | CrateKind::Explosive);
                let height = area.max.y - cargo::SIZE / 2.0 - load.position.y;
                let rest = load.position + Vec2::x() * load.velocity.x * 0.7;
                let inside = |x: f64| (area.min.x + 0.2..area.max.x - 0.2).contains(&x);
                (-0.1..if sturdy { DROP } else { 0.1 }).contains(&height)
                    && load.velocity.norm() < 3.2
                    && inside(load.position.x)
                    && inside(rest.x)
                    && sim.terrain.cast(load.position, rest).is_none()
            }
            _ => false,
        }
    }

    /// Whether the load has been let go, and has come to rest or is no more.
    pub(super) fn is_rid(&self, sim: &Sim) -> bool {
        self.rig.load.is_none_or(|cargo| {
            sim.crate_body(cargo).is_none()
                || (!sim.is_hooked(cargo)
                    && sim.crate_is_still(cargo)
                    && sim.crate_is_touching(cargo))
        })
    }

    pub(super) fn is_put(&self, sim: &Sim, area: Aabb) -> bool {
        let at = self.load(sim).position;
        let awaited = self.rig.load.is_some_and(|cargo| {
            sim.crates[cargo].kind.is_cargo()
                && sim.crate_body(cargo).is_some()
                && sim.pads_of(PadKind::Depot).any(|depot| depot.contains(at))
        });
        self.is_rid(sim) && area.contains(at) && !awaited
    }
}
