//! The game's name, cut at the angles of its slopes, with a crate on a cable for its O.

use egui::{Painter, Rect, pos2, vec2};

use super::Pen;
use super::objects::cargo;
use super::style::{AMBER, TEXT};
use crate::level::CrateKind;

/// A letter's width and its convex parts, where the height is 7.
type Letter = (f32, &'static [&'static [(f32, f32)]]);

const STEM: &[(f32, f32)] = &[(0.0, 0.0), (1.5, 0.0), (1.5, 7.0), (0.0, 7.0)];
const FAR_STEM: &[(f32, f32)] = &[(3.5, 0.0), (5.0, 0.0), (5.0, 7.0), (3.5, 7.0)];
const D: Letter = (
    5.0,
    &[
        STEM,
        &[(1.0, 0.0), (3.6, 0.0), (5.0, 1.4), (1.0, 1.4)],
        &[(3.5, 1.0), (4.6, 1.0), (5.0, 1.4), (5.0, 5.6), (4.6, 6.0), (3.5, 6.0)],
        &[(1.0, 5.6), (5.0, 5.6), (3.6, 7.0), (1.0, 7.0)],
    ],
);
const W: Letter = (
    7.0,
    &[
        STEM,
        &[(1.0, 5.4), (3.5, 2.9), (3.5, 5.0), (1.5, 7.0), (1.0, 7.0)],
        &[(3.5, 2.9), (6.0, 5.4), (6.0, 7.0), (5.5, 7.0), (3.5, 5.0)],
        &[(3.0, 3.4), (3.5, 2.9), (4.0, 3.4), (3.5, 5.0)],
        &[(5.5, 0.0), (7.0, 0.0), (7.0, 7.0), (5.5, 7.0)],
    ],
);
const N: Letter = (
    5.0,
    &[STEM, &[(0.5, 0.0), (1.5, 0.0), (4.5, 5.6), (4.5, 7.0), (3.5, 7.0), (0.5, 1.4)], FAR_STEM],
);
const H: Letter = (5.0, &[STEM, &[(1.0, 2.8), (4.0, 2.8), (4.0, 4.2), (1.0, 4.2)], FAR_STEM]);
const A: Letter = (
    5.0,
    &[
        &[(0.0, 1.4), (1.4, 0.0), (1.5, 0.0), (1.5, 7.0), (0.0, 7.0)],
        &[(1.4, 0.0), (3.6, 0.0), (5.0, 1.4), (0.0, 1.4)],
        &[(1.0, 3.6), (4.0, 3.6), (4.0, 5.0), (1.0, 5.0)],
        &[(3.5, 0.0), (3.6, 0.0), (5.0, 1.4), (5.0, 7.0), (3.5, 7.0)],
    ],
);
const U: Letter = (
    5.0,
    &[
        &[(0.0, 0.0), (1.5, 0.0), (1.5, 7.0), (1.4, 7.0), (0.0, 5.6)],
        &[(0.0, 5.6), (5.0, 5.6), (3.6, 7.0), (1.4, 7.0)],
        &[(3.5, 0.0), (5.0, 0.0), (5.0, 5.6), (3.6, 7.0), (3.5, 7.0)],
    ],
);
const L: Letter = (4.6, &[STEM, &[(1.0, 5.6), (4.6, 5.6), (4.6, 7.0), (1.0, 7.0)]]);
const O: Letter = (6.6, &[]);
const SPACE: f32 = 0.9;

/// Draws it from the left of `rect`, which is a little taller than the letters.
pub fn draw(painter: &Painter, rect: Rect) {
    let unit = rect.height() / 9.5;
    let mut corner = rect.left_center() - vec2(0.0, 3.5 * unit);
    for (place, (width, parts)) in [D, O, W, N, H, A, U, L].into_iter().enumerate() {
        parts.iter().for_each(|part| {
            _ = painter.add(egui::Shape::convex_polygon(
                part.iter().map(|&at| corner + egui::Vec2::from(at) * unit).collect(),
                if place < 4 { TEXT } else { AMBER },
                egui::Stroke::NONE,
            ))
        });
        if parts.is_empty() {
            let (middle, side) = (corner + vec2(width / 2.0, 3.7) * unit, width * unit);
            let hook = middle - vec2(0.0, side / 2.0);
            painter.line_segment([pos2(hook.x, 0.0), hook], (0.3 * unit, super::cable::SLACK));
            cargo::draw(&Pen::upright(painter, middle, side), CrateKind::Standard);
            Pen::upright(painter, hook, side * 0.7).sprite("hook");
        }
        corner.x += (width + SPACE) * unit;
    }
}
