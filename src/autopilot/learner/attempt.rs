//! One flight of the learner's along the autopilot's plan, until it wins, is wrecked or gives up.

use serde::{Deserialize, Serialize};

use super::foresight;
use super::hands::Hands;
use super::skill::Skill;
use crate::autopilot::choices::{Choices, Plan};
use crate::autopilot::clearance::ClearanceMap;
use crate::autopilot::errand::{Errand, Orders};
use crate::autopilot::manoeuvre::BEAT;
use crate::autopilot::plan::Solution;
use crate::autopilot::snapshot::SPAN;
use crate::autopilot::stage::{Cursors, Stage};
use crate::autopilot::variation::Variation;
use crate::determinism::random::Random;
use crate::geometry::Vec2;
use crate::level::limits::PILOTS;
use crate::level::tuning::ticks;
use crate::platform::JobControl;
use crate::sim::{Action, Input, Outcome, Sim};

/// How often it looks ahead for danger.
const LOOK_TICKS: u32 = ticks(0.5);
/// With no progress for the first, it stops waiting for a safe moment. After the second it tries anew.
const RASH_AFTER: u32 = ticks(8.0);
const STUCK_AFTER: u32 = ticks(12.0);
/// How long it waits when it finds no route.
const PAUSE_TICKS: u32 = ticks(2.5);
const MAX_RETRIES: u32 = 8;
/// A load that snags on its way down is wound up for this long, and lowered again, a few times.
const HOIST_TICKS: u32 = ticks(0.7);
const MAX_HOISTS: u32 = 6;
/// It gives up after this many times the autopilot's time, and this much more.
const TIME_LIMIT: (u32, u32) = (4, ticks(60.0));

/// A step of the plan, and how the autopilot flew each span of it.
pub struct Step {
    orders: Orders,
    spans: Vec<Variation>,
}

pub struct Lesson {
    pub start: Sim,
    steps: Vec<Step>,
    ticks: u32,
}

