//! The loop that runs every flight: a level, a playtest, a replay, the title's demo and an
//! expedition. Each supplies a driver, which runs one tick.

mod clock;

use std::rc::Rc;
use std::time::Duration;

use clock::Clock;
use egui::Rect;

use super::ui::Page;
use crate::audio::flight_sounds::FlightSounds;
use crate::audio::{Cue, Music, Sound, Tune};
use crate::expedition::EncounterEvent;
use crate::geometry::Aabb;
use crate::platform::clock::Instant;
use crate::render::camera::{Camera, Pane};
use crate::render::style::{PANEL, QUIET};
use crate::render::{Canvas, Effects, Flyover, Poses, Scene, Scenery, Viewport, warnings};
use crate::sim::{Outcome, Pose, Sim};

/// The fraction of the uncounted score that the gauge adds each tick.
const COUNT_RATE: f64 = 0.11;

/// Called after each tick of a flight, with the number of frames drawn.
pub type Tracer = Rc<dyn Fn(&Sim, u64)>;

/// What a driver did with a tick.
pub enum Step {
    Waited,
    /// The driver stepped the sim, with these events besides the sim's own.
    Flew(Vec<EncounterEvent>),
    /// The driver replaced the sim with another tick of the same flight.
    Jumped,
}

pub struct Session {
    sim: Sim,
    clock: Clock,
    /// The previous tick's poses, and the interpolated poses to draw.
    before: Poses,
    drawn: Poses,
    /// Empty before the first update.
    pub panes: Vec<Pane>,
    /// The score on the gauge, which counts up to the sim's.
    pub score: u32,
    /// How long the last tick took.
    pub tick_time: Duration,
    pub camera: Camera,
    pub is_silent: bool,
    effects: Effects,
    sounds: FlightSounds,
    scenery: Scenery,
    flyover: Option<Flyover>,
    tracer: Option<Tracer>,
}

/// The player's game speed while `page` is on top, otherwise `None`.
pub fn player_speed(page: &Page) -> Option<f64> {
    page.is_on_top().then(|| {
        page.ui.request_repaint();
        f64::from(page.settings.assists.speed) / 100.0
    })
}

