//! Flies a stage, and where that goes wrong, tries other futures from a little earlier.
//!
//! Every moment that a try has lived through is filed by how far it had got. A new try starts from
//! one near the furthest, departs from the route for a while, and then flies on as usual. The longer
//! nothing gets further, the further back tries start and the bolder they are.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::errand::{Cause, Errand};
use super::manner::Manner;
use super::moment::{Moment, SPAN, Standard};
use super::stage::Stage;
use super::watch::Watch;
use crate::dice::Dice;
use crate::physics::TICKS_PER_SECOND;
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
    pub moment: Rc<Moment>,
    pub cause: Cause,
}

/// Flies the last stage of the agenda, until `patience` ticks of trying make no headway. `report`
/// hears what share of the stage is done.
pub fn fly(
    agenda: &[Rc<Stage>],
    from: &Rc<Moment>,
    patience: u64,
    dice: &mut Dice,
    watch: &Watch,
    report: impl Fn(f64),
) -> Result<Rc<Moment>, Setback> {
    let mut first = Futures::new(agenda, dice, watch, u32::MAX, u64::MAX);
    let mut best = first.search(from, patience, report)?;
    // The first way through is seldom the neatest, so a few more searches try to beat it.
    let is_stunt = agenda[from.stage]
        .jobs
        .iter()
        .any(|job| matches!(job.order.errand, Errand::Swing(_) | Errand::Throw(_)));
    let (went_wrong, mut budget) = (first.flown > 0, if is_stunt { STUNT_POLISH } else { POLISH });
    for _ in (0..RIVALS).filter(|_| went_wrong) {
        let mut rival = Futures::new(agenda, dice, watch, best.sim.tick(), budget);
        let end = rival.search(from, patience, |_| {});
        budget = budget.saturating_sub(rival.flown);
        best = end.ok().filter(|end| is_better(end, &best)).unwrap_or(best);
    }
    Ok(best)
}

struct Futures<'a> {
    agenda: &'a [Rc<Stage>],
    dice: &'a mut Dice,
    watch: &'a Watch,
    /// The tick by which the stage must be done, and the most ticks to try for.
    deadline: u32,
    budget: u64,
    kept: BTreeMap<Rank, Vec<Rc<Moment>>>,
    /// Ticks of all the tries that failed.
    flown: u64,
    /// Tries, and ticks, since a moment was kept that is further than all before.
    tries: u32,
    spent: u64,
}

