//! Where the ship, and a crate, can get to from the start. Crumbling rock and gates count as open.
//!
//! The ship is followed over the corners of tiles that no solid touches, which leaves it a gap of
//! two tiles, or of 1.4 on the slant. A crate is followed over whole tiles of air.

use std::collections::VecDeque;

use super::{Draft, PadKind, Thing};
use crate::geometry::Vec2;
use crate::terrain::{Cell, Side, Tile, TileMap, cell_at, cells_between, centre_of, corner_of};
use crate::tuning::grapple;

/// Tiles between the points at which a line of sight is tried.
const SIGHT_STEP: f64 = 0.2;

pub(super) struct Reach<'a> {
    map: &'a TileMap,
    /// Corners, each under the cell that it is the top left of.
    ship: Region,
    crates: Region,
    /// Whether a crate can get to any depot.
    depot: bool,
}

impl<'a> Reach<'a> {
    pub fn of(draft: &'a Draft) -> Self {
        let map = &draft.map;
        let clear = Region::filter(map, |corner| is_clear(map, corner));
        let air = Region::filter(map, |cell| open(map, cell) == Tile::Air);
        let starts: Vec<_> = draft.berths(draft.pilots).into_iter().map(cell_at).collect();
        let corners = starts.iter().flat_map(|&[x, y]| [[x, y], [x + 1, y]]);
        // A slanting move between corners crosses a tile, and one between tiles crosses a corner.
        let ship = clear.flood(corners, |a, b| air.has([a[0].min(b[0]), a[1].min(b[1])]));
        let crates = air.flood(starts, |a, b| clear.has([a[0].max(b[0]), a[1].max(b[1])]));
        let mut depots = (draft.objects.iter())
            .filter(|object| matches!(object.thing, Thing::Pad { kind: PadKind::Depot, .. }));
        let depot = depots.any(|depot| depot.row().any(|cell| crates.has(cell)));
        Self { map, ship, crates, depot }
    }

    pub fn admits_crate(&self, cell: Cell) -> bool {
        self.crates.has(cell)
    }

    /// Whether the ship can stand in `cell`.
    pub fn admits_ship_above(&self, [x, y]: Cell) -> bool {
        self.ship.has([x, y]) || self.ship.has([x + 1, y])
    }

    /// Whether the ship can get to a corner of `cell`.
    pub fn can_touch(&self, [x, y]: Cell) -> bool {
        self.admits_ship_above([x, y]) || self.admits_ship_above([x, y + 1])
    }

    /// Whether a crate in `cell` can be hooked and brought to a depot.
    pub fn can_deliver(&self, cell: Cell) -> bool {
        self.depot && self.admits_crate(cell) && self.can_hook(cell)
    }

    /// Whether the ship can get within a cable's length of `cell`, in clear sight of it.
    pub fn can_hook(&self, cell: Cell) -> bool {
        let (target, reach) = (centre_of(cell), grapple::REACH as i32);
        let around = cells_between([-reach; 2], [reach + 1; 2]);
        let mut places =
            around.map(|[x, y]| [cell[0] + x, cell[1] + y]).filter(|&c| self.ship.has(c));
        places.any(|corner| {
            // The ship has room to stand a little to either side, as over a shaft one tile wide.
            [-0.5, 0.0, 0.5]
                .into_iter()
                .any(|aside| self.in_sight(corner_of(corner) + Vec2::x() * aside, target))
        })
    }

    fn in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let steps = ((to - from).norm() / SIGHT_STEP).ceil();
        (to - from).norm() <= grapple::REACH
            && (1..steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps)).all(|point| {
                !open(self.map, cell_at(point)).covers(point - corner_of(cell_at(point)))
            })
    }
}

fn open(map: &TileMap, cell: Cell) -> Tile {
    Some(map.get(cell)).filter(|&tile| tile != Tile::Crumbling).unwrap_or(Tile::Air)
}

fn is_clear(map: &TileMap, [x, y]: Cell) -> bool {
    use Side::{Bottom, Left, Right, Top};
    let around = [
        ([x, y], Top, Left),
        ([x - 1, y], Top, Right),
        ([x, y - 1], Bottom, Left),
        ([x - 1, y - 1], Bottom, Right),
    ];
    around.into_iter().all(|(cell, level, upright)| {
        let tile = open(map, cell);
        !tile.fills(level) && !tile.fills(upright)
    })
}

/// A set of a map's cells.
struct Region {
    size: [i32; 2],
    cells: Vec<bool>,
}

impl Region {
    fn filter(map: &TileMap, keep: impl Fn(Cell) -> bool) -> Self {
        Self { size: [map.width(), map.height()], cells: map.cells().map(keep).collect() }
    }

    fn index(&self, [x, y]: Cell) -> Option<usize> {
        let inside = (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y);
        inside.then(|| (y * self.size[0] + x) as usize)
    }

    fn has(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.cells[index])
    }

    /// The part joined to `seeds` by straight moves, and by the slanting ones that `slants` allows.
    fn flood(
        &self,
        seeds: impl IntoIterator<Item = Cell>,
        slants: impl Fn(Cell, Cell) -> bool,
    ) -> Self {
        let mut reached = Self { size: self.size, cells: vec![false; self.cells.len()] };
        let mut enter = |cell: Cell| {
            let index = self.index(cell).filter(|&index| self.cells[index]);
            index.is_some_and(|index| !std::mem::replace(&mut reached.cells[index], true))
        };
        let mut frontier: VecDeque<_> = seeds.into_iter().filter(|&seed| enter(seed)).collect();
        while let Some(cell @ [x, y]) = frontier.pop_front() {
            let slanting = [[x - 1, y - 1], [x + 1, y - 1], [x - 1, y + 1], [x + 1, y + 1]];
            let moves = Side::ALL.map(|side| side.of(cell)).into_iter();
            let moves = moves.chain(slanting.into_iter().filter(|&next| slants(cell, next)));
            frontier.extend(moves.filter(|&next| enter(next)));
        }
        reached
    }
}
