//! The company's paperwork: tickets, the clipboard, radio tape and rubber stamps.

use egui::emath::{Rot2, TSTransform};
use egui::epaint::TextShape;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, pos2, vec2};

use crate::render::style::{FADED, Metal, PAPER, PRINT, STAMP, WELL, hex};
use crate::render::{style, text};

/// Points: how far the teeth of a torn edge stand out.
pub const TOOTH: f32 = 5.0;
/// Radians.
const STAMP_ANGLE: f32 = -0.13;
/// Paper that has been handled.
const WORN: Color32 = hex(0xDCCBA0);
/// Duller than a ticket, so that it does not glare in a dark cavern.
const TAPE: Color32 = hex(0xD2C5A2);

/// A ticket that is torn off along the bottom of `rect`.
pub fn ticket(painter: &Painter, rect: Rect) {
    let sheet = rect.with_max_y(rect.bottom() - TOOTH);
    style::gradient(painter, sheet, PAPER, WORN);
    tear(painter, [sheet.right_bottom(), sheet.left_bottom()], WORN);
}

/// A ticket's first line: what it is, and its number.
pub fn letterhead(painter: &Painter, row: Rect, kind: &str, number: &str) {
    let face = text::label((row.height() * 0.62).round());
    let (left, right) = row.split_left_right_at_fraction(0.68);
    face.colour(PRINT).draw(painter, left, kind);
    face.colour(STAMP).right().draw(painter, right, number);
}

pub fn perforation(painter: &Painter, from: Pos2, to: Pos2) {
    painter.extend(Shape::dashed_line(&[from, to], (1.0, FADED), 4.0, 4.0));
}

/// A strip of radio tape that is torn off at the right of `rect`.
pub fn tape(painter: &Painter, rect: Rect) {
    let strip = rect.with_max_x(rect.right() - TOOTH);
    painter.hline(strip.x_range(), strip.bottom() + 1.0, (2.0, WELL));
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(strip, TAPE);
    for hole in 1..(strip.width() / 8.0) as u32 {
        let at = strip.left_top() + vec2(8.0 * hole as f32, 2.0);
        mesh.add_colored_rect(Rect::from_min_size(at, vec2(1.5, 1.5)), FADED);
    }
    painter.add(mesh);
    tear(painter, [strip.right_top(), strip.right_bottom()], TAPE);
}

/// The white border of a photograph in `rect`.
pub fn mount(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect.expand(3.0).translate(vec2(1.0, 1.5)), 0, hex(0xA8987A));
    painter.rect_filled(rect.expand(3.0), 0, hex(0xFBF7EC));
}

/// A clipboard's brass clip, whose jaw closes at `foot`.
pub fn clip(painter: &Painter, foot: Pos2, scale: f32) {
    let part = |half: f32, top: f32, bottom: f32| {
        Rect::from_min_max(foot + vec2(-half, top) * scale, foot + vec2(half, bottom) * scale)
    };
    let (eye, brass) = (foot - vec2(0.0, 31.0) * scale, Metal::BRASS);
    painter.circle_stroke(eye, 5.0 * scale, (9.0 * scale, WELL));
    painter.circle_stroke(eye, 6.0 * scale, (6.5 * scale, brass.tone(0.25)));
    painter.rect_filled(part(70.0, -4.0, 3.0), 3, hex(0xA8987A));
    style::plate(painter, part(62.0, -26.0, -4.0), brass);
    style::plate(painter, part(72.0, -9.0, 0.0), brass);
    for side in [-48.0, 48.0] {
        style::rivet(painter, foot + vec2(side, -17.0) * scale, 2.6 * scale, brass);
    }
}

/// A rubber stamp that fits `rect`. It falls from above while `landing` rises from 0 to 1.
pub fn stamp(painter: &Painter, rect: Rect, words: &str, landing: f32) {
    if landing <= 0.0 {
        return;
    }
    let mut painter = painter.clone();
    painter.multiply_opacity(landing);
    let set = |size| text::caps(size).colour(STAMP).wrap(&painter, words, f32::INFINITY, 1);
    let tallest = (rect.height() * 0.46).floor();
    let fit = rect.width() / (set(tallest).size().x + 1.2 * tallest);
    let (size, scale) = ((tallest * fit.min(1.0)).floor(), 2.6 - 1.6 * landing * landing);

    let turn = Rot2::from_angle(STAMP_ANGLE);
    let mut print = TextShape::new(Pos2::ZERO, set(size), STAMP).with_angle(STAMP_ANGLE);
    print.transform(TSTransform::from_scaling(scale));
    let letters = print.galley.mesh_bounds;
    print.pos = rect.center() - turn * letters.center().to_vec2();
    for (out, width) in [(0.3, 0.04), (0.46, 0.1)] {
        let half = vec2(letters.width() / 2.0, 0.36 * size * scale) + egui::Vec2::splat(out * size);
        let corners = [pos2(-1.0, -1.0), pos2(1.0, -1.0), pos2(1.0, 1.0), pos2(-1.0, 1.0)]
            .map(|corner| rect.center() + turn * (corner.to_vec2() * half));
        painter.add(Shape::closed_line(corners.into(), (width * size * scale, STAMP)));
    }
    painter.add(print);
}

/// Teeth along an edge that runs clockwise round the paper.
fn tear(painter: &Painter, [from, to]: [Pos2; 2], colour: Color32) {
    let count = (from.distance(to) / (2.0 * TOOTH)).round().max(1.0);
    let (step, mut mesh) = ((to - from) / count, Mesh::default());
    let tip = step / 2.0 + step.normalized().rot90() * TOOTH;
    for tooth in 0..count as u32 {
        let root = from + step * tooth as f32;
        [root, root + tip, root + step].into_iter().for_each(|at| mesh.colored_vertex(at, colour));
        mesh.add_triangle(3 * tooth, 3 * tooth + 1, 3 * tooth + 2);
    }
    painter.add(mesh);
}
