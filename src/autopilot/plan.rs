//! Searches for a winning sequence of errands.
//!
//! Flying an errand costs little more than modelling it would, so there is no model: each errand is
//! flown, and the next is chosen from the resulting sim. The search backtracks out of a dead end,
//! such as the wrong side of a one-way gate. After a failed round, the next has more patience, a
//! larger fuel margin, or a penalty near the places that failed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::choices::{Choices, Plan};
use super::clearance::ClearanceMap;
use super::errand::{FailureCause, Order, Orders};
use super::leg::{Leg, LegError, LegStart};
use super::manoeuvre::Manoeuvre;
use super::rollouts::StageFailure;
use super::snapshot::Snapshot;
use super::stage::Stage;
use super::{Stuck, Trajectory, rollouts};
use crate::determinism::random::Random;
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::platform::JobControl;
use crate::sim::{Outcome, Sim};
use crate::terrain::cell_at;

const ROUNDS: u32 = 9;
/// Ticks of search without progress that the first round allows, and the growth factor.
const PATIENCE: (u64, u64) = (60_000, 3);
/// Backtracks allowed in the first round. Each later round allows this many more.
const BACKTRACKS: u32 = 30;
/// The most forks kept to backtrack to.
const MAX_FORKS: usize = 200;
/// How many times one errand may fail in a round.
const MAX_FAILURES: usize = 2;

pub fn solve(sim: &Sim, control: &JobControl) -> Result<Trajectory, Box<Stuck>> {
    let first = Snapshot::first(sim);
    let mut planner = Planner {
        control,
        random: Random::new(0),
        patience: PATIENCE.0,
        caution: 1.0,
        avoided: Vec::new(),
        failures: Vec::new(),
        furthest: None,
    };
    for round in 1..=ROUNDS {
        let ending = planner.round(&first, BACKTRACKS * round);
        // A cancelled search may have settled for a different flight, so its win does not count.
        if let SearchEnd::Won(end) = &ending
            && !control.is_cancelled()
        {
            control.report(1.0);
            return Ok(end.flight());
        }
        let failures = std::mem::take(&mut planner.failures);
        if control.is_cancelled() || (failures.is_empty() && matches!(ending, SearchEnd::Exhausted))
        {
            break;
        }
        let (dry, others): (Vec<_>, Vec<_>) =
            failures.iter().partition(|failure| failure.cause == FailureCause::Dry);
        planner.caution *= if dry.is_empty() { 1.0 } else { 1.5 };
        planner.patience *= if others.is_empty() { 1 } else { PATIENCE.1 };
        planner.avoided =
            others.iter().map(|failure: &&Failure| failure.at).filter(|_| round % 2 == 1).collect();
    }
    let (message, snapshot) = match planner.furthest {
        Some(furthest) => (furthest.message, furthest.snapshot),
        None if control.is_cancelled() => ("autopilot-stopped".into(), first),
        None => ("autopilot-nothing-left".into(), first),
    };
    Err(Box::new(Stuck { message, flight: snapshot.flight() }))
}

struct Planner<'a> {
    control: &'a JobControl,
    random: Random,
    patience: u64,
    /// The multiplier on a leg's estimated fuel.
    caution: f64,
    avoided: Vec<Vec2>,
    /// The errands that went wrong in flight in this round.
    failures: Vec<Failure>,
    furthest: Option<Furthest>,
}

struct Failure {
    order: Order,
    /// The state of the cavern, and what the ships held.
    setting: Vec<i32>,
    cause: FailureCause,
    at: Vec2,
}

/// The failure that is most useful to report.
struct Furthest {
    /// Crates delivered, and whether it failed in flight.
    merit: (u32, bool),
    message: Message,
    snapshot: Rc<Snapshot>,
}

enum SearchEnd {
    Won(Rc<Snapshot>),
    /// Every choice was tried.
    Exhausted,
    CutShort,
}

/// A snapshot between stages, and the plans not yet tried from it.
struct Fork<'a> {
    snapshot: Rc<Snapshot>,
    agenda: Vec<Rc<Stage>>,
    is_fresh: bool,
    plans: Choices<'a>,
}

impl<'a> Planner<'a> {
    /// Limited discrepancy search: expands the fork with the fewest departures from the first
    /// choice, and the deepest among ties. An early mistake is then soon undone.
    fn round(&mut self, first: &Rc<Snapshot>, mut backtracks: u32) -> SearchEnd {
        if first.sim.outcome() == Outcome::Won {
            return SearchEnd::Won(Rc::clone(first));
        }
        let (mut seen, mut ending) = (HashSet::new(), SearchEnd::Exhausted);
        let mut forks =
            BTreeMap::from([((0, Reverse(0), 0), self.fork(Rc::clone(first), Vec::new(), None))]);
        while let Some(((discrepancies, depth, id), mut fork)) = forks.pop_first() {
            let plan = fork.plans.next();
            if let Some(error) = fork.plans.error().filter(|_| plan.is_none()) {
                self.record(&fork.snapshot, &fork.snapshot.sim, error, false);
            }
            let Some(mut plan) = plan else { continue };
            backtracks -= u32::from(!std::mem::take(&mut fork.is_fresh));
            if backtracks == 0 {
                return SearchEnd::CutShort;
            }
            let (step, mut agenda) = (plan.pop_front().unwrap_or_default(), fork.agenda.clone());
            match self.fly(&fork.snapshot, &fork.plans.clearance, &step, &mut agenda) {
                Some(end) if end.sim.outcome() == Outcome::Won => return SearchEnd::Won(end),
                Some(end) if seen.insert(state_key(&end.sim, &plan)) => {
                    forks.insert(
                        (discrepancies, Reverse(end.stage), seen.len()),
                        self.fork(end, agenda, Some(plan)),
                    );
                }
                _ => {}
            }
            forks.insert((discrepancies + 1, depth, id), fork);
            if forks.len() > MAX_FORKS {
                forks.pop_last();
                ending = SearchEnd::CutShort;
            }
        }
        ending
    }

