//! The bodies of an assembly. Each pen is at a part's centre of mass, and turned with it.

use std::f64::consts::TAU;

use egui::Color32;

use super::signs;
use crate::geometry::{Vec2, clockwise, heading, polygon};
use crate::level::assembly::{Look, Part, Source};
use crate::level::paint::{Mark, MarkShape};
use crate::level::tuning::load::{ALARM_TICKS, CORE_RADIUS};
use crate::level::{CargoKind, Material};
use crate::physics::{TICK, TICKS_PER_SECOND};
use crate::preview::palette;
use crate::render::style::{AMBER, GREEN, INK, RED, TEXT, colour};
use crate::render::viewport::flat;
use crate::render::{Light, Pen};
use crate::sim::{BodyStatus, BodyView};

/// Tiles: the line round a plain body, and the lit or shaded band inside that.
const OUTLINE: f32 = 0.055;
const BEVEL: f32 = 0.07;
const LIT: Color32 = Color32::from_rgba_premultiplied(70, 66, 58, 70);
const SHADED: Color32 = Color32::from_black_alpha(120);
/// Tiles of line that soften the edge of opaque paint.
const FEATHER: f32 = 0.02;
/// Seconds for which a bell is seen to ring.
const PEAL: f32 = 0.9;

/// A part at rest, with an eye at each hook.
pub fn draw(pen: &Pen, part: &Part) {
    let (own, size) = (pen.moved(flat(part.origin).into()), flat(part.bounds().size()));
    match part.look {
        Look::Plain => draw_plain(pen, part),
        Look::Cargo(kind) => draw_cargo(&own, kind, size.x),
        Look::ChainLink => own.stretched(size.x / 0.5, 1.0).sprite("chain-link"),
        Look::BridgePlank => own.stretched(size.x / 0.8, 1.0).sprite("bridge-plank"),
        Look::Deck => own.row(1.0, size.x).for_each(|pen| pen.sprite("deck")),
        Look::Lever(link) => {
            draw_plain(pen, part);
            let tint = link.map_or(RED, |link| colour(palette::link(link)));
            return own.moved((size.x / 2.0 - 0.15, 0.0)).tinted(tint).sprite("knob");
        }
        Look::Weight => own.stretched(size.x / 0.9, 1.0).sprite("weight"),
        Look::Cart => own.sprite("cart"),
        Look::Wheel => own.scaled(size.x).sprite("wheel"),
        Look::Bob => return own.scaled(size.x / 1.1).sprite("wrecking-ball"),
        Look::Gear { radius, teeth } => {
            for turn in (0..teeth).map(|tooth| TAU * f64::from(tooth) / f64::from(teeth)) {
                own.turned(turn).moved((0.0, -radius as f32)).sprite("gear-tooth");
            }
            own.scaled(radius as f32).sprite("gear-hub");
        }
        Look::Vane { radius } => {
            for turn in [0.0, 0.25, 0.5, 0.75] {
                own.turned(TAU * turn).stretched(radius as f32, 1.0).sprite("vane-blade");
            }
        }
        Look::Plug => own.sprite("plug"),
        Look::Bucket { scale } => own.scaled(scale as f32).sprite("bucket"),
        Look::WaterWheel { radius } => draw_water_wheel(&own, radius as f32),
    }
    if !matches!(part.cargo_kind(), Some(CargoKind::Boulder | CargoKind::WreckingBall)) {
        part.hooks.iter().for_each(|&hook| pen.moved(flat(hook).into()).sprite("hook-eye"));
    }
}

/// A part as it is in a flight that has lasted `seconds`. `upright` is `pen` before it was turned.
pub fn draw_flying([pen, upright]: [&Pen; 2], part: &Part, body: &BodyView, seconds: f64) {
    let own = pen.moved(flat(part.origin).into());
    if part.cargo_kind().is_some() {
        let half = flat(part.bounds().size()) * if part.outline.len() == 4 { 0.48 } else { 0.36 };
        own.shadow(half.x, half.y);
    }
    match part.source {
        Source::Cargo { kind: CargoKind::Miner, .. } => return draw_miner(&own, body, seconds),
        Source::Cargo { kind: CargoKind::Bell, .. } => draw_peal(upright, body.timer),
        _ => {}
    }
    draw(pen, part);
    if let Source::Cargo { kind: CargoKind::Core, seconds: whole, .. } = part.source {
        draw_core_glow(upright, body.status, whole, seconds);
    }
}

fn draw_cargo(pen: &Pen, kind: CargoKind, width: f32) {
    match kind {
        CargoKind::Girder => {
            pen.row(1.0, width).for_each(|pen| pen.sprite("girder"));
            for side in pen.both_sides() {
                side.moved((width / 2.0, 0.0)).sprite("girder-end");
            }
        }
        CargoKind::Bell => ["clapper", "bell"].into_iter().for_each(|name| pen.sprite(name)),
        CargoKind::Statue => pen.sprite("statue"),
        CargoKind::Boulder => pen.sprite("boulder"),
        CargoKind::WreckingBall => pen.sprite("wrecking-ball"),
        CargoKind::Balloon => pen.sprite("balloon"),
        CargoKind::Train => pen.sprite("train-car"),
        CargoKind::Core => pen.sprite("core"),
        CargoKind::Miner => pen.sprite("miner-stand"),
    }
}

/// Only the blades collide, so the rims behind them are dim.
fn draw_water_wheel(pen: &Pen, radius: f32) {
    for (share, width) in [(0.5, 0.1), (0.86, 0.18)] {
        pen.ring(radius * share, width + 0.05, Color32::from_rgb(0x2A, 0x1A, 0x10));
        pen.ring(radius * share, width, Color32::from_rgb(0x6E, 0x48, 0x2A));
    }
    for blade in 0..8 {
        pen.turned(TAU * f64::from(blade) / 8.0).stretched(radius / 2.5, 1.0).sprite("paddle");
    }
    pen.scaled(0.9).sprite("wheel");
}

