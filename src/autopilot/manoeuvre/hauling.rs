//! Picking a crate up, and setting it down.

use super::{Cursor, Manoeuvre, Progress, press, release_load};
use crate::autopilot::clearance::ClearanceMap;
use crate::autopilot::controller;
use crate::autopilot::errand::Errand;
use crate::autopilot::variation::Variation;
use crate::autopilot::vehicle::Vehicle;
use crate::geometry::{Aabb, Vec2};
use crate::level::PadKind;
use crate::level::tuning::{cargo, grapple};
use crate::physics::{Cable, Ground};
use crate::sim::{Action, BodyStatus, Hook, Input, Pose, Sim, Target};

/// The greatest height, in tiles, from which a crate is released when setting it down.
const MAX_RELEASE_HEIGHT: f64 = 0.9;

pub fn hook(input: Input, sim: &Sim, pilot: usize, cargo: usize, near: bool) -> Input {
    match sim.ship(pilot).hook {
        Hook::Holding { cargo: held, .. } if held != Some(cargo) => release_load(input, sim, pilot),
        Hook::Stowed | Hook::Returning(_)
            if near && matches!(sim.aim(pilot), Target::Body(aimed, _) if aimed == cargo) =>
        {
            press(input, sim, pilot, Action::Grapple)
        }
        _ => input,
    }
}

/// How far a load may stray from the plumb line under `ship` on its way down to `place`.
pub fn leeway(clearance: &ClearanceMap, vehicle: &Vehicle, ship: Vec2, place: Vec2) -> f64 {
    let depth = ((place - ship).dot(&vehicle.down) - 0.5).max(0.0);
    (clearance.room_along(ship, ship + vehicle.down * depth) - cargo::SIZE / 2.0).clamp(0.02, 0.4)
}

/// How far the ship can descend from `ship` toward a `place` that its cable does not reach.
pub fn extra_descent(clearance: &ClearanceMap, vehicle: &Vehicle, ship: Vec2, place: Vec2) -> f64 {
    let shortfall = (place - ship).dot(&vehicle.down) - grapple::LONGEST + 0.3;
    let depths = (1..=(shortfall * 4.0) as i32).map(|quarter| f64::from(quarter) / 4.0);
    depths
        .take_while(|depth| vehicle.fits(clearance, ship + vehicle.down * (depth + 0.2)))
        .last()
        .unwrap_or(0.0)
}

impl Manoeuvre {
    pub(super) fn load(&self, sim: &Sim) -> Pose {
        self.vehicle.load.map(|cargo| sim.body(cargo).pose).unwrap_or_default()
    }

    /// Whether the load hangs steady over its place, or is in the shaft that leads there.
    pub(super) fn may_lower(&self, cursor: &Cursor, sim: &Sim) -> bool {
        let (load, down) = (self.load(sim), self.vehicle.down);
        let aside = (load.position - self.route.end()).perp(&down);
        let drift = load.velocity.perp(&down);
        self.distance(cursor, sim) < 0.6 + self.windage(cursor, sim).norm()
            && aside.abs().max((aside + drift * 0.5).abs()) < self.leeway
    }

    /// Pays out cable, at half speed for a delicate load that is nearly down.
    pub(super) fn lower(
        &self,
        cursor: &Cursor,
        sim: &Sim,
        pilot: usize,
        variation: Variation,
    ) -> Input {
        let paid_out = sim.ship(pilot).cable.map_or(0.0, Cable::length);
        let extra_descent =
            self.vehicle.down * (self.extra_descent - (grapple::LONGEST - paid_out) / 2.0).max(0.0);
        let station = self.route.end()
            + self.wing(pilot)
            + self.windage(cursor, sim)
            + extra_descent
            + variation.shift;
        let input = controller::steer(
            sim,
            pilot,
            &(station - sim.ship(pilot).pose.position, Vec2::zeros()),
        );
        let is_near =
            (self.load(sim).position - self.order.place(sim)).dot(&self.vehicle.down) > -2.5;
        if self.vehicle.is_delicate && is_near {
            press(input, sim, pilot, Action::ReelOut)
        } else {
            input.with(Action::ReelOut)
        }
    }

