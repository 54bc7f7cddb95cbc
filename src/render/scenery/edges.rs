//! Where the ground of a map meets the air.

use std::collections::BTreeMap;

use crate::geometry::{Vec2, clockwise, vec2};
use crate::terrain::{CHUNK, Cell, Side, Tile, TileMap, corner_of};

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
    let (mut edges, mut outlines) = (Vec::new(), BTreeMap::new());
    for cell in cells {
        let chunk = cell.map(|along| along.div_euclid(CHUNK));
        if map.contains(cell)
            && let Some(outline) = outlines.entry(chunk).or_insert_with(|| map.outline(chunk))
        {
            let first = outline.partition_point(|it| (it.cell[1], it.cell[0]) < (cell[1], cell[0]));
            let own = outline[first..].iter().take_while(|it| it.cell == cell);
            edges.extend(own.map(|it| Edge {
                cell,
                tile: it.tile,
                ends: it.face.ends,
                outward: it.face.normal,
            }));
            continue;
        }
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
    // The rock round a map has no edge where a polygon runs into it.
    edges.retain(|edge| {
        map.contains(edge.cell) || !map.is_solid(edge.at(0.5) + edge.outward * 0.01)
    });
    edges
}
