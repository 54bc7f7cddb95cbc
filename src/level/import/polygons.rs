//! Keeps a map's rock polygons within the limits, and shows them to searches that know only tiles.

use super::map::Budget;
use super::outlines::{Ring, covers};
use crate::geometry::{Aabb, Vec2, polygon, vec2};
use crate::i18n::Message;
use crate::level::objects::{Rock, RockMaterial};
use crate::level::{Draft, Object, ObjectKind, limits};
use crate::terrain::{Cell, Tile, TileMap, cells_between, centre_of, corner_of};

/// Of a cell's 16 samples. Thin floors and walls must survive being made into tiles.
pub const THIN: u32 = 4;

pub fn area_of(map: &TileMap) -> Aabb {
    Aabb::spanning(Vec2::zeros(), corner_of([map.width(), map.height()]))
}

fn material(tile: Tile) -> RockMaterial {
    match tile {
        Tile::Metal => RockMaterial::Metal,
        Tile::Ice => RockMaterial::Ice,
        _ => RockMaterial::Rock,
    }
}

pub fn rock(points: Ring, tile: Tile) -> Object {
    let rock = Rock { points, smooth: false, material: material(tile) };
    Object::new([0, 0], ObjectKind::Rock(rock)).fitted()
}

/// `shape`, which is rock, air or a slope, made of `material` if it is a whole block.
pub fn made_of(shape: Tile, material: Tile) -> Tile {
    let is_block = matches!(material, Tile::Metal | Tile::Ice | Tile::Crumbling);
    if shape == Tile::Rock && is_block { material } else { shape }
}

/// Adds `tile` to a cell. Two different slopes make a block, and a slope never cuts one.
pub fn add(map: &mut TileMap, cell: Cell, tile: Tile) {
    let is_slope =
        |it| !matches!(it, Tile::Air | Tile::Rock | Tile::Metal | Tile::Ice | Tile::Crumbling);
    match map.get(cell) {
        _ if tile == Tile::Air => {}
        under if is_slope(tile) && is_slope(under) && under != tile => {
            _ = map.set(cell, Tile::Rock)
        }
        under if is_slope(tile) && under != Tile::Air => {}
        _ => _ = map.set(cell, tile),
    }
}

pub fn add_as_tiles(
    map: &mut TileMap,
    rings: &[Ring],
    material: Tile,
    budget: &mut Budget,
) -> Result<(), Message> {
    for (cell, cover) in covers(rings, area_of(map), budget)? {
        add(map, cell, made_of(cover.nearest(THIN), material));
    }
    Ok(())
}

/// Makes tiles of the polygons that a level has no room for, and counts them.
pub fn keep_within_limits(draft: &mut Draft) -> Result<usize, Message> {
    let (mut points, mut outline) = (0, 0.0);
    let is_excess = |object: &mut Object| {
        let ObjectKind::Rock(rock) = &object.kind else { return false };
        let totals = (points + rock.points.len(), outline + polygon::perimeter(&rock.points));
        let fits = totals.0 <= limits::ALL_ROCK_POINTS && totals.1 < limits::ROCK_OUTLINE.into();
        if fits {
            (points, outline) = totals;
        }
        !fits
    };
    let excess: Vec<_> = draft.objects.extract_if(.., is_excess).collect();
    let mut budget = Budget::default();
    for object in &excess {
        if let ObjectKind::Rock(rock) = &object.kind {
            let ring = rock.polygon(corner_of(object.at)).corners().to_vec();
            add_as_tiles(&mut draft.map, &[ring], rock.material.tile(), &mut budget)?;
        }
    }
    Ok(excess.len())
}

/// The tiles of `ground`, with rock wherever a polygon covers the centre of a cell.
pub fn by_centres(ground: &TileMap) -> TileMap {
    blocked(ground, |cell| ground.is_solid(centre_of(cell)))
}

/// The tiles of `ground`, with rock wherever a polygon covers any of a cell.
pub fn by_any_part(ground: &TileMap) -> TileMap {
    blocked(ground, |cell| points_in(cell).any(|point| ground.is_solid(point)))
}

pub fn is_full(ground: &TileMap, cell: Cell) -> bool {
    points_in(cell).all(|point| ground.is_solid(point))
}

/// Points all over a cell, a little inside its edges.
fn points_in(cell: Cell) -> impl Iterator<Item = Vec2> {
    cells_between([0; 2], [4; 2])
        .map(move |it| corner_of(cell) + corner_of(it) * 0.24 + vec2(0.02, 0.02))
}

/// `is_blocked` decides for the cells that a polygon's side crosses.
fn blocked(ground: &TileMap, is_blocked: impl Fn(Cell) -> bool) -> TileMap {
    TileMap::from_fn(ground.width() as u16, ground.height() as u16, |cell| {
        match (ground.get(cell), ground.polygon_at(cell)) {
            (Tile::Air, (_, true)) if is_blocked(cell) => Tile::Rock,
            (Tile::Air, (tile, false)) => tile,
            (tile, _) => tile,
        }
    })
}
