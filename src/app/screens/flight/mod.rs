//! The flight: runs a sim from the players' controls, and shows it.

mod advice;
mod camera;
mod clock;
mod guides;
mod hud;

use advice::Advice;
use camera::Camera;
use clock::Clock;

use super::pause::Pause;
use super::results::Results;
use super::{Cover, Go, Mission, Screen};
use crate::app::input::{Cockpit, Device, Nav, Press};
use crate::app::render::{Cavern, Effects, Moment, Poses, View, colliders};
use crate::app::shared::Shared;
use crate::app::ui::Page;
use crate::geometry::Aabb;
use crate::physics::{TICK, TICKS_PER_SECOND};
use crate::profile::Command;
use crate::sim::{Outcome, Pose, Sim};

/// How long the last beam or blast is watched before the result comes up.
const AFTERGLOW_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
const COLLIDERS_KEY: &str = "F3";

pub struct Flight {
    mission: Mission,
    attempt: Attempt,
    cavern: Cavern,
    shows_colliders: bool,
}

/// All that a restart throws away.
struct Attempt {
    sim: Sim,
    /// The poses of the tick before the last, and those that were last drawn.
    before: Poses,
    drawn: Poses,
    view: Option<View>,
    clock: Clock,
    cockpit: Cockpit,
    camera: Camera,
    effects: Effects,
    advice: Advice,
    /// Whether an assist was on at any time.
    is_assisted: bool,
    results: Option<Results>,
}

impl Attempt {
    fn new(mission: &Mission) -> Self {
        let sim = Sim::with_pilots(&mission.level, mission.pilots);
        Self {
            before: Poses::of(&sim),
            drawn: Poses::default(),
            view: None,
            clock: Clock::default(),
            cockpit: Cockpit::new(sim.ships.len()),
            camera: Camera::default(),
            effects: Effects::default(),
            advice: Advice::default(),
            is_assisted: false,
            results: None,
            sim,
        }
    }

    fn tick(&mut self, mission: &Mission, shared: &mut Shared, frame: u64) {
        let settings = &shared.profile.settings;
        let was_flying = self.sim.outcome() == Outcome::Flying;
        self.is_assisted |= settings.assists.any();
        self.before = Poses::of(&self.sim);
        let events = self.sim.step(self.cockpit.read(&shared.devices, settings)).to_vec();
        self.effects.tick(&self.sim, &events);
        self.advice.tick(&self.sim, &events);
        if let Some(tracer) = &mut shared.tracer {
            tracer(&self.sim, frame);
        }
        if was_flying && self.sim.outcome() != Outcome::Flying {
            // Saved now, and not when it is shown: the game may be closed in between.
            let cause = self.advice.last_wreck.clone();
            self.results =
                Some(Results::record(mission, &self.sim, self.is_assisted, cause, shared));
        }
    }
}

impl Flight {
    pub fn new(mission: Mission) -> Self {
        Self {
            attempt: Attempt::new(&mission),
            mission,
            cavern: Cavern::default(),
            shows_colliders: false,
        }
    }

    /// Ends the present flight, and starts `mission`.
    pub fn instead(mission: Mission) -> Go {
        Go::Leave(Some(Box::new(Self::new(mission))))
    }

    /// Pauses or, once the level is won or lost, shows the result.
    fn stop(&mut self) -> Go {
        match self.attempt.results.take() {
            Some(results) => Go::to(results),
            None => Go::to(Pause { mission: self.mission.clone(), sim: self.attempt.sim.clone() }),
        }
    }
}

impl Screen for Flight {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn scene(&mut self, page: &mut Page) {
        let attempt = &mut self.attempt;
        let mut seconds = 0.0;
        if page.is_on_top() {
            let speed = f64::from(page.shared.profile.settings.assists.speed) / 100.0;
            let ticks;
            (seconds, ticks) = attempt.clock.advance(page.now(), speed);
            for _ in 0..ticks {
                attempt.tick(&self.mission, page.shared, page.ui.ctx().cumulative_frame_nr());
            }
            page.ui.request_repaint();
        } else {
            attempt.clock.pause();
        }

        let (sim, share, painter) = (&attempt.sim, attempt.clock.share(), page.painter());
        attempt.drawn = Poses::of(sim).since(&attempt.before, share);
        let moment = Moment { sim, poses: &attempt.drawn };
        let view = attempt.view.insert(attempt.camera.follow(&moment, page.screen(), seconds));
        moment.draw(painter, view, &mut self.cavern, page.shared, attempt.effects.lights());
        attempt.effects.draw(painter, view, (1.0 - share) * TICK, &page.shared.words);
        if self.shows_colliders {
            colliders::draw_terrain(painter, view, &sim.terrain);
            colliders::draw_bodies(painter, view, &sim.world);
        }
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let attempt = &self.attempt;
        let moment = Moment { sim: &attempt.sim, poses: &attempt.drawn };
        let is_flying = attempt.sim.outcome() == Outcome::Flying;
        let room = hud::draw(page, &attempt.sim);
        if !page.is_on_top() {
            return Go::Stay;
        }
        if let Some(view) = attempt.view.filter(|_| is_flying) {
            let around = |(_, pose): (_, Pose)| view.frame(Aabb::around(pose.position, 2.0));
            let ships: Vec<_> = moment.ships().map(around).collect();
            let room = attempt.advice.draw(page, (room, &ships), &self.mission, &attempt.sim);
            guides::draw(page, &view, room, &moment);
        }
        if self.shows_colliders {
            hud::draw_collider_key(page, room);
        }
        let is_over = !is_flying && attempt.sim.tick() >= attempt.sim.tally.ticks + AFTERGLOW_TICKS;
        if hud::pause_button(page) || is_over { self.stop() } else { Go::Stay }
    }

    fn heed(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        self.shows_colliders ^= press.control.name() == COLLIDERS_KEY;
        match self.attempt.cockpit.press(press, &shared.devices, &shared.profile.settings) {
            Some(Command::Restart) => self.attempt = Attempt::new(&self.mission),
            None if Nav::of(press.control) == Some(Nav::Back) => return Some(self.stop()),
            _ => {}
        }
        Some(Go::Stay)
    }

    fn interrupt(&mut self, _: Device) -> Go {
        self.attempt.cockpit = Cockpit::new(self.attempt.sim.ships.len());
        self.stop()
    }
}
