//! Flood fills that find where the ship and a crate fit.
//!
//! The ship's fill covers the tile corners that no solid touches, so it needs a gap of two tiles,
//! or 1.4 diagonally. A crate's fill covers whole tiles of air.

use std::collections::VecDeque;

use super::Draft;
use super::tuning::grapple;
use crate::geometry::Vec2;
use crate::terrain::{
    Cell, Tile, TileMap, cell_at, cells_around, cells_between, centre_of, corner_of,
};

/// Tiles between the samples of a line of sight.
const SIGHT_STEP: f64 = 0.2;

#[derive(Clone)]
pub(super) struct Reach {
    /// The map with every obstacle as rock, and everything passable as air.
    map: TileMap,
    /// Tile corners, each stored as the cell whose top left corner it is.
    ship: Region,
    crates: Region,
}

impl Reach {
    /// From the start of a level, with crumbling rock and gates counted as open.
    pub fn of(draft: &Draft, map: &TileMap) -> Self {
        let mut map = map.clone();
        for cell in draft.map.cells().filter(|&cell| draft.map.get(cell) == Tile::Crumbling) {
            map.set(cell, Tile::Air);
        }
        Self::new(map, &draft.spawn_points(draft.pilots))
    }

    pub fn new(map: TileMap, ships: &[Vec2]) -> Self {
        let nowhere = Region::empty(&map);
        let mut reach = Self { map, ship: nowhere.clone(), crates: nowhere };
        let cells = || ships.iter().map(|&ship| cell_at(ship));
        reach.spread(cells().flat_map(corners).collect(), cells().collect());
        reach
    }

    /// Sets each cell to its tile, and continues the fills through them.
    pub fn open(&mut self, tiles: impl IntoIterator<Item = (Cell, Tile)>) {
        let (mut ship, mut crates) = (Vec::new(), Vec::new());
        for (cell, tile) in tiles {
            if self.map.set(cell, tile) {
                ship.extend(cells_around(cell, 2).filter(|&near| self.ship.has(near)));
                crates.extend(cells_around(cell, 1).filter(|&near| self.crates.has(near)));
            }
        }
        self.spread(ship, crates);
    }

    /// A diagonal move between corners crosses a tile, and one between tiles crosses a corner.
    fn spread(&mut self, corners: Vec<Cell>, cells: Vec<Cell>) {
        let is_air = |cell| self.map.get(cell) == Tile::Air;
        let is_clear = |corner| self.map.is_clear_at(corner);
        self.ship.flood(corners, is_clear, |a, b| is_air([a[0].min(b[0]), a[1].min(b[1])]));
        self.crates.flood(cells, is_air, |a, b| is_clear([a[0].max(b[0]), a[1].max(b[1])]));
    }

    pub fn admits_ship(&self, corner: Cell) -> bool {
        self.ship.has(corner)
    }

    pub fn admits_crate(&self, cell: Cell) -> bool {
        self.crates.has(cell)
    }

    /// Whether the ship can stand in `cell`.
    pub fn admits_ship_above(&self, [x, y]: Cell) -> bool {
        self.ship.has([x, y]) || self.ship.has([x + 1, y])
    }

    /// Whether the ship can get to a corner of `cell`.
    pub fn can_touch(&self, cell: Cell) -> bool {
        corners(cell).into_iter().any(|corner| self.ship.has(corner))
    }

    /// Whether the ship can get within a cable's length of `cell`, in clear sight of it.
    pub fn can_hook(&self, cell: Cell) -> bool {
        self.can_see(centre_of(cell), grapple::REACH)
    }

    /// Whether the ship can get within `range` tiles of `target`, in clear sight of it.
    pub fn can_see(&self, target: Vec2, range: f64) -> bool {
        let (cell, reach) = (cell_at(target), range.ceil() as i32);
        let around = cells_between([-reach; 2], [reach + 1; 2]);
        let mut places =
            around.map(|[x, y]| [cell[0] + x, cell[1] + y]).filter(|&c| self.ship.has(c));
        places.any(|corner| {
            // The ship has room to stand a little to either side, as over a shaft one tile wide.
            [-0.5, 0.0, 0.5]
                .into_iter()
                .map(|aside| corner_of(corner) + Vec2::x() * aside)
                .any(|from| (target - from).norm() <= range && self.in_sight(from, target))
        })
    }

    fn in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let steps = ((to - from).norm() / SIGHT_STEP).ceil();
        (1..steps as u32).all(|step| !self.map.is_solid(from.lerp(&to, f64::from(step) / steps)))
    }
}

fn corners([x, y]: Cell) -> [Cell; 4] {
    [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]]
}

/// A set of a map's cells.
#[derive(Clone)]
struct Region {
    size: [i32; 2],
    cells: Vec<bool>,
}

impl Region {
    fn empty(map: &TileMap) -> Self {
        let size = [map.width(), map.height()];
        Self { size, cells: vec![false; (size[0] * size[1]) as usize] }
    }

    fn index(&self, [x, y]: Cell) -> Option<usize> {
        let inside = (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y);
        inside.then(|| (y * self.size[0] + x) as usize)
    }

    fn has(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.cells[index])
    }

    /// Adds the free cells connected to `seeds` by straight moves, and by the diagonal ones that
    /// `diagonal_ok` allows.
    fn flood(
        &mut self,
        mut seeds: Vec<Cell>,
        is_free: impl Fn(Cell) -> bool,
        diagonal_ok: impl Fn(Cell, Cell) -> bool,
    ) {
        seeds.retain(|&seed| is_free(seed));
        for &seed in &seeds {
            self.index(seed).into_iter().for_each(|index| self.cells[index] = true);
        }
        let mut frontier = VecDeque::from(seeds);
        while let Some(cell) = frontier.pop_front() {
            for next in cells_around(cell, 1) {
                let Some(index) = self.index(next).filter(|&index| !self.cells[index]) else {
                    continue;
                };
                if is_free(next)
                    && (next[0] == cell[0] || next[1] == cell[1] || diagonal_ok(cell, next))
                {
                    self.cells[index] = true;
                    frontier.push_back(next);
                }
            }
        }
    }
}
