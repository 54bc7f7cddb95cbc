//! Searches for an order of errands that wins.
//!
//! Flying an errand costs little more than reasoning about it would, so there is no model of what
//! errands do: each is flown, and the next is chosen from the sim that results. A dead end, such as
//! the wrong side of a one-way gate, is backed out of. A round that fails is followed by one with
//! more patience, more caution over fuel, or a distaste for the places where it failed.

use std::collections::HashSet;
use std::rc::Rc;

use super::chart::Chart;
use super::choices::{Chooser, Plan};
use super::errand::{Cause, Order, Step};
use super::futures::{Futures, Setback};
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
/// Dead ends that the first round backs out of. Each round allows as many more.
const DEAD_ENDS: u32 = 25;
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
        let ending = planner.round(&first, DEAD_ENDS * round);
        if let Ending::Won(end) = ending {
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
struct Fork {
    moment: Rc<Moment>,
    plans: std::vec::IntoIter<Plan>,
}

impl Planner<'_> {
    fn round(&mut self, first: &Rc<Moment>, mut dead_ends: u32) -> Ending {
        if first.sim.outcome() == Outcome::Won {
            return Ending::Won(Rc::clone(first));
        }
        let (mut agenda, mut seen) = (Vec::new(), HashSet::new());
        let mut forks = vec![self.fork(Rc::clone(first), None)];
        while let Some(fork) = forks.last_mut() {
            if dead_ends == 0 || self.watch.is_cancelled() {
                return Ending::CutShort;
            }
            let Some(mut plan) = fork.plans.next() else {
                forks.pop();
                dead_ends -= 1;
                continue;
            };
            let Some(step) = plan.pop_front() else { continue };
            agenda.truncate(fork.moment.stage);
            match self.fly(&fork.moment, &step, &mut agenda) {
                Some(end) if end.sim.outcome() == Outcome::Won => return Ending::Won(end),
                Some(end) if seen.insert((situation(&end.sim), plan.len())) => {
                    forks.push(self.fork(end, Some(plan)));
                }
                _ => {}
            }
        }
        Ending::Exhausted
    }

    /// `plan` is what is left of the one that led here, unless this is the start.
    fn fork(&mut self, moment: Rc<Moment>, plan: Option<Plan>) -> Fork {
        let chart = Chart::new(&moment.sim, &self.shunned, self.watch);
        let (plans, snag) = Chooser::new(&moment.sim, &chart, self.caution).choose(plan);
        if let Some(snag) = snag {
            self.note(&moment, &moment.sim, snag, false);
        }
        Fork { moment, plans: plans.into_iter() }
    }

    fn fly(
        &mut self,
        from: &Rc<Moment>,
        step: &Step,
        agenda: &mut Vec<Stage>,
    ) -> Option<Rc<Moment>> {
        let sim = &from.sim;
        if self.failures.iter().filter(|failure| step.contains(&failure.order)).count() >= FAILURES
        {
            return None;
        }
        let chart = Chart::new(sim, &self.shunned, self.watch);
        let job = |&order| {
            Leg::find(sim, &chart, order, Start::of(sim, &order))
                .map(|leg| Job::new(sim, &chart, &leg))
        };
        let jobs: Result<_, _> = step.iter().map(job).collect();
        agenda.push(Stage::new(sim, jobs.map_err(|snag| self.note(from, sim, snag, false)).ok()?));

        let loaded = (0..sim.ships.len()).any(|pilot| sim.load_of(pilot).is_some());
        let hauls = f64::from(sim.tally.delivered) + if loaded { 0.5 } else { 0.0 };
        let report = |share: f64| self.watch.reach((hauls + share / 2.0) / f64::from(sim.required));
        report(0.0);
        let Setback { moment, cause } =
            match Futures::new(agenda, &mut self.dice, self.watch).fly(from, self.patience, report)
            {
                Ok(end) => return Some(end),
                Err(setback) => setback,
            };
        let unfinished = step.iter().zip(&moment.cursors).find(|(_, cursor)| !cursor.is_done());
        let order = unfinished.map_or(step[0], |(&order, _)| order);
        let at = order.crew.centre(&moment.sim);
        self.failures.push(Failure { order, cause, at });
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
fn situation(sim: &Sim) -> Vec<i32> {
    let ships = (0..sim.ships.len()).flat_map(|pilot| {
        let ([x, y], ship) = (cell_at(sim.ship_at(pilot).position / 4.0), &sim.ships[pilot]);
        let load = sim.load_of(pilot).map_or(-1, |cargo| cargo as i32);
        [x, y, load, (ship.fuel * 5.0) as i32, (ship.hull.strength * 5.0) as i32]
    });
    let crates = sim.crates_left().flat_map(|cargo| {
        let [x, y] = cell_at(sim.crate_at(cargo).position / 2.0);
        [cargo as i32, x, y]
    });
    ships.chain(crates).chain([sim.lives as i32]).collect()
}
