//! Finds what stands in the way of an errand, and what would open it.
//!
//! The errand is routed again with every gate open and the crumbling rock gone. The first thing that
//! blocks this route is the obstacle. If opening it is also blocked, the same analysis repeats.

use super::{Choices, Fetch, Plan, SHORTLIST, cheapest_first, nearest_first};
use crate::autopilot::clearance::is_locked;
use crate::autopilot::errand::{Crew, Errand, FailureCause, Order};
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
        let clearance = self.clearance.optimistic(open.terrain().tiles());

        let (mut obstacles, mut plans) = (Vec::new(), Vec::new());
        for index in 0..MAX_ANALYSED {
            let Some((error, start)) = self.errors.borrow().get(index).copied() else { break };
            let leg = Leg::find(&open, &clearance, error.order, start).ok();
            let Some((obstacle, at, before)) = leg.and_then(|leg| self.obstacle(&leg)) else {
                continue;
            };
            self.errors.borrow_mut()[index].0 =
                LegError { cause: FailureCause::Barred, reached: at, ..error };
            if !obstacles.contains(&obstacle) {
                obstacles.push(obstacle);
                plans.extend(match obstacle {
                    Obstacle::Locked(link) => self.plans_toward(link),
                    Obstacle::Crumbling(cell) => {
                        self.blasting_plans(error.order.crew, cell, before)
                    }
                });
            }
        }
        plans
    }

    /// Plans that try any key or switch: one may stop a blaster, or hold a gate for another ship.
    pub(super) fn guesses(&self) -> Vec<Plan> {
        let error_count = self.errors.borrow().len();
        let plans = self.link_plans(|_| true);
        self.errors.borrow_mut().truncate(error_count);
        plans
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

        let locks =
            sim.machinery().barriers.iter().filter(|it| is_locked(it, sim)).filter_map(|barrier| {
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
        let switches =
            sim.machinery().switches.iter().filter(|switch| wanted(switch.link) && !switch.is_on);
        let mut switches = nearest_first(switches, from, |switch| switch.area.centre());
        switches.truncate(SHORTLIST);

        let visits = |errand: Errand| {
            let orders = (0..sim.pilots()).map(move |pilot| errand.by(Crew::One(pilot)));
            let legs = orders.filter_map(|order| self.leg_from_here(order));
            legs.map(|leg| (leg.length(), Plan::from([vec![leg.order]])))
        };
        let mut plans = cheapest_first(keys.flat_map(|key| visits(Errand::Fly(key.position))));
        let with_crate =
            cheapest_first(switches.iter().flat_map(|switch| self.crate_on_switch_plans(switch)));
        let standing = cheapest_first(
            switches
                .iter()
                .filter(|switch| self.is_worth_standing_on(switch))
                .flat_map(|switch| visits(Errand::Land(switch.area))),
        );
        plans.extend(with_crate.into_iter().chain(standing));
        plans
    }

    /// Whether there is another ship to let through, or a gate slow enough to race to.
    fn is_worth_standing_on(&self, switch: &Switch) -> bool {
        /// Tiles a second, from a standing start.
        const SPRINT: f64 = 10.0;
        let can_race = |gate: &Barrier| {
            let seconds = gate.leaves().map(|leaf| leaf.length).fold(0.0, f64::max) / gate.speed;
            matches!(gate.trigger, Trigger::Switch(link) | Trigger::Sluice(link, _) | Trigger::Rod(_, Some((link, _))) if link == switch.link)
                && (gate.area.centre() - switch.area.centre()).norm() < seconds * SPRINT
        };
        self.sim.pilots() > 1 || self.sim.machinery().barriers.iter().any(can_race)
    }

    /// Plans that put a crate on a switch, with their costs.
    fn crate_on_switch_plans(&self, switch: &Switch) -> Vec<(f64, Plan)> {
        /// The cost, in tiles of detour, of using cargo. Unlike ballast, it must be fetched again.
        const CARGO_COST: f64 = 200.0;
        let sim = &self.sim;
        let penalty = |cargo: usize| if sim.body(cargo).is_cargo { CARGO_COST } else { 0.0 };
        let distance = |cargo| (sim.body(cargo).pose.position - switch.area.centre()).norm();
        let crates = cheapest_first(
            sim.crates_left().map(|cargo| (distance(cargo) + penalty(cargo), cargo)),
        );
        let to_plan = |Fetch { mut plan, crew, then, cost }| {
            let leg = self.leg(Errand::Put(switch.area).by(crew), then)?;
            plan.push_back(vec![leg.order]);
            Some((cost + leg.length() + penalty(then.load?), plan))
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
        let mut plans = Vec::new();
        for fetch in bombs.take(SHORTLIST).flat_map(|cargo| self.fetches(cargo)).take(2) {
            for errands in &deliveries {
                let orders: Vec<Order> =
                    errands.iter().map(|errand| errand.by(fetch.crew)).collect();
                if self.way(orders[0], fetch.then).is_some() {
                    plans.push(
                        fetch
                            .plan
                            .iter()
                            .cloned()
                            .chain(orders.into_iter().map(|it| vec![it]))
                            .collect(),
                    );
                }
            }
        }
        plans
    }
}
