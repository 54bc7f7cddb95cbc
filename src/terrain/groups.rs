//! Finds the connected groups of solid tiles and traces their rings.

use super::lattice::{Heading, Solid};
use super::{Cell, Side, Tile, TileMap};

/// Solid tiles that are joined by their sides, whatever they are made of.
///
/// A ring is a list of tile corners, one at each turn. It never touches itself, though it may touch
/// another ring at a corner.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The outer ring, clockwise.
    pub outline: Vec<[i32; 2]>,
    /// The ring around each hole in it, anticlockwise.
    pub holes: Vec<Vec<[i32; 2]>>,
}

pub(super) fn trace(tiles: &TileMap) -> Vec<Group> {
    let labels = Labels::of(tiles);
    let mut groups = vec![Group::default(); labels.count as usize];
    let stride = tiles.width() + 1;
    let index = |[x, y]: Cell| y as usize * stride as usize + x as usize;
    let mut traced = vec![0_u8; index([0, tiles.height() + 1])];
    let any = Solid(|cell, side| tiles.contains(cell) && tiles.get(cell).fills(side));
    for start in (0..=tiles.height()).flat_map(|y| (0..stride).map(move |x| [x, y])) {
        for first in Heading::all() {
            if traced[index(start)] & first.bit() != 0 || !any.has_edge(start, first) {
                continue;
            }
            let label = labels.get(first.sector(start).0);
            let own = Solid(|cell, side| labels.get(cell) == label && tiles.get(cell).fills(side));
            // The scan meets a ring at its top left point, which is always a turn.
            let (mut ring, mut corner, mut heading) = (vec![start], start, first);
            loop {
                traced[index(corner)] |= heading.bit();
                corner = heading.advance(corner, 1);
                if corner == start {
                    break;
                }
                let next = own.next(corner, heading);
                if next != heading {
                    ring.push(corner);
                }
                heading = next;
            }
            let group = &mut groups[label as usize - 1];
            if signed_area(&ring) > 0 { group.outline = ring } else { group.holes.push(ring) }
        }
    }
    groups
}

/// Twice the area, positive for a clockwise ring.
fn signed_area(ring: &[Cell]) -> i64 {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    sides.map(|(a, b)| i64::from(a[0]) * i64::from(b[1]) - i64::from(a[1]) * i64::from(b[0])).sum()
}

/// The number of each cell's group, from 1. Air and the outside have 0.
struct Labels<'a> {
    tiles: &'a TileMap,
    labels: Vec<u32>,
    count: u32,
}

impl<'a> Labels<'a> {
    fn of(tiles: &'a TileMap) -> Self {
        let labels = vec![0; tiles.width() as usize * tiles.height() as usize];
        let mut this = Self { tiles, labels, count: 0 };
        let mut open = Vec::new();
        for seed in tiles.cells() {
            if tiles.get(seed) == Tile::Air || this.get(seed) != 0 {
                continue;
            }
            this.count += 1;
            this.claim(seed, &mut open);
            while let Some(cell) = open.pop() {
                for side in Side::ALL.into_iter().filter(|&side| tiles.get(cell).fills(side)) {
                    let next = side.of(cell);
                    if tiles.contains(next)
                        && this.get(next) == 0
                        && tiles.get(next).fills(side.opposite())
                    {
                        this.claim(next, &mut open);
                    }
                }
            }
        }
        this
    }

    fn index(&self, [x, y]: Cell) -> usize {
        y as usize * self.tiles.width() as usize + x as usize
    }

    fn get(&self, cell: Cell) -> u32 {
        if self.tiles.contains(cell) { self.labels[self.index(cell)] } else { 0 }
    }

    fn claim(&mut self, cell: Cell, open: &mut Vec<Cell>) {
        let index = self.index(cell);
        self.labels[index] = self.count;
        open.push(cell);
    }
}
