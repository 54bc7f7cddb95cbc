//! Searches for a winning sequence of errands.
//!
//! Flying an errand costs little more than modelling it would, so there is no model: each errand is
//! flown, and the next is chosen from the resulting sim. The search backtracks out of a dead end,
//! such as the wrong side of a one-way gate. A failure in flight suggests remedies to every fork. After
//! a failed round, the next has more patience, a larger fuel margin, or a penalty near the places that
//! failed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::choices::{Choice, Choices, Plan};
use super::clearance::ClearanceMap;
use super::errand::{Errand, FailureCause, Order, Orders, Trouble};
use super::leg::{LegError, LegStart};
use super::memory::Allowance;
use super::rollouts::{Course, Recent, StageFailure};
use super::snapshot::Snapshot;
use super::stage::Stage;
use super::survey::Survey;
use super::vehicle::Vehicle;
use super::{Stuck, Terms};
use crate::determinism::random::Random;
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::platform::JobControl;
use crate::sim::{Outcome, Sim};
use crate::terrain::cell_at;

const ROUNDS: u32 = 12;
const BRIEF_ROUNDS: u32 = 2;
/// Ticks of search without progress that the first round allows, and the growth factor.
const PATIENCE: (u64, u64) = (60_000, 2);
/// A trick that is no stunt gets this much less, and so does waiting for a miner.
const TRICK_IMPATIENCE: u64 = 6;
/// The rounds for which a stunt that only might help is reason to try again.
const STUNT_ROUNDS: u32 = 4;
/// Backtracks allowed in the first round. Each later round allows this many more.
const BACKTRACKS: u32 = 30;
/// How many times one errand may fail in a round.
const MAX_FAILURES: usize = 2;
/// Tiles. Failures that are nearer together have one cause.
const SAME_PLACE: f64 = 5.0;

/// A win, and the stages that were flown for it.
pub struct Solution {
    pub end: Arc<Snapshot>,
    pub agenda: Vec<Arc<Stage>>,
}

/// `report` receives the share of the level that is done.
pub fn solve(
    sim: &Sim,
    terms: Terms,
    control: &JobControl,
    report: &dyn Fn(f64),
) -> Result<Solution, Box<Stuck>> {
    let first =
        Flown { recent: vec![Snapshot::first(sim, terms.is_keys_only)], agenda: Vec::new() };
    let mut planner = Planner {
        control,
        report,
        needs_relic: terms.needs_relic,
        allowance: Allowance::for_sim(sim),
        random: Random::new(0),
        round: 0,
        patience: PATIENCE.0,
        caution: 1.0,
        avoided: Vec::new(),
        failures: Vec::new(),
        troubles: Vec::new(),
        tricks_tried: HashSet::new(),
        has_failed_stunt: false,
        furthest: None,
    };
    for round in 1..=if terms.is_brief { BRIEF_ROUNDS } else { ROUNDS } {
        planner.round = round;
        let ending = planner.search(&first, terms.ignores_errands.then(Plan::new));
        // A cancelled search may have settled for a different flight, so its win does not count.
        if control.is_cancelled() {
            break;
        }
        if let SearchEnd::Won(Flown { recent, agenda }) = ending {
            report(1.0);
            return Ok(Solution { end: recent[0].clone(), agenda });
        }
        if !planner.learn() && matches!(ending, SearchEnd::Exhausted) {
            break;
        }
    }
    let (message, snapshot) = match planner.furthest {
        Some(furthest) => (furthest.message, furthest.snapshot),
        None if control.is_cancelled() => ("autopilot-stopped".into(), first.end().clone()),
        None => ("autopilot-nothing-left".into(), first.end().clone()),
    };
    Err(Box::new(Stuck { message, flight: snapshot.flight() }))
}

