//! Candidate plans for what to do next, best first.

mod goals;
mod list;
mod obstacles;
mod remedies;
mod rescues;
mod stops;
mod tricks;

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;

use super::clearance::ClearanceMap;
use super::errand::{Crew, Errand, Order, Orders, Trouble};
use super::leg::{Leg, LegError, LegStart};
use super::load::Load;
use super::survey::Survey;
use super::vehicle::{SPREAD, Vehicle};
use crate::geometry::{Aabb, Vec2};
use crate::level::tuning::cargo::RETURN_TICKS;
use crate::sim::{BodyStatus, Outcome, Sim};
use crate::terrain::{Cell, Side, Tile, cell_at, cells_around, centre_of};

/// How many of the nearest crates, depots or pads are compared.
const SHORTLIST: usize = 5;

/// The most crates that are looked through for some that can be hauled.
const MAX_COMPARED: usize = 60;

/// Steps to take one after another.
pub type Plan = VecDeque<Orders>;

/// A plan to try. A trick's is kept only if it changes what can be reached.
pub struct Choice {
    pub plan: Plan,
    pub is_trick: bool,
}

/// The plans to try from one sim. Each tier is computed only when the earlier tiers have failed.
pub struct Choices<'a> {
    pub sim: Sim,
    pub clearance: ClearanceMap<'a>,
    /// The multiplier on a leg's estimated fuel.
    caution: f64,
    needs_relic: bool,
    /// The rest of the plan that led here, or `None` at the start of a search that may use an errand list.
    current_plan: Option<Plan>,
    tiers: std::array::IntoIter<Tier, 6>,
    /// Where each trouble that has been considered happened.
    trouble_spots: Vec<Vec2>,
    survey: OnceCell<Survey>,
    /// The current tier's plans, and the next plan's variants with and without supply stops.
    waiting: VecDeque<Choice>,
    ready: VecDeque<Choice>,
    /// The orders for which no route was found.
    errors: RefCell<Vec<(LegError, LegStart)>>,
}

#[derive(Clone, Copy)]
enum Tier {
    /// Continue the current plan, or work toward a goal.
    Direct,
    /// Wait for liquid that is on the move.
    Flow,
    /// Clear whatever blocks the direct plans.
    Unblock,
    /// Try any key or switch, in case it helps.
    Guesses,
    Tricks,
    /// Scuttle a ship that the player handed over in a hopeless state.
    LastResort,
}

