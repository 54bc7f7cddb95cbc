//! Finds the outline's edges from the tiles around each tile corner.
//!
//! Eight headings leave a corner, clockwise from east, and divide its surroundings into eight
//! sectors. Sector `k` lies between headings `k` and `k + 1`, and is all solid or all air. An edge
//! of the outline leaves along `k` when sector `k` is solid and the one before it is not.

use std::f64::consts::FRAC_1_SQRT_2 as SLANT;

use super::{Cell, Side, Tile, TileMap, corner_of};
use crate::geometry::{Vec2, vec2};
use crate::physics::{Face, Junction, Turn};

/// One of eight directions, clockwise from east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading(u8);

impl Heading {
    const STEPS: [Cell; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The heading of a horizontal, vertical or diagonal line, and its length in steps.
    pub fn between(from: Cell, to: Cell) -> (Self, i32) {
        let (x, y) = (to[0] - from[0], to[1] - from[1]);
        let heading = Self::STEPS.iter().position(|&step| step == [x.signum(), y.signum()]);
        (Self(heading.unwrap_or(0) as u8), x.abs().max(y.abs()))
    }

    #[inline]
    pub fn advance(self, [x, y]: Cell, steps: i32) -> Cell {
        let [dx, dy] = Self::STEPS[usize::from(self.0 & 7)];
        [x + dx * steps, y + dy * steps]
    }

    pub fn bit(self) -> u8 {
        1 << self.0
    }

    fn turned(self, eighths: u8) -> Self {
        Self((self.0 + eighths) % 8)
    }

    /// How many eighths clockwise `other` lies.
    #[inline]
    fn turn_to(self, other: Self) -> u8 {
        other.0.wrapping_sub(self.0) % 8
    }

    /// The outward normal of an edge with this heading.
    #[inline]
    fn normal(self) -> Vec2 {
        const NORMALS: [Vec2; 8] = [
            vec2(0.0, -1.0),
            vec2(SLANT, -SLANT),
            vec2(1.0, 0.0),
            vec2(SLANT, SLANT),
            vec2(0.0, 1.0),
            vec2(-SLANT, SLANT),
            vec2(-1.0, 0.0),
            vec2(-SLANT, -SLANT),
        ];
        NORMALS[usize::from(self.0 & 7)]
    }

    /// The cell that holds this heading's sector of `corner`, and the side that the sector lies on.
    #[inline]
    pub fn sector(self, [x, y]: Cell) -> (Cell, Side) {
        use Side::{Bottom, Left, Right, Top};
        let cell = [[x, y], [x - 1, y], [x - 1, y - 1], [x, y - 1]][usize::from(self.0 / 2)];
        (cell, [Top, Left, Right, Top, Bottom, Right, Left, Bottom][usize::from(self.0)])
    }
}

/// Solid ground, as a test of whether a cell fills one of its sides.
pub(super) struct Solid<F>(pub F);

impl<F: Fn(Cell, Side) -> bool> Solid<F> {
    fn holds(&self, corner: Cell, sector: Heading) -> bool {
        let (cell, side) = sector.sector(corner);
        self.0(cell, side)
    }

    pub fn has_edge(&self, corner: Cell, heading: Heading) -> bool {
        !self.holds(corner, heading.turned(7)) && self.holds(corner, heading)
    }

    /// The heading of the edge after one that arrives at `corner`. It follows the same region of
    /// air, so where two solids touch at a point, both sides are concave corners.
    pub fn next(&self, corner: Cell, arriving: Heading) -> Heading {
        let ways = (5..12).map(|turn| arriving.turned(turn));
        ways.into_iter().find(|&way| self.holds(corner, way)).unwrap_or(arriving)
    }

    /// Whether more than one edge leaves `corner`.
    fn is_pinched(&self, corner: Cell) -> bool {
        let sectors = Heading::all().filter(|&sector| self.holds(corner, sector));
        let solid = sectors.fold(0_u8, |bits, sector| bits | sector.bit());
        (solid & !solid.rotate_left(1)).count_ones() > 1
    }

    /// The heading of the edge before one that leaves `corner`.
    fn previous(&self, corner: Cell, leaving: Heading) -> Heading {
        let mut sectors = (0..7).rev().map(|turn| leaving.turned(turn));
        sectors.find(|&sector| self.holds(corner, sector)).map_or(leaving, |solid| solid.turned(5))
    }
}

/// A straight segment of the outline, of one material.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    pub ends: [Cell; 2],
    heading: Heading,
    /// The headings of the edges before and after it.
    neighbours: [Heading; 2],
    /// Whether its line continues inside the solid past each end.
    covered: [bool; 2],
    pinched: [bool; 2],
    tile: Tile,
}

impl Edge {
    #[inline]
    pub fn face(&self) -> Face {
        let junction = |end: usize, eighths: u8| Junction {
            turn: match eighths {
                0 => Turn::Straight,
                1..=3 => Turn::Corner(self.neighbours[end].normal()),
                _ if self.covered[end] => Turn::Hollow,
                _ => Turn::Slit,
            },
            pinched: self.pinched[end],
        };
        let [before, after] = self.neighbours;
        Face {
            ends: self.ends.map(corner_of),
            normal: self.heading.normal(),
            friction: self.tile.friction(),
            junctions: [
                junction(0, before.turn_to(self.heading)),
                junction(1, self.heading.turn_to(after)),
            ],
        }
    }
}

/// Visits the outline's edges on the line from `from` to `to`.
pub(super) fn edges_along(tiles: &TileMap, from: Cell, to: Cell, mut visit: impl FnMut(Edge)) {
    let solid = Solid(|cell, side| tiles.get(cell).fills(side));
    let (heading, length) = Heading::between(from, to);
    let tile_at = |step| {
        let corner = heading.advance(from, step);
        solid.has_edge(corner, heading).then(|| tiles.get(heading.sector(corner).0))
    };

    let mut step = 0;
    while step < length {
        let start = step;
        step += 1;
        let Some(tile) = tile_at(start) else { continue };
        while step < length && tile_at(step).is_some_and(|next| next.friction() == tile.friction())
        {
            step += 1;
        }
        let ends = [start, step].map(|step| heading.advance(from, step));
        let neighbours = [solid.previous(ends[0], heading), solid.next(ends[1], heading)];
        let covered =
            [solid.holds(ends[0], heading.turned(4)), solid.holds(ends[1], heading.turned(7))];
        let pinched = ends.map(|end| solid.is_pinched(end));
        visit(Edge { ends, heading, neighbours, covered, pinched, tile });
    }
}

/// Visits the edges of the rock outside the map that the cells from `first` to `last` reach.
#[inline]
pub(super) fn rim(tiles: &TileMap, first: Cell, last: Cell, mut visit: impl FnMut(Edge)) {
    if tiles.contains(first) && tiles.contains(last) {
        return;
    }
    let (width, height) = (tiles.width(), tiles.height());
    let [left, right] = [first[0], last[0].saturating_add(1)].map(|x| x.clamp(0, width));
    let [top, bottom] = [first[1], last[1].saturating_add(1)].map(|y| y.clamp(0, height));
    let sides = [
        (first[1] < 0, [right, 0], [left, 0]),
        (first[0] < 0, [0, top], [0, bottom]),
        (last[1] >= height, [left, height], [right, height]),
        (last[0] >= width, [width, bottom], [width, top]),
    ];
    for (_, from, to) in sides.into_iter().filter(|&(reached, ..)| reached) {
        edges_along(tiles, from, to, &mut visit);
    }
}
