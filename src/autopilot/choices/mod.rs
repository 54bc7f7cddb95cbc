//! Candidate plans for what to do next, best first.

mod goals;
mod list;
mod obstacles;
mod stops;

use std::cell::RefCell;
use std::collections::VecDeque;

use super::clearance::ClearanceMap;
use super::errand::{Crew, Errand, Order, Orders};
use super::leg::{Leg, LegError, LegStart};
use super::vehicle::{SPREAD, Vehicle};
use crate::geometry::{Aabb, Vec2};
use crate::level::tuning::cargo::RETURN_TICKS;
use crate::sim::{BodyStatus, Outcome, Sim};

/// How many of the nearest crates, depots or pads are compared.
const SHORTLIST: usize = 5;

/// Steps to take one after another.
pub type Plan = VecDeque<Orders>;

/// The plans to try from one sim. Each tier is computed only when the earlier tiers have failed.
pub struct Choices<'a> {
    pub sim: Sim,
    pub clearance: ClearanceMap<'a>,
    /// The multiplier on a leg's estimated fuel.
    caution: f64,
    /// The rest of the plan that led here, or `None` at the start of a search.
    current_plan: Option<Plan>,
    tiers: std::array::IntoIter<Tier, 4>,
    /// The current tier's plans, and the next plan's variants with and without supply stops.
    waiting: VecDeque<Plan>,
    ready: VecDeque<Plan>,
    /// The orders for which no route was found.
    errors: RefCell<Vec<(LegError, LegStart)>>,
}

#[derive(Clone, Copy)]
enum Tier {
    /// Continue the current plan, or work toward a goal.
    Direct,
    /// Clear whatever blocks the direct plans.
    Unblock,
    /// Try any key or switch, in case it helps.
    Guesses,
    /// Scuttle a ship that the player handed over in a hopeless state.
    LastResort,
}

/// A plan that gets a crate onto the cable.
struct Fetch {
    plan: Plan,
    crew: Crew,
    then: LegStart,
    /// In tiles.
    cost: f64,
}

impl<'a> Choices<'a> {
    pub fn new(
        sim: &Sim,
        clearance: ClearanceMap<'a>,
        caution: f64,
        current_plan: Option<Plan>,
    ) -> Self {
        Self {
            sim: sim.clone(),
            clearance,
            caution,
            current_plan,
            tiers: [Tier::Direct, Tier::Unblock, Tier::Guesses, Tier::LastResort].into_iter(),
            waiting: VecDeque::new(),
            ready: VecDeque::new(),
            errors: RefCell::default(),
        }
    }

    /// The first order for which no route was found.
    pub fn error(&self) -> Option<LegError> {
        self.errors.borrow().first().map(|&(error, _)| error)
    }

    fn tier(&mut self, tier: Tier) -> Vec<Plan> {
        let sim = &self.sim;
        let taking_over = self.current_plan.is_none() && sim.tick() > 0;
        let revive = |pilot| Plan::from([vec![Errand::Revive.by(Crew::One(pilot))]]);
        let wreck = sim.ships().position(|ship| !ship.is_present);
        let rest = self.current_plan.clone().unwrap_or_else(|| list::plan(sim));
        match (tier, wreck) {
            _ if sim.outcome() == Outcome::Lost => Vec::new(),
            (Tier::Direct, Some(wreck)) => vec![revive(wreck)],
            (_, Some(_)) => Vec::new(),
            (Tier::Direct, _) if rest.is_empty() => self.goal_plans(),
            (Tier::Direct, _) => {
                let is_open = rest[0].iter().all(|&order| self.leg_from_here(order).is_some());
                // The level's errand list may not suit the state that the player left.
                let unlisted = if taking_over { self.goal_plans() } else { Vec::new() };
                is_open.then_some(rest).into_iter().chain(unlisted).collect()
            }
            (Tier::Unblock, _) => self.followed_by(self.clearing_plans(), &rest),
            (Tier::Guesses, _) => self.followed_by(self.guesses(), &rest),
            (Tier::LastResort, _) if taking_over && sim.lives() > 1 => {
                (0..sim.pilots()).map(revive).collect()
            }
            (Tier::LastResort, _) => Vec::new(),
        }
    }

    /// Appends `rest` to each of `plans`, and omits those that would drop a load that `rest` needs.
    fn followed_by(&self, mut plans: Vec<Plan>, rest: &Plan) -> Vec<Plan> {
        let drops = |order: &Order| {
            matches!(
                order.errand,
                Errand::Hook { .. } | Errand::Put(_) | Errand::Drop(_) | Errand::Throw(_)
            ) && self.sim.ship(order.crew.lead()).load.is_some()
        };
        plans.retain(|plan| rest.is_empty() || !plan.iter().flatten().any(drops));
        plans.iter_mut().for_each(|plan| plan.extend(rest.iter().cloned()));
        plans
    }

