//! A sim on the screen, whoever flies it: its cavern, the camera on it, its effects and its sound.

use super::camera::Camera;
use super::foley::Foley;
use crate::app::audio::{Music, Piece};
use crate::app::render::{Cavern, Effects, Moment, Poses, View};
use crate::app::ui::Page;
use crate::physics::TICK;
use crate::sim::{Event, Input, Outcome, Sim};

/// The part of the score still to be counted that is counted in each tick.
const COUNTING: f64 = 0.07;

pub struct Stage {
    pub sim: Sim,
    /// The poses of the tick before the last, and those that were last drawn.
    before: Poses,
    drawn: Poses,
    pub view: Option<View>,
    /// The score as the gauge has it, counting up.
    pub score: u32,
    camera: Camera,
    effects: Effects,
    foley: Foley,
    cavern: Cavern,
}

impl Stage {
    pub fn new(sim: Sim) -> Self {
        Self {
            before: Poses::of(&sim),
            drawn: Poses::default(),
            view: None,
            score: sim.tally.score(),
            camera: Camera::default(),
            effects: Effects::default(),
            foley: Foley::default(),
            cavern: Cavern::default(),
            sim,
        }
    }

    pub fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        self.before = Poses::of(&self.sim);
        let events = self.sim.step(inputs).to_vec();
        self.effects.tick(&self.sim, &events);
        self.foley.tick(&self.sim, &events, self.view.map(|view| view.centre));
        let score = self.sim.tally.score();
        self.score =
            score - (f64::from(score.saturating_sub(self.score)) * (1.0 - COUNTING)) as u32;
        events
    }

    /// Draws it `seconds` after it was last drawn, a `share` of the way through its last tick.
    pub fn draw(&mut self, page: &mut Page, seconds: f64, share: f64) {
        if page.is_on_top() {
            self.foley.tell(&mut page.shared.cues);
        }
        let painter = page.painter();
        self.drawn =
            Poses { flex: self.effects.flex(), ..Poses::of(&self.sim).since(&self.before, share) };
        let moment = Moment { sim: &self.sim, poses: &self.drawn };
        let view = self.view.insert(self.camera.follow(&moment, page.screen(), seconds));
        if page.shared.profile.settings.video.shake {
            view.centre += self.effects.shake;
        }
        moment.draw(painter, view, &mut self.cavern, page.shared, self.effects.lights());
        self.effects.draw(painter, view, (1.0 - share) * TICK, &page.shared.words);
    }

    pub fn music(&self, is_running: bool) -> Music {
        let is_dipped = !is_running || self.sim.outcome() != Outcome::Flying;
        Music { piece: Piece::Of(self.sim.level.draft().theme), is_dipped }
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { sim: &self.sim, poses: &self.drawn }
    }
}