fn draw_miner(pen: &Pen, miner: &BodyView, seconds: f64) {
    let pace = miner.pose.velocity.x;
    let (frames, rate) = match () {
        () if pace.abs() > 0.5 => (["miner-walk-1", "miner-walk-2"], 7.0),
        () if seconds % 4.0 < 2.0 => (["miner-stand", "miner-wave"], 3.0),
        () => (["miner-stand"; 2], 0.0),
    };
    let pen = pen.stretched(if pace < -0.5 { -1.0 } else { 1.0 }, 1.0);
    pen.sprite(frames[(seconds * rate) as usize % 2]);
    pen.moved((0.1, -0.36)).halo(0.5, TEXT, 0.7);
    pen.light(Light::new(AMBER, 0.6, 4.0));
}

/// Rings spread from a bell that has `alarm` ticks left.
fn draw_peal(pen: &Pen, alarm: u32) {
    let age = (ALARM_TICKS - alarm) as f32 / TICKS_PER_SECOND as f32 / PEAL;
    for age in
        [0.0, 0.15, 0.3].map(|delay| age - delay).into_iter().filter(|it| (0.0..1.0).contains(it))
    {
        for side in pen.both_sides() {
            side.arc(0.9 + 2.2 * age, 0.14..0.36, 0.06, AMBER.gamma_multiply(1.0 - age));
        }
    }
}

/// A core's light turns from green to red as its countdown of `whole` seconds runs out.
fn draw_core_glow(pen: &Pen, status: BodyStatus, whole: f64, seconds: f64) {
    let BodyStatus::Counting(ticks) = status else {
        pen.halo(1.0, GREEN, 0.35);
        return pen.light(Light::new(GREEN, 0.6, 5.0));
    };
    let left = (f64::from(ticks) * TICK / whole) as f32;
    let (tint, beat) =
        (RED.lerp_to_gamma(AMBER, left), 0.8 + 0.2 * libm::sin(TAU * seconds) as f32);
    pen.halo(1.4, tint, 0.7 * beat);
    pen.light(Light { scatter: 0.15, ..Light::new(tint, (1.8 - left) * beat, 8.0) });
    if f64::from(ticks) * TICK < 5.0 {
        pen.ring(CORE_RADIUS as f32, 0.06, RED.gamma_multiply(0.6));
    }
    signs::dial(&pen.moved((1.15, -0.6)).scaled(0.6), left, tint);
}

/// Its outline, filled with its material, and lit from where the top was at the start.
fn draw_plain(pen: &Pen, part: &Part) {
    let texture = match part.material {
        Material::Wood => "material-wood",
        Material::Stone => "material-stone",
        Material::Steel => "material-steel",
        Material::Rubber => "material-rubber",
        Material::Ice => "material-ice",
        Material::Glass => "material-glass",
    };
    if let Some(radius) = part.shape.disc_radius() {
        let (count, rim) = ((16.0 + 8.0 * radius).min(96.0) as u32, radius as f32);
        let corner = |i| heading(TAU * f64::from(i) / f64::from(count)) * radius;
        pen.fill(texture, &(0..count).map(corner).collect::<Vec<_>>());
        draw_paint(pen, part);
        pen.arc(rim - BEVEL, -0.3..0.1, BEVEL, LIT);
        pen.arc(rim - BEVEL, 0.2..0.6, BEVEL, SHADED);
        return pen.arc(rim - OUTLINE / 3.0, 0.0..1.02, OUTLINE, INK);
    }
    part.shape.parts().iter().for_each(|piece| pen.fill(texture, piece.corners()));
    draw_paint(pen, part);
    let stroke = |[from, to]: [Vec2; 2], inset: f32, trim: f32, width, tint| {
        let along = (to - from).normalize();
        let (inward, trim) = (clockwise(along) * f64::from(inset), along * f64::from(trim));
        pen.line(&[from + trim, to - trim].map(|end| flat(end + inward).into()), width, tint);
    };
    for side in polygon::sides(&part.outline) {
        let faces_light = clockwise(side[1] - side[0]).dot(&heading(-0.5 - part.angle)) < 0.0;
        stroke(side, BEVEL, BEVEL, BEVEL, if faces_light { LIT } else { SHADED });
    }
    polygon::sides(&part.outline)
        .for_each(|side| stroke(side, OUTLINE / 4.0, -OUTLINE / 4.0, OUTLINE, INK));
}

fn draw_paint(pen: &Pen, part: &Part) {
    for &Mark { colour: [r, g, b, a], ref points, ref shape } in &part.paint {
        let pen =
            pen.moved(flat(part.origin).into()).tinted(Color32::from_rgba_unmultiplied(r, g, b, a));
        let line = |ends: &[Vec2], width| {
            pen.stroke(&ends.iter().map(|&it| flat(it).into()).collect::<Vec<_>>(), width)
        };
        match *shape {
            MarkShape::Stroke(width) => {
                points.windows(2).for_each(|ends| line(ends, width as f32));
                // Where translucent paint overlapped, it would show.
                for &at in points.iter().filter(|_| a == u8::MAX || points.len() == 1) {
                    pen.moved(flat(at).into()).scaled(width as f32).sprite("disc");
                }
            }
            MarkShape::Fill(ref pieces) => {
                pieces.iter().for_each(|piece| pen.patch(piece.corners()));
                polygon::sides(points)
                    .filter(|_| a == u8::MAX)
                    .for_each(|side| line(&side, FEATHER));
            }
        }
    }
}
