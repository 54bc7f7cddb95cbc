//! The flight: runs a sim from the players' controls, and shows it.

mod advice;
mod attempt;
mod camera;
mod clock;
mod foley;
mod ghost;
pub mod guides;
mod hints;
pub mod hud;
mod navigator;
mod pointer;
pub mod signs;
mod stage;
mod timings;

use std::sync::Arc;
use std::time::Instant;

pub use advice::Advice;
use attempt::Attempt;
pub use camera::Pane;
pub use clock::Clock;
pub use navigator::Navigator;
pub use pointer::Goal;
pub use stage::Stage;
use timings::Timings;

use super::map::Map;
use super::pause::Pause;
use super::{Cover, Go, Mission, Screen};
use crate::app::audio::Music;
use crate::app::input::{Device, Nav, Press};
use crate::app::render::{Minimap, colliders};
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::physics::TICKS_PER_SECOND;
use crate::profile::Command;
use crate::replay::Replay;
use crate::sim::Outcome;

/// How long the last beam or blast is watched before the result comes up.
const AFTERGLOW_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
const TIMINGS_KEY: &str = "F2";
const COLLIDERS_KEY: &str = "F3";
const PLAYTEST_KEY: &str = "F5";

pub struct Flight {
    mission: Mission,
    attempt: Attempt,
    minimap: Minimap,
    timings: Option<Timings>,
    shows_colliders: bool,
}

impl Flight {
    pub fn new(mission: Mission) -> Self {
        Self {
            attempt: Attempt::new(&mission),
            mission,
            minimap: Minimap::default(),
            timings: None,
            shows_colliders: false,
        }
    }

    /// Ends the present flight, and starts `mission`.
    pub fn instead(mission: Mission) -> Go {
        Go::Leave(Some(Box::new(Self::new(mission))))
    }

    /// Ends the present flight, and has `mission` flown as in `win` until the player takes over.
    pub fn guided(mission: Mission, win: Arc<Replay>) -> Go {
        let mut flight = Self::new(mission);
        flight.attempt.guide = Some(win);
        Go::Leave(Some(Box::new(flight)))
    }

    /// Ends a playtest, and pauses any other flight.
    fn stop(&mut self) -> Go {
        if self.mission.playtest.is_some() { Go::Back } else { self.pause() }
    }

    /// Pauses or, once the level is won or lost, shows the result.
    fn pause(&mut self) -> Go {
        let Attempt { results, stage, replay, .. } = &self.attempt;
        match results.clone() {
            Some(results) => Go::to(results),
            None => Go::to(Pause {
                mission: self.mission.clone(),
                sim: stage.sim.clone(),
                replay: replay.clone(),
            }),
        }
    }
}

impl Screen for Flight {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, is_on_top: bool) -> Option<Music> {
        Some(self.attempt.stage.music(is_on_top))
    }

    fn scene(&mut self, page: &mut Page) {
        let attempt = &mut self.attempt;
        let (seconds, ticks) = attempt.clock.run(page);
        for _ in 0..ticks {
            let start = Instant::now();
            attempt.tick(&self.mission, page.shared, page.ui.ctx().cumulative_frame_nr());
            if let Some(timings) = &mut self.timings {
                timings.note_tick(start.elapsed());
            }
        }
        if attempt.cockpit.holds.take(Command::Restart).is_some() {
            *attempt = Attempt::new(&self.mission);
        }
        attempt.navigator.tend(&attempt.stage.sim);

        attempt.stage.draw(page, seconds, attempt.clock.share());
        for Pane { view, .. } in &attempt.stage.panes {
            if let Some(ghost) = &attempt.ghost {
                ghost.draw(page, view, &attempt.stage.sim, attempt.clock.share());
            }
            if self.shows_colliders {
                let painter = &page.painter().with_clip_rect(view.rect);
                colliders::draw_terrain(painter, view, &attempt.stage.sim.terrain);
                colliders::draw_bodies(painter, view, &attempt.stage.sim.world);
            }
        }
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let attempt = &self.attempt;
        let moment = attempt.stage.moment();
        let is_flying = attempt.stage.sim.outcome() == Outcome::Flying;
        let room = hud::draw(page, &attempt.stage.sim, attempt.stage.score);
        if !page.is_on_top() {
            return Go::Stay;
        }
        let (panes, is_rewinding) = (&attempt.stage.panes, attempt.is_rewinding(page.shared));
        let corner =
            panes.last().filter(|_| is_flying && page.shared.profile.settings.video.minimap);
        let minimap = corner.map(|corner| self.minimap.draw(page, room, &moment, &corner.view));
        if is_rewinding && attempt.replay.help.rewind {
            signs::draw_rewinding(page, room, attempt.rewind_left());
        } else if is_flying {
            let ships = attempt.stage.ship_frames();
            let room = attempt.advice.draw(page, (room, &ships), &self.mission, attempt);
            for pane in panes {
                guides::draw(page, pane, (room, minimap), (&moment, &attempt.navigator), &[]);
            }
            if attempt.guide.is_none() {
                signs::draw_by_ships(page, room, panes, &moment, &attempt.cockpit);
            }
        }
        if attempt.replay.help.rewind {
            signs::draw_assisted(page);
        }
        attempt.ghost.iter().for_each(|ghost| ghost.draw_gap(page, &attempt.stage.sim));
        if self.shows_colliders {
            hud::draw_collider_key(page, room);
        }
        if let Some(timings) = &mut self.timings {
            timings.draw(page, room);
        }
        let is_over = !is_flying
            && !is_rewinding
            && attempt.stage.sim.tick() >= attempt.stage.sim.tally.ticks + AFTERGLOW_TICKS;
        if hud::pause_button(page) || is_over { self.stop() } else { Go::Stay }
    }

    fn heed(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        self.shows_colliders ^= press.control.name() == COLLIDERS_KEY;
        if press.control.name() == TIMINGS_KEY {
            self.timings = self.timings.is_none().then(Timings::default);
        }
        let (attempt, settings) = (&mut self.attempt, &shared.profile.settings);
        match attempt.cockpit.press(press, &attempt.stage.sim, &shared.devices, settings) {
            Some(job @ (_, Command::Restart)) if attempt.is_worth_keeping() => {
                attempt.cockpit.holds.begin(job)
            }
            Some((_, Command::Restart)) => *attempt = Attempt::new(&self.mission),
            Some((_, Command::Map)) => return Some(Go::to(Map::new(attempt.stage.sim.clone()))),
            Some(_) => attempt.guide = None,
            None if Nav::of(press.control) == Some(Nav::Back) => return Some(self.stop()),
            None if press.control.name() == PLAYTEST_KEY && self.mission.playtest.is_some() => {
                return Some(Go::Back);
            }
            _ => {}
        }
        Some(Go::Stay)
    }

    fn interrupt(&mut self, _: Device) -> Go {
        self.attempt.cockpit.let_go();
        self.pause()
    }
}
