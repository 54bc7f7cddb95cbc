//! Crates, and what any body of a level shows of its state.

use super::{part, signs};
use crate::geometry::Vec2;
use crate::level::CrateKind;
use crate::level::assembly::Part;
use crate::level::tuning::blast::CRATE_RADIUS;
use crate::level::tuning::cargo::{FUSE_TICKS, RETURN_TICKS, SIZE};
use crate::level::tuning::flame::SCORCH;
use crate::render::ship::FIRE;
use crate::render::style::{AMBER, INK, RED, TEXT};
use crate::render::{Canvas, Light, Pen, Viewport};
use crate::sim::{BodyKind, BodyStatus, BodyView};

/// In the order that they open.
const CRACKS: [&str; 3] = ["cracks-1", "cracks-2", "cracks-3"];

/// A body in flight: with its cracks, or its fuse and the reach of its blast, or as the ghost that
/// shows where it will come back.
pub fn draw_worn(
    canvas: &dyn Canvas,
    view: &Viewport,
    cargo: BodyView,
    (at, angle): (Vec2, f64),
    seconds: f64,
) {
    let (pen, upright) = (view.pen(canvas, at, angle), view.pen(canvas, at, 0.0));
    let dial = upright.moved((0.0, -1.15)).scaled(0.6);
    match cargo.part {
        _ if !cargo.is_present => {}
        Some(part) => part::draw_flying([&pen, &upright], part, &cargo, seconds),
        None => {
            pen.shadow(SIZE as f32 / 2.0, SIZE as f32 / 2.0);
            draw_body(&pen, cargo.kind, None);
        }
    }
    if cargo.is_present && (cargo.is_delicate() || cargo.condition < 1.0) && cargo.heat > 0.0 {
        upright.halo(1.1, FIRE, (cargo.heat / SCORCH) as f32);
    }
    match cargo.status {
        BodyStatus::Intact if cargo.part.is_none() => {
            let count = ((1.0 - cargo.condition) * CRACKS.len() as f64).ceil() as usize;
            CRACKS[..count].iter().for_each(|name| pen.sprite(name));
        }
        BodyStatus::Lit(ticks) => {
            let left = ticks as f32 / FUSE_TICKS as f32;
            upright.light(Light {
                scatter: 0.25,
                ..Light::new(RED, 1.6 - left, CRATE_RADIUS as f32 + 1.0)
            });
            upright.ring(CRATE_RADIUS as f32, 0.06, RED.gamma_multiply(0.6));
            signs::dial(&dial, left, AMBER);
        }
        BodyStatus::Returning(ticks) => {
            draw_body(&upright.faded(0.15), cargo.kind, cargo.part);
            signs::dial(&dial, ticks as f32 / RETURN_TICKS as f32, TEXT);
        }
        _ => {}
    }
}

/// A crate or a `part`, at rest.
pub fn draw_body(pen: &Pen, kind: BodyKind, part: Option<&Part>) {
    match kind {
        BodyKind::Crate(kind) => draw(pen, kind),
        BodyKind::Part(_) => part.into_iter().for_each(|part| part::draw(pen, part)),
    }
}

pub fn draw(pen: &Pen, kind: CrateKind) {
    pen.sprite(match kind {
        CrateKind::Standard => "crate-standard",
        CrateKind::Heavy => "crate-heavy",
        CrateKind::Massive => "crate-massive",
        CrateKind::Fragile => "crate-fragile",
        CrateKind::Explosive | CrateKind::Charge => "crate-explosive",
        CrateKind::Ballast => "crate-ballast",
    });
    if kind == CrateKind::Charge {
        // Black straps, and a fuse.
        pen.both_sides().iter().for_each(|side| side.block([0.28, -0.47], [0.4, 0.47], INK));
        pen.line(&[(0.0, -0.45), (0.04, -0.6), (0.18, -0.68)], 0.05, TEXT);
    }
}