struct Planner<'a> {
    control: &'a JobControl,
    report: &'a dyn Fn(f64),
    needs_relic: bool,
    allowance: Allowance,
    random: Random,
    round: u32,
    patience: u64,
    /// The multiplier on a leg's estimated fuel.
    caution: f64,
    avoided: Vec<Vec2>,
    /// The errands that went wrong in flight in this round, each with a key for the state of the cavern.
    failures: Vec<(Trouble, u64)>,
    /// One for each place where they did, in this round and perhaps earlier ones.
    troubles: Vec<Trouble>,
    tricks_tried: HashSet<u64>,
    has_failed_stunt: bool,
    furthest: Option<Furthest>,
}

/// The failure that is most useful to report.
struct Furthest {
    /// Crates delivered, and whether it failed in flight.
    merit: (u32, bool),
    message: Message,
    snapshot: Arc<Snapshot>,
}

enum SearchEnd {
    Won(Flown),
    /// Every choice was tried.
    Exhausted,
    CutShort,
}

/// A flight up to the end of a stage.
#[derive(Clone)]
struct Flown {
    recent: Recent,
    agenda: Vec<Arc<Stage>>,
}

impl Flown {
    fn end(&self) -> &Arc<Snapshot> {
        &self.recent[0]
    }

    fn sim(&self) -> &Sim {
        &self.end().sim
    }
}

/// A flight, and the plans not yet tried from its end.
struct Fork<'a> {
    flown: Flown,
    is_fresh: bool,
    plans: Choices<'a>,
}

impl<'a> Planner<'a> {
    /// Limited discrepancy search: expands the fork with the fewest departures from the first choice
    /// that could be flown, and the deepest among ties. An early mistake is then soon undone.
    fn search(&mut self, first: &Flown, plan: Option<Plan>) -> SearchEnd {
        if first.sim().outcome() == Outcome::Won {
            return SearchEnd::Won(first.clone());
        }
        let (mut seen, mut ending) = (HashSet::new(), SearchEnd::Exhausted);
        let mut worlds = HashMap::new();
        let mut backtracks = BACKTRACKS * self.round;
        let mut forks = BTreeMap::from([((0, Reverse(0), 0), self.fork(first.clone(), plan))]);
        while let Some(((mut discrepancies, depth, id), mut fork)) = forks.pop_first() {
            let Some(Choice { mut plan, is_trick }) = fork.plans.next(&self.troubles) else {
                if let Some(error) = fork.plans.error() {
                    self.record(fork.flown.end(), fork.flown.sim(), error, false);
                }
                continue;
            };
            let flown = if is_trick {
                self.try_trick(&fork, std::mem::replace(&mut plan, fork.plans.rest()))
            } else {
                self.fly_step(&fork, &plan.pop_front().unwrap_or_default())
            };
            let lacks_relic = |sim: &Sim| {
                self.needs_relic && sim.outcome() == Outcome::Won && !sim.tally().has_relic
            };
            match flown.filter(|it| !lacks_relic(it.sim())) {
                Some(flown) if flown.sim().outcome() == Outcome::Won => {
                    return SearchEnd::Won(flown);
                }
                Some(flown) if seen.insert(state_key(flown.sim(), &plan)) => {
                    backtracks -= u32::from(!std::mem::take(&mut fork.is_fresh));
                    if backtracks == 0 {
                        return SearchEnd::CutShort;
                    }
                    // To come back to the same state of the cavern is seldom progress.
                    let world = (flown.sim().setting(), flown.sim().tally().delivered);
                    let visits: &mut u32 = worlds.entry(hashed(world)).or_default();
                    let detour = if plan.is_empty() {
                        std::mem::replace(visits, *visits + 1) / 2
                    } else {
                        0
                    };
                    let key = (discrepancies + detour, Reverse(flown.end().stage), seen.len());
                    forks.insert(key, self.fork(flown, Some(plan)));
                    discrepancies += 1;
                }
                _ => {}
            }
            forks.insert((discrepancies, depth, id), fork);
            if forks.len() > self.allowance.forks {
                forks.pop_last();
                ending = SearchEnd::CutShort;
            }
        }
        ending
    }

