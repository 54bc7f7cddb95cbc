//! The autopilot's flight behind the title. It is flown once and then rests until the player stirs,
//! so that a game left at the title costs nothing.

use egui::{Color32, Mesh, pos2};

use crate::app::render::View;
use crate::app::screens::flight::{Clock, Stage};
use crate::app::ui::Page;
use crate::geometry::vec2;
use crate::level::Level;
use crate::physics::TICKS_PER_SECOND;
use crate::sim::{Input, Inputs, Sim};
use crate::terrain::corner_of;

/// Frames a second, at high and at low quality.
const RATES: [f32; 2] = [60.0, 15.0];
/// Ticks for which the last beam is watched.
const AFTERGLOW: usize = 2 * TICKS_PER_SECOND as usize;

pub struct Show {
    stage: Stage,
    clock: Clock,
    inputs: Vec<Input>,
    /// Whether another flight is to follow this one, or to start now if this one is over.
    pub is_wanted: bool,
    pub is_resting: bool,
}

impl Default for Show {
    fn default() -> Self {
        let level = Level::parse(include_str!("../../../../resources/title.toml"));
        let inputs = Inputs::parse(include_str!("../../../../resources/flights/title.txt"));
        let (level, inputs) =
            level.and_then(|level| Ok((level, inputs?))).expect("the tests open the title");
        Self {
            stage: Stage::new(Sim::new(&level)),
            clock: Clock::default(),
            inputs: inputs
                .ticks()
                .map(|held| held[0])
                .chain([Input::default(); AFTERGLOW])
                .collect(),
            is_wanted: false,
            is_resting: false,
        }
    }
}

impl Show {
    pub fn draw(&mut self, page: &mut Page) {
        let is_over = self.stage.sim.tick() as usize == self.inputs.len();
        if is_over {
            self.stage.jump(Sim::new(&self.stage.sim.level));
            self.is_resting = !std::mem::take(&mut self.is_wanted);
        }
        if page.is_on_top()
            && page.shared.profile.settings.video.moving_background
            && !self.is_resting
        {
            let (_, ticks) = self.clock.advance(page.now(), 1.0);
            for &input in self.inputs[self.stage.sim.tick() as usize..].iter().take(ticks as usize)
            {
                self.stage.advance(|sim| sim.step(&[input]).to_vec());
            }
            page.ui.request_repaint_after_secs(
                1.0 / RATES[usize::from(!page.shared.is_high_quality())],
            );
        } else {
            self.clock.pause();
        }

        let (rect, map) = (page.screen(), self.stage.sim.level.map());
        let size = corner_of([map.width(), map.height()]);
        let scale = (rect.width() / size.x as f32).max(rect.height() / size.y as f32);
        // A narrow window loses the left of the picture, which the menu covers anyway.
        let centre = vec2(size.x - f64::from(rect.width() / scale) / 2.0, size.y / 2.0 - 0.5);
        self.stage.draw_still(page, &View { rect, centre, scale }, self.clock.share());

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
