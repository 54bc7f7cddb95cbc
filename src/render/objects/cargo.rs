//! Crates.

use super::signs;
use crate::geometry::Vec2;
use crate::level::CrateKind;
use crate::level::tuning::blast::CRATE_RADIUS;
use crate::level::tuning::cargo::{FUSE_TICKS, RETURN_TICKS, SIZE};
use crate::render::style::{AMBER, RED, TEXT};
use crate::render::{Canvas, Light, Pen, Viewport};
use crate::sim::{CrateStatus, CrateView};

/// In the order that they open.
const CRACKS: [&str; 3] = ["cracks-1", "cracks-2", "cracks-3"];

/// A crate in flight: with its cracks, or its fuse and the reach of its blast, or as the ghost that
/// shows where it will come back.
pub fn draw_worn(canvas: &dyn Canvas, view: &Viewport, cargo: CrateView, at: Vec2, angle: f64) {
    let (pen, upright) = (view.pen(canvas, at, angle), view.pen(canvas, at, 0.0));
    let dial = upright.moved((0.0, -1.15)).scaled(0.6);
    if cargo.is_present {
        pen.shadow(SIZE as f32 / 2.0, SIZE as f32 / 2.0);
        draw(&pen, cargo.kind);
    }
    match cargo.status {
        CrateStatus::Intact => {
            let count = ((1.0 - cargo.condition) * CRACKS.len() as f64).ceil() as usize;
            CRACKS[..count].iter().for_each(|name| pen.sprite(name));
        }
        CrateStatus::Lit(ticks) => {
            let left = ticks as f32 / FUSE_TICKS as f32;
            upright.light(Light {
                scatter: 0.25,
                ..Light::new(RED, 1.6 - left, CRATE_RADIUS as f32 + 1.0)
            });
            upright.ring(CRATE_RADIUS as f32, 0.06, RED.gamma_multiply(0.6));
            signs::dial(&dial, left, AMBER);
        }
        CrateStatus::Returning(ticks) => {
            draw(&upright.faded(0.15), cargo.kind);
            signs::dial(&dial, ticks as f32 / RETURN_TICKS as f32, TEXT);
        }
        CrateStatus::Delivered | CrateStatus::Broken => {}
    }
}

pub fn draw(pen: &Pen, kind: CrateKind) {
    pen.sprite(match kind {
        CrateKind::Standard => "crate-standard",
        CrateKind::Heavy => "crate-heavy",
        CrateKind::Massive => "crate-massive",
        CrateKind::Fragile => "crate-fragile",
        CrateKind::Explosive => "crate-explosive",
        CrateKind::Ballast => "crate-ballast",
    });
}
