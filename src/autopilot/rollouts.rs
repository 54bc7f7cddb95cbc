//! Flies a stage and, on a failure, tries other rollouts from a little earlier.
//!
//! The snapshots that a rollout survives are indexed by progress. A new rollout starts from one near
//! the furthest, deviates from the route for a while, and then follows it again. The longer progress
//! stalls, the further back rollouts start and the more they deviate. They are drawn in batches, which
//! are flown on every core.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::errand::{Errand, FailureCause};
use super::memory::Allowance;
use super::snapshot::{SPAN, Snapshot, Standard};
use super::stage::Stage;
use super::variation::Variation;
use crate::determinism::random::Random;
use crate::physics::TICKS_PER_SECOND;
use crate::platform::{JobControl, parallel};
use crate::sim::Outcome;

/// The most snapshots kept at one rank.
const MAX_PER_RANK: usize = 12;
/// A snapshot is kept only if its rollout survived this many more snapshots.
const SURVIVAL_SNAPSHOTS: usize = 2;
/// Ticks without progress after which a rollout is abandoned.
const MAX_STALL: u32 = 4 * TICKS_PER_SECOND;
/// Ticks of search without progress after which each lower `Standard` is accepted.
const UNTIDY_AFTER: u64 = 12_000;
const ROUGH_AFTER: u64 = 600_000;
/// Multiplies the patience used by a rollout that runs out of fuel, since retries seldom help.
const DRY_WEIGHT: u64 = 8;
/// The square tiles of moving liquid that make a tick cost as much again.
const LIQUID_WEIGHT: f64 = 8.0;
/// How many extra searches try to improve a stage that needed retries, and their total ticks.
const REFINE_SEARCHES: u32 = 6;
const REFINE_TICKS: u64 = 30_000;
const STUNT_REFINE_TICKS: u64 = 200_000;

/// A snapshot's progress: its stage, and the negated whole tiles left in that stage.
type Rank = (usize, i32);

/// The end of a flight, and then the earlier snapshots of it that a rollout may restart from.
pub type Recent = Vec<Arc<Snapshot>>;

/// The furthest that a stage was flown, and what stopped it.
pub struct StageFailure {
    pub snapshot: Arc<Snapshot>,
    pub cause: FailureCause,
}

/// What the rollouts for the last stage of an agenda share.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub agenda: &'a [Arc<Stage>],
    pub control: &'a JobControl,
    pub allowance: Allowance,
    /// Ticks of search without progress after which it gives up.
    pub patience: u64,
}

impl Course<'_> {
    /// `report` receives the fraction of the stage that is done.
    pub fn fly(
        self,
        from: &Recent,
        random: &mut Random,
        report: impl Fn(f64),
    ) -> Result<Recent, StageFailure> {
        let mut first = Rollouts::new(self, u32::MAX, u64::MAX);
        let mut best = first.search(from, random, report)?;
        // The first solution is seldom the best, so a few more searches try to beat it.
        let mut budget =
            if self.agenda[from[0].stage].is_stunt() { STUNT_REFINE_TICKS } else { REFINE_TICKS };
        let went_wrong = first.flown > 0;
        drop(first);
        for _ in (0..REFINE_SEARCHES).filter(|_| went_wrong) {
            let mut refinement = Rollouts::new(self, best[0].sim.tick(), budget);
            let end = refinement.search(from, random, |_| {});
            budget = budget.saturating_sub(refinement.flown);
            best = end.ok().filter(|end| is_better(&end[0], &best[0])).unwrap_or(best);
        }
        Ok(best)
    }

    fn left(self, snapshot: &Snapshot) -> f64 {
        self.agenda[snapshot.stage].left(&snapshot.cursors, &snapshot.sim)
    }

    fn rank(self, snapshot: &Snapshot) -> Rank {
        (snapshot.stage, -(self.left(snapshot) as i32))
    }

    /// One rollout, which must end the stage by the tick `deadline`.
    fn attempt(
        self,
        start: &Arc<Snapshot>,
        mut variation: Variation,
        standard: Standard,
        deadline: u32,
    ) -> Rollout {
        let (mut best, mut stalled, mut flown) = (self.rank(start), 0, 0);
        let (mut snapshot, mut last_kept, mut cost) = (start.clone(), (best, 0), 0.0);
        let (mut latest, mut survivors) = (VecDeque::new(), VecDeque::new());
        let cause = loop {
            flown += SPAN;
            cost += f64::from(SPAN) * (1.0 + snapshot.sim.liquids().awake_amount() / LIQUID_WEIGHT);
            snapshot = match snapshot.next(&self.agenda[snapshot.stage], variation, standard) {
                Ok(next) => next,
                Err(cause) => break cause,
            };
            if snapshot.stage == self.agenda.len() || snapshot.sim.outcome() == Outcome::Won {
                return Rollout {
                    end: Ok(snapshot.recent(self.allowance.look_back)),
                    survivors,
                    cost: 0,
                };
            }
            let rank = self.rank(&snapshot);
            stalled = if rank > best || variation.ticks > 0 { 0 } else { stalled + SPAN };
            (best, variation) = (best.max(rank), variation.after(SPAN));
            if stalled > MAX_STALL || snapshot.sim.tick() > deadline || self.control.is_cancelled()
            {
                break FailureCause::Stalled;
            }
            latest.push_front((snapshot.clone(), rank));
            latest.truncate(self.allowance.look_back.max(SURVIVAL_SNAPSHOTS + 1));
            if let Some((proven, rank)) = latest.get(SURVIVAL_SNAPSHOTS)
                && (*rank != last_kept.0 || flown >= last_kept.1 + TICKS_PER_SECOND)
            {
                last_kept = (*rank, flown);
                survivors.push_back((proven.clone(), *rank));
                survivors.drain(
                    ..survivors
                        .len()
                        .saturating_sub(self.allowance.kept.div_ceil(self.allowance.batch)),
                );
            }
        };
        let is_dry = self.agenda[snapshot.stage].manoeuvres.iter().any(|manoeuvre| {
            manoeuvre.order.crew.fuel(&snapshot.sim) == 0.0
                && !matches!(manoeuvre.order.errand, Errand::Swing(_))
        });
        let cause = if is_dry { FailureCause::Dry } else { cause };
        Rollout { end: Err(StageFailure { snapshot, cause }), survivors, cost: cost as u64 }
    }
}