impl Lesson {
    pub fn of(start: Sim, solution: &Solution) -> Self {
        let step = |(index, stage): (usize, &std::sync::Arc<Stage>)| {
            let spans = solution.end.trail.history().filter(|it| it.stage == index);
            let mut spans: Vec<_> = spans.map(|trail| trail.variation).collect();
            spans.reverse();
            Step { orders: stage.manoeuvres.iter().map(|it| it.order).collect(), spans }
        };
        let steps = solution.agenda.iter().enumerate().map(step).collect();
        Self { start, steps, ticks: solution.end.sim.tick() }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Attempt {
    pub is_won: bool,
    pub seconds: f64,
    pub burn: f64,
    /// From 0 to 1: the share of the plan that was done, and the share of the hull that was lost.
    pub progress: f64,
    pub damage: f64,
    /// Where it ended, in tiles.
    pub end: [f64; 2],
}

struct Learner<'a> {
    sim: Sim,
    /// Steps the sim, and returns whether the plan is still to be flown.
    host: &'a mut dyn FnMut(&mut Sim, &[Input]) -> bool,
    is_recalled: bool,
    skill: &'a Skill,
    control: &'a JobControl,
    random: Random,
    hands: [Hands; PILOTS],
    deadline: u32,
    damage: f64,
    /// Where the ship was last harmed or held up.
    trouble: Vec2,
}

pub fn fly(lesson: &Lesson, skill: &Skill, seed: u64, control: &JobControl) -> Attempt {
    let host = &mut |sim: &mut Sim, inputs: &[Input]| {
        sim.step(inputs);
        true
    };
    let mut learner = Learner::new(lesson, lesson.start.clone(), (skill, seed), host, control);
    let (_, furthest) = learner.follow(&lesson.steps, 0);
    let (tally, is_won) = (learner.sim.tally(), learner.sim.outcome() == Outcome::Won);
    Attempt {
        is_won,
        seconds: tally.seconds(),
        burn: tally.burn,
        progress: if is_won {
            1.0
        } else {
            (furthest as f64 / (lesson.steps.len() + 1) as f64).min(1.0)
        },
        damage: learner.damage.min(1.0),
        end: learner.trouble.into(),
    }
}

/// Flies `lesson` from `sim`, through a `host` that steps it, with as many ships as there are. Returns the
/// sim as the host recalled the learner, or as it gave up.
#[cfg(test)]
pub fn fly_hosted(
    lesson: &Lesson,
    sim: Sim,
    pilot: (&Skill, u64),
    host: &mut dyn FnMut(&mut Sim, &[Input]) -> bool,
) -> Sim {
    let control = JobControl::default();
    let (mut learner, mut index) = (Learner::new(lesson, sim, pilot, host, &control), 0);
    loop {
        index = learner.follow(&lesson.steps, index).0;
        if learner.sim.ship(0).is_present {
            return learner.sim;
        }
        while !learner.sim.ship(0).is_present {
            if !(learner.host)(&mut learner.sim, &[]) {
                return learner.sim;
            }
        }
        learner.hands = Default::default();
    }
}

impl<'a> Learner<'a> {
    fn new(
        lesson: &Lesson,
        sim: Sim,
        (skill, seed): (&'a Skill, u64),
        host: &'a mut dyn FnMut(&mut Sim, &[Input]) -> bool,
        control: &'a JobControl,
    ) -> Self {
        let (random, deadline) = (Random::new(seed), lesson.ticks * TIME_LIMIT.0 + TIME_LIMIT.1);
        Self {
            sim,
            host,
            is_recalled: false,
            skill,
            control,
            random,
            hands: Default::default(),
            deadline,
            damage: 0.0,
            trouble: Vec2::zeros(),
        }
    }

    /// Flies `steps` from `index` on. Returns the step to go on from, and the furthest that it began.
    fn follow(&mut self, steps: &[Step], mut index: usize) -> (usize, usize) {
        let (mut furthest, mut retries) = (index, 0);
        while self.is_flying() && retries <= MAX_RETRIES {
            if self.take(&steps[index.min(steps.len())..], retries) {
                index += 1;
                furthest = furthest.max(index);
                retries += u32::from(index > steps.len());
            } else {
                retries += 1;
                index = self.restart(steps, index, retries);
            }
        }
        (index, furthest)
    }

    fn is_flying(&self) -> bool {
        !self.is_recalled
            && self.sim.outcome() == Outcome::Flying
            && self.sim.ships().all(|ship| ship.is_present)
            && self.sim.tick() < self.deadline
            && !self.control.is_cancelled()
    }

    /// Flies the first of `steps`, after any stop for fuel that it needs. With none, it makes for a goal.
    fn take(&mut self, steps: &[Step], retries: u32) -> bool {
        let plan: Plan = steps.iter().take(2).map(|step| step.orders.clone()).collect();
        let clearance = ClearanceMap::new(&self.sim, &[], self.control);
        let mut choices =
            Choices::new(&self.sim, clearance, 1.0 / self.skill.pace, false, Some(Plan::new()));
        let own = match steps.first() {
            Some(_) => choices.with_stops(plan.clone()).swap_remove(0),
            None => choices.next(&[]).map(|choice| choice.plan).unwrap_or_default(),
        };
        let (mut clearance, count) = (choices.clearance, own.len() - plan.len().saturating_sub(1));
        for (index, orders) in own.iter().take(count).enumerate() {
            if index > 0 {
                clearance = ClearanceMap::new(&self.sim, &[], self.control);
            }

            let Ok(stage) = Stage::of(orders, &self.sim, &clearance) else {
                let pause = vec![Errand::Wait(PAUSE_TICKS).by(orders[0].crew)];
                Stage::of(&pause, &self.sim, &clearance)
                    .iter()
                    .for_each(|it| _ = self.fly(it, &[]));
                return false;
            };
            // A stunt is flown by rote, and so is every other try at anything else.
            let by_rote =
                |step: &&Step| step.orders == *orders && (stage.is_stunt() || retries % 2 == 1);
            if !self.fly(&stage, steps.first().filter(by_rote).map_or(&[], |it| &it.spans)) {
                return false;
            }
        }
        count > 0
    }

    /// The step to go back to when the one at `index` has failed: the one that hooks its load if that
    /// has been lost, or else itself, and now and then the one before it.
    fn restart(&self, steps: &[Step], index: usize, retries: u32) -> usize {
        let Some(step) = steps.get(index) else { return index };
        let order = step.orders[0];
        let hooks =
            |step: &Step| step.orders.iter().any(|it| matches!(it.errand, Errand::Hook { .. }));
        let is_loaded = self.sim.ship(order.crew.lead()).load.is_some();
        match steps[..index].last() {
            _ if order.errand.lets_go() && !is_loaded => {
                steps[..index].iter().rposition(hooks).unwrap_or(index)
            }
            Some(before) if retries.is_multiple_of(3) && !before.orders[0].errand.lets_go() => {
                index - 1
            }
            _ => index,
        }
    }

    /// Returns whether it finished `stage`. With any `rote`, it copies that and does not look ahead.
    fn fly(&mut self, stage: &Stage, rote: &[Variation]) -> bool {
        let (skill, began, mut cursors) = (self.skill, self.sim.tick(), Cursors::default());
        let onward = Variation::PLAIN.paced(skill.pace);
        let (mut way, mut next_way, mut errors) =
            (onward, (began, onward), [Vec2::zeros(); PILOTS]);
        let (mut best, mut hoists, mut hoist_until) = ((began, f64::INFINITY), 0, 0);
        while self.is_flying() && self.sim.tick() - best.0 < STUCK_AFTER {
            let (tick, elapsed) = (self.sim.tick(), self.sim.tick() - began);
            if elapsed.is_multiple_of(LOOK_TICKS) && rote.is_empty() {
                let look = || foresight::choose(&self.sim, stage, cursors, way, skill);
                next_way = (
                    tick + skill.reaction,
                    if tick - best.0 < RASH_AFTER { look() } else { onward },
                );
            }
            way = if tick >= next_way.0 { next_way.1 } else { way };
            let by_rote = rote.get((elapsed / SPAN) as usize).or(rote.last());
            if tick >= hoist_until && hoists < MAX_HOISTS && stage.is_snagged(&cursors, &self.sim) {
                (hoists, hoist_until, best.0) = (hoists + 1, tick + HOIST_TICKS, tick);
            }
            let is_deciding = elapsed.is_multiple_of(skill.interval);
            for (pilot, hands) in self.hands.iter_mut().enumerate().take(self.sim.pilots()) {
                if is_deciding {
                    errors[pilot] = hands.error(&self.sim, pilot, skill, &mut self.random);
                }
                if is_deciding || elapsed.is_multiple_of(BEAT) {
                    let variation = by_rote.unwrap_or(&way).of(pilot).shifted(errors[pilot]);
                    let mut command = stage.act(&cursors, &self.sim, pilot, variation);
                    if tick < hoist_until {
                        command.input = Input::default().with(Action::ReelIn);
                    }
                    hands.follow(command, tick, skill, &mut self.random);
                    if is_deciding {
                        hands.decide(command, &self.sim, pilot, skill, &mut self.random);
                    }
                }
            }
            self.step(stage);
            if (elapsed + 1).is_multiple_of(BEAT) {
                if stage.advance(&mut cursors, &self.sim) {
                    return true;
                }
                let left = stage.left(&cursors, &self.sim);
                best = if left < best.1 - 0.5 { (tick, left) } else { best };
            }
        }
        self.sim.outcome() == Outcome::Won
    }

    fn step(&mut self, stage: &Stage) {
        let hull = |sim: &Sim| sim.ships().map(|ship| ship.hull).sum::<f64>();
        let (before, tick) = (hull(&self.sim), self.sim.tick());
        self.is_recalled =
            !(self.host)(&mut self.sim, &self.hands.each_mut().map(|hands| hands.input(tick)));
        self.damage += (before - hull(&self.sim)).max(0.0);
        let wreck = self.sim.ships().find(|ship| !ship.is_present).map(|ship| ship.pose.position);
        self.trouble = wreck.unwrap_or_else(|| stage.manoeuvres[0].order.crew.centre(&self.sim));
        for (pilot, hands) in self.hands.iter_mut().enumerate().take(self.sim.pilots()) {
            hands.watch(&self.sim, pilot, self.skill);
        }
    }
}
