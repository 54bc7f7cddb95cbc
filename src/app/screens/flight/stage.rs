//! A sim on the screen, whoever flies it: its cavern, the camera on it, its effects and its sound.

use egui::{Painter, Rect};

use super::camera::{Camera, Pane};
use super::foley::Foley;
use crate::app::audio::{Music, Piece};
use crate::app::render::{Cavern, Effects, Moment, Poses, View};
use crate::app::ui::Page;
use crate::app::ui::style::{PANEL, QUIET};
use crate::geometry::Aabb;
use crate::sim::{Event, Outcome, Pose, Sim};
use crate::tuning::limit::PILOTS;

/// The part of the score still to be counted that is counted in each tick.
const COUNTING: f64 = 0.11;

pub struct Stage {
    pub sim: Sim,
    /// The poses of the tick before the last, and those that were last drawn.
    before: Poses,
    drawn: Poses,
    /// None before the first frame.
    pub panes: Vec<Pane>,
    /// The score as the gauge has it, counting up.
    pub score: u32,
    pub camera: Camera,
    effects: Effects,
    foley: Foley,
    /// One for each pane.
    caverns: [Cavern; PILOTS],
}

impl Stage {
    pub fn new(sim: Sim) -> Self {
        Self {
            before: Poses::of(&sim),
            drawn: Poses::default(),
            panes: Vec::new(),
            score: sim.tally.score(),
            camera: Camera::default(),
            effects: Effects::default(),
            foley: Foley::default(),
            caverns: Default::default(),
            sim,
        }
    }

    /// Has `step` fly one tick, and shows what happened in it.
    pub fn advance(&mut self, step: impl FnOnce(&mut Sim) -> Vec<Event>) -> Vec<Event> {
        self.before = Poses::of(&self.sim);
        let events = step(&mut self.sim);
        self.effects.tick(&self.sim, &events);
        let centres = self.panes.iter().map(|pane| pane.view.centre);
        self.foley.tick(&self.sim, &events, centres.reduce(|a, b| a.lerp(&b, 0.5)));
        let score = self.sim.tally.score();
        self.score =
            score - (f64::from(score.saturating_sub(self.score)) * (1.0 - COUNTING)) as u32;
        events
    }

    /// Goes to another tick of the same flight.
    pub fn jump(&mut self, sim: Sim) {
        let Self { camera, caverns, panes, .. } = std::mem::replace(self, Self::new(sim));
        (self.camera, self.caverns, self.panes) = (camera, caverns, panes);
    }

    /// Draws it `seconds` after it was last drawn, a `share` of the way through its last tick.
    pub fn draw(&mut self, page: &mut Page, seconds: f64, share: f64) {
        if seconds > 0.0 {
            self.foley.tell(&mut page.shared.cues);
        } else if !page.is_on_top() {
            // Nothing will count it up while it stands under a menu or a result.
            self.score = self.sim.tally.score();
        }
        self.interpolate(share);
        let moment = Moment { sim: &self.sim, poses: &self.drawn };
        let mut panes = self.camera.follow(&moment, page.screen(), seconds);
        for (index, Pane { view, .. }) in panes.iter_mut().enumerate() {
            if page.shared.profile.settings.video.shake {
                view.centre += self.effects.shake;
            }
            self.paint(page, &page.painter().with_clip_rect(view.rect), view, index);
        }
        for [before, after] in panes.array_windows() {
            let seam = [after.view.rect.min, before.view.rect.max];
            page.painter().line_segment(seam, (6.0, PANEL));
            page.painter().line_segment(seam, (1.5, QUIET));
        }
        self.panes = panes;
    }

    /// Draws it from a `view` that does not follow.
    pub fn draw_still(&mut self, page: &Page, view: &View, share: f64) {
        self.interpolate(share);
        self.paint(page, page.painter(), view, 0);
    }

    fn interpolate(&mut self, share: f64) {
        self.drawn =
            Poses { flex: self.effects.flex(), ..Poses::of(&self.sim).since(&self.before, share) };
    }

    fn paint(&mut self, page: &Page, painter: &Painter, view: &View, pane: usize) {
        let moment = Moment { sim: &self.sim, poses: &self.drawn };
        moment.draw(painter, view, &mut self.caverns[pane], page.shared, self.effects.lights());
        self.effects.draw(painter, view, self.drawn.lag, &page.shared.words);
    }

    pub fn music(&self, is_running: bool) -> Music {
        let is_dipped = !is_running || self.sim.outcome() != Outcome::Flying;
        Music { piece: Piece::Of(self.sim.level.draft().theme), is_dipped }
    }

    /// The part of the screen around each ship, which words keep clear of.
    pub fn ship_frames(&self) -> Vec<Rect> {
        let around = |(pilot, pose): (_, Pose)| {
            let pane = self.panes.iter().find(|pane| pane.pilots.contains(&pilot))?;
            Some(pane.view.frame(Aabb::around(pose.position, 2.0)))
        };
        self.moment().ships().filter_map(around).collect()
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { sim: &self.sim, poses: &self.drawn }
    }
}
