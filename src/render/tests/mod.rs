//! Small scenes, drawn to a texture and read back.

mod art;
mod light;
mod limits;
mod liquid;
mod places;
mod rock;

use std::sync::{LazyLock, Mutex};

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, Color32, Pos2, Rect, Rgba, Shape};
use tiny_skia::Pixmap;

use super::gpu::{Counts, Offscreen};
use super::{DrawList, Look, Scenery, Viewport};
use crate::geometry::Vec2;
use crate::level::{Draft, Keyword, Theme};
use crate::terrain::corner_of;

/// One for all, since it bakes the art. A failed test leaves it whole.
static GPU: LazyLock<Mutex<Offscreen>> =
    LazyLock::new(|| Mutex::new(Offscreen::open().expect("no Vulkan driver")));

const HIGH: Look = Look {
    theme: Theme::Sand,
    darkness: 0.0,
    own: crate::level::Colours { air: None, light: None, tint: None },
    is_high_quality: true,
    is_stark: false,
    livery: crate::profile::Livery::Company,
    is_moving: true,
};
const LOW: Look = Look { is_high_quality: false, ..HIGH };

fn themes() -> impl Iterator<Item = Theme> {
    Theme::WORDS.iter().map(|&(_, theme)| theme)
}

fn cave(map: &str, objects: &str) -> Draft {
    Draft::parse(&format!("format = 2\nname = ''\nmap = '''{map}'''\n{objects}")).unwrap()
}

/// The whole map with a tile around it, at `scale` pixels a tile.
fn view_of(draft: &Draft, scale: f32) -> Viewport {
    let size = corner_of([draft.map.width(), draft.map.height()]);
    let rect = Rect::from_min_size(
        Pos2::ZERO,
        egui::vec2(size.x as f32 + 2.0, size.y as f32 + 2.0) * scale,
    );
    Viewport { rect, centre: size / 2.0, scale }
}

fn dressed(draft: &Draft, look: Look, scale: f32) -> DrawList {
    let draft = &Draft { theme: look.theme, ..draft.clone() };
    Scenery::default().draw(&view_of(draft, scale), look, draft, &draft.ground())
}

/// Only the ground and the haze.
fn bare(draft: &Draft, look: Look, scale: f32) -> DrawList {
    let [landmarks, back, front] = [0; 3].map(|_| super::canvas::Layer::new(Rect::NOTHING));
    DrawList { landmarks, back, front, ..dressed(draft, look, scale) }
}

struct Picture {
    pixels: Pixmap,
    view: Viewport,
    counts: Counts,
}

impl Picture {
    fn of(list: DrawList) -> Self {
        Self::on(&mut GPU.lock().unwrap_or_else(|poisoned| poisoned.into_inner()), list)
    }

    fn on(gpu: &mut Offscreen, list: DrawList) -> Self {
        let view = list.view;
        let Shape::Callback(callback) = list.finish() else { unreachable!() };
        let primitive =
            ClippedPrimitive { clip_rect: view.rect, primitive: Primitive::Callback(callback) };
        let mut pixels = Pixmap::new(view.rect.width() as u32, view.rect.height() as u32).unwrap();
        let counts = gpu.draw(&mut pixels, &[primitive], Default::default(), 1.0);
        Self { pixels, view, counts }
    }

    fn colour(&self, at: Vec2) -> Color32 {
        let place = self.view.place(at);
        let pixel = self.pixels.pixel(place.x as u32, place.y as u32).unwrap();
        Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue())
    }

    /// In linear light.
    fn brightness(&self, at: Vec2) -> f32 {
        Rgba::from(self.colour(at)).intensity()
    }
}