struct Rollout {
    end: Result<Recent, StageFailure>,
    /// The snapshots that are worth restarting from.
    survivors: VecDeque<(Arc<Snapshot>, Rank)>,
    /// In ticks of a dry level.
    cost: u64,
}

struct Rollouts<'a> {
    course: Course<'a>,
    /// The tick by which the stage must be done, and the most ticks to simulate.
    deadline: u32,
    budget: u64,
    kept: BTreeMap<Rank, Vec<Arc<Snapshot>>>,
    kept_count: usize,
    /// Total ticks of all failed rollouts.
    flown: u64,
    /// Rollouts tried and ticks spent without progress. Both halve at each new furthest snapshot.
    tries: u32,
    spent: u64,
}

impl<'a> Rollouts<'a> {
    fn new(course: Course<'a>, deadline: u32, budget: u64) -> Self {
        Self {
            course,
            deadline,
            budget,
            kept: BTreeMap::new(),
            kept_count: 0,
            flown: 0,
            tries: 0,
            spent: 0,
        }
    }

    fn search(
        &mut self,
        recent: &Recent,
        random: &mut Random,
        report: impl Fn(f64),
    ) -> Result<Recent, StageFailure> {
        let (course, from) = (self.course, &recent[0]);
        recent.iter().for_each(|it| self.keep(it, course.rank(it), random));
        let total = course.left(from);
        let mut batch = vec![(from.clone(), Variation::PLAIN)];
        let mut furthest = (
            course.rank(from),
            StageFailure { snapshot: from.clone(), cause: FailureCause::Stalled },
        );
        loop {
            let standard = match self.spent {
                ..UNTIDY_AFTER => Standard::Tidy,
                UNTIDY_AFTER..ROUGH_AFTER => Standard::Unharmed,
                ROUGH_AFTER.. => Standard::Rough,
            };
            let deadline = self.deadline;
            let fly =
                |(start, variation): &(_, _)| course.attempt(start, *variation, standard, deadline);
            for Rollout { end, survivors, cost } in
                parallel::map_until(&batch, fly, |it| it.end.is_ok())
            {
                let setback = match end {
                    Ok(end) => return Ok(end),
                    Err(setback) => setback,
                };
                survivors.iter().for_each(|(snapshot, rank)| self.keep(snapshot, *rank, random));
                self.flown += cost;
                self.spent +=
                    cost * if setback.cause == FailureCause::Dry { DRY_WEIGHT } else { 1 };
                let rank = course.rank(&setback.snapshot);
                if rank >= furthest.0 {
                    report((1.0 - course.left(&setback.snapshot) / total).max(0.0));
                    furthest = (rank, setback);
                }
            }
            if self.spent > course.patience
                || self.flown > self.budget
                || course.control.is_cancelled()
            {
                return Err(furthest.1);
            }
            let draw = |_| {
                self.tries += 1;
                let start = self.pick(random).unwrap_or(from).clone();
                let variation = Variation::draw(random, self.tries, &start.sim);
                (start, variation)
            };
            batch = (0..course.allowance.batch).map(draw).collect();
        }
    }

    fn keep(&mut self, snapshot: &Arc<Snapshot>, rank: Rank, random: &mut Random) {
        let mut manoeuvres =
            self.course.agenda[snapshot.stage].manoeuvres.iter().zip(&snapshot.cursors);
        if manoeuvres.any(|(manoeuvre, cursor)| manoeuvre.is_committed(cursor, &snapshot.sim)) {
            return;
        }
        if self.kept.last_key_value().is_none_or(|(&furthest, _)| rank > furthest) {
            // Halving keeps a lowered standard in force through the rest of a tight passage.
            (self.tries, self.spent) = (self.tries / 2, self.spent / 2);
        }
        let peers = self.kept.entry(rank).or_default();
        peers.insert(peers.partition_point(|peer| !is_better(snapshot, peer)), snapshot.clone());
        if peers.len() > MAX_PER_RANK.min(self.course.allowance.kept) {
            peers.remove(1 + random.below(peers.len() - 1));
        } else {
            self.kept_count += 1;
        }
        while self.kept_count > self.course.allowance.kept {
            self.kept_count -= self.kept.pop_first().map_or(1, |(_, peers)| peers.len());
        }
    }

    fn pick(&self, random: &mut Random) -> Option<&Arc<Snapshot>> {
        let reach = (4.0 + f64::from(self.tries) / 8.0).min(24.0) * random.within(0.3..1.0);
        let back = (-reach * libm::log(1.0 - random.share())) as usize;
        let peers = self.kept.values().rev().nth(back % self.kept.len().max(1))?;
        Some(&peers[random.below(peers.len()).min(random.below(peers.len()))])
    }
}

/// Whether `snapshot` has more hull than `other`, or the same hull at an earlier tick.
fn is_better(snapshot: &Snapshot, other: &Snapshot) -> bool {
    let hull = |snapshot: &Snapshot| snapshot.sim.ships().map(|ship| ship.hull).sum::<f64>();
    (hull(snapshot), other.sim.tick()) > (hull(other), snapshot.sim.tick())
}
