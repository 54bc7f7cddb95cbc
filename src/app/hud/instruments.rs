//! The dial, the lamps and the drum clock.

use std::f64::consts::TAU;
use std::ops::Range;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::geometry::heading;
use crate::render::style::{AMBER, INK, Metal, QUIET, RAISED, RED, TEXT, WELL};
use crate::render::{style, text};
use crate::sim::LOW_FUEL;

/// Turns from the top of the dial to either end of its scale.
const SWEEP: f32 = 0.3;
/// Points from one lamp of a row to the next.
const LAMP_PITCH: f32 = 12.0;

/// A part of a ring, in `turns` clockwise from the top.
pub fn arc(painter: &Painter, at: Pos2, radius: f32, turns: Range<f32>, stroke: (f32, Color32)) {
    let steps = ((turns.end - turns.start) * 40.0).ceil();
    if steps > 0.0 {
        let turn = |step: u32| egui::lerp(turns.start..=turns.end, step as f32 / steps);
        let points = (0..=steps as u32).map(|step| at + toward(turn(step)) * radius);
        painter.line(points.collect(), stroke);
    }
}

/// A brass fuel dial, with its needle at a `level` from 0 to 1.
pub fn dial(painter: &Painter, at: Pos2, radius: f32, level: f64, name: &str) {
    let (brass, turn) = (Metal::BRASS, |level: f64| SWEEP * (2.0 * level as f32 - 1.0));
    painter.circle_filled(at, radius, WELL);
    arc(painter, at, radius - 3.5, 0.0..1.0, (5.0, brass.tone(-0.25)));
    arc(painter, at, radius - 2.5, -0.36..0.1, (2.0, brass.tone(0.3)));
    arc(painter, at, radius - 2.5, -0.22..-0.04, (2.0, brass.light));
    arc(painter, at, radius - 2.0, 0.18..0.58, (2.0, brass.shadow));

    let (scale, is_low) = (radius - 10.5, level < LOW_FUEL);
    arc(painter, at, scale, turn(level)..SWEEP, (4.0, RAISED));
    arc(painter, at, scale, -SWEEP..turn(level.min(LOW_FUEL)), (4.0, RED));
    arc(painter, at, scale, turn(LOW_FUEL)..turn(level), (4.0, AMBER));
    for tick in 0..=8_u8 {
        let (way, length) =
            (toward(turn(f64::from(tick) / 8.0)), [8.5, 6.0][usize::from(tick % 2)]);
        painter.line_segment([at + way * (scale - length), at + way * (scale - 3.5)], (1.2, TEXT));
    }
    let face = text::caps(12.0).centred().colour(if is_low { RED } else { AMBER });
    let label = Rect::from_center_size(at + vec2(0.0, 0.5 * radius), vec2(1.2 * radius, 14.0));
    face.draw(painter, label, name);

    let way = toward(turn(level));
    let tail = |side: f32| at - way * 6.0 + way.rot90() * side;
    let needle = vec![at + way * scale, tail(-2.2), tail(2.2)];
    painter.add(Shape::convex_polygon(needle, if is_low { RED } else { TEXT }, Stroke::NONE));
    style::rivet(painter, at, 3.6, brass);
}

/// A row of lamps that is lit to a `level` from 0 to 1.
pub fn lamps(painter: &Painter, track: Rect, level: f64, tint: Color32) {
    style::recess(painter, track);
    let row = track.shrink(2.0);
    let count = (row.width() / LAMP_PITCH).round().max(1.0);
    let pitch = (row.width() + 2.0) / count;
    for lamp in 0..count as u32 {
        let left = row.left() + pitch * lamp as f32;
        let glass = row.with_min_x(left).with_max_x(left + pitch - 2.0);
        let share = (level as f32 * count - lamp as f32).clamp(0.0, 1.0);
        if share < 1.0 {
            painter.rect_filled(glass, 1, RAISED);
        }
        if share > 0.0 {
            let lit = glass.with_max_x(left + (glass.width() * share).max(1.5));
            style::gradient(
                painter,
                lit,
                tint.lerp_to_gamma(TEXT, 0.6),
                tint.lerp_to_gamma(INK, 0.25),
            );
        }
    }
}

/// A square lamp that shows a crate once it is lit.
pub fn load_lamp(painter: &Painter, rect: Rect, is_lit: bool) {
    if is_lit {
        painter.rect_filled(rect, 1, AMBER);
        let brace = rect.shrink(1.5);
        painter.line_segment([brace.left_bottom(), brace.right_top()], (1.5, INK));
    } else {
        painter.rect(rect, 1, WELL, (1.0, QUIET), StrokeKind::Inside);
    }
}

/// Shows each digit of `reading` on a drum. The last drum is pale, as on an odometer.
pub fn drums(painter: &Painter, window: Rect, reading: &str) {
    style::recess(painter, window);
    let share = |mark: char| if mark.is_ascii_digit() { 1.0 } else { 0.45 };
    let row = window.shrink(1.5);
    let pitch = row.width() / reading.chars().map(share).sum::<f32>();
    let mut cell = row.with_max_x(row.left());
    for (index, mark) in reading.char_indices() {
        cell = cell.with_min_x(cell.right()).with_max_x(cell.right() + pitch * share(mark));
        let is_last = index + mark.len_utf8() == reading.len();
        let (metal, ink) = if is_last { (Metal::IVORY, INK) } else { (Metal::IRON, TEXT) };
        if mark.is_ascii_digit() {
            let (top, bottom) = cell.shrink2(vec2(0.75, 0.0)).split_top_bottom_at_fraction(0.4);
            style::gradient(painter, top, metal.shadow, metal.body);
            style::gradient(painter, bottom, metal.body, metal.shadow);
        }
        let face = text::bold(18.0).centred().colour(ink);
        let glyph = face.wrap(painter, mark.encode_utf8(&mut [0; 4]), f32::INFINITY, 1);
        face.place(painter, cell, glyph);
    }
}

fn toward(turns: f32) -> Vec2 {
    let way = heading(TAU * f64::from(turns));
    vec2(way.x as f32, way.y as f32)
}
