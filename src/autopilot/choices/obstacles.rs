//! Finds what stands in the way of an errand, and what would open it.
//!
//! The errand is routed again with every gate open and the crumbling rock gone. The first thing that
//! blocks this route is the obstacle. If opening it is also blocked, the same analysis repeats.

use super::{Choices, Fetch, Plan, SHORTLIST, cheapest_first, nearest_first};
use crate::autopilot::clearance::{can_race, holder, is_locked};
use crate::autopilot::errand::{Crew, Errand, FailureCause};
use crate::autopilot::leg::{Leg, LegError};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::Link;
use crate::sim::objects::barrier::{Barrier, Trigger};
use crate::sim::objects::switch::Switch;
use crate::terrain::{Cell, Tile, cell_at, cells_around, centre_of};

/// The most failed errands that are analysed at one time.
const MAX_ANALYSED: usize = 12;
/// Tiles. An explosive crate that falls this far goes off.
const BOMBING_HEIGHT: f64 = 4.5;

/// The cost of assuming that a solid tile can be removed.
const CLOSED_COST: f64 = 30.0;
/// Tiles from a load within which another may hide it from the hook, and how far that is taken away.
const COVERING: f64 = 1.6;
const CLEARING: i32 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Locked(Link),
    Crumbling(Cell),
}