/// A plan that gets a crate onto the cable.
#[derive(Clone)]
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
        needs_relic: bool,
        current_plan: Option<Plan>,
    ) -> Self {
        Self {
            sim: sim.clone(),
            clearance,
            caution,
            needs_relic,
            current_plan,
            tiers: [
                Tier::Direct,
                Tier::Flow,
                Tier::Unblock,
                Tier::Guesses,
                Tier::Tricks,
                Tier::LastResort,
            ]
            .into_iter(),
            trouble_spots: Vec::new(),
            survey: OnceCell::new(),
            waiting: VecDeque::new(),
            ready: VecDeque::new(),
            errors: RefCell::default(),
        }
    }

    /// The first order for which no route was found.
    pub fn error(&self) -> Option<LegError> {
        self.errors.borrow().first().map(|&(error, _)| error)
    }

    pub fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::of(&self.sim, &self.clearance))
    }

    /// The steps that are left of the plan that led here, or of the level's list.
    pub fn rest(&self) -> Plan {
        self.current_plan.clone().unwrap_or_else(|| self.listed())
    }

    /// The next plan. Remedies for any `troubles` that are new to it come first.
    pub fn next(&mut self, troubles: &[Trouble]) -> Option<Choice> {
        let is_free = self.rest().is_empty() && self.sim.ships().all(|ship| ship.is_present);
        let new = troubles.get(self.trouble_spots.len()..).unwrap_or_default();
        self.trouble_spots.extend(new.iter().map(|trouble| trouble.at));
        let remedies: Vec<_> =
            new.iter().filter(|_| is_free).flat_map(|it| self.remedies(it)).collect();
        remedies
            .into_iter()
            .rev()
            .for_each(|plan| self.waiting.push_front(Choice { plan, is_trick: false }));
        while self.ready.is_empty() && !self.clearance.control.is_cancelled() {
            match self.waiting.pop_front() {
                Some(trick) if trick.is_trick => self.ready.push_back(trick),
                Some(Choice { plan, is_trick }) => {
                    self.ready = self
                        .with_stops(plan)
                        .into_iter()
                        .map(|plan| Choice { plan, is_trick })
                        .collect();
                }
                None => {
                    let tier = self.tiers.next()?;
                    let is_trick = matches!(tier, Tier::Flow | Tier::Tricks);
                    self.waiting =
                        self.tier(tier).into_iter().map(|plan| Choice { plan, is_trick }).collect();
                }
            }
        }
        self.ready.pop_front().map(|it| Choice { plan: self.with_parking(it.plan), ..it })
    }

    fn tier(&mut self, tier: Tier) -> Vec<Plan> {
        let sim = &self.sim;
        let taking_over = self.current_plan.is_none() && sim.tick() > 0;
        let revive = |pilot| Plan::from([vec![Errand::Revive.by(Crew::One(pilot))]]);
        let wreck = sim.ships().position(|ship| !ship.is_present);
        let rest = self.rest();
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
            (Tier::Flow, _) if sim.liquids().awake_amount() > 0.0 => {
                vec![Plan::from([vec![Errand::Wait(tricks::WAIT_TICKS).by(Crew::One(0))]])]
            }
            (Tier::Flow, _) => Vec::new(),
            (Tier::Tricks, _) => self.tricks(),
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
            (matches!(order.errand, Errand::Hook { .. }) || order.errand.lets_go())
                && self.sim.ship(order.crew.lead()).load.is_some()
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
        let hauls = cargo.into_iter().take(MAX_COMPARED).map(|cargo| {
            let fetches = self.fetches(cargo).into_iter();
            fetches.flat_map(|fetch| self.haul(fetch)).collect::<Vec<_>>()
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

    /// Plans that take a load to its nearest depot or, if it is too heavy to go just anywhere, to each.
    fn haul(&self, Fetch { plan, crew, then, cost }: Fetch) -> Vec<(f64, Plan)> {
        /// In tiles of detour, of each tile that a load must be dragged up.
        const OVERLOAD_COST: f64 = 50.0;
        let Some(load) = then.load else { return Vec::new() };
        let depots =
            nearest_first(self.sim.depots_for(load.body).iter().copied(), then.at, Aabb::centre);
        // A balloon is delivered by a ship that lands with it.
        let rises = load.rises(&self.sim);
        let errand = if rises { Errand::Land } else { Errand::Put };
        let legs = depots.into_iter().filter_map(|depot| self.leg(errand(depot).by(crew), then));
        let orders =
            cheapest_first(legs.take(SHORTLIST).map(|leg| {
                (leg.length() + OVERLOAD_COST * leg.overload(&self.clearance), leg.order)
            }));
        let count = if crew == Crew::Tandem || can_lift(&self.sim, load) { 1 } else { SHORTLIST };
        let wait = rises.then(|| Errand::Wait(tricks::WAIT_TICKS).by(crew));
        let steps = |order| [order].into_iter().chain(wait).map(|order| vec![order]);
        orders
            .into_iter()
            .take(count)
            .map(|it| (cost, plan.iter().cloned().chain(steps(it)).collect()))
            .collect()
    }

    /// The plan of `fetch` and then `errands`, if there is a route for the first of them.
    fn then(&self, Fetch { plan, crew, then, .. }: Fetch, errands: &[Errand]) -> Option<Plan> {
        self.way(errands[0].by(crew), then)?;
        Some(plan.into_iter().chain(errands.iter().map(|errand| vec![errand.by(crew)])).collect())
    }

    /// The ways to get a body on the cable, by each of its hooks, or by the one that is held.
    fn fetches(&self, body: usize) -> Vec<Fetch> {
        let held = (0..self.sim.pilots())
            .filter_map(|pilot| Load::on_cable(&self.sim, pilot))
            .find(|it| it.body == body);
        let loads = Load::all_of(&self.sim, body)
            .take(SHORTLIST)
            .filter(|&it| held.is_none_or(|held| held == it));
        loads.flat_map(|load| self.fetches_by(load)).collect()
    }

    /// The ways to get a load on the cable: by either ship, or if it takes both, by both.
    fn fetches_by(&self, load: Load) -> Vec<Fetch> {
        /// In tiles of detour: the cost of lifting a ship or a crate off what it holds, of a load that
        /// cannot be lifted, and of each tile that a hook is off the load's middle.
        const RELEASE_COST: f64 = 1000.0;
        const DRAGGING_COST: f64 = 500.0;
        const TILTING_COST: f64 = 5.0;
        let (sim, cargo) = (&self.sim, load.body);
        let tandem = needs_tandem(sim, load);
        let handicap = DRAGGING_COST * f64::from(!tandem && !can_lift(sim, load))
            + TILTING_COST * sim.hooks_of(cargo)[load.hook].norm();
        let crews: Vec<_> =
            if tandem { vec![Crew::Tandem] } else { (0..sim.pilots()).map(Crew::One).collect() };
        let fetch = |crew: Crew| {
            if crew.pilots().all(|pilot| sim.ship(pilot).load == Some(cargo)) {
                let then = LegStart { at: crew.centre(sim), load: Some(load) };
                return Some(Fetch { plan: Plan::new(), crew, then, cost: 0.0 });
            }
            let step = hooking(sim, load, crew);
            let legs: Vec<_> =
                step.iter().map(|&order| self.leg_from_here(order)).collect::<Option<_>>()?;
            let at = legs.iter().map(|leg| leg.end().at).sum::<Vec2>() / legs.len() as f64;
            let lifted = [crew.centre(sim), sim.body(cargo).pose.position];
            let in_use = lifted.into_iter().filter(|&body| sim.is_in_use(body)).count();
            let cost = legs[0].length() + RELEASE_COST * in_use as f64 + handicap;
            Some(Fetch {
                plan: Plan::from([step]),
                crew,
                then: LegStart { at, load: Some(load) },
                cost,
            })
        };
        crews.into_iter().filter_map(fetch).collect()
    }

    /// Each two tiles of flat floor within `reach` tiles of `point`.
    fn floors_near(&self, point: Vec2, reach: i32) -> impl Iterator<Item = Aabb> {
        let is_floor = |cell| self.is_floor(cell);
        let cells = cells_around(cell_at(point), reach)
            .filter(move |&[x, y]| is_floor([x, y]) && is_floor([x + 1, y]));
        cells.map(|[x, y]| area_of([x, y]).joined(area_of([x + 1, y])))
    }

    fn is_floor(&self, cell: Cell) -> bool {
        let map = self.sim.terrain().tiles();
        map.get(cell) == Tile::Air && map.get(Side::Bottom.of(cell)).fills(Side::Top)
    }

    fn leg_from_here(&self, order: Order) -> Option<Leg> {
        self.leg(order, LegStart::of(&self.sim, &order))
    }

    fn leg(&self, order: Order, start: LegStart) -> Option<Leg> {
        let leg = Leg::find(&self.sim, &self.clearance, order, start);
        leg.map_err(|error| self.errors.borrow_mut().push((error, start))).ok()
    }

    /// The result of `work`, whose failed legs are only guesses and are not recorded.
    fn without_errors<T>(&self, work: impl FnOnce() -> T) -> T {
        let count = self.errors.borrow().len();
        let result = work();
        self.errors.borrow_mut().truncate(count);
        result
    }

    /// Like `leg`, but records no error. For legs that are only being compared.
    fn way(&self, order: Order, start: LegStart) -> Option<Leg> {
        Leg::find(&self.sim, &self.clearance, order, start).ok()
    }
}

fn area_of(cell: Cell) -> Aabb {
    Aabb::around(centre_of(cell), 0.5)
}

fn can_lift(sim: &Sim, load: Load) -> bool {
    let alone = Errand::Hook { load, aside: 0.0 }.by(Crew::One(0));
    Vehicle::new(sim, &alone, Some(load), false).can_climb()
}

fn needs_tandem(sim: &Sim, load: Load) -> bool {
    sim.pilots() > 1 && !can_lift(sim, load)
}

/// The step in which `crew` hooks a crate. Two ships keep the sides that they are on.
fn hooking(sim: &Sim, load: Load, crew: Crew) -> Orders {
    let hook = |pilot, aside| Errand::Hook { load, aside }.by(Crew::One(pilot));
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
