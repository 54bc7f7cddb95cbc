//! The learner in the designer: how hard the level is, where it is lost, and the marks to give it.

use egui::{Mesh, Painter};

use crate::app::ui::icon::Sign;
use crate::autopilot::learner::{self, Rate, Rating};
use crate::geometry::heading;
use crate::i18n::Message;
use crate::level::Level;
use crate::platform::Job;
use crate::render::Viewport;
use crate::render::style::{AMBER, RED};

/// Tiles around a loss that it warms, and the sides of that blot.
const BLOT: (f64, u32) = (3.0, 20);
/// The opacity that all the blots share, so that the map shows through, and the range for one.
const HEAT: f32 = 2.0;
const BLOT_HEAT: (f32, f32) = (0.06, 0.5);

#[derive(Default)]
pub struct Rater {
    job: Job<Result<Rating, Message>>,
    found: Option<Result<Rating, Message>>,
}

impl Rater {
    /// Starts a rating, or cancels the one that is running.
    pub fn toggle(&mut self, level: &Level) {
        let (level, pilots) = (level.clone(), level.pilots());
        let rate = Rate { level, pilots, attempts: learner::ATTEMPTS, seed: 0 };
        let job = if self.job.is_running() { Job::default() } else { Job::start(rate) };
        *self = Self { job, found: None };
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub fn poll(&mut self) {
        self.found = self.job.poll().or(self.found.take());
    }

    pub fn rating(&self) -> Option<&Rating> {
        self.found.as_ref()?.as_ref().ok()
    }

    pub fn card(&self) -> Option<(Sign, Message)> {
        let per_cent = |share: f64| (share * 100.0).round() as u32;
        if self.job.is_running() {
            let progress = per_cent(self.job.progress());
            return Some((Sign::Note, Message::new("rating-progress").with("number", progress)));
        }
        Some(match self.found.as_ref()? {
            Err(cause) => (Sign::Warning, cause.clone()),
            Ok(rating) => {
                let [beginner, practised, skilled] =
                    rating.attempts.each_ref().map(|it| per_cent(learner::wins(it)));
                let message = Message::new("rating-found")
                    .with("number", rating.difficulty())
                    .with("beginner", beginner)
                    .with("practised", practised)
                    .with("skilled", skilled);
                (if skilled == 0 { Sign::Warning } else { Sign::Good }, message)
            }
        })
    }

    /// The heat map: a soft blot at each loss, which add up where there are many.
    pub fn draw(&self, painter: &Painter, view: &Viewport) {
        let Some(rating) = self.rating() else { return };
        let losses: Vec<_> = rating.losses().collect();
        let heat = (HEAT / losses.len() as f32).clamp(BLOT_HEAT.0, BLOT_HEAT.1);
        let (mut mesh, (radius, sides)) = (Mesh::default(), BLOT);
        for (colour, radius) in [(RED, radius), (AMBER, radius / 2.5)] {
            for &at in &losses {
                let centre = mesh.vertices.len() as u32;
                mesh.colored_vertex(view.place(at), colour.gamma_multiply(heat));
                for side in 0..sides {
                    let angle = std::f64::consts::TAU * f64::from(side) / f64::from(sides);
                    let rim = view.place(at + heading(angle) * radius);
                    mesh.colored_vertex(rim, egui::Color32::TRANSPARENT);
                    mesh.add_triangle(centre, centre + 1 + side, centre + 1 + (side + 1) % sides);
                }
            }
        }
        painter.add(mesh);
    }
}
