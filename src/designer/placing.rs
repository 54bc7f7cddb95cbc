//! Fits a new object to the rock around the cell where it is placed.

use std::collections::BTreeSet;

use super::area::{Area, minus, plus};
use super::paint::placement;
use crate::geometry::{Vec2, bearing};
use crate::level::{ContraptionKind, Direction, Object, ObjectKind, Placement, Transform};
use crate::terrain::{Cell, Side, Tile, TileMap, cell_at};

/// The distance within which a standing object snaps to a floor, in tiles.
pub const SNAP: i32 = 2;
/// The widest passage that a gate or a rod is stretched across, in tiles.
const MAX_PASSAGE: i32 = 12;

/// An object of `kind` centred on `cell`, or in front of it if `cell` is a wall. A blaster faces
/// away from its wall, and a gate or a rod spans the passage.
pub fn fitted(map: &TileMap, cell: Cell, kind: ObjectKind) -> Object {
    let mut beside = [cell].into_iter().chain(Side::ALL.map(|side| side.of(cell)));
    let free = beside.find(|&cell| !map.get(cell).is_full());
    let cell = free.filter(|_| kind.placement() == Placement::Air).unwrap_or(cell);
    let mut object = Object::new(cell, kind);
    let anchor = match &object.kind {
        ObjectKind::Contraption(it) => cell_at(it.at),
        ObjectKind::Joint(it) => cell_at(it.at),
        ObjectKind::Pump(it) => cell_at(it.at),
        _ => object.size().map(|side| side / 2),
    };
    object.at = minus(cell, anchor);
    if let ObjectKind::Contraption(it) = &mut object.kind
        && matches!(
            it.kind,
            ContraptionKind::Cart
                | ContraptionKind::Bucket
                | ContraptionKind::PitProp
                | ContraptionKind::Stack
        )
    {
        let floor = (1..=SNAP + 1).find(|&down| map.get(plus(cell, [0, down])).is_full());
        it.at.y = it.at.y.floor() + f64::from(floor.unwrap_or(1));
        return object.fitted();
    }
    if let (ObjectKind::Gate(_) | ObjectKind::Rod(_) | ObjectKind::Sluice(_), Some(span)) =
        (&object.kind, passage(map, cell))
    {
        let is_upright = |[width, height]: [i32; 2]| height >= width;
        if is_upright(span.size) != is_upright(object.size()) {
            object.kind.transform(Transform::Clockwise);
        }
        object.at = span.at;
        match &mut object.kind {
            ObjectKind::Gate(gate) => gate.size = span.size,
            ObjectKind::Sluice(sluice) => sluice.size = span.size,
            ObjectKind::Rod(rod) => rod.size = span.size,
            _ => {}
        }
    }
    if let ObjectKind::Blaster(blaster) = &mut object.kind {
        let walls =
            Side::ALL.into_iter().filter(|&side| map.get(side.of(cell)).fills(side.opposite()));
        let away: Vec2 = walls.map(|side| -Direction::ALL[side as usize].vector()).sum();
        if away.norm() > 0.0 {
            blaster.facing = bearing(away).to_degrees().round().rem_euclid(360.0) + 0.0;
        }
    }
    object
}

/// The shorter of the row and the column that go from rock to rock through `cell`.
fn passage(map: &TileMap, cell: Cell) -> Option<Area> {
    let end = |side: Side| {
        let cells = std::iter::successors(Some(cell), |&cell| Some(side.of(cell)));
        cells.take(MAX_PASSAGE as usize + 1).take_while(|&cell| !map.get(cell).is_full()).last()
    };
    let spans = [[Side::Top, Side::Bottom], [Side::Left, Side::Right]];
    let spans =
        spans.into_iter().filter_map(|[one, other]| Some(Area::between(end(one)?, end(other)?)));
    let length = |span: &Area| span.size[0].max(span.size[1]);
    spans.min_by_key(length).filter(|span| length(span) <= MAX_PASSAGE)
}

/// The nearest place above or below `object` where it stands on a floor, or on one of `crates`.
pub fn floor_near(map: &TileMap, crates: &BTreeSet<Cell>, object: &Object) -> Option<Cell> {
    placement(object)?;
    let is_crate = |cell| matches!(object.kind, ObjectKind::Crate(_)) && crates.contains(&cell);
    let is_free = |cell| map.get(cell) == Tile::Air && !is_crate(cell);
    let stands = |&down: &i32| {
        let row = || object.row().map(|cell| plus(cell, [0, down]));
        row().all(is_free) && !row().all(|cell| is_free(Side::Bottom.of(cell)))
    };
    (0..=SNAP).flat_map(|down| [down, -down]).find(stands).map(|down| plus(object.at, [0, down]))
}
