//! Another flight of the same level, to race against.

use std::sync::Arc;

use egui::vec2;

use super::pacer::Pacer;
use crate::app::hud::Layout;
use crate::app::ui::{Page, medal};
use crate::geometry::bearing;
use crate::i18n::Message;
use crate::level::{BuiltIn, Rank};
use crate::physics::{TICK, TICKS_PER_SECOND};
use crate::render::camera::Pane;
use crate::render::objects::cargo;
use crate::render::style::{GREEN, RED};
use crate::render::{Canvas, Scene, Viewport, cable, ship, style, text};
use crate::replay::Replay;
use crate::sim::{Event, Pose, Sim};

const OPACITY: f32 = 0.3;
/// How long a split is shown.
const GAP_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// The ghost's flight is in this many equal sectors, with a split at the end of each but the last.
const SECTORS: u32 = 4;
/// Tiles from the end of a sector within which a ship passes it.
const PASSING: f64 = 5.0;

pub struct Ghost {
    flight: Flight,
    /// Ticks of its flight for each of the player's.
    pace: f64,
    /// The sector that the player is in, from 1.
    sector: u32,
    /// The tick at which the player last delivered or ended a sector, and that at which the ghost did so.
    split: Option<(u32, u32)>,
}

enum Flight {
    Recorded(Arc<Replay>),
    /// The stored flight, slowed so that it ends on the mark of this rank.
    Mark(Box<Pacer>, Rank),
}

impl Ghost {
    pub fn new(replay: Arc<Replay>) -> Self {
        Self { flight: Flight::Recorded(replay), pace: 1.0, sector: 1, split: None }
    }

    pub fn of_mark(level: &BuiltIn, rank: Rank) -> Option<Self> {
        let pacer = Box::new(Pacer::new(level)?);
        let pace =
            f64::from(pacer.ticks()) * TICK / level.level.draft().rank_marks()[rank as usize];
        Some(Self { flight: Flight::Mark(pacer, rank), pace, sector: 1, split: None })
    }

    /// Its replay, and the ticks of that once it is whole.
    fn replay(&self) -> (&Replay, u32) {
        match &self.flight {
            Flight::Recorded(replay) => (replay, replay.ticks()),
            Flight::Mark(pacer, _) => (&pacer.replay, pacer.ticks()),
        }
    }

    pub fn tick(&mut self, sim: &Sim) {
        if let Flight::Mark(pacer, _) = &mut self.flight {
            pacer.tick();
        }
        let (replay, ticks) = self.replay();
        let end_of = |sector| ticks * sector / SECTORS;
        let has_passed = |&sector: &u32| {
            let (ship, tick) = (sim.ship(0), f64::from(end_of(sector)));
            let is_alike = replay.track.load(0, tick).map(|it| it.0) == ship.load;
            let end =
                replay.track.ship(0, tick).filter(|_| is_alike && end_of(sector) < replay.ticks());
            end.is_some_and(|end| {
                let beyond = ship.pose.position - end.position;
                beyond.norm() < PASSING
                    && beyond.dot(&end.velocity) >= 0.0
                    && ship.pose.velocity.dot(&end.velocity) > 0.0
            })
        };
        let passed = (self.sector..SECTORS).take(2).find(has_passed);
        let has_delivered =
            sim.events().iter().any(|event| matches!(event, Event::Delivered { .. }));
        let delivery =
            has_delivered.then(|| replay.track.delivery(sim.tally().delivered)).flatten();
        if let Some(tick) = delivery.or(passed.map(end_of)) {
            self.split = Some((sim.tick(), (f64::from(tick) / self.pace) as u32));
        }
        self.sector = passed.map_or(self.sector, |it| it + 1);
    }

    /// The tick of its flight to draw.
    fn moment(&self, Scene { sim, poses }: &Scene) -> f64 {
        (f64::from(sim.tick()) - poses.lag / TICK).max(0.0) * self.pace
    }

    pub fn draw(&self, canvas: &dyn Canvas, view: &Viewport, scene: &Scene) {
        let ((replay, ticks), tick) = (self.replay(), self.moment(scene));
        let gone = (tick - f64::from(ticks)) / f64::from(TICKS_PER_SECOND);
        let opacity = OPACITY * (1.0 - gone as f32).clamp(0.0, 1.0);
        let pen =
            |pose: Pose| view.pen(canvas, pose.position, pose.angle).faded(opacity).glowing(1.0);
        for pilot in 0..replay.pilots {
            let Some(pose) = replay.track.ship(pilot, tick) else { continue };
            if let Some((index, load)) = replay.track.load(pilot, tick)
                && let Some(twin) = scene.sim.bodies().nth(index)
            {
                let way = load.position - pose.position;
                let cable = pen(Pose { angle: bearing(way), ..pose });
                cable.line(&[(0.0, 0.0), (0.0, -way.norm() as f32)], 0.06, cable::SLACK);
                cargo::draw_body(&pen(load), twin.kind, twin.part);
            }
            ship::draw(&pen(pose), replay.level.draft().ship(), pilot);
        }
    }

    /// Draws the medal that it stands for over its ship.
    pub fn draw_badge(&self, page: &Page, Pane { view, .. }: &Pane, scene: &Scene) {
        let ((replay, ticks), tick) = (self.replay(), self.moment(scene));
        let pose = replay.track.ship(0, tick).filter(|_| tick < f64::from(ticks));
        if let (Flight::Mark(_, rank), Some(pose)) = (&self.flight, pose) {
            let at = view.place(pose.position) - vec2(0.0, 1.4 * view.scale);
            medal::draw_rank(
                &page.painter().with_clip_rect(view.rect),
                at,
                0.28 * view.scale,
                *rank,
            );
        }
    }

    /// Draws the time gap to the ghost.
    pub fn draw_gap(&self, page: &Page, layout: &mut Layout, sim: &Sim) {
        let is_fresh = |&(own, _): &(u32, u32)| (own..own + GAP_TICKS).contains(&sim.tick());
        let Some((own, ghosts)) = self.split.filter(is_fresh) else { return };
        let (id, tint) = if own <= ghosts { ("ghost-ahead", GREEN) } else { ("ghost-behind", RED) };
        let gap = Message::new(id).with("time", page.words.clock(own.abs_diff(ghosts)));
        let panel = layout.take_top(vec2(170.0, 28.0));
        style::panel(page.painter(), panel);
        page.write(text::bold(16.0).centred().colour(tint), panel.shrink2(vec2(8.0, 0.0)), gap);
    }
}
