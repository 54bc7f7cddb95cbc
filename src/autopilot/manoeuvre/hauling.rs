//! Picking a crate up, and setting it down.

use super::{Cursor, Manoeuvre, Progress, press, release_load};
use crate::autopilot::clearance::ClearanceMap;
use crate::autopilot::controller::{self, Command};
use crate::autopilot::errand::Errand;
use crate::autopilot::load::Load;
use crate::autopilot::variation::Variation;
use crate::autopilot::vehicle::Vehicle;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::PadKind;
use crate::level::tuning::{cargo, grapple};
use crate::physics::{Cable, Ground, TICK};
use crate::sim::{Action, BodyStatus, Hook, Pose, Sim};

/// The greatest height, in tiles, from which a crate is released when setting it down.
const MAX_RELEASE_HEIGHT: f64 = 0.9;
/// After this many seconds over a place, a load may be this many more tiles off it each second.
const IMPATIENCE: (f64, f64) = (2.0, 0.15);

pub fn hook(command: Command, sim: &Sim, pilot: usize, load: Load, near: bool) -> Command {
    match sim.ship(pilot).hook {
        Hook::Holding { .. } if Load::on_cable(sim, pilot) != Some(load) => {
            release_load(command, sim, pilot)
        }
        Hook::Stowed | Hook::Returning(_) if near && sim.aim(pilot) == load.target() => {
            press(command, sim, pilot, Action::Grapple)
        }
        Hook::Stowed | Hook::Returning(_)
            if near && sim.targets(pilot).contains(&load.target()) =>
        {
            press(command, sim, pilot, Action::ReelOut)
        }
        _ => command,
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

impl Cursor {
    /// The extra tiles by which a load may miss its place.
    fn impatience(&self) -> f64 {
        IMPATIENCE.1 * (f64::from(self.nearby) * TICK - IMPATIENCE.0).max(0.0)
    }
}

impl Manoeuvre {
    pub(super) fn load(&self, sim: &Sim) -> Pose {
        self.load_index().map(|cargo| sim.body(cargo).pose).unwrap_or_default()
    }

    /// Whether the load hangs steady over its place, or is in the shaft that leads there.
    pub(super) fn may_lower(&self, cursor: &Cursor, sim: &Sim) -> bool {
        let (load, down) = (self.load(sim), self.vehicle.down);
        let aside = (load.position - self.route.end()).perp(&down);
        let drift = load.velocity.perp(&down);
        let impatience = cursor.impatience();
        self.distance(cursor, sim) < 0.6 + impatience + self.windage(cursor, sim).norm()
            && aside.abs().max((aside + drift * 0.5).abs()) < self.leeway + impatience
    }

    /// Whether the load is being lowered, and has come to rest on something well above its place.
    pub fn is_snagged(&self, cursor: &Cursor, sim: &Sim) -> bool {
        let (Errand::Put(area), Some(load)) = (self.order.errand, self.load_index()) else {
            return false;
        };
        let is_slack = |cable: &Cable| cable.length() - cable.span() > 0.5;
        cursor.phase == Progress::Finishing
            && sim.ship(self.order.crew.lead()).cable.is_some_and(is_slack)
            && area.max.y - sim.bottom_of(load) > MAX_RELEASE_HEIGHT
    }

    /// Pays out cable, at half speed for a delicate load that is nearly down.
    pub(super) fn lower(
        &self,
        cursor: &Cursor,
        sim: &Sim,
        pilot: usize,
        variation: Variation,
    ) -> Command {
        let paid_out = sim.ship(pilot).cable.map_or(0.0, Cable::length);
        let extra_descent =
            self.vehicle.down * (self.extra_descent - (grapple::LONGEST - paid_out) / 2.0).max(0.0);
        let station = self.route.end()
            + self.wing(pilot)
            + self.windage(cursor, sim)
            + extra_descent
            + variation.shift;
        let command = controller::steer(
            sim,
            pilot,
            &(station - sim.ship(pilot).pose.position, Vec2::zeros()),
        );
        let is_near =
            (self.load(sim).position - self.order.place(sim)).dot(&self.vehicle.down) > -2.5;
        if self.vehicle.is_delicate && is_near {
            press(command, sim, pilot, Action::ReelOut)
        } else {
            command.with(Action::ReelOut)
        }
    }

    /// The ship's offset at the end of the route that compensates for wind on the load.
    pub(super) fn windage(&self, cursor: &Cursor, sim: &Sim) -> Vec2 {
        let is_placing = matches!(self.order.errand, Errand::Put(_) | Errand::Drop(_))
            && self.route.length() - cursor.along < 3.0;
        let load =
            self.load_index().map(|cargo| sim.body(cargo)).filter(|it| it.is_present && is_placing);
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
            && self.load_index().is_some_and(|cargo| sim.body(cargo).is_explosive())
            && !at_depot
    }

    pub(super) fn may_let_go(&self, cursor: &Cursor, sim: &Sim) -> bool {
        let load = self.load(sim);
        let stooped = (self.order.crew.centre(sim) - self.route.end()).dot(&self.vehicle.down);
        let paid_out = |cable: &Cable| {
            cable.length() >= grapple::LONGEST
                && stooped > self.extra_descent - 0.3 - cursor.impatience() / 4.0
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
                let height = area.max.y - self.load_index().map_or(0.0, |body| sim.bottom_of(body));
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
        self.load_index().is_none_or(|cargo| {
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
            return self.load_index().and_then(|cargo| sim.body(cargo).present()).is_none()
                && area.grown(1.0).contains(at);
        }
        let Some(body) = self.load_index().map(|body| sim.body(body)) else { return true };
        let is_delivery = body.is_cargo
            && !sim.is_hauled()
            && sim.depots_for(body.index).iter().any(|it| it.contains(area.centre()));
        let foot = vec2(at.x, at.y.max(sim.bottom_of(body.index) - cargo::SIZE / 2.0));
        body.status == BodyStatus::Delivered
            || !is_delivery && self.is_released(sim) && area.grown(0.1).contains(foot)
    }
}