impl Session {
    pub fn new(sim: Sim, tracer: Option<Tracer>) -> Self {
        Self {
            clock: Clock::default(),
            before: Poses::of(&sim),
            drawn: Poses::of(&sim),
            panes: Vec::new(),
            score: sim.tally().score(),
            tick_time: Duration::ZERO,
            camera: Camera::default(),
            is_silent: false,
            effects: Effects::default(),
            sounds: FlightSounds::default(),
            scenery: Scenery::default(),
            flyover: None,
            tracer,
            sim,
        }
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    /// Runs the ticks that are due at `speed` (`None` pauses), and moves the camera.
    pub fn update(
        &mut self,
        page: &mut Page,
        speed: Option<f64>,
        mut driver: impl FnMut(&mut Sim, &mut Page) -> Step,
    ) {
        let (seconds, ticks) = match speed {
            Some(speed) => self.clock.advance(page.now(), speed),
            None => self.clock.pause(),
        };
        (0..ticks).for_each(|_| self.tick(page, &mut driver));
        if seconds > 0.0 && !self.is_silent {
            self.sounds.add_to(page.cues, &self.sim);
        } else if !page.is_on_top() {
            self.score = self.sim.tally().score();
        }
        let poses = Poses::of(&self.sim).since(&self.before, self.clock.share());
        self.drawn = Poses { rigs: self.effects.rigs, ..poses };
        let scene = Scene { sim: &self.sim, poses: &self.drawn };
        self.panes = self.camera.follow(&scene, page.screen(), seconds);
        let flyover = self
            .flyover
            .take()
            .filter(|_| self.sim.tick() == 0 && page.settings.video.moving_background);
        self.flyover = flyover.and_then(|flyover| flyover.apply(&mut self.panes[0], seconds));
        if self.scenery.update(&self.sim, seconds) && !self.is_silent {
            Cue::from(Sound::Flutter).join(&mut page.cues.once);
        }
        if page.settings.video.shake {
            self.panes.iter_mut().for_each(|pane| pane.view.centre += self.effects.shake);
        }
    }

    /// Runs one tick, whatever the clock says.
    pub fn tick(&mut self, page: &mut Page, driver: impl FnOnce(&mut Sim, &mut Page) -> Step) {
        let start = Instant::now();
        self.before = Poses::of(&self.sim);
        match driver(&mut self.sim, page) {
            Step::Waited => {}
            Step::Flew(extras) => {
                self.effects.tick(&self.sim, &extras);
                let centres = self.panes.iter().map(|pane| pane.view.centre);
                self.sounds.tick(&self.sim, &extras, centres.reduce(|a, b| a.lerp(&b, 0.5)));
                let score = self.sim.tally().score();
                let uncounted = f64::from(score.saturating_sub(self.score)) * (1.0 - COUNT_RATE);
                self.score = score - uncounted as u32;
            }
            Step::Jumped => {
                (self.before, self.score) = (Poses::of(&self.sim), self.sim.tally().score());
                (self.effects, self.sounds) = Default::default();
            }
        }
        self.tick_time = start.elapsed();
        if let Some(tracer) = &self.tracer {
            tracer(&self.sim, page.ui.ctx().cumulative_frame_nr());
        }
    }

    /// Begins another flight of the same level. The scenery is kept, so that a retry is instant.
    pub fn restart(&mut self, sim: Sim) {
        let scenery = std::mem::take(&mut self.scenery);
        *self = Self { scenery, ..Self::new(sim, self.tracer.take()) };
    }

    /// Opens with a move of the camera from the cargo to the ship, until the flight begins.
    pub fn with_flyover(self) -> Self {
        Self { flyover: Flyover::new(&self.sim), ..self }
    }

    pub fn skip_flyover(&mut self) {
        self.flyover = None;
    }

    pub fn is_flying_over(&self) -> bool {
        self.flyover.is_some()
    }

    /// Draws every pane, with what `more` adds to the world in it.
    pub fn draw(&self, page: &Page, more: impl Fn(&dyn Canvas, &Viewport)) {
        for Pane { view, .. } in &self.panes {
            self.draw_pane(page, view, |canvas| {
                more(canvas, view);
                warnings::draw(canvas, view, &self.sim);
            });
        }
        for [before, after] in self.panes.array_windows() {
            let seam = [after.view.rect.min, before.view.rect.max];
            page.painter().line_segment(seam, (6.0, PANEL));
            page.painter().line_segment(seam, (1.5, QUIET));
        }
    }

    pub fn draw_pane(&self, page: &Page, view: &Viewport, more: impl FnOnce(&dyn Canvas)) {
        let painter = &page.painter().with_clip_rect(view.rect);
        let style = (&self.scenery, page.look(self.sim.level().draft()), page.words);
        self.scene().paint(painter, view, style, |canvas| {
            more(canvas);
            self.effects.draw(canvas, view, self.drawn.lag);
        });
        self.effects.write_points(painter, view, page.words);
    }

    pub fn music(&self, is_running: bool) -> Music {
        let is_ducked = !is_running || self.sim.outcome() != Outcome::Flying;
        Music {
            piece: Tune::of_level(self.sim.level().draft(), self.sim.ship(0).pose.position),
            is_ducked,
        }
    }

    /// The screen area around each ship, which banners avoid.
    pub fn ship_frames(&self) -> Vec<Rect> {
        let around = |(pilot, pose): (_, Pose)| {
            let pane = self.panes.iter().find(|pane| pane.pilots.contains(&pilot))?;
            Some(pane.view.frame(Aabb::around(pose.position, 2.0)))
        };
        self.scene().ships().filter_map(around).collect()
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene { sim: &self.sim, poses: &self.drawn }
    }
}
