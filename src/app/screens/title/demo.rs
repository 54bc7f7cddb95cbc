//! The autopilot's flight behind the title. It plays once and then waits for input, so that an idle
//! title screen costs nothing.

use egui::{Color32, Mesh, pos2};

use crate::app::session::{Session, Step};
use crate::app::ui::Page;
use crate::geometry::vec2;
use crate::level::Level;
use crate::physics::TICKS_PER_SECOND;
use crate::render::Viewport;
use crate::sim::{Input, Inputs, Sim};
use crate::terrain::corner_of;

/// Frames per second, at high and at low quality.
const FPS: [f32; 2] = [60.0, 15.0];
/// Ticks added at the end, so that the last beam can be seen.
const TAIL_TICKS: usize = 2 * TICKS_PER_SECOND as usize;

pub struct Demo {
    session: Session,
    inputs: Vec<Input>,
    /// Whether to play the flight again when it ends.
    pub is_wanted: bool,
    pub is_resting: bool,
}

impl Default for Demo {
    fn default() -> Self {
        let level = Level::parse(include_str!("../../../../resources/title.toml"));
        let inputs = Inputs::parse(include_str!("../../../../resources/flights/title.txt"));
        let (level, inputs) =
            level.and_then(|level| Ok((level, inputs?))).expect("the tests open the title");
        let mut session = Session::new(Sim::new(&level), None);
        session.is_silent = true;
        Self {
            session,
            inputs: inputs
                .ticks()
                .map(|held| held[0])
                .chain([Input::default(); TAIL_TICKS])
                .collect(),
            is_wanted: false,
            is_resting: false,
        }
    }
}

impl Demo {
    pub fn update(&mut self, page: &mut Page) {
        if self.session.sim().tick() as usize == self.inputs.len() {
            self.session.tick(page, |sim, _| {
                *sim = Sim::new(sim.level());
                Step::Jumped
            });
            self.is_resting = !std::mem::take(&mut self.is_wanted);
        }
        let is_playing =
            page.is_on_top() && page.settings.video.moving_background && !self.is_resting;
        if is_playing {
            page.ui.request_repaint_after_secs(1.0 / FPS[usize::from(!page.is_high_quality)]);
        }
        self.session.update(page, is_playing.then_some(1.0), |sim, _| {
            let Some(&input) = self.inputs.get(sim.tick() as usize) else { return Step::Waited };
            sim.step(&[input]);
            Step::Flew(Vec::new())
        });
    }

    pub fn draw(&self, page: &Page) {
        let (rect, map) = (page.screen(), self.session.sim().level().map());
        let size = corner_of([map.width(), map.height()]);
        let scale = (rect.width() / size.x as f32).max(rect.height() / size.y as f32);
        // A narrow window loses the left of the picture, which the menu covers anyway.
        let centre = vec2(size.x - f64::from(rect.width() / scale) / 2.0, size.y / 2.0 - 0.5);
        self.session.draw_pane(page, &Viewport { rect, centre, scale }, |_| {});

        let mut shade = Mesh::default();
        for (step, (x, alpha)) in (0..).zip([(0.0, 246), (380.0, 238), (520.0, 170), (700.0, 0)]) {
            for y in [rect.top(), rect.bottom()] {
                shade.colored_vertex(pos2(x, y), Color32::from_rgba_unmultiplied(5, 7, 16, alpha));
            }
            shade.indices.extend(
                [0, 1, 2, 1, 2, 3].into_iter().filter(|_| step > 0).map(|i| 2 * step - 2 + i),
            );
        }
        page.painter().add(shade);
    }
}