    /// A plan for each of the nearest crates that can be taken to a depot.
    fn hauls(&self) -> Vec<Plan> {
        let sim = &self.sim;
        let cargo = sim.crates_left().filter(|&cargo| sim.body(cargo).is_cargo);
        let cargo =
            nearest_first(cargo, sim.ship(0).pose.position, |&cargo| sim.body(cargo).pose.position);
        let hauls = cargo.into_iter().map(|cargo| {
            let fetches = self.fetches(cargo).into_iter();
            fetches.filter_map(|fetch| self.haul(fetch)).collect::<Vec<_>>()
        });
        let mut plans =
            cheapest_first(hauls.filter(|hauls| !hauls.is_empty()).take(SHORTLIST).flatten());
        if sim
            .bodies()
            .any(|cargo| matches!(cargo.status, BodyStatus::Lit(_) | BodyStatus::Returning(_)))
        {
            plans.push(Plan::from([vec![Errand::Wait(RETURN_TICKS * 2).by(Crew::One(0))]]));
        }
        plans
    }

    fn haul(&self, Fetch { mut plan, crew, then, cost }: Fetch) -> Option<(f64, Plan)> {
        let depots =
            nearest_first(self.sim.depots_for(then.load?).iter().copied(), then.at, Aabb::centre);
        let legs =
            depots.into_iter().filter_map(|depot| self.leg(Errand::Put(depot).by(crew), then));
        let leg = legs.take(SHORTLIST).min_by(|a, b| a.length().total_cmp(&b.length()))?;
        plan.push_back(vec![leg.order]);
        Some((cost, plan))
    }

    /// The ways to get a crate on the cable: by either ship, or if it takes both, by both.
    fn fetches(&self, cargo: usize) -> Vec<Fetch> {
        /// The cost of lifting a ship or a crate off a switch, in tiles of detour.
        const SWITCH_RELEASE_COST: f64 = 1000.0;
        let sim = &self.sim;
        let tandem = needs_tandem(sim, cargo);
        let crews: Vec<_> =
            if tandem { vec![Crew::Tandem] } else { (0..sim.pilots()).map(Crew::One).collect() };
        let fetch = |crew: Crew| {
            if crew.pilots().all(|pilot| sim.ship(pilot).load == Some(cargo)) {
                let then = LegStart { at: crew.centre(sim), load: Some(cargo) };
                return Some(Fetch { plan: Plan::new(), crew, then, cost: 0.0 });
            }
            let step = hooking(sim, cargo, crew);
            let legs: Vec<_> =
                step.iter().map(|&order| self.leg_from_here(order)).collect::<Option<_>>()?;
            let at = legs.iter().map(|leg| leg.end().at).sum::<Vec2>() / legs.len() as f64;
            let lifted = [crew.centre(sim), sim.body(cargo).pose.position];
            let switches =
                lifted.into_iter().filter(|&body| sim.switch_under(body).is_some()).count();
            let cost = legs[0].length() + SWITCH_RELEASE_COST * switches as f64;
            Some(Fetch {
                plan: Plan::from([step]),
                crew,
                then: LegStart { at, load: Some(cargo) },
                cost,
            })
        };
        crews.into_iter().filter_map(fetch).collect()
    }

    fn leg_from_here(&self, order: Order) -> Option<Leg> {
        self.leg(order, LegStart::of(&self.sim, &order))
    }

    fn leg(&self, order: Order, start: LegStart) -> Option<Leg> {
        let leg = Leg::find(&self.sim, &self.clearance, order, start);
        leg.map_err(|error| self.errors.borrow_mut().push((error, start))).ok()
    }

    /// Like `leg`, but records no error. For legs that are only being compared.
    fn way(&self, order: Order, start: LegStart) -> Option<Leg> {
        Leg::find(&self.sim, &self.clearance, order, start).ok()
    }
}

impl Iterator for Choices<'_> {
    type Item = Plan;

    fn next(&mut self) -> Option<Plan> {
        while self.ready.is_empty() && !self.clearance.control.is_cancelled() {
            if let Some(plan) = self.waiting.pop_front() {
                self.ready = self.with_stops(plan).into();
            } else {
                let tier = self.tiers.next()?;
                self.waiting = self.tier(tier).into();
            }
        }
        self.ready.pop_front().map(|plan| self.with_parking(plan))
    }
}

fn needs_tandem(sim: &Sim, cargo: usize) -> bool {
    let alone = Errand::Hook { cargo, aside: 0.0 }.by(Crew::One(0));
    sim.pilots() > 1 && !Vehicle::new(sim, &alone, Some(cargo)).can_climb()
}

/// The step in which `crew` hooks a crate. Two ships keep the sides that they are on.
fn hooking(sim: &Sim, cargo: usize, crew: Crew) -> Orders {
    let hook = |pilot, aside| Errand::Hook { cargo, aside }.by(Crew::One(pilot));
    match crew {
        Crew::One(pilot) => vec![hook(pilot, 0.0)],
        Crew::Tandem => {
            let aside =
                SPREAD * (sim.ship(0).pose.position.x - sim.ship(1).pose.position.x).signum();
            vec![hook(0, aside), hook(1, -aside)]
        }
    }
}

fn nearest_first<T>(
    items: impl Iterator<Item = T>,
    from: Vec2,
    place: impl Fn(&T) -> Vec2,
) -> Vec<T> {
    cheapest_first(items.map(|item| ((place(&item) - from).norm(), item)))
}

fn cheapest_first<T>(items: impl Iterator<Item = (f64, T)>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_by(|a, b| a.0.total_cmp(&b.0));
    items.into_iter().map(|(_, item)| item).collect()
}
