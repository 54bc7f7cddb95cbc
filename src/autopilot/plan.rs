//! Searches for an order of errands that wins.
//!
//! Flying an errand costs little more than reasoning about it would, so there is no model of what
//! errands do: each is flown, and the next is chosen from the sim that results. A dead end, such as
//! the wrong side of a one-way gate, is backed out of. A round that fails is followed by one with
//! more patience, more caution over fuel, or a distaste for the places where it failed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::chart::Chart;
use super::choices::{Choices, Plan};
use super::errand::{Cause, Order, Step};
use super::futures::{self, Setback};
use super::job::Job;
use super::leg::{Leg, Snag, Start};
use super::moment::Moment;
use super::stage::Stage;
use super::watch::Watch;
use super::{Flight, Stuck};
use crate::dice::Dice;
use crate::geometry::Vec2;
use crate::i18n::Message;
use crate::sim::{Outcome, Sim};
use crate::terrain::cell_at;

const ROUNDS: u32 = 9;
/// Ticks of trying with no headway that the first round allows, and how that grows.
const PATIENCE: (u64, u64) = (60_000, 3);
/// Second thoughts that the first round may have. Each round allows as many more.
const RETHINKS: u32 = 30;
/// The most forks that are kept to come back to.
const FORKS: usize = 200;
/// How often a round lets one errand fail.
const FAILURES: usize = 2;

pub fn solve(sim: &Sim, watch: &Watch) -> Result<Flight, Box<Stuck>> {
    let first = Moment::first(sim);
    let mut planner = Planner {
        watch,
        dice: Dice::new(0),
        patience: PATIENCE.0,
        caution: 1.0,
        shunned: Vec::new(),
        failures: Vec::new(),
        furthest: None,
    };
    for round in 1..=ROUNDS {
        let ending = planner.round(&first, RETHINKS * round);
        // A search that was cut off may have settled for another flight, so its win does not count.
        if let Ending::Won(end) = &ending
            && !watch.is_cancelled()
        {
            watch.reach(1.0);
            return Ok(end.flight());
        }
        let failures = std::mem::take(&mut planner.failures);
        if watch.is_cancelled() || (failures.is_empty() && matches!(ending, Ending::Exhausted)) {
            break;
        }
        let (dry, others): (Vec<_>, Vec<_>) =
            failures.iter().partition(|failure| failure.cause == Cause::Dry);
        planner.caution *= if dry.is_empty() { 1.0 } else { 1.5 };
        planner.patience *= if others.is_empty() { 1 } else { PATIENCE.1 };
        planner.shunned =
            others.iter().map(|failure: &&Failure| failure.at).filter(|_| round % 2 == 1).collect();
    }
    let (message, moment) = match planner.furthest {
        Some(furthest) => (furthest.message, furthest.moment),
        None if watch.is_cancelled() => ("autopilot-stopped".into(), first),
        None => ("autopilot-nothing-left".into(), first),
    };
    Err(Box::new(Stuck { message, flight: moment.flight() }))
}

struct Planner<'a> {
    watch: &'a Watch,
    dice: Dice,
    patience: u64,
    /// Times the fuel that a leg is guessed to take.
    caution: f64,
    shunned: Vec<Vec2>,
    /// The errands that went wrong in flight in this round.
    failures: Vec<Failure>,
    furthest: Option<Furthest>,
}

struct Failure {
    order: Order,
    /// The state of the cavern, and what the ships held.
    setting: Vec<i32>,
    cause: Cause,
    at: Vec2,
}

/// The failure that is most worth telling of.
struct Furthest {
    /// Crates delivered, and whether it failed in flight.
    merit: (u32, bool),
    message: Message,
    moment: Rc<Moment>,
}

enum Ending {
    Won(Rc<Moment>),
    /// Every choice was tried.
    Exhausted,
    CutShort,
}

/// A moment between stages, and the plans that are yet to be tried from it.
struct Fork<'a> {
    moment: Rc<Moment>,
    /// The stages that led to it.
    agenda: Vec<Rc<Stage>>,
    is_fresh: bool,
    plans: Choices<'a>,
}

impl<'a> Planner<'a> {
    /// Goes on from the fork whose next plan strays least often from the first choice, and of those
    /// from the furthest (limited discrepancy search). One early mistake is then soon undone.
    fn round(&mut self, first: &Rc<Moment>, mut rethinks: u32) -> Ending {
        if first.sim.outcome() == Outcome::Won {
            return Ending::Won(Rc::clone(first));
        }
        let (mut seen, mut ending) = (HashSet::new(), Ending::Exhausted);
        let mut forks =
            BTreeMap::from([((0, Reverse(0), 0), self.fork(Rc::clone(first), Vec::new(), None))]);
        while let Some(((strays, depth, id), mut fork)) = forks.pop_first() {
            let plan = fork.plans.next();
            if let Some(snag) = fork.plans.snag().filter(|_| plan.is_none()) {
                self.note(&fork.moment, &fork.moment.sim, snag, false);
            }
            let Some(mut plan) = plan else { continue };
            rethinks -= u32::from(!std::mem::take(&mut fork.is_fresh));
            if rethinks == 0 {
                return Ending::CutShort;
            }
            let (step, mut agenda) = (plan.pop_front().unwrap_or_default(), fork.agenda.clone());
            match self.fly(&fork.moment, &fork.plans.chart, &step, &mut agenda) {
                Some(end) if end.sim.outcome() == Outcome::Won => return Ending::Won(end),
                Some(end) if seen.insert(situation(&end.sim, &plan)) => {
                    forks.insert(
                        (strays, Reverse(end.stage), seen.len()),
                        self.fork(end, agenda, Some(plan)),
                    );
                }
                _ => {}
            }
            forks.insert((strays + 1, depth, id), fork);
            if forks.len() > FORKS {
                forks.pop_last();
                ending = Ending::CutShort;
            }
        }
        ending
    }

