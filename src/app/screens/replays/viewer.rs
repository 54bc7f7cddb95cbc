//! Watching a replay: pause, speed, step and scrub. It never writes progress.

use std::sync::Arc;

use egui::{Rect, Sense, vec2};

use crate::app::hud::cluster::{Clusters, Stake};
use crate::app::hud::objectives;
use crate::app::input::{Nav, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::session::{Session, Step};
use crate::app::ui::{Page, Rows};
use crate::app::{Mission, Open};
use crate::audio::Music;
use crate::i18n::Message;
use crate::physics::TICKS_PER_SECOND;
use crate::render::camera::Camera;
use crate::render::style::{AMBER, GREEN, QUIET};
use crate::render::{style, text};
use crate::replay::{Playback, Replay};

/// Per cent.
const SPEEDS: [u32; 5] = [100, 200, 400, 25, 50];
/// Ticks shown after the replay ends, so that the last beam or blast can be seen.
const TAIL_TICKS: u32 = TICKS_PER_SECOND;
/// Maximum ticks simulated per frame during a seek.
const MAX_SEEK_TICKS: u32 = 3000;
/// Seconds without input before the bar hides during playback.
const BAR_TIME: f64 = 4.0;
/// Points.
const BAR: egui::Vec2 = vec2(760.0, 92.0);

pub struct ReplayViewer {
    replay: Arc<Replay>,
    mission: Mission,
    playback: Playback,
    session: Session,
    is_playing: bool,
    speed: usize,
    /// The target tick of a seek in progress.
    target: Option<u32>,
    is_new: bool,
    /// The time of the last press or pointer movement. `None` if it was in this frame.
    last_input: Option<f64>,
}

impl ReplayViewer {
    pub fn new(replay: Arc<Replay>) -> Self {
        let start = replay.start();
        Self {
            mission: Mission::of(&replay),
            playback: Playback::new(&start, 2 * TICKS_PER_SECOND),
            session: Session::new(start, None),
            is_playing: true,
            speed: 0,
            target: None,
            is_new: true,
            last_input: None,
            replay,
        }
    }

    /// A viewer from which the player can take over, and go on as `mission`.
    pub fn of_playtest(replay: Arc<Replay>, mission: Mission) -> Self {
        Self { mission, ..Self::new(replay) }
    }

    fn end(&self) -> u32 {
        self.replay.ticks() + TAIL_TICKS
    }

    fn skip(&mut self, ticks: i32) {
        let from = self.target.unwrap_or(self.session.sim().tick());
        self.target = Some(from.saturating_add_signed(ticks).min(self.end()));
    }

    fn timeline(&mut self, page: &mut Page, row: Rect) {
        let (hit, ink) = page.plate(row);
        let (times, line) = row.shrink2(vec2(18.0, 0.0)).split_left_right_at_x(row.left() + 166.0);
        let (now, last, words) = (self.session.sim().tick(), self.replay.ticks(), page.words);
        let clock = Message::new("watch-time")
            .with("time", words.clock(now.min(last)))
            .with("length", words.clock(last));
        page.write(text::bold(14.0).colour(ink), times, clock);
        let place = |tick: u32| line.lerp_inside([tick as f32 / self.end() as f32, 0.5]);
        page.painter().line_segment([line.left_center(), line.right_center()], (3.0, QUIET));
        for tick in (1..).map_while(|count| self.replay.track.delivery(count)).take(100) {
            page.painter().rect_filled(
                Rect::from_center_size(place(tick), vec2(4.0, 14.0)),
                1,
                GREEN,
            );
        }
        page.painter().circle_filled(place(now), 7.0, ink);

        let grip =
            page.ui.interact(line.expand2(vec2(10.0, 0.0)), page.ui.id().with("line"), Sense::DRAG);
        if let Some(pointer) = grip.interact_pointer_pos() {
            let share = ((pointer.x - line.left()) / line.width()).clamp(0.0, 1.0);
            self.target = Some((share * self.end() as f32) as u32);
        }
        let nudge = if hit.is_focused { page.focus.take_step([Nav::Left, Nav::Right]) } else { 0 };
        let seconds = nudge + 5 * page.focus.take_step([Nav::Previous, Nav::Next]);
        if seconds != 0 {
            self.skip(seconds * TICKS_PER_SECOND as i32);
        }
    }

    fn buttons(&mut self, page: &mut Page, row: Rect) -> Go {
        let [back, play, on, speed, race, leave] = Rows::columns(row);
        if page.button(back, "watch-step-back") {
            self.is_playing = false;
            self.skip(-1);
        }
        if std::mem::take(&mut self.is_new) {
            page.focus.claim();
        }
        if page.button(play, if self.is_playing { "watch-pause" } else { "watch-play" }) {
            self.is_playing ^= true;
            self.target = self.target.or((self.session.sim().tick() == self.end()).then_some(0));
        }
        if page.button(on, "watch-step-on") {
            self.is_playing = false;
            self.skip(1);
        }
        if page.button(speed, Message::new("per-cent").with("number", SPEEDS[self.speed])) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        if self.mission.playtest.is_some() {
            if page.button(race, "watch-take-over") {
                let (mission, replay) = (self.mission.clone(), Arc::clone(&self.replay));
                return Go::instead(Open::TakeOver(mission, replay, self.session.sim().tick()));
            }
        } else if page.button(race, "watch-race") {
            return Go::instead(self.mission.clone().against(Some(Arc::clone(&self.replay))));
        }
        if page.button(leave, "back") { Go::Back } else { Go::Stay }
    }
}

impl Screen for ReplayViewer {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, _: bool) -> Option<Music> {
        Some(self.session.music(self.is_playing))
    }

    fn update(&mut self, page: &mut Page) {
        let (end, replay) = (self.end(), &self.replay);
        let target = self.target.take().filter(|&target| target != self.session.sim().tick());
        if let Some(target) = target {
            self.session.tick(page, |sim, _| {
                *sim = self
                    .playback
                    .seek(replay, target.min(self.playback.frontier() + MAX_SEEK_TICKS));
                Step::Jumped
            });
            (self.target, self.session.camera) = (Some(target), Camera::default());
        }
        let speed =
            (self.is_playing && target.is_none()).then_some(f64::from(SPEEDS[self.speed]) / 100.0);
        self.session.update(page, speed, |sim, _| {
            if sim.tick() == end {
                return Step::Waited;
            }
            self.playback.step(replay, sim);
            Step::Flew(Vec::new())
        });
        self.is_playing &= self.session.sim().tick() < end;
        if self.is_playing || target.is_some() {
            page.ui.request_repaint();
        }
    }

    fn draw(&self, page: &Page) {
        self.session.draw(page, |_, _| {});
    }

    fn on_press(&mut self, _: Press, _: &mut Page) -> Option<Go> {
        self.last_input = None;
        None
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let (sim, ships) = (self.session.sim(), &self.session.ship_frames());
        let layout =
            Clusters { sim, stake: Stake::TimeMedal, is_assisted: false, ships }.draw(page);
        if objectives::are_needed(sim) {
            objectives::draw(page, layout.room, sim);
        }
        let room = layout.foot(BAR.x, None);
        let size = vec2(BAR.x.min(room.width()), BAR.y);
        let bar = Rect::from_center_size(room.center_bottom() - vec2(0.0, size.y / 2.0), size);
        let caption = Rect::from_min_size(bar.min - vec2(0.0, 44.0), vec2(bar.width(), 40.0));
        if let Some(parted) = self.playback.parted.filter(|it| it.tick <= self.session.sim().tick())
        {
            let why = parted.cause.map_or_else(
                || "watch-by-track".into(),
                |cause| {
                    Message::new("watch-corrected").with("cause", Message::new(cause.message()))
                },
            );
            style::panel(page.painter(), caption);
            page.write(
                text::plain(14.0).centred().colour(AMBER),
                caption.shrink2(vec2(8.0, 0.0)),
                why,
            );
        } else if self.session.sim().tick() < 3 * TICKS_PER_SECOND {
            text::stencil(26.0).centred().draw(
                page.painter(),
                caption,
                &self.mission.title(page.words),
            );
        }
        self.last_input.take_if(|_| {
            page.ui.input(|input| input.pointer.is_moving() || input.pointer.any_down())
        });
        if page.now() > *self.last_input.get_or_insert(page.now()) + BAR_TIME
            && self.is_playing
            && self.mission.playtest.is_none()
        {
            return Go::Stay;
        }
        style::panel(page.painter(), bar);
        style::rivets(page.painter(), bar, 1.5);
        let mut rows = Rows(bar.shrink(10.0));
        self.timeline(page, rows.take(30.0));
        self.buttons(page, rows.take(36.0))
    }
}
