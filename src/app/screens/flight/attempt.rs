//! One try at a level: all that a restart throws away.

use std::sync::Arc;

use super::advice::Advice;
use super::ghost::Ghost;
use super::hints::Hints;
use super::{Clock, Navigator, Stage};
use crate::app::input::Cockpit;
use crate::app::screens::Mission;
use crate::app::screens::results::Results;
use crate::app::shared::Shared;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Assists, Command};
use crate::replay::{Playback, Replay, Shelf};
use crate::sim::{Outcome, Sim};

/// How far back a rewind reaches from the latest tick that was flown.
const REWIND_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// Ticks undone in the time of one.
const REWIND_PACE: u32 = 2;
/// Ticks between the states that are kept to rewind to. The rest are flown again.
const MARK_SPACING: u32 = 15;
/// A flight that is longer than this is worth a hold to restart, unless it has just gone wrong.
const LONG_FLIGHT_TICKS: u32 = 20 * TICKS_PER_SECOND;

pub struct Attempt {
    pub stage: Stage,
    pub clock: Clock,
    pub cockpit: Cockpit,
    pub advice: Advice,
    pub hints: Hints,
    pub navigator: Navigator,
    pub ghost: Option<Ghost>,
    /// Whether the ghost has been looked for.
    is_set: bool,
    /// The flight whose inputs are flown, until the player takes over.
    pub guide: Option<Arc<Replay>>,
    pub replay: Replay,
    pub results: Option<Results>,
    past: Playback,
    latest_tick: u32,
}

impl Attempt {
    pub fn new(mission: &Mission) -> Self {
        let sim = Sim::with_pilots(&mission.level, mission.pilots);
        Self {
            clock: Clock::default(),
            cockpit: Cockpit::new(sim.ships.len()),
            advice: Advice::default(),
            hints: Hints::default(),
            navigator: Navigator::default(),
            ghost: None,
            is_set: false,
            guide: None,
            replay: Replay::new(&sim),
            results: None,
            past: Playback::new(&sim, MARK_SPACING),
            latest_tick: 0,
            stage: Stage::new(sim),
        }
    }

    pub fn tick(&mut self, mission: &Mission, shared: &mut Shared, frame: u64) {
        if !std::mem::replace(&mut self.is_set, true) && self.guide.is_none() {
            self.ghost = mission.rival(shared).map(Ghost::new);
        }
        if self.is_rewinding(shared) {
            self.rewind();
        } else {
            self.fly(mission, shared);
        }
        if let Some(tracer) = &mut shared.tracer {
            tracer(&self.stage.sim, frame);
        }
    }

    pub fn is_rewinding(&self, Shared { devices, profile, .. }: &Shared) -> bool {
        self.can_rewind() && self.cockpit.is_down(Command::Rewind, devices, &profile.settings)
    }

    /// The share of a whole rewind that is left.
    pub fn rewind_left(&self) -> f64 {
        f64::from(self.replay.ticks().saturating_sub(self.earliest_tick()))
            / f64::from(REWIND_TICKS)
    }

    /// Whether a restart would throw away so much that it takes a hold.
    pub fn is_worth_keeping(&self) -> bool {
        let sim = &self.stage.sim;
        sim.outcome() == Outcome::Flying
            && sim.tick() > LONG_FLIGHT_TICKS
            && self.guide.is_none()
            && sim.ships.iter().all(|ship| ship.is_sound() && ship.hull.shield == 0)
            && !self.navigator.sees_no_way()
    }

    /// A win stands, and a flight that has outlasted its record has no past.
    fn can_rewind(&self) -> bool {
        match self.stage.sim.outcome() {
            Outcome::Flying => self.stage.sim.tick() == self.replay.ticks(),
            Outcome::Lost => self.replay.outcome == Outcome::Lost,
            Outcome::Won => false,
        }
    }

    fn fly(&mut self, mission: &Mission, shared: &mut Shared) {
        let (settings, sim) = (&shared.profile.settings, &self.stage.sim);
        let was_flying = sim.outcome() == Outcome::Flying;
        let held = match &self.guide {
            Some(guide) => guide.held_after(sim.tick()).to_vec(),
            None => self.cockpit.read(&shared.devices, settings).to_vec(),
        };
        if self.guide.is_none() && self.cockpit.is_waiting(sim) {
            return;
        }
        let events = self.stage.advance(|sim| sim.step(&held).to_vec());
        let sim = &self.stage.sim;
        if was_flying {
            let (help, Assists { speed, flight_path, .. }) =
                (&mut self.replay.help, settings.assists);
            help.autopilot |= self.guide.is_some();
            help.flight_path |= flight_path;
            help.speed = help.speed.into_iter().chain((speed < 100).then_some(speed)).min();
        }
        if self.replay.record(sim, &held) {
            self.latest_tick = self.latest_tick.max(sim.tick());
            self.past.note(sim);
            self.past.keep_only(self.earliest_tick()..=sim.tick());
        }
        self.advice.tick(sim, &events);
        self.hints.tick(sim, &events);
        self.ghost.iter_mut().for_each(|ghost| ghost.tick(sim, &events));
        mission.playtest.iter().for_each(|playtest| playtest.follow(sim, &events));
        if was_flying && sim.outcome() != Outcome::Flying {
            self.conclude(mission, shared);
        }
    }

    /// Saves now, and not when the result is shown: the game may be closed in between.
    fn conclude(&mut self, mission: &Mission, shared: &mut Shared) {
        match &mission.playtest {
            Some(playtest) if playtest.full_win().is_some() && self.replay.is_proof() => {
                shared.keep(Shelf::Proof, &self.replay);
            }
            Some(_) => {}
            None => {
                let (replay, cause) = (self.replay.clone(), self.advice.last_wreck.clone());
                if replay.outcome == Outcome::Won && !replay.help.autopilot {
                    shared.keep(Shelf::Best, &replay);
                }
                self.results =
                    Some(Results::record(mission, &self.stage.sim, replay, cause, shared));
            }
        }
    }

    fn rewind(&mut self) {
        let tick = self.replay.ticks().saturating_sub(REWIND_PACE).max(self.earliest_tick());
        if tick < self.stage.sim.tick() {
            let sim = self.past.seek(&self.replay, tick);
            self.past.keep_only(self.earliest_tick()..=tick);
            self.replay.rewind_to(&sim);
            self.hints.rewind_to(tick);
            self.stage.jump(sim);
            (self.advice, self.results) = (Advice::default(), None);
        } else {
            self.stage.jump(self.stage.sim.clone());
        }
        self.cockpit.let_go();
    }

    fn earliest_tick(&self) -> u32 {
        self.latest_tick.saturating_sub(REWIND_TICKS)
    }
}
