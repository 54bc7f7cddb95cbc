//! One attempt at a level: the state that a restart discards.

use std::sync::Arc;

use super::Records;
use super::ghost::Ghost;
use super::results::Results;
use crate::app::Mission;
use crate::app::hud::hints::Hints;
use crate::app::hud::messages::Messages;
use crate::app::hud::navigator::Navigator;
use crate::app::hud::objectives;
use crate::app::input::PilotInput;
use crate::app::session::Step;
use crate::app::ui::Page;
use crate::i18n::{Message, Translator};
use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Assists, Command, ReplayKind};
use crate::replay::{Playback, Replay};
use crate::sim::{Outcome, Sim};

/// How far back a rewind reaches from the latest tick that was flown.
const REWIND_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// Ticks undone per tick of rewinding.
const REWIND_SPEED: u32 = 2;
/// Ticks between rewind snapshots. The ticks in between are simulated again.
const SNAPSHOT_SPACING: u32 = 15;
/// Restarting a longer flight needs a hold, unless the flight has just gone wrong.
const LONG_FLIGHT_TICKS: u32 = 20 * TICKS_PER_SECOND;

pub struct Attempt {
    pub mission: Mission,
    pub records: Records,
    pub input: PilotInput,
    pub messages: Messages,
    pub hints: Hints,
    pub navigator: Navigator,
    pub ghost: Option<Ghost>,
    /// The replay that supplies the inputs until the player takes over.
    pub guide: Option<Arc<Replay>>,
    pub replay: Replay,
    pub results: Option<Results>,
    past: Playback,
    latest_tick: u32,
    /// The tick at which the flight waits for the player's first input.
    first_tick: u32,
}

impl Attempt {
    /// An attempt, and the sim that it starts with.
    pub fn new(mission: Mission, guide: Option<Arc<Replay>>, records: Records) -> (Self, Sim) {
        let sim = Sim::with_pilots(&mission.level, mission.pilots);
        let attempt = Self {
            input: PilotInput::new(sim.pilots()),
            messages: Messages::default(),
            hints: Hints::default(),
            navigator: Navigator::default(),
            ghost: guide.is_none().then(|| records.rival(&mission)).flatten(),
            replay: Replay::new(&sim),
            results: None,
            past: Playback::new(&sim, SNAPSHOT_SPACING),
            latest_tick: 0,
            first_tick: 0,
            mission,
            records,
            guide,
        };
        (attempt, sim)
    }

    /// Flies `sim` by the inputs of `guide` up to `tick`, or to just before the flight ends.
    pub fn follow(&mut self, guide: &Replay, tick: u32, sim: &mut Sim) {
        while sim.tick() < tick.min(guide.ticks().saturating_sub(1)) {
            let held = guide.held_after(sim.tick()).to_vec();
            sim.step(&held);
            self.replay.record(sim, &held);
            self.ghost.iter_mut().for_each(|ghost| ghost.tick(sim));
            self.past.note(sim);
            self.latest_tick = sim.tick();
            self.past.keep_only(self.earliest_tick()..=sim.tick());
        }
        (self.first_tick, self.replay.help.autopilot) = (sim.tick(), sim.tick() > 0);
    }

    /// The session's driver.
    pub fn tick(&mut self, sim: &mut Sim, page: &mut Page) -> Step {
        if self.is_rewinding(sim, page) { self.rewind(sim) } else { self.fly(sim, page) }
    }

    pub fn is_rewinding(&self, sim: &Sim, page: &Page) -> bool {
        // A win is final, and a flight that is longer than its recording cannot rewind.
        let can_rewind = match sim.outcome() {
            Outcome::Flying => sim.tick() == self.replay.ticks(),
            Outcome::Lost => self.replay.outcome == Outcome::Lost,
            Outcome::Won => false,
        };
        can_rewind && self.input.is_down(Command::Rewind, page.devices, page.settings)
    }

    /// The fraction of the full rewind that remains.
    pub fn rewind_left(&self) -> f64 {
        f64::from(self.replay.ticks().saturating_sub(self.earliest_tick()))
            / f64::from(REWIND_TICKS)
    }

    /// Whether a restart would lose enough progress to need a hold.
    pub fn restart_needs_hold(&self, sim: &Sim) -> bool {
        sim.outcome() == Outcome::Flying
            && sim.tick() > LONG_FLIGHT_TICKS
            && self.guide.is_none()
            && sim.ships().all(|ship| ship.can_fly() && ship.shield == 0)
            && !self.navigator.is_unwinnable()
    }

    fn fly(&mut self, sim: &mut Sim, page: &mut Page) -> Step {
        let held = match &self.guide {
            Some(guide) => guide.held_after(sim.tick()).to_vec(),
            None => self.input.read(page.devices, page.settings).to_vec(),
        };
        if self.guide.is_none() && sim.tick() == self.first_tick && self.input.is_idle() {
            return Step::Waited;
        }
        let was_flying = sim.outcome() == Outcome::Flying;
        sim.step(&held);
        if was_flying {
            let (help, Assists { speed, flight_path, .. }) =
                (&mut self.replay.help, page.settings.assists);
            help.autopilot |= self.guide.is_some();
            help.flight_path |= flight_path;
            help.speed = help.speed.into_iter().chain((speed < 100).then_some(speed)).min();
        }
        if self.replay.record(sim, &held) {
            self.latest_tick = self.latest_tick.max(sim.tick());
            self.past.note(sim);
            self.past.keep_only(self.earliest_tick()..=sim.tick());
        }
        self.messages.tick(sim, sim.events().iter().copied());
        self.hints.tick(sim);
        self.ghost.iter_mut().for_each(|ghost| ghost.tick(sim));
        self.mission.playtest.iter().for_each(|playtest| playtest.follow(sim, page.words));
        if was_flying && sim.outcome() != Outcome::Flying {
            page.report(self.conclude(sim, page.words));
        }
        Step::Flew(Vec::new())
    }

    /// Saves the result at once, since the game may be closed before the result is shown.
    fn conclude(&mut self, sim: &Sim, words: &Translator) -> Result<(), Message> {
        let replay = &self.replay;
        let kind = match &self.mission.playtest {
            Some(playtest) => {
                (playtest.full_win().is_some() && replay.is_proof()).then_some(ReplayKind::Proof)
            }
            None => {
                let cause = objectives::failure(sim, words).or(self.messages.last_wreck.clone());
                self.results =
                    Some(Results::record(&self.mission, sim, replay.clone(), cause, &self.records));
                (replay.outcome == Outcome::Won && !replay.help.autopilot)
                    .then_some(ReplayKind::Best)
            }
        };
        kind.map_or(Ok(()), |kind| self.records.replays.offer(kind, replay))
    }

    fn rewind(&mut self, sim: &mut Sim) -> Step {
        let tick = self.replay.ticks().saturating_sub(REWIND_SPEED).max(self.earliest_tick());
        if tick < sim.tick() {
            *sim = self.past.seek(&self.replay, tick);
            self.past.keep_only(self.earliest_tick()..=tick);
            self.replay.rewind_to(sim);
            self.hints.rewind_to(tick);
            (self.messages, self.results) = (Messages::default(), None);
        }
        self.input.release();
        Step::Jumped
    }

    fn earliest_tick(&self) -> u32 {
        self.latest_tick.saturating_sub(REWIND_TICKS)
    }
}