    /// Prepares the next round, and returns whether anything went wrong that it might mend.
    fn learn(&mut self) -> bool {
        let failures = std::mem::take(&mut self.failures).into_iter().map(|(trouble, _)| trouble);
        let (dry, others): (Vec<_>, Vec<_>) =
            failures.partition(|it| it.cause == FailureCause::Dry);
        let has_failed_stunt =
            std::mem::take(&mut self.has_failed_stunt) && self.round < STUNT_ROUNDS;
        self.caution *= if dry.is_empty() { 1.0 } else { 1.5 };
        self.patience *= if others.is_empty() && !has_failed_stunt { 1 } else { PATIENCE.1 };
        self.avoided = others.iter().map(|it| it.at).filter(|_| self.round % 2 == 1).collect();
        self.tricks_tried.clear();
        // A remedy that comes first may itself be the mistake.
        if self.round % 3 == 2 {
            self.troubles.clear();
        }
        has_failed_stunt || !dry.is_empty() || !others.is_empty()
    }

    fn clearance(&self, sim: &Sim) -> ClearanceMap<'a> {
        let mut clearance = ClearanceMap::new(sim, &self.avoided, self.control);
        clearance.is_graceful = self.round % 2 == 1;
        clearance
    }

    /// `plan` is the rest of the plan that led here, or `None` to begin with the level's errand list.
    fn fork(&self, flown: Flown, plan: Option<Plan>) -> Fork<'a> {
        let plans = Choices::new(
            flown.sim(),
            self.clearance(flown.sim()),
            self.caution,
            self.needs_relic,
            plan,
        );
        Fork { flown, is_fresh: true, plans }
    }

    /// Flies all of a trick, and gives the flight if that changed what can be reached.
    fn try_trick(&mut self, fork: &Fork, trick: Plan) -> Option<Flown> {
        let sim = fork.flown.sim();
        let places: Vec<_> = trick.iter().flatten().map(|it| cell_at(it.place(sim))).collect();
        let is_wait = trick.iter().flatten().all(|it| matches!(it.errand, Errand::Wait(_)));
        if !self.tricks_tried.insert(hashed((places, sim.setting(), bodies(sim)))) && !is_wait {
            return None;
        }
        let (mut flown, mut clearance) = (fork.flown.clone(), None);
        for step in &trick {
            let stage =
                Stage::of(step, flown.sim(), clearance.as_ref().unwrap_or(&fork.plans.clearance))
                    .ok()?;
            let is_stunt = stage.is_stunt();
            let patience = if is_stunt { self.patience } else { self.patience / TRICK_IMPATIENCE };
            flown = self
                .fly(&flown, stage, patience)
                .inspect_err(|_| self.has_failed_stunt |= is_stunt)
                .ok()?;
            if flown.sim().outcome() == Outcome::Won {
                return Some(flown);
            }
            clearance = Some(self.clearance(flown.sim()));
        }
        let after = Survey::of(flown.sim(), &clearance?);
        after.improves_on(fork.plans.survey()).then_some(flown)
    }

    fn fly_step(&mut self, fork: &Fork, step: &Orders) -> Option<Flown> {
        let (from, sim) = (fork.flown.end(), fork.flown.sim());
        let parts = sim.bodies().filter(|it| it.part.is_some() && !it.is_cargo);
        let parts: Vec<_> = parts.map(|it| cell_at(it.pose.position / 2.0)).collect();
        let setting = hashed((sim.setting(), loads(sim), parts));
        let is_same =
            |(trouble, key): &&(Trouble, u64)| step.contains(&trouble.order) && *key == setting;
        if self.failures.iter().filter(is_same).count() >= MAX_FAILURES {
            return None;
        }
        let stage = Stage::of(step, sim, &fork.plans.clearance);
        let stage = stage.map_err(|error| self.record(from, sim, error, false)).ok()?;
        let is_waiting = step.iter().any(|order| matches!(order.errand, Errand::Collect { .. }));
        let patience = if is_waiting { self.patience / TRICK_IMPATIENCE } else { self.patience };
        let StageFailure { snapshot, cause } = match self.fly(&fork.flown, stage, patience) {
            Ok(flown) => return Some(flown),
            Err(setback) => setback,
        };
        let unfinished = step.iter().zip(&snapshot.cursors).find(|(_, cursor)| !cursor.is_done());
        let order = unfinished.map_or(step[0], |(&order, _)| order);
        let (start, at) = (LegStart::of(sim, &order), order.crew.centre(&snapshot.sim));
        let cause = if cause == FailureCause::Stalled && is_too_heavy(sim, order, start) {
            FailureCause::Weight
        } else {
            cause
        };
        let trouble = Trouble { order, start, place: order.place(sim), at, cause };
        let is_known = |it: &Trouble| {
            it.cause == cause
                && (cause == FailureCause::Dry && it.order == order
                    || (it.at - at).norm() < SAME_PLACE)
        };
        if !self.troubles.iter().any(is_known) {
            self.troubles.push(trouble);
        }
        self.failures.push((trouble, setting));
        self.record(&snapshot, sim, LegError { order, cause, reached: at }, true);
        None
    }

    fn fly(&mut self, from: &Flown, stage: Stage, patience: u64) -> Result<Flown, StageFailure> {
        let sim = from.sim();
        let agenda: Vec<_> = from.agenda.iter().cloned().chain([stage.into()]).collect();
        let loaded = sim.ships().any(|ship| ship.load.is_some());
        let hauls = f64::from(sim.tally().delivered) + if loaded { 0.5 } else { 0.0 };
        let [passed, rings] = [sim.machinery().rings_passed, sim.machinery().fixtures.rings.len()]
            .map(|it| it as f64);
        let jobs = (f64::from(sim.required()) + rings).max(1.0);
        let report = |share: f64| (self.report)(((hauls + passed + share / 2.0) / jobs).min(1.0));
        report(0.0);
        let course =
            Course { agenda: &agenda, control: self.control, allowance: self.allowance, patience };
        let recent = course.fly(&from.recent, &mut self.random, report)?;
        Ok(Flown { recent, agenda })
    }

    /// Keeps the furthest failure. `sim` is the state in which the order was given.
    fn record(&mut self, snapshot: &Arc<Snapshot>, sim: &Sim, error: LegError, in_flight: bool) {
        // What is cut short by the clock says nothing about the level, unless nothing else is known.
        let is_informative = !self.control.is_cancelled() || in_flight && self.furthest.is_none();
        let merit = (sim.tally().delivered, in_flight);
        let beats = |known: &Furthest| {
            // A flight to a key or a switch may be only a guess.
            let is_for_load = !matches!(error.order.errand, Errand::Fly(_) | Errand::Land(_));
            merit > known.merit
                || merit == known.merit && is_for_load && snapshot.stage > known.snapshot.stage
        };
        if is_informative && self.furthest.as_ref().is_none_or(beats) {
            let message = error.order.failure(sim, error.cause, error.reached);
            self.furthest = Some(Furthest { merit, message, snapshot: snapshot.clone() });
        }
    }
}

