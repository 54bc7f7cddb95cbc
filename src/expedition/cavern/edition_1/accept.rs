//! Decides whether a cavern is kept or regenerated. Edition 1 has its own copy of the checks that
//! could reject one, so that a change to the level checker cannot change what a seed gives.

use std::collections::HashSet;

use crate::geometry::Vec2;
use crate::level::{Object, ObjectKind, Pad, PadKind};
use crate::terrain::{Cell, Side, Tile, TileMap, cell_at, cells_between, centre_of, corner_of};

/// The hook's range, and the spacing of samples along its line of sight, in tiles.
const HOOK_REACH: i32 = 8;
const SIGHT_STEP: f64 = 0.2;

/// The first of `objects` must be the start pad.
pub fn is_valid(map: &TileMap, objects: &[Object]) -> bool {
    let tile = |cell| Some(map.get(cell)).filter(|&it| it != Tile::Crumbling).unwrap_or(Tile::Air);
    let is_air = |cell| tile(cell) == Tile::Air;
    let is_clear = |[x, y]: Cell| {
        let touches = |cell, sides: [Side; 2]| sides.iter().any(|&side| tile(cell).fills(side));
        !(touches([x, y], [Side::Top, Side::Left])
            || touches([x - 1, y], [Side::Top, Side::Right])
            || touches([x, y - 1], [Side::Bottom, Side::Left])
            || touches([x - 1, y - 1], [Side::Bottom, Side::Right]))
    };
    let start = cell_at(objects[0].area().centre());
    // A ship goes from corner to corner, and a crate from tile to tile.
    let ship = flood(start, is_clear, |a, b| is_air([a[0].min(b[0]), a[1].min(b[1])]));
    let crates = flood(start, is_air, |a, b| is_clear([a[0].max(b[0]), a[1].max(b[1])]));

    let ship_reaches = |[x, y]: Cell| ship.contains(&[x, y]) || ship.contains(&[x + 1, y]);
    let sees = |from: Vec2, to: Vec2| {
        let steps = ((to - from).norm() / SIGHT_STEP).ceil();
        let mut points = (1..steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps));
        (to - from).norm() <= HOOK_REACH.into()
            && !points.any(|at| tile(cell_at(at)).covers(at - corner_of(cell_at(at))))
    };
    let can_hook = |cell: Cell| {
        let around = cells_between(cell.map(|n| n - HOOK_REACH), cell.map(|n| n + HOOK_REACH + 1));
        let mut places = around.filter(|corner| ship.contains(corner)).map(corner_of);
        places.any(|at| [-0.5, 0.0, 0.5].iter().any(|&x| sees(at + Vec2::x() * x, centre_of(cell))))
    };
    objects.iter().all(|object| {
        let ([x, y], is_open) = (object.at, |cell| map.get(cell) == Tile::Air);
        let is_usable = match &object.kind {
            ObjectKind::Fan(_) => return true,
            ObjectKind::Pad(Pad { kind: PadKind::Depot, .. }) => {
                object.row().any(|it| crates.contains(&it))
            }
            ObjectKind::Pad(_) => object.row().any(ship_reaches),
            ObjectKind::Crate(_) => crates.contains(&object.at) && can_hook(object.at),
            ObjectKind::Key(_) => ship_reaches([x, y]) || ship_reaches([x, y + 1]),
            ObjectKind::Drone(drone) => drone
                .path
                .iter()
                .all(|end| cells_between([x, y], [x + end[0], y + end[1]]).all(is_open)),
            _ => true,
        };
        is_usable && object.cells().all(is_open)
    })
}

/// Flood-fills from `start` through free cells, by straight moves and by the diagonal moves that
/// `allows_diagonal` accepts.
fn flood(
    start: Cell,
    is_free: impl Fn(Cell) -> bool,
    allows_diagonal: impl Fn(Cell, Cell) -> bool,
) -> HashSet<Cell> {
    let (mut reached, mut frontier) = (HashSet::from([start]), vec![start]);
    while let Some(cell @ [x, y]) = frontier.pop() {
        for next in cells_between([x - 1, y - 1], [x + 1, y + 1]) {
            let is_straight = next[0] == x || next[1] == y;
            if is_free(next) && (is_straight || allows_diagonal(cell, next)) && reached.insert(next)
            {
                frontier.push(next);
            }
        }
    }
    reached
}