    /// `plan` is what is left of the one that led here, unless this is the start.
    fn fork(&self, moment: Rc<Moment>, agenda: Vec<Rc<Stage>>, plan: Option<Plan>) -> Fork<'a> {
        let chart = Chart::new(&moment.sim, &self.shunned, self.watch);
        Fork {
            plans: Choices::new(&moment.sim, chart, self.caution, plan),
            moment,
            agenda,
            is_fresh: true,
        }
    }

    fn fly(
        &mut self,
        from: &Rc<Moment>,
        chart: &Chart,
        step: &Step,
        agenda: &mut Vec<Rc<Stage>>,
    ) -> Option<Rc<Moment>> {
        let sim = &from.sim;
        let setting: Vec<_> = sim.setting().into_iter().chain(loads(sim)).collect();
        let is_same =
            |failure: &&Failure| step.contains(&failure.order) && failure.setting == setting;
        if self.failures.iter().filter(is_same).count() >= FAILURES {
            return None;
        }
        let job = |&order| {
            Leg::find(sim, chart, order, Start::of(sim, &order))
                .map(|leg| Job::new(sim, chart, &leg))
        };
        let jobs: Result<_, _> = step.iter().map(job).collect();
        let jobs = jobs.map_err(|snag| self.note(from, sim, snag, false)).ok()?;
        agenda.push(Rc::new(Stage::new(sim, jobs)));

        let loaded = (0..sim.ships.len()).any(|pilot| sim.load_of(pilot).is_some());
        let hauls = f64::from(sim.tally.delivered) + if loaded { 0.5 } else { 0.0 };
        let report = |share: f64| self.watch.reach((hauls + share / 2.0) / f64::from(sim.required));
        report(0.0);
        let Setback { moment, cause } =
            match futures::fly(agenda, from, self.patience, &mut self.dice, self.watch, report) {
                Ok(end) => return Some(end),
                Err(setback) => setback,
            };
        let unfinished = step.iter().zip(&moment.cursors).find(|(_, cursor)| !cursor.is_done());
        let order = unfinished.map_or(step[0], |(&order, _)| order);
        let at = order.crew.centre(&moment.sim);
        self.failures.push(Failure { order, setting, cause, at });
        self.note(&moment, sim, Snag { order, cause, reached: at }, true);
        None
    }

    /// `sim` is that in which the order was given.
    fn note(&mut self, moment: &Rc<Moment>, sim: &Sim, snag: Snag, in_flight: bool) {
        // A search for a route that was cut off says nothing of the level.
        let telling = in_flight || !self.watch.is_cancelled();
        let merit = (sim.tally.delivered, in_flight);
        let beats = |known: &Furthest| (merit, moment.stage) > (known.merit, known.moment.stage);
        if telling && self.furthest.as_ref().is_none_or(beats) {
            let message = snag.order.failure(sim, snag.cause, snag.reached);
            self.furthest = Some(Furthest { merit, message, moment: Rc::clone(moment) });
        }
    }
}

/// What tells one fork from another. Coming to the same again is going in circles.
fn situation(sim: &Sim, plan: &Plan) -> Vec<i32> {
    let ships = (0..sim.ships.len()).flat_map(|pilot| {
        let ([x, y], ship) = (cell_at(sim.ship_at(pilot).position / 4.0), &sim.ships[pilot]);
        [x, y, ship.gear.landed.into(), (ship.fuel * 5.0) as i32, (ship.hull.strength * 5.0) as i32]
    });
    let crates = sim.crates_left().flat_map(|cargo| {
        let [x, y] = cell_at(sim.crate_at(cargo).position / 2.0);
        [cargo as i32, x, y]
    });
    let ahead = plan.iter().flatten().flat_map(|order| cell_at(order.place(sim)));
    ships
        .chain(ahead)
        .chain(loads(sim))
        .chain(crates)
        .chain(sim.setting())
        .chain([sim.lives as i32])
        .collect()
}

fn loads(sim: &Sim) -> impl Iterator<Item = i32> {
    (0..sim.ships.len()).map(|pilot| sim.load_of(pilot).map_or(-1, |cargo| cargo as i32))
}
