//! A magnet and its field.

use std::f64::consts::TAU;

use egui::{Color32, Painter};

use super::{BRIGHT_STEEL, MachineScene, STEEL};
use crate::geometry::{Aabb, Vec2, bearing, vec2};
use crate::preview::palette;
use crate::render::style::{RED, colour};
use crate::render::{Pen, Viewport};
use crate::sim::objects::magnet::Flux;

const FLUX: Color32 = colour(palette::VIOLET);
/// Tiles between its rings.
const RING: f64 = 1.6;

pub fn draw(
    scene: &MachineScene,
    painter: &Painter,
    view: &Viewport,
    area: Aabb,
    flux: Flux,
    vigour: f32,
) -> [Vec2; 2] {
    let pen = view.pen(painter, area.centre(), 0.0);
    draw_flux(scene, &pen, flux, vigour);
    draw_magnet(&pen, vigour);
    [-0.95, 0.95].map(|aside| area.centre() + vec2(aside, 0.0))
}

/// Rings of arrows that go the way that it drives.
fn draw_flux(scene: &MachineScene, pen: &Pen, Flux { range, strength, swirl }: Flux, vigour: f32) {
    pen.ring(range as f32, 0.03, FLUX.gamma_multiply(0.08));
    let Some(drive) = vec2(swirl, strength).try_normalize(0.0).filter(|_| vigour > 0.0) else {
        return;
    };
    pen.glow((0.0, 0.0), range as f32 * 0.6, FLUX.gamma_multiply(0.16 * vigour));
    let drift = (-drive.y * scene.seconds()).rem_euclid(1.0);
    for radius in (0..).map(|ring| (f64::from(ring) + drift) * RING).take_while(|&it| it < range) {
        let ink =
            FLUX.gamma_multiply(vigour * (0.7 * (1.0 - radius / range) * radius.min(1.0)) as f32);
        pen.ring(radius as f32, 0.025, ink.gamma_multiply(0.4));
        for spoke in 0..10 {
            let spoke = pen.turned(TAU * f64::from(spoke) / 10.0 + 0.5 * drive.x * scene.seconds());
            let arrow = spoke.moved((0.0, -radius as f32)).turned(bearing(drive));
            arrow.line(&[(-0.16, 0.1), (0.0, -0.1), (0.16, 0.1)], 0.05, ink);
        }
    }
}

fn draw_magnet(pen: &Pen, vigour: f32) {
    let (pen, tint) = (pen.moved((0.0, -0.05)), STEEL.lerp_to_gamma(RED, 0.35 + 0.65 * vigour));
    pen.arc(0.33, -0.25..0.25, 0.28, tint);
    for x in [-0.33, 0.33] {
        pen.block([x - 0.14, -0.02], [x + 0.14, 0.3], tint);
        pen.block([x - 0.14, 0.3], [x + 0.14, 0.52], BRIGHT_STEEL);
    }
}
