//! Flies a stage and, on a failure, tries other rollouts from a little earlier.
//!
//! The snapshots that a rollout survives are indexed by progress. A new rollout starts from one near
//! the furthest, deviates from the route for a while, and then follows it again. The longer progress
//! stalls, the further back rollouts start and the more they deviate.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::errand::{Errand, FailureCause};
use super::snapshot::{SPAN, Snapshot, Standard};
use super::stage::Stage;
use super::variation::Variation;
use crate::determinism::random::Random;
use crate::physics::TICKS_PER_SECOND;
use crate::platform::JobControl;
use crate::sim::Outcome;

/// How many snapshots from earlier stages a rollout may restart from.
const LOOK_BACK: usize = 30;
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
/// How many extra searches try to improve a stage that needed retries, and their total ticks.
const REFINE_SEARCHES: u32 = 6;
const REFINE_TICKS: u64 = 30_000;
const STUNT_REFINE_TICKS: u64 = 400_000;

/// A snapshot's progress: its stage, and the negated whole tiles left in that stage.
type Rank = (usize, i32);

/// The furthest that a stage was flown, and what stopped it.
pub struct StageFailure {
    pub snapshot: Rc<Snapshot>,
    pub cause: FailureCause,
}

/// Flies the last stage of the agenda, and gives up after `patience` ticks without progress.
/// `report` receives the fraction of the stage that is done.
pub fn fly(
    agenda: &[Rc<Stage>],
    from: &Rc<Snapshot>,
    patience: u64,
    random: &mut Random,
    control: &JobControl,
    report: impl Fn(f64),
) -> Result<Rc<Snapshot>, StageFailure> {
    let mut first = Rollouts::new(agenda, random, control, u32::MAX, u64::MAX);
    let mut best = first.search(from, patience, report)?;
    // The first solution is seldom the best, so a few more searches try to beat it.
    let is_stunt = agenda[from.stage]
        .manoeuvres
        .iter()
        .any(|manoeuvre| matches!(manoeuvre.order.errand, Errand::Swing(_) | Errand::Throw(_)));
    let (went_wrong, mut budget) =
        (first.flown > 0, if is_stunt { STUNT_REFINE_TICKS } else { REFINE_TICKS });
    for _ in (0..REFINE_SEARCHES).filter(|_| went_wrong) {
        let mut refinement = Rollouts::new(agenda, random, control, best.sim.tick(), budget);
        let end = refinement.search(from, patience, |_| {});
        budget = budget.saturating_sub(refinement.flown);
        best = end.ok().filter(|end| is_better(end, &best)).unwrap_or(best);
    }
    Ok(best)
}

struct Rollouts<'a> {
    agenda: &'a [Rc<Stage>],
    random: &'a mut Random,
    control: &'a JobControl,
    /// The tick by which the stage must be done, and the most ticks to simulate.
    deadline: u32,
    budget: u64,
    kept: BTreeMap<Rank, Vec<Rc<Snapshot>>>,
    /// Total ticks of all failed rollouts.
    flown: u64,
    /// Rollouts tried and ticks spent without progress. Both halve at each new furthest snapshot.
    tries: u32,
    spent: u64,
}

impl<'a> Rollouts<'a> {
    fn new(
        agenda: &'a [Rc<Stage>],
        random: &'a mut Random,
        control: &'a JobControl,
        deadline: u32,
        budget: u64,
    ) -> Self {
        Self {
            agenda,
            random,
            control,
            deadline,
            budget,
            kept: BTreeMap::new(),
            flown: 0,
            tries: 0,
            spent: 0,
        }
    }

    fn search(
        &mut self,
        from: &Rc<Snapshot>,
        patience: u64,
        report: impl Fn(f64),
    ) -> Result<Rc<Snapshot>, StageFailure> {
        for snapshot in from.history().take(LOOK_BACK) {
            self.keep(snapshot);
        }
        let total = self.left(from);
        let (mut start, mut variation) = (Rc::clone(from), Variation::PLAIN);
        let mut furthest = StageFailure { snapshot: Rc::clone(from), cause: FailureCause::Stalled };
        loop {
            let setback = match self.attempt(start, variation) {
                Ok(end) => return Ok(end),
                Err(setback) => setback,
            };
            if self.rank(&setback.snapshot) >= self.rank(&furthest.snapshot) {
                report((1.0 - self.left(&setback.snapshot) / total).max(0.0));
                furthest = setback;
            }
            if self.spent > patience || self.flown > self.budget || self.control.is_cancelled() {
                return Err(furthest);
            }
            self.tries += 1;
            start = self.pick().unwrap_or(Rc::clone(from));
            variation = Variation::draw(self.random, self.tries, &start.sim);
        }
    }

