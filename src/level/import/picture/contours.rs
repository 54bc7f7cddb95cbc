//! The outlines of a patch of ink.

use std::collections::BTreeMap;

use super::grid::Grid;
use crate::geometry::{Vec2, polygon};
use crate::level::import::outlines::Ring;
use crate::terrain::{Cell, cells_around, cells_between, centre_of};

/// The outlines of `ink`, blurred over `blur` cells each way, by marching squares. Holes run the other way.
/// Ink at the border goes on a little past it.
pub fn trace(ink: &Grid<bool>, blur: i32) -> Vec<Ring> {
    let weight = |[x, y]: Cell| ((blur + 1 - x.abs()) * (blur + 1 - y.abs())) as f32;
    let total: f32 = cells_around([0, 0], blur).map(weight).sum();
    let field = Grid::from_fn(ink.size, |[x, y]| {
        let inked = cells_around([0, 0], blur).filter(|by| ink.at([x + by[0], y + by[1]]));
        // No value is just on the level that is traced.
        inked.map(weight).sum::<f32>() / total - 0.499
    });
    let value = |cell @ [x, y]: Cell| {
        let is_near = (-1..=ink.size[0]).contains(&x) && (-1..=ink.size[1]).contains(&y);
        if is_near { f64::from(field.at(cell)) } else { -1.0 }
    };
    // A crossing is named by its ink cell and its paper cell.
    let mut next = BTreeMap::new();
    for [x, y] in cells_between([-2, -2], ink.size.map(|side| side + 1)) {
        let corners = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
        let is_ink = corners.map(|corner| value(corner) > 0.0);
        for from in (0..4).filter(|&it| is_ink[it] && !is_ink[(it + 1) % 4]) {
            let to = (from + 2..).find(|it| is_ink[it % 4]).unwrap_or(from);
            next.insert(
                [corners[from], corners[(from + 1) % 4]],
                [corners[to % 4], corners[(to + 3) % 4]],
            );
        }
    }
    let point = |[ink, paper]: [Cell; 2]| {
        centre_of(ink).lerp(&centre_of(paper), value(ink) / (value(ink) - value(paper)))
    };
    let mut rings = Vec::new();
    while let Some((first, mut crossing)) = next.pop_first() {
        let mut ring = vec![point(first)];
        while let Some(after) = next.remove(&crossing) {
            ring.push(point(std::mem::replace(&mut crossing, after)));
        }
        rings.push(ring);
    }
    rings
}

/// `ring` without the corners that are within `tolerance` of the sides that are left.
pub fn simplified(ring: &[Vec2], tolerance: f64) -> Ring {
    let closed = [ring, &ring[..1]].concat();
    let halves = [&closed[..=ring.len() / 2], &closed[ring.len() / 2..]];
    let mut kept = halves.map(|half| polygon::simplified(half, tolerance)).concat();
    kept.pop();
    polygon::without_repeats(&kept)
}
