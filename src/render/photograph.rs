//! A picture of a flight, with no window and no HUD.

use egui::{Pos2, RawInput, Rect};
use tiny_skia::Pixmap;

use super::camera::Camera;
use super::gpu::{Counts, Offscreen};
use super::{Effects, Look, Poses, Scene, Scenery, Viewport, style};
use crate::i18n::Translator;
use crate::physics::TICK;
use crate::sim::Sim;

/// Follows a flight tick by tick, so that a picture has its flame, smoke and startled animals.
pub struct Photographer {
    pub view: Viewport,
    gpu: Offscreen,
    egui: egui::Context,
    camera: Camera,
    effects: Effects,
    scenery: Scenery,
}

impl Photographer {
    /// For pictures of `size` pixels. `None` if there is nothing to draw with.
    pub fn new(sim: &Sim, [width, height]: [u16; 2]) -> Option<Self> {
        let rect = Rect::from_min_size(Pos2::ZERO, egui::vec2(width.into(), height.into()));
        let view = Viewport { rect, centre: Default::default(), scale: 1.0 };
        let (camera, effects, scenery) = Default::default();
        let mut photographer = Self {
            view,
            gpu: Offscreen::open()?,
            egui: style::context(&[]),
            camera,
            effects,
            scenery,
        };
        photographer.follow(sim);
        Some(photographer)
    }

    /// Takes in the last tick of `sim`.
    pub fn follow(&mut self, sim: &Sim) {
        self.effects.tick(sim, &[]);
        self.scenery.update(sim, TICK);
        let panes =
            self.camera.follow(&Scene { sim, poses: &Poses::of(sim) }, self.view.rect, TICK);
        self.view = Viewport { rect: self.view.rect, ..panes[0].view };
    }

    pub fn take(&mut self, sim: &Sim, look: Look, words: &Translator) -> (Pixmap, Counts) {
        let Self { view, gpu, egui, effects, scenery, .. } = self;
        let scene = Scene { sim, poses: &Poses { rigs: effects.rigs, ..Poses::of(sim) } };
        let output =
            egui.run_ui(RawInput { screen_rect: Some(view.rect), ..Default::default() }, |ui| {
                scene.paint(ui.painter(), view, (scenery, look, words), |canvas| {
                    effects.draw(canvas, view, 0.0)
                });
            });
        let size = view.rect.size();
        let mut pixels = Pixmap::new(size.x as u32, size.y as u32).expect("a picture has a size");
        let counts =
            gpu.draw(&mut pixels, &egui.tessellate(output.shapes, 1.0), output.textures_delta, 1.0);
        (pixels, counts)
    }
}
