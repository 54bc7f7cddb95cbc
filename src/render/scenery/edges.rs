//! Where the tiles of a map meet the air.

use crate::geometry::{Vec2, clockwise, vec2};
use crate::terrain::{Cell, Side, Tile, TileMap, corner_of};

/// The corners of a tile, clockwise. Side `n` runs from corner `n` to the next.
const CORNERS: [Vec2; 4] = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];

#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub tile: Tile,
    /// The solid is on the right, from the first to the second.
    pub ends: [Vec2; 2],
    pub outward: Vec2,
}

impl Edge {
    pub fn at(&self, share: f64) -> Vec2 {
        self.ends[0].lerp(&self.ends[1], share)
    }
}

pub fn edges(map: &TileMap, cells: impl Iterator<Item = Cell>) -> Vec<Edge> {
    let mut edges = Vec::new();
    for cell in cells {
        let tile = map.get(cell);
        let edge = |corners: [usize; 2]| {
            let ends = corners.map(|n| corner_of(cell) + CORNERS[n % 4]);
            Edge { cell, tile, ends, outward: -clockwise(ends[1] - ends[0]).normalize() }
        };
        for (n, side) in Side::ALL.into_iter().enumerate().filter(|&(_, side)| tile.fills(side)) {
            if !map.get(side.of(cell)).fills(side.opposite()) {
                edges.push(edge([n, n + 1]));
            }
            if !tile.fills(Side::ALL[(n + 1) % 4]) {
                edges.push(edge([n + 1, n + 3]));
            }
        }
    }
    edges
}