    /// The ship's offset at the end of the route that compensates for wind on the load.
    pub(super) fn windage(&self, cursor: &Cursor, sim: &Sim) -> Vec2 {
        let is_placing = matches!(self.order.errand, Errand::Put(_) | Errand::Drop(_))
            && self.route.length() - cursor.along < 3.0;
        let load =
            self.vehicle.load.map(|cargo| sim.body(cargo)).filter(|it| it.is_present && is_placing);
        let (Some(load), Some(cable)) = (load, sim.ship(self.order.crew.lead()).cable) else {
            return Vec2::zeros();
        };
        let hang =
            sim.pull_on(load.pose.position, load.mass).try_normalize(0.5).unwrap_or_default()
                * cable.length();
        self.vehicle.down * hang.dot(&self.vehicle.down) - hang
    }

    /// Whether the load is an explosive crate that is meant to go off.
    pub fn spends_load(&self, sim: &Sim) -> bool {
        let at_depot =
            sim.pads_of(PadKind::Depot).any(|depot| depot.contains(self.order.place(sim)));
        matches!(self.order.errand, Errand::Drop(_) | Errand::Throw(_))
            && self.vehicle.load.is_some_and(|cargo| sim.body(cargo).is_explosive())
            && !at_depot
    }

    pub(super) fn may_let_go(&self, cursor: &Cursor, sim: &Sim) -> bool {
        let load = self.load(sim);
        let stooped = (self.order.crew.centre(sim) - self.route.end()).dot(&self.vehicle.down);
        let paid_out = |cable: &Cable| {
            cable.length() >= grapple::LONGEST && stooped > self.extra_descent - 0.3
        };
        if cursor.phase == Progress::Finishing
            && sim.ship(self.order.crew.lead()).cable.is_none_or(paid_out)
        {
            return true;
        }
        match self.order.errand {
            Errand::Drop(point) => {
                (load.position - point).norm() < 0.4 && load.velocity.norm() < 3.5
            }
            Errand::Put(area) => {
                let height = area.max.y - cargo::SIZE / 2.0 - load.position.y;
                let impact = (load.velocity.norm_squared()
                    + 2.0 * sim.gravity().norm() * height.max(0.0))
                .sqrt();
                let rest = load.position + Vec2::x() * load.velocity.x * 0.7;
                let inside = |x: f64| (area.min.x + 0.2..area.max.x - 0.2).contains(&x);
                (-0.1..MAX_RELEASE_HEIGHT).contains(&height)
                    && if self.vehicle.is_delicate {
                        impact < cargo::FRAGILE_SAFE * 0.85
                    } else {
                        load.velocity.norm() < 3.4
                    }
                    && inside(load.position.x)
                    && inside(rest.x)
                    && sim.terrain().cast(load.position, rest).is_none()
            }
            _ => false,
        }
    }

    /// Whether the load has been released and has come to rest, or has been removed.
    pub(super) fn is_released(&self, sim: &Sim) -> bool {
        self.vehicle.load.is_none_or(|cargo| {
            !sim.body(cargo).is_present
                || (!sim.is_hooked(cargo)
                    && sim.body(cargo).status == BodyStatus::Intact
                    && sim.crate_is_still(cargo)
                    && sim.is_touching(cargo))
        })
    }

    pub(super) fn is_put(&self, sim: &Sim, area: Aabb) -> bool {
        let at = self.load(sim).position;
        if self.spends_load(sim) {
            return self.vehicle.load.and_then(|cargo| sim.body(cargo).present()).is_none()
                && area.grown(1.0).contains(at);
        }
        let awaits_delivery = self.vehicle.load.is_some_and(|cargo| {
            sim.body(cargo).is_cargo
                && sim.body(cargo).is_present
                && sim.pads_of(PadKind::Depot).any(|depot| depot.contains(at))
        });
        self.is_released(sim) && area.grown(0.1).contains(at) && !awaits_delivery
    }
}
