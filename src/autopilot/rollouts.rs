//! Flies a stage, and where that goes wrong, tries other futures from a little earlier.
//!
//! Every moment that a try has lived through is filed by how far it had got. A new try starts from
//! one near the furthest, departs from the route for a while, and then flies on as usual. The longer
//! nothing gets further, the further back tries start and the bolder they are.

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

/// How many moments of earlier stages may be flown again.
const LOOK_BACK: usize = 30;
/// How many moments are kept that are equally far.
const PEERS: usize = 12;
/// A moment is kept only if its try lived through this many more.
const OUTLIVED_BY: usize = 2;
/// Ticks for which a try may get no further before it is given up.
const STALL: u32 = 4 * TICKS_PER_SECOND;
/// Ticks of trying, with no headway, after which each lower standard will do.
const UNTIDY_AFTER: u64 = 12_000;
const ROUGH_AFTER: u64 = 600_000;
/// How many times as much patience a try uses up if it runs dry: more of them seldom help.
const DRY_WEIGHT: u64 = 8;
/// How many searches try to better a stage that did not go smoothly, and for how many ticks in all.
const RIVALS: u32 = 6;
const POLISH: u64 = 30_000;
const STUNT_POLISH: u64 = 400_000;

/// How far a moment has got: its stage, and the whole tiles left of that, negated.
type Rank = (usize, i32);

/// The furthest that a stage was flown, and what stopped it.
pub struct Setback {
    pub snapshot: Rc<Snapshot>,
    pub cause: FailureCause,
}

/// Flies the last stage of the agenda, until `patience` ticks of trying make no headway. `report`
/// hears what share of the stage is done.
pub fn fly(
    agenda: &[Rc<Stage>],
    from: &Rc<Snapshot>,
    patience: u64,
    random: &mut Random,
    control: &JobControl,
    report: impl Fn(f64),
) -> Result<Rc<Snapshot>, Setback> {
    let mut first = Rollouts::new(agenda, random, control, u32::MAX, u64::MAX);
    let mut best = first.search(from, patience, report)?;
    // The first way through is seldom the neatest, so a few more searches try to beat it.
    let is_stunt = agenda[from.stage]
        .manoeuvres
        .iter()
        .any(|manoeuvre| matches!(manoeuvre.order.errand, Errand::Swing(_) | Errand::Throw(_)));
    let (went_wrong, mut budget) = (first.flown > 0, if is_stunt { STUNT_POLISH } else { POLISH });
    for _ in (0..RIVALS).filter(|_| went_wrong) {
        let mut rival = Rollouts::new(agenda, random, control, best.sim.tick(), budget);
        let end = rival.search(from, patience, |_| {});
        budget = budget.saturating_sub(rival.flown);
        best = end.ok().filter(|end| is_better(end, &best)).unwrap_or(best);
    }
    Ok(best)
}

struct Rollouts<'a> {
    agenda: &'a [Rc<Stage>],
    random: &'a mut Random,
    control: &'a JobControl,
    /// The tick by which the stage must be done, and the most ticks to try for.
    deadline: u32,
    budget: u64,
    kept: BTreeMap<Rank, Vec<Rc<Snapshot>>>,
    /// Ticks of all the tries that failed.
    flown: u64,
    /// Tries, and ticks, since a moment was kept that is further than all before.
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
    ) -> Result<Rc<Snapshot>, Setback> {
        for snapshot in from.history().take(LOOK_BACK) {
            self.keep(snapshot);
        }
        let whole = self.left(from);
        let (mut start, mut variation) = (Rc::clone(from), Variation::PLAIN);
        let mut furthest = Setback { snapshot: Rc::clone(from), cause: FailureCause::Stalled };
        loop {
            let setback = match self.attempt(start, variation) {
                Ok(end) => return Ok(end),
                Err(setback) => setback,
            };
            if self.rank(&setback.snapshot) >= self.rank(&furthest.snapshot) {
                report((1.0 - self.left(&setback.snapshot) / whole).max(0.0));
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
    ) -> Result<Rc<Snapshot>, Setback> {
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
            if stalled > STALL || snapshot.sim.tick() > self.deadline || self.control.is_cancelled()
            {
                break FailureCause::Stalled;
            }
            unproven.push_back((Rc::clone(&snapshot), rank));
            if unproven.len() > OUTLIVED_BY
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
        Err(Setback { snapshot, cause: if dry { FailureCause::Dry } else { cause } })
    }

    fn keep(&mut self, snapshot: &Rc<Snapshot>) {
        let mut manoeuvres = self.agenda[snapshot.stage].manoeuvres.iter().zip(&snapshot.cursors);
        if manoeuvres.any(|(manoeuvre, cursor)| manoeuvre.is_committed(cursor, &snapshot.sim)) {
            return;
        }
        let rank = self.rank(snapshot);
        if self.kept.last_key_value().is_none_or(|(&furthest, _)| rank > furthest) {
            // A lower standard holds for a while yet, so that one tight passage is not fought anew at each tile.
            (self.tries, self.spent) = (self.tries / 2, self.spent / 2);
        }
        let peers = self.kept.entry(rank).or_default();
        peers.insert(peers.partition_point(|peer| !is_better(snapshot, peer)), Rc::clone(snapshot));
        if peers.len() > PEERS {
            peers.remove(1 + self.random.below(PEERS));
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

/// Whether `snapshot` has more hull than `other` or, with as much, came sooner.
fn is_better(snapshot: &Snapshot, other: &Snapshot) -> bool {
    let hull = |snapshot: &Snapshot| snapshot.sim.ships().map(|ship| ship.hull).sum::<f64>();
    (hull(snapshot), other.sim.tick()) > (hull(other), snapshot.sim.tick())
}