impl Choices<'_> {
    /// Plans that clear the way for the orders that had no route.
    pub(super) fn clearing_plans(&self) -> Vec<Plan> {
        if self.errors.borrow().is_empty() {
            return Vec::new();
        }
        let open = self.sim.without_obstacles();
        let clearance = self.clearance.optimistic(open.terrain().tiles(), CLOSED_COST);

        let (mut obstacles, mut plans) = (Vec::new(), Vec::new());
        for index in 0..MAX_ANALYSED {
            let Some((error, start)) = self.errors.borrow().get(index).copied() else { break };
            let leg = Leg::find(&open, &clearance, error.order, start).ok();
            if let (None, Errand::Hook { load, .. }) = (&leg, error.order.errand)
                && let Some(cover) = self.cover_of(load.body)
            {
                let reached = self.sim.body(cover).pose.position;
                self.errors.borrow_mut()[index].0 =
                    LegError { cause: FailureCause::Covered, reached, ..error };
                plans.extend(self.without_errors(|| self.moving_plans(cover)));
            }
            let Some(((obstacle, at, _), leg)) =
                leg.and_then(|leg| Some((self.obstacle(&leg)?, leg)))
            else {
                continue;
            };
            self.errors.borrow_mut()[index].0 =
                LegError { cause: FailureCause::Barred, reached: at, ..error };
            if !obstacles.contains(&obstacle) {
                obstacles.push(obstacle);
                plans.extend(self.opening_plans(&leg));
            }
        }
        plans
    }

    /// Plans that remove the first obstacle on an optimistic leg.
    pub(super) fn opening_plans(&self, leg: &Leg) -> Vec<Plan> {
        match self.obstacle(leg) {
            Some((Obstacle::Locked(link), ..)) => self.plans_toward(link),
            Some((Obstacle::Crumbling(cell), _, before)) => {
                self.blasting_plans(leg.order.crew, cell, before)
            }
            None => Vec::new(),
        }
    }

    /// The top one of the crates that are piled on `body` or against it.
    fn cover_of(&self, body: usize) -> Option<usize> {
        let (sim, down) = (&self.sim, self.sim.down());
        let at = |body: usize| sim.body(body).pose.position;
        let highest_near = |&under: &usize| {
            let is_on = |&it: &usize| {
                (at(it) - at(under)).norm() < COVERING && (at(under) - at(it)).dot(&down) > 0.4
            };
            nearest_first(sim.crates_left().filter(is_on), at(under), |&it| at(it)).first().copied()
        };
        std::iter::successors(highest_near(&body), highest_near).last()
    }

    /// Plans that set `body` down on a free floor nearby.
    fn moving_plans(&self, body: usize) -> Vec<Plan> {
        let (sim, at) = (&self.sim, self.sim.body(body).pose.position);
        let is_free = |area: &Aabb| {
            self.clearance.room_among_bodies(area.centre() - vec2(0.0, 1.5)) > 1.9
                && sim.pads().iter().all(|(_, pad)| !pad.overlaps(area))
        };
        let floors =
            nearest_first(self.floors_near(at, CLEARING).filter(is_free), at, Aabb::centre);
        let put = |floor| {
            self.fetches(body).into_iter().find_map(|it| self.then(it, &[Errand::Put(floor)]))
        };
        floors.into_iter().take(SHORTLIST).filter_map(put).take(1).collect()
    }

    /// Plans that try any key or switch: one may stop a blaster, or hold a gate for another ship.
    pub(super) fn guesses(&self) -> Vec<Plan> {
        self.without_errors(|| self.link_plans(|_| true))
    }

    /// The first obstacle on an optimistic leg, its position, and the path up to it.
    fn obstacle(&self, leg: &Leg) -> Option<(Obstacle, Vec2, Vec<Vec2>)> {
        let (sim, end, place) = (&self.sim, leg.end().at, leg.order.place(&self.sim));
        let flown =
            leg.way.iter().skip(1).map(|&point| (point, !leg.vehicle.fits(&self.clearance, point)));
        let reached = (0..=32).map(|step| end.lerp(&place, f64::from(step) / 32.0));
        let line: Vec<_> =
            flown.chain(reached.map(|point| (point, self.clearance.room(point) < 0.4))).collect();
        let blocked = line.iter().position(|&(_, is_blocked)| is_blocked)?;
        let point = line[blocked].0;

        let locks = sim
            .machinery()
            .barriers
            .iter()
            .filter(|it| is_locked(it, sim) || holder(it, sim).is_some())
            .filter_map(|barrier| {
                Some((Obstacle::Locked(barrier.link()?), barrier.area.nearest(point)))
            });
        let near = cells_around(cell_at(point), 3);
        let crumbling = near.filter(|&cell| sim.terrain().tiles().get(cell) == Tile::Crumbling);
        let all = locks.chain(crumbling.map(|cell| (Obstacle::Crumbling(cell), centre_of(cell))));
        let (obstacle, at) = *nearest_first(all, point, |&(_, at)| at).first()?;
        Some((obstacle, at, line[..blocked].iter().map(|&(point, _)| point).collect()))
    }

    /// Plans that activate a `wanted` link: with its key, or with a crate or a ship on its switch.
    pub(super) fn link_plans(&self, wanted: impl Fn(Link) -> bool) -> Vec<Plan> {
        let (sim, from) = (&self.sim, self.sim.ship(0).pose.position);
        let keys = sim.machinery().pickups.iter().filter(|key| key.link.is_some_and(&wanted));
        let keys = nearest_first(keys, from, |key| key.position).into_iter().take(SHORTLIST);
        // A crate can take the place of a ship.
        let has_ship = |switch: &Switch| {
            sim.pilots() > 1
                && sim
                    .ships()
                    .any(|it| it.is_landed && switch.area.grown(0.4).contains(it.pose.position))
        };
        let switches = sim
            .machinery()
            .switches
            .iter()
            .filter(|it| wanted(it.link) && (!it.is_on || has_ship(it)));
        let mut switches = nearest_first(switches, from, |switch| switch.area.centre());
        switches.truncate(SHORTLIST);

        let visits = |errand: Errand| {
            let orders = (0..sim.pilots()).map(move |pilot| errand.by(Crew::One(pilot)));
            let legs = orders.filter_map(|order| self.leg_from_here(order));
            legs.map(|leg| (leg.length(), Plan::from([vec![leg.order]])))
        };
        let mut plans = cheapest_first(keys.flat_map(|key| visits(Errand::Fly(key.position))));
        let with_crate = cheapest_first(
            switches.iter().flat_map(|switch| self.crate_on_floor_plans(switch.area)),
        );
        let standing = cheapest_first(
            switches
                .iter()
                .filter(|switch| !switch.is_on && self.is_worth_standing_on(switch))
                .flat_map(|switch| visits(Errand::Land(switch.area))),
        );
        plans.extend(with_crate.into_iter().chain(standing));
        plans
    }

    /// Whether there is another ship to let through, or a gate slow enough to race to.
    fn is_worth_standing_on(&self, switch: &Switch) -> bool {
        let can_race = |gate: &Barrier| {
            matches!(gate.trigger, Trigger::Switch(link) | Trigger::Sluice(link, _) | Trigger::Rod(_, Some((link, _))) if link == switch.link)
                && can_race(gate, switch.area.centre())
        };
        self.sim.pilots() > 1 || self.sim.machinery().barriers.iter().any(can_race)
    }

    /// Plans that put a crate on the floor of `area`, with their costs.
    pub(super) fn crate_on_floor_plans(&self, area: Aabb) -> Vec<(f64, Plan)> {
        /// The cost, in tiles of detour, of using cargo. Unlike ballast, it must be fetched again.
        const CARGO_COST: f64 = 200.0;
        let sim = &self.sim;
        let penalty = |cargo: usize| if sim.body(cargo).is_cargo { CARGO_COST } else { 0.0 };
        let distance = |cargo| (sim.body(cargo).pose.position - area.centre()).norm();
        let crates = cheapest_first(
            sim.crates_left()
                .filter(|&it| {
                    !sim.is_jointed(it) && !area.grown(0.5).contains(sim.body(it).pose.position)
                })
                .map(|cargo| (distance(cargo) + penalty(cargo), cargo)),
        );
        let to_plan = |Fetch { mut plan, crew, then, cost }| {
            let leg = self.leg(Errand::Put(area).by(crew), then)?;
            plan.push_back(vec![leg.order]);
            Some((cost + leg.length() + penalty(then.load?.body), plan))
        };
        let fetches = crates.into_iter().take(2 * SHORTLIST).flat_map(|cargo| self.fetches(cargo));
        fetches.filter_map(to_plan).take(3).collect()
    }

    /// Plans that clear the crumbling rock at `cell`. `before` is the path up to it.
    fn blasting_plans(&self, crew: Crew, cell: Cell, before: Vec<Vec2>) -> Vec<Plan> {
        let sim = &self.sim;
        if sim.ship(crew.lead()).has_gun {
            let leg = self.leg_from_here(Errand::Shoot(centre_of(cell)).by(Crew::One(crew.lead())));
            return leg.map(|leg| Plan::from([vec![leg.order]])).into_iter().collect();
        }
        let Some(&face) = before.last() else { return Vec::new() };
        let Some(floor) = sim.obstacle(face, face + vec2(0.0, 4.0 * BOMBING_HEIGHT)) else {
            return Vec::new();
        };
        let foot = Aabb::spanning(floor.point - vec2(1.0, 1.0), floor.point + vec2(1.0, 0.0));
        let run_up =
            before.iter().rfind(|&point| (point - face).norm() > 7.0).unwrap_or(&before[0]);
        let deliveries = [
            vec![Errand::Drop(floor.point - vec2(0.0, BOMBING_HEIGHT))],
            vec![Errand::Fly(*run_up), Errand::Throw(foot)],
        ];

        let bombs = sim.crates_left().filter(|&cargo| sim.body(cargo).is_explosive());
        let bombs = nearest_first(bombs, face, |&cargo| sim.body(cargo).pose.position).into_iter();
        let fetches = bombs.take(SHORTLIST).flat_map(|cargo| self.fetches(cargo)).take(2);
        fetches
            .flat_map(|fetch| deliveries.iter().filter_map(move |it| self.then(fetch.clone(), it)))
            .collect()
    }
}
