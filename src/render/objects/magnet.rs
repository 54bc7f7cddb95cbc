//! A magnet and its field.

use std::f64::consts::TAU;

use egui::Color32;

use super::MachineScene;
use crate::geometry::{Aabb, Vec2, bearing, vec2};
use crate::preview::palette;
use crate::render::style::colour;
use crate::render::{Canvas, Light, Pen, Viewport};
use crate::sim::objects::magnet::Flux;

const FLUX: Color32 = colour(palette::VIOLET);
/// Tiles between its rings.
const RING: f64 = 1.6;

pub fn draw(
    scene: &MachineScene,
    canvas: &dyn Canvas,
    view: &Viewport,
    area: Aabb,
    flux: Flux,
    vigour: f32,
) -> [Vec2; 2] {
    let pen = view.pen(canvas, area.centre(), 0.0);
    draw_flux(scene, &pen, flux, vigour);
    draw_magnet(&pen, vigour, scene.seconds());
    [-0.95, 0.95].map(|aside| area.centre() + vec2(aside, 0.0))
}

/// Rings of arrows that go the way that it drives.
fn draw_flux(scene: &MachineScene, pen: &Pen, Flux { range, strength, swirl }: Flux, vigour: f32) {
    pen.ring(range as f32, 0.03, FLUX.gamma_multiply(0.08));
    let Some(drive) = vec2(swirl, strength).try_normalize(0.0).filter(|_| vigour > 0.0) else {
        return;
    };
    let drift = (-drive.y * scene.seconds()).rem_euclid(1.0);
    for radius in (0..).map(|ring| (f64::from(ring) + drift) * RING).take_while(|&it| it < range) {
        let ink =
            FLUX.gamma_multiply(vigour * (0.7 * (1.0 - radius / range) * radius.min(1.0)) as f32);
        pen.ring(radius as f32, 0.025, ink.gamma_multiply(0.4));
        for spoke in 0..10 {
            let spoke = pen.turned(TAU * f64::from(spoke) / 10.0 + 0.5 * drive.x * scene.seconds());
            let arrow = spoke.moved((0.0, -radius as f32)).turned(bearing(drive));
            arrow.scaled(0.4).mark(ink).sprite("chevron");
        }
    }
}

fn draw_magnet(pen: &Pen, vigour: f32, seconds: f64) {
    pen.sprite("magnet");
    if vigour > 0.0 {
        let side = if (seconds * 2.5).fract() < 0.5 { 1.0 } else { -1.0 };
        pen.stretched(side, 1.0).shining(FLUX, 2.0 * vigour).sprite("magnet-arc");
        pen.light(Light::new(FLUX, 0.8 * vigour, 6.0));
    }
}