    /// `plan` is the rest of the plan that led here, or `None` at the start.
    fn fork(&self, snapshot: Rc<Snapshot>, agenda: Vec<Rc<Stage>>, plan: Option<Plan>) -> Fork<'a> {
        let clearance = ClearanceMap::new(&snapshot.sim, &self.avoided, self.control);
        Fork {
            plans: Choices::new(&snapshot.sim, clearance, self.caution, plan),
            snapshot,
            agenda,
            is_fresh: true,
        }
    }

    fn fly(
        &mut self,
        from: &Rc<Snapshot>,
        clearance: &ClearanceMap,
        step: &Orders,
        agenda: &mut Vec<Rc<Stage>>,
    ) -> Option<Rc<Snapshot>> {
        let sim = &from.sim;
        let setting: Vec<_> = sim.setting().into_iter().chain(loads(sim)).collect();
        let is_same =
            |failure: &&Failure| step.contains(&failure.order) && failure.setting == setting;
        if self.failures.iter().filter(is_same).count() >= MAX_FAILURES {
            return None;
        }
        let manoeuvre = |&order| {
            Leg::find(sim, clearance, order, LegStart::of(sim, &order))
                .map(|leg| Manoeuvre::new(sim, clearance, &leg))
        };
        let manoeuvres: Result<_, _> = step.iter().map(manoeuvre).collect();
        let manoeuvres = manoeuvres.map_err(|error| self.record(from, sim, error, false)).ok()?;
        agenda.push(Rc::new(Stage::new(sim, manoeuvres)));

        let loaded = (0..sim.pilots()).any(|pilot| sim.ship(pilot).load.is_some());
        let hauls = f64::from(sim.tally().delivered) + if loaded { 0.5 } else { 0.0 };
        let [passed, rings] = [sim.machinery().rings_passed, sim.machinery().fixtures.rings.len()]
            .map(|it| it as f64);
        let jobs = (f64::from(sim.required()) + rings).max(1.0);
        let report =
            |share: f64| self.control.report(((hauls + passed + share / 2.0) / jobs).min(1.0));
        report(0.0);
        let StageFailure { snapshot, cause } = match rollouts::fly(
            agenda,
            from,
            self.patience,
            &mut self.random,
            self.control,
            report,
        ) {
            Ok(end) => return Some(end),
            Err(setback) => setback,
        };
        let unfinished = step.iter().zip(&snapshot.cursors).find(|(_, cursor)| !cursor.is_done());
        let order = unfinished.map_or(step[0], |(&order, _)| order);
        let at = order.crew.centre(&snapshot.sim);
        self.failures.push(Failure { order, setting, cause, at });
        self.record(&snapshot, sim, LegError { order, cause, reached: at }, true);
        None
    }

    /// Keeps the furthest failure. `sim` is the state in which the order was given.
    fn record(&mut self, snapshot: &Rc<Snapshot>, sim: &Sim, error: LegError, in_flight: bool) {
        // A cancelled route search says nothing about the level.
        let is_informative = in_flight || !self.control.is_cancelled();
        let merit = (sim.tally().delivered, in_flight);
        let beats =
            |known: &Furthest| (merit, snapshot.stage) > (known.merit, known.snapshot.stage);
        if is_informative && self.furthest.as_ref().is_none_or(beats) {
            let message = error.order.failure(sim, error.cause, error.reached);
            self.furthest = Some(Furthest { merit, message, snapshot: Rc::clone(snapshot) });
        }
    }
}

/// A coarse key for a fork's state. Reaching the same key again means that the search is looping.
fn state_key(sim: &Sim, plan: &Plan) -> Vec<i32> {
    let ships = (0..sim.pilots()).flat_map(|pilot| {
        let ([x, y], ship) = (cell_at(sim.ship(pilot).pose.position / 4.0), sim.ship(pilot));
        [x, y, ship.is_landed.into(), (ship.fuel * 5.0) as i32, (ship.hull * 5.0) as i32]
    });
    let crates = sim.crates_left().flat_map(|cargo| {
        let [x, y] = cell_at(sim.body(cargo).pose.position / 2.0);
        [cargo as i32, x, y]
    });
    let ahead = plan.iter().flatten().flat_map(|order| cell_at(order.place(sim)));
    ships
        .chain(ahead)
        .chain(loads(sim))
        .chain(crates)
        .chain(sim.setting())
        .chain([sim.lives() as i32])
        .collect()
}

fn loads(sim: &Sim) -> impl Iterator<Item = i32> {
    (0..sim.pilots()).map(|pilot| sim.ship(pilot).load.map_or(-1, |cargo| cargo as i32))
}
