//! Traces the rock of a field as polygons, by marching squares.
//!
//! A polygon cannot have a hole, so the map is traced in upright strips. All the air is connected, and
//! wider than a strip, so no strip's rock surrounds any.

use std::collections::BTreeMap;

use super::field::Field;
use crate::geometry::{Vec2, distance_to, polygon};
use crate::terrain::{Cell, cells_between, corner_of};

/// Tiles across a strip.
const STRIP: usize = 40;
/// Tiles by which dropping a point may move an outline.
const TOLERANCE: f64 = 0.06;
/// Square tiles. A smaller island is left out.
const MIN_AREA: f64 = 3.0;
/// Edition 2 keeps its own copy of the limit on a polygon's points.
const MAX_POINTS: usize = 512;

/// `None` if a level could not hold one of them.
pub fn trace(field: &Field) -> Option<Vec<Vec<Vec2>>> {
    let [width, height] = field.size;
    let mut rings = Vec::new();
    for left in (0..width).step_by(STRIP) {
        // Strips overlap by a tile.
        let (first, last) = ([left, 0], [(left + STRIP as i32 + 1).min(width), height]);
        let value = |corner: Cell| {
            let is_within = (0..2).all(|axis| (first[axis]..=last[axis]).contains(&corner[axis]));
            if is_within { field.at_corner(corner) } else { f64::MAX }
        };
        rings.extend(outlines(value, [left - 1, -1], last).iter().map(|ring| simplified(ring)));
    }
    rings.retain(|ring| polygon::signed_area(ring).abs() > MIN_AREA);
    let is_valid = |ring: &Vec<Vec2>| {
        ring.len() <= MAX_POINTS && polygon::signed_area(ring) > 0.0 && polygon::is_simple(ring)
    };
    rings.iter().all(is_valid).then_some(rings)
}

/// The clockwise outlines of the rock in the tiles from `first` to `last`.
fn outlines(value: impl Fn(Cell) -> f64, first: Cell, last: Cell) -> Vec<Vec<Vec2>> {
    // A crossing is named by the corners of rock and of air that it lies between.
    let mut next = BTreeMap::<[Cell; 2], [Cell; 2]>::new();
    for [x, y] in cells_between(first, last) {
        let corner = |index: usize| [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]][index % 4];
        let is_rock = |index| value(corner(index)) <= 0.0;
        for out in (0..4).filter(|&index| is_rock(index) && !is_rock(index + 1)) {
            let back = (out + 2..out + 4).find(|&index| is_rock(index)).unwrap_or(out + 4);
            next.insert([corner(out), corner(out + 1)], [corner(back), corner(back - 1)]);
        }
    }
    let point = |[rock, air]: [Cell; 2]| {
        let share = value(rock) / (value(rock) - value(air));
        corner_of(rock)
            .lerp(&corner_of(air), share.min(0.98))
            .map(|it| (it * 100.0).round() / 100.0)
    };
    let mut rings = Vec::new();
    while let Some((_, start)) = next.pop_first() {
        let crossings = std::iter::successors(Some(start), |crossing| next.remove(crossing));
        rings.push(polygon::without_repeats(&crossings.map(point).collect::<Vec<_>>()));
    }
    rings
}

/// `ring` without the points that lie on the line between those that are kept.
fn simplified(ring: &[Vec2]) -> Vec<Vec2> {
    let (mut kept, mut from) = (Vec::from_iter(ring.first().copied()), 0);
    for index in 1..ring.len() {
        let chord = [ring[from], ring[(index + 1) % ring.len()]];
        if ring[from..=index].iter().any(|&point| distance_to(chord, point) > TOLERANCE) {
            kept.push(ring[index]);
            from = index;
        }
    }
    kept
}
