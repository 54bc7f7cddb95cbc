//! Another flight of the same level, to race against.

use std::sync::Arc;

use egui::vec2;

use crate::app::hud::Layout;
use crate::app::ui::Page;
use crate::geometry::bearing;
use crate::i18n::Message;
use crate::physics::{TICK, TICKS_PER_SECOND};
use crate::render::objects::cargo;
use crate::render::style::{GREEN, RED};
use crate::render::{Canvas, Scene, Viewport, cable, ship, style, text};
use crate::replay::Replay;
use crate::sim::{Event, Pose, Sim};

const OPACITY: f32 = 0.3;
/// How long the gap is shown after a delivery.
const GAP_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct Ghost {
    replay: Arc<Replay>,
    /// The tick of the player's last delivery, and that of the ghost's matching delivery.
    split: Option<(u32, u32)>,
}

impl Ghost {
    pub fn new(replay: Arc<Replay>) -> Self {
        Self { replay, split: None }
    }

    pub fn tick(&mut self, sim: &Sim) {
        if sim.events().iter().any(|event| matches!(event, Event::Delivered { .. })) {
            self.split =
                self.replay.track.delivery(sim.tally().delivered).map(|tick| (sim.tick(), tick));
        }
    }

    pub fn draw(&self, canvas: &dyn Canvas, view: &Viewport, Scene { sim, poses }: &Scene) {
        let track = &self.replay.track;
        let tick = (f64::from(sim.tick()) - poses.lag / TICK).max(0.0);
        let gone = (tick - f64::from(self.replay.ticks())) / f64::from(TICKS_PER_SECOND);
        let opacity = OPACITY * (1.0 - gone as f32).clamp(0.0, 1.0);
        let pen =
            |pose: Pose| view.pen(canvas, pose.position, pose.angle).faded(opacity).glowing(1.0);
        for pilot in 0..self.replay.pilots {
            let Some(pose) = track.ship(pilot, tick) else { continue };
            if let Some((index, load)) = track.load(pilot, tick)
                && let Some(twin) = sim.bodies().nth(index)
            {
                let way = load.position - pose.position;
                let cable = pen(Pose { angle: bearing(way), ..pose });
                cable.line(&[(0.0, 0.0), (0.0, -way.norm() as f32)], 0.06, cable::SLACK);
                cargo::draw_body(&pen(load), twin.kind, twin.part);
            }
            ship::draw(&pen(pose), self.replay.level.draft().ship(), pilot);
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
