//! The shapes that the tools paint on a map.

use super::area::{Area, minus, plus};
use crate::level::{Draft, Object, Placement};
use crate::terrain::{Cell, Side, Tile, TileMap};

/// The cells from `from` to `to`, both included, with no gaps.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let delta = minus(to, from);
    let steps = delta[0].abs().max(delta[1].abs());
    let along =
        move |step: i32, total: i32| f64::from(total) * f64::from(step) / f64::from(steps.max(1));
    (0..=steps).map(move |step| plus(from, delta.map(|total| along(step, total).round() as i32)))
}

/// The square that a brush `size` tiles across covers.
pub fn square(centre: Cell, size: i32) -> Area {
    Area { at: minus(centre, [size / 2; 2]), size: [size; 2] }
}

/// The round part of [`square`].
pub fn disc(centre: Cell, size: i32) -> impl Iterator<Item = Cell> {
    let square = square(centre, size);
    square.cells().filter(move |&cell| {
        // In half tiles, so that the middle of an even brush is a whole number.
        let [x, y] = minus(cell, square.at).map(|along| 2 * along + 1 - size);
        x * x + y * y <= size * size
    })
}

pub fn block(map: &mut TileMap, area: Area, tile: Tile) {
    for cell in area.within(Area::of_map(map)).into_iter().flat_map(Area::cells) {
        map.set(cell, tile);
    }
}

/// Flood-fills the 4-connected tiles that match the one at `start`.
pub fn fill(map: &mut TileMap, start: Cell, tile: Tile) {
    let old = map.get(start);
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop() {
        if map.get(cell) == old && map.set(cell, tile) {
            frontier.extend(Side::ALL.map(|side| side.of(cell)));
        }
    }
}

/// Makes a disc all air or all rock, and bevels the inner corners that this leaves. Pads and
/// crates keep their air and their floor.
pub fn cave(draft: &mut Draft, centre: Cell, size: i32, tile: Tile) {
    let near = square(centre, size).grown(1);
    let protected: Vec<_> =
        draft.objects.iter().filter_map(|it| placement(it)?.within(near)).collect();
    let is_free = |&cell: &Cell| !protected.iter().any(|area| area.contains(cell));
    let map = &mut draft.map;
    let mut to_bevel = Vec::new();
    for cell in disc(centre, size).filter(is_free) {
        to_bevel.push(cell);
        if map.get(cell).is_full() != tile.is_full() {
            map.set(cell, tile);
            to_bevel.extend(Side::ALL.map(|side| side.of(cell)));
        }
    }
    for cell in to_bevel.into_iter().filter(is_free) {
        if !map.get(cell).is_full() {
            map.set(cell, bevel(map, cell));
        }
    }
}

/// The cells of a floor-standing object, with the floor under it.
pub fn placement(object: &Object) -> Option<Area> {
    let stands = object.kind.placement() == Placement::Floor;
    stands.then(|| Area { at: object.at, size: plus(object.size(), [0, 1]) })
}

/// The slope that fits `cell` if the adjacent rock forms one corner, or else air.
fn bevel(map: &TileMap, cell: Cell) -> Tile {
    let fits = |tile: &Tile| {
        Side::ALL.into_iter().all(|side| match map.get(side.of(cell)) {
            Tile::Rock => tile.fills(side),
            other => !other.is_full() && !tile.fills(side),
        })
    };
    Tile::ALL.into_iter().filter(|&tile| !tile.is_full()).find(fits).unwrap_or(Tile::Air)
}