impl<'a> Futures<'a> {
    fn new(
        agenda: &'a [Rc<Stage>],
        dice: &'a mut Dice,
        watch: &'a Watch,
        deadline: u32,
        budget: u64,
    ) -> Self {
        Self {
            agenda,
            dice,
            watch,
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
        from: &Rc<Moment>,
        patience: u64,
        report: impl Fn(f64),
    ) -> Result<Rc<Moment>, Setback> {
        for moment in from.history().take(LOOK_BACK) {
            self.keep(moment);
        }
        let whole = self.left(from);
        let (mut start, mut manner) = (Rc::clone(from), Manner::PLAIN);
        let mut furthest = Setback { moment: Rc::clone(from), cause: Cause::Stalled };
        loop {
            let setback = match self.attempt(start, manner) {
                Ok(end) => return Ok(end),
                Err(setback) => setback,
            };
            if self.rank(&setback.moment) >= self.rank(&furthest.moment) {
                report((1.0 - self.left(&setback.moment) / whole).max(0.0));
                furthest = setback;
            }
            if self.spent > patience || self.flown > self.budget || self.watch.is_cancelled() {
                return Err(furthest);
            }
            self.tries += 1;
            start = self.pick().unwrap_or(Rc::clone(from));
            manner = Manner::draw(self.dice, self.tries, &start.sim);
        }
    }

    fn attempt(
        &mut self,
        mut moment: Rc<Moment>,
        mut manner: Manner,
    ) -> Result<Rc<Moment>, Setback> {
        let standard = match self.spent {
            ..UNTIDY_AFTER => Standard::Tidy,
            UNTIDY_AFTER..ROUGH_AFTER => Standard::Unharmed,
            ROUGH_AFTER.. => Standard::Rough,
        };
        let (mut best, mut stalled, mut flown) = (self.rank(&moment), 0, 0);
        let (mut unproven, mut last_kept) = (VecDeque::new(), (best, 0));
        let cause = loop {
            flown += SPAN;
            moment = match moment.next(&self.agenda[moment.stage], manner, standard) {
                Ok(next) => next,
                Err(cause) => break cause,
            };
            if moment.stage == self.agenda.len() || moment.sim.outcome() == Outcome::Won {
                return Ok(moment);
            }
            let rank = self.rank(&moment);
            stalled = if rank > best || manner.ticks > 0 { 0 } else { stalled + SPAN };
            (best, manner) = (best.max(rank), manner.after(SPAN));
            if stalled > STALL || moment.sim.tick() > self.deadline || self.watch.is_cancelled() {
                break Cause::Stalled;
            }
            unproven.push_back((Rc::clone(&moment), rank));
            if unproven.len() > OUTLIVED_BY
                && let Some((proven, rank)) = unproven.pop_front()
                && (rank != last_kept.0 || flown >= last_kept.1 + TICKS_PER_SECOND)
            {
                last_kept = (rank, flown);
                self.keep(&proven);
            }
        };
        let dry = self.agenda[moment.stage].jobs.iter().any(|job| {
            job.order.crew.fuel(&moment.sim) == 0.0 && !matches!(job.order.errand, Errand::Swing(_))
        });
        self.flown += u64::from(flown);
        self.spent += u64::from(flown) * if dry { DRY_WEIGHT } else { 1 };
        Err(Setback { moment, cause: if dry { Cause::Dry } else { cause } })
    }

    fn keep(&mut self, moment: &Rc<Moment>) {
        let mut jobs = self.agenda[moment.stage].jobs.iter().zip(&moment.cursors);
        if jobs.any(|(job, cursor)| job.is_committed(cursor, &moment.sim)) {
            return;
        }
        let rank = self.rank(moment);
        if self.kept.last_key_value().is_none_or(|(&furthest, _)| rank > furthest) {
            // A lower standard holds for a while yet, so that one tight passage is not fought anew at each tile.
            (self.tries, self.spent) = (self.tries / 2, self.spent / 2);
        }
        let peers = self.kept.entry(rank).or_default();
        peers.insert(peers.partition_point(|peer| !is_better(moment, peer)), Rc::clone(moment));
        if peers.len() > PEERS {
            peers.remove(1 + self.dice.below(PEERS));
        }
    }

    fn pick(&mut self) -> Option<Rc<Moment>> {
        let reach = (4.0 + f64::from(self.tries) / 8.0).min(24.0) * self.dice.within(0.3..1.0);
        let back = (-reach * libm::log(1.0 - self.dice.share())) as usize;
        let peers = self.kept.values().rev().nth(back % self.kept.len().max(1))?;
        let index = self.dice.below(peers.len()).min(self.dice.below(peers.len()));
        Some(Rc::clone(&peers[index]))
    }

    fn left(&self, moment: &Moment) -> f64 {
        self.agenda[moment.stage].left(&moment.cursors, &moment.sim)
    }

    fn rank(&self, moment: &Moment) -> Rank {
        (moment.stage, -(self.left(moment) as i32))
    }
}

/// Whether `moment` has more hull than `other` or, with as much, came sooner.
fn is_better(moment: &Moment, other: &Moment) -> bool {
    let hull =
        |moment: &Moment| moment.sim.ships.iter().map(|ship| ship.hull.strength).sum::<f64>();
    (hull(moment), other.sim.tick()) > (hull(other), moment.sim.tick())
}
