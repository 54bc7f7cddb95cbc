//! Crates. Each kind has its own mark as well as its own colour.

use egui::{Color32, Painter};

use super::signs;
use crate::geometry::Vec2;
use crate::level::CrateKind;
use crate::level::tuning::blast::CRATE_RADIUS;
use crate::level::tuning::cargo::{FUSE_TICKS, RETURN_TICKS, SIZE};
use crate::preview::palette;
use crate::render::style::{AMBER, INK, RED, TEXT, colour};
use crate::render::{Pen, Viewport};
use crate::sim::{CrateStatus, CrateView};

/// In the order that they open.
const CRACKS: [&[(f32, f32)]; 5] = [
    &[(-0.48, 0.2), (-0.3, 0.12), (-0.24, 0.24), (-0.08, 0.1)],
    &[(0.3, -0.48), (0.22, -0.3), (0.33, -0.2), (0.16, 0.0)],
    &[(0.48, 0.34), (0.3, 0.28), (0.24, 0.12), (0.02, 0.14)],
    &[(-0.3, -0.48), (-0.33, -0.28), (-0.16, -0.2), (-0.1, 0.0), (0.16, 0.0)],
    &[(-0.1, 0.48), (0.0, 0.32), (-0.08, 0.1), (-0.1, 0.0), (-0.48, -0.14)],
];

/// A crate in flight: with its cracks, or its fuse and the reach of its blast, or as the ghost that
/// shows where it will come back.
pub fn draw_worn(painter: &Painter, view: &Viewport, cargo: CrateView, at: Vec2, angle: f64) {
    let (pen, upright) = (view.pen(painter, at, angle), view.pen(painter, at, 0.0));
    let dial = upright.moved((0.0, -1.05)).scaled(0.6);
    match cargo.status {
        CrateStatus::Intact => {
            draw(&pen, cargo.kind);
            let count = ((1.0 - cargo.condition) * CRACKS.len() as f64).ceil() as usize;
            for crack in &CRACKS[..count] {
                pen.line(crack, 0.09, INK);
                pen.line(crack, 0.035, TEXT);
            }
        }
        CrateStatus::Lit(ticks) => {
            let left = ticks as f32 / FUSE_TICKS as f32;
            upright.glow((0.0, 0.0), CRATE_RADIUS as f32, RED.gamma_multiply(0.5 - 0.35 * left));
            upright.ring(CRATE_RADIUS as f32, 0.06, RED.gamma_multiply(0.6));
            draw(&pen, cargo.kind);
            signs::dial(&dial, left, AMBER);
        }
        CrateStatus::Returning(ticks) => {
            let mut faint = painter.clone();
            faint.multiply_opacity(0.15);
            draw(&view.pen(&faint, at, 0.0), cargo.kind);
            signs::dial(&dial, ticks as f32 / RETURN_TICKS as f32, TEXT);
        }
        CrateStatus::Delivered | CrateStatus::Broken => {}
    }
}

pub fn draw(pen: &Pen, kind: CrateKind) {
    let (half, tint) = (SIZE as f32 / 2.0, colour(palette::cargo(kind)));
    let bright = tint.lerp_to_gamma(Color32::WHITE, 0.25);
    pen.square(half, bright);
    pen.square(half - 0.07, tint.lerp_to_gamma(INK, 0.42));
    pen.square(half - 0.15, tint.lerp_to_gamma(INK, 0.58));
    match kind {
        CrateKind::Standard => {
            pen.line(&[(-0.3, -0.3), (0.3, 0.3)], 0.07, bright);
            pen.line(&[(0.3, -0.3), (-0.3, 0.3)], 0.07, bright);
        }
        CrateKind::Heavy => {
            pen.polygon(&[(-0.17, -0.1), (0.17, -0.1), (0.27, 0.26), (-0.27, 0.26)], bright);
            pen.disc((0.0, -0.17), 0.11, bright);
        }
        CrateKind::Massive => {
            for x in [-0.16, 0.16] {
                let weight =
                    [(x - 0.08, -0.04), (x + 0.08, -0.04), (x + 0.14, 0.24), (x - 0.14, 0.24)];
                pen.polygon(&weight, bright);
                pen.disc((x, -0.12), 0.08, bright);
            }
        }
        CrateKind::Fragile => {
            pen.polygon(
                &[(-0.2, -0.27), (0.2, -0.27), (0.14, -0.04), (0.0, 0.05), (-0.14, -0.04)],
                bright,
            );
            pen.line(&[(0.0, 0.0), (0.0, 0.25)], 0.05, bright);
            pen.line(&[(-0.14, 0.25), (0.14, 0.25)], 0.05, bright);
        }
        CrateKind::Explosive => {
            pen.polygon(&[(0.0, -0.29), (0.3, 0.25), (-0.3, 0.25)], bright);
            pen.line(&[(0.0, -0.1), (0.0, 0.09)], 0.07, INK);
            pen.disc((0.0, 0.17), 0.04, INK);
        }
        CrateKind::Ballast => {
            for y in [-0.16, 0.0, 0.16] {
                pen.line(&[(-0.26, y), (0.26, y)], 0.06, bright);
            }
        }
    }
}