    fn attempt(
        &mut self,
        mut snapshot: Rc<Snapshot>,
        mut variation: Variation,
    ) -> Result<Rc<Snapshot>, StageFailure> {
        let standard = match self.spent {
            ..UNTIDY_AFTER => Standard::Tidy,
            UNTIDY_AFTER..ROUGH_AFTER => Standard::Unharmed,
            ROUGH_AFTER.. => Standard::Rough,
        };
        let (mut best, mut stalled, mut flown) = (self.rank(&snapshot), 0, 0);
        let (mut unproven, mut last_kept) = (VecDeque::new(), (best, 0));
        let cause = loop {
            flown += SPAN;
            snapshot = match snapshot.next(&self.agenda[snapshot.stage], variation, standard) {
                Ok(next) => next,
                Err(cause) => break cause,
            };
            if snapshot.stage == self.agenda.len() || snapshot.sim.outcome() == Outcome::Won {
                return Ok(snapshot);
            }
            let rank = self.rank(&snapshot);
            stalled = if rank > best || variation.ticks > 0 { 0 } else { stalled + SPAN };
            (best, variation) = (best.max(rank), variation.after(SPAN));
            if stalled > MAX_STALL
                || snapshot.sim.tick() > self.deadline
                || self.control.is_cancelled()
            {
                break FailureCause::Stalled;
            }
            unproven.push_back((Rc::clone(&snapshot), rank));
            if unproven.len() > SURVIVAL_SNAPSHOTS
                && let Some((proven, rank)) = unproven.pop_front()
                && (rank != last_kept.0 || flown >= last_kept.1 + TICKS_PER_SECOND)
            {
                last_kept = (rank, flown);
                self.keep(&proven);
            }
        };
        let dry = self.agenda[snapshot.stage].manoeuvres.iter().any(|manoeuvre| {
            manoeuvre.order.crew.fuel(&snapshot.sim) == 0.0
                && !matches!(manoeuvre.order.errand, Errand::Swing(_))
        });
        self.flown += u64::from(flown);
        self.spent += u64::from(flown) * if dry { DRY_WEIGHT } else { 1 };
        Err(StageFailure { snapshot, cause: if dry { FailureCause::Dry } else { cause } })
    }

    fn keep(&mut self, snapshot: &Rc<Snapshot>) {
        let mut manoeuvres = self.agenda[snapshot.stage].manoeuvres.iter().zip(&snapshot.cursors);
        if manoeuvres.any(|(manoeuvre, cursor)| manoeuvre.is_committed(cursor, &snapshot.sim)) {
            return;
        }
        let rank = self.rank(snapshot);
        if self.kept.last_key_value().is_none_or(|(&furthest, _)| rank > furthest) {
            // Halving keeps a lowered standard in force through the rest of a tight passage.
            (self.tries, self.spent) = (self.tries / 2, self.spent / 2);
        }
        let peers = self.kept.entry(rank).or_default();
        peers.insert(peers.partition_point(|peer| !is_better(snapshot, peer)), Rc::clone(snapshot));
        if peers.len() > MAX_PER_RANK {
            peers.remove(1 + self.random.below(MAX_PER_RANK));
        }
    }

    fn pick(&mut self) -> Option<Rc<Snapshot>> {
        let reach = (4.0 + f64::from(self.tries) / 8.0).min(24.0) * self.random.within(0.3..1.0);
        let back = (-reach * libm::log(1.0 - self.random.share())) as usize;
        let peers = self.kept.values().rev().nth(back % self.kept.len().max(1))?;
        let index = self.random.below(peers.len()).min(self.random.below(peers.len()));
        Some(Rc::clone(&peers[index]))
    }

    fn left(&self, snapshot: &Snapshot) -> f64 {
        self.agenda[snapshot.stage].left(&snapshot.cursors, &snapshot.sim)
    }

    fn rank(&self, snapshot: &Snapshot) -> Rank {
        (snapshot.stage, -(self.left(snapshot) as i32))
    }
}

/// Whether `snapshot` has more hull than `other`, or the same hull at an earlier tick.
fn is_better(snapshot: &Snapshot, other: &Snapshot) -> bool {
    let hull = |snapshot: &Snapshot| snapshot.sim.ships().map(|ship| ship.hull).sum::<f64>();
    (hull(snapshot), other.sim.tick()) > (hull(other), snapshot.sim.tick())
}