fn is_too_heavy(sim: &Sim, order: Order, start: LegStart) -> bool {
    start.load.is_some() && !Vehicle::new(sim, &order, start.load, false).can_climb()
}

fn hashed(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A coarse key for a fork's state. Reaching the same key again means that the search is looping.
fn state_key(sim: &Sim, plan: &Plan) -> u64 {
    let ships = sim.ships().map(|ship| {
        (
            cell_at(ship.pose.position / 4.0),
            ship.is_landed,
            (ship.fuel * 5.0) as i32,
            (ship.hull * 5.0) as i32,
        )
    });
    let ahead: Vec<_> = plan.iter().flatten().map(|order| cell_at(order.place(sim))).collect();
    let liquid = cell_at(sim.liquid_centre() * 4.0);
    hashed((
        ships.collect::<Vec<_>>(),
        ahead,
        loads(sim),
        bodies(sim),
        liquid,
        sim.setting(),
        sim.lives(),
    ))
}

fn bodies(sim: &Sim) -> Vec<(usize, [i32; 2])> {
    sim.crates_left().map(|it| (it, cell_at(sim.body(it).pose.position / 2.0))).collect()
}

fn loads(sim: &Sim) -> Vec<Option<usize>> {
    sim.ships().map(|ship| ship.load).collect()
}
