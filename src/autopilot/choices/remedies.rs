//! Plans that remove the cause of an earlier failure in flight.

use super::{Choices, Plan, SHORTLIST, cheapest_first, nearest_first};
use crate::autopilot::errand::{Errand, FailureCause, Trouble};
use crate::autopilot::leg::Leg;
use crate::geometry::{Aabb, Vec2, heading};
use crate::sim::objects::barrier::{Barrier, Trigger};
use crate::terrain::{cell_at, cells_between};

/// Tiles from a failure within which a gate or a rod may be its cause.
const NEAR: f64 = 5.0;
/// A way through crumbling rock is a short cut if it is less than this share of the way round.
const SHORT_CUT: f64 = 0.7;
/// Tiles that one swing is to cover.
const SWING_LENGTH: f64 = 11.0;

impl Choices<'_> {
    pub(super) fn remedies(&self, trouble: &Trouble) -> Vec<Plan> {
        self.without_errors(|| match trouble.cause {
            FailureCause::Dry => {
                self.short_cuts(trouble).into_iter().chain(self.swings(trouble)).collect()
            }
            _ => self.jams(trouble).into_iter().chain(self.shields(trouble)).collect(),
        })
    }

    /// Plans that hold a barrier open with a crate: on its switch, or in its way.
    fn jams(&self, trouble: &Trouble) -> Vec<Plan> {
        let machinery = self.sim.machinery();
        let is_near = |it: &&Barrier| {
            !it.is_jammed && (it.area.nearest(trouble.at) - trouble.at).norm() < NEAR
        };
        let places = |barrier: &Barrier| match barrier.trigger {
            Trigger::Switch(link) => {
                let switches = machinery.switches.iter().filter(|it| it.link == link);
                let is_held_by_ballast = |area: &Aabb| {
                    self.sim
                        .bodies()
                        .any(|it| it.is_present && !it.is_cargo && area.contains(it.pose.position))
                };
                let areas: Vec<_> = switches.map(|switch| switch.area).collect();
                if areas.iter().any(is_held_by_ballast) { Vec::new() } else { areas }
            }
            Trigger::Rod(..) | Trigger::Timer(_) => self.floors_in(barrier.area),
            _ => Vec::new(),
        };
        let places = machinery.barriers.iter().filter(is_near).flat_map(places).take(SHORTLIST);
        cheapest_first(places.flat_map(|area| self.crate_on_floor_plans(area)))
            .into_iter()
            .take(3)
            .collect()
    }

    /// Each stretch of floor in `area`.
    fn floors_in(&self, area: Aabb) -> Vec<Aabb> {
        let cells = cells_between(cell_at(area.min), cell_at(area.max).map(|along| along - 1));
        let floors: Vec<_> = cells.filter(|&cell| self.is_floor(cell)).collect();
        let runs = floors.chunk_by(|a, b| b[0] == a[0] + 1 && b[1] == a[1]);
        runs.map(|run| super::area_of(run[0]).joined(super::area_of(run[run.len() - 1]))).collect()
    }

    /// Plans that put a crate over the muzzle of a blaster that fires at the place, or tow one past it.
    fn shields(&self, trouble: &Trouble) -> Vec<Plan> {
        let (sim, at) = (&self.sim, trouble.at);
        if trouble.cause != FailureCause::Harm
            || self.clearance.forecast.danger(at + sim.down() * 2.0) < 0.3
        {
            return Vec::new();
        }
        let fires_up = |facing: f64| heading(facing).dot(&sim.down()) < -0.9;
        let blasters = sim.machinery().blasters.iter().filter(|it| fires_up(it.facing()));
        let muzzles =
            nearest_first(blasters.map(|it| it.position), at, |&it: &Vec2| it).into_iter().take(2);
        let lids = muzzles.map(|muzzle| super::area_of(cell_at(muzzle - sim.down())));
        let mut plans = cheapest_first(lids.flat_map(|area| self.crate_on_floor_plans(area)));

        let beyond = trouble.place - sim.down() * 5.0;
        let tows = self.sturdy_bodies().into_iter().take(2).flat_map(|body| self.fetches(body));
        plans.extend(
            tows.filter(|_| trouble.start.load.is_none())
                .filter_map(|it| self.then(it, &[Errand::Fly(beyond)]))
                .take(1),
        );
        plans
    }

    /// A plan that swings from the roof, in stages, to where the ship had too little fuel to fly.
    fn swings(&self, trouble: &Trouble) -> Option<Plan> {
        let (order, is_empty) = (trouble.order, trouble.start.load.is_none());
        let Errand::Land(area) = order.errand else { return None };
        let leg = self
            .leg_from_here(order)
            .filter(|it| is_empty && it.burn() > order.crew.fuel(&self.sim))?;
        let spacing = leg.way.len().div_ceil((leg.length() / SWING_LENGTH).ceil() as usize).max(1);
        let stages = leg.way.iter().step_by(spacing).skip(1).map(|&point| Aabb::around(point, 0.5));
        let errands = stages.chain([area]).map(Errand::Swing).chain([order.errand]);
        Some(errands.map(|errand| vec![errand.by(order.crew)]).collect())
    }

    fn short_cuts(&self, trouble: &Trouble) -> Vec<Plan> {
        let open = self.sim.without_obstacles();
        let clearance = self.clearance.optimistic(open.terrain().tiles(), 0.0);
        let round =
            self.way(trouble.order, trouble.start).map_or(f64::INFINITY, |leg| leg.length());
        let through = Leg::find(&open, &clearance, trouble.order, trouble.start).ok();
        through
            .filter(|leg| leg.length() < SHORT_CUT * round)
            .map(|leg| self.opening_plans(&leg))
            .unwrap_or_default()
    }
}
