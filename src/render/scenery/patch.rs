//! A square of ground as the shaders read it: a class for each tile, and a signed distance field.

use egui::Vec2;

use super::cells;
use super::edges::{Edge, edges};
use crate::geometry::vec2;
use crate::render::viewport::flat;
use crate::terrain::{Cell, Side, Tile, TileMap, cells_around, centre_of, corner_of};

/// Tiles along a patch.
pub const SIDE: i32 = 16;
/// Samples of the field along a tile. They lie on its corners and diagonals, so an edge is exact.
pub const DENSITY: i32 = 4;
const SAMPLES: i32 = SIDE * DENSITY;
/// Tiles up to which the field knows the distance.
const RANGE: i32 = 4;
/// The bits of a class, as `ground.wgsl` reads them.
const SOLID: u8 = 4;
const EDGE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Rock,
    Crumbling,
    Ice,
    Metal,
}

impl Material {
    /// In the order that they are drawn.
    pub const ALL: [Self; 4] = [Self::Rock, Self::Crumbling, Self::Ice, Self::Metal];

    pub fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Air => None,
            Tile::Crumbling => Some(Self::Crumbling),
            Tile::Ice => Some(Self::Ice),
            Tile::Metal => Some(Self::Metal),
            Tile::Rock | Tile::BottomLeft | Tile::BottomRight | Tile::TopRight | Tile::TopLeft => {
                Some(Self::Rock)
            }
        }
    }
}

pub struct Patch {
    pub origin: Cell,
    /// Row by row, as is the field.
    pub classes: Vec<u8>,
    /// The distance up to 1 tile and up to [`RANGE`], and the direction of the air.
    pub field: Vec<[u8; 4]>,
    /// Which of [`Material::ALL`] it has.
    pub materials: [bool; 4],
    /// The tiles that it was made from.
    tiles: Vec<Tile>,
}

impl Patch {
    pub fn new(map: &TileMap, origin: Cell) -> Self {
        let edges = edges(map, cells(origin, RANGE));
        let material = |cell| {
            let sliver = || Some(edges.iter().find(|edge| edge.cell == cell)?.tile);
            let tile = match map.get(cell) {
                Tile::Air if map.is_open(cell) => None,
                Tile::Air => Some(map.solid_at(centre_of(cell)))
                    .filter(|&it| it != Tile::Air)
                    .or_else(sliver),
                tile => Some(tile),
            };
            Material::of(tile?)
        };
        let materials: Vec<_> = cells(origin, 0).map(material).collect();
        Self {
            origin,
            classes: cells(origin, 0)
                .zip(&materials)
                .map(|(cell, it)| it.map_or(0, |it| class(map, cell, it)))
                .collect(),
            field: field(map, origin, &edges),
            materials: Material::ALL.map(|it| materials.contains(&Some(it))),
            tiles: cells(origin, RANGE + 1).map(|cell| map.get(cell)).collect(),
        }
    }

    pub fn shows(&self, map: &TileMap) -> bool {
        cells(self.origin, RANGE + 1).map(|cell| map.get(cell)).eq(self.tiles.iter().copied())
    }
}

fn class(map: &TileMap, cell: Cell, material: Material) -> u8 {
    let has_air = |cell| {
        Side::ALL.into_iter().any(|side| !map.get(cell).fills(side))
            && matches!(map.polygon_at(cell), (Tile::Air, _) | (_, true))
    };
    let open =
        Side::ALL.into_iter().map(|side| u8::from(has_air(side.of(cell))) << (4 + side as u8));
    // Only rock is common enough to be worth a draw call for its inner tiles.
    let is_inner = material == Material::Rock && !cells_around(cell, 1).any(has_air);
    let edge = if is_inner { 0 } else { EDGE };
    material as u8 | SOLID | edge | open.sum::<u8>()
}

fn field(map: &TileMap, origin: Cell, edges: &[Edge]) -> Vec<[u8; 4]> {
    let range = RANGE as f32;
    // For each sample, the squared distance to the nearest edge, and the way from there to it.
    let mut nearest = vec![(range * range, Vec2::ZERO, Vec2::ZERO); (SAMPLES * SAMPLES) as usize];
    for edge in edges {
        let [from, to] = edge.ends.map(|end| flat(end - corner_of(origin)));
        let (along, outward) = (to - from, flat(edge.outward));
        let span = |axis: usize| {
            let [low, high] = [from.min(to)[axis] - range, from.max(to)[axis] + range];
            (low as i32 * DENSITY).max(0)..(high as i32 * DENSITY).min(SAMPLES)
        };
        for y in span(1) {
            for x in span(0) {
                let offset = egui::vec2(x as f32, y as f32) / DENSITY as f32 - from;
                let away = offset - along * (offset.dot(along) / along.length_sq()).clamp(0.0, 1.0);
                let known = &mut nearest[(y * SAMPLES + x) as usize];
                if away.length_sq() < known.0 {
                    *known = (away.length_sq(), away, outward);
                }
            }
        }
    }
    let sample = |(index, (squared, away, outward)): (i32, (f32, Vec2, Vec2))| {
        let at = vec2((index % SAMPLES).into(), (index / SAMPLES).into()) / f64::from(DENSITY);
        let distance =
            squared.sqrt() * if map.is_solid(corner_of(origin) + at) { -1.0 } else { 1.0 };
        let outward = if distance == 0.0 { outward } else { away / distance };
        [distance, distance / range, outward.x, outward.y]
            .map(|value| (value * 127.5 + 128.0) as u8)
    };
    (0..).zip(nearest).map(sample).collect()
}
