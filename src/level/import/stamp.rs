//! The rock that one placed tile makes, from its size, its class and its collision shapes.

use super::map::{Budget, TileKind};
use super::outlines::{Ring, covers};
use super::polygons::{self, THIN};
use super::shape::nearest_cells;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::i18n::Message;
use crate::level::{Draft, limits};
use crate::terrain::{Cell, Tile, cells_between, corner_of};

/// Collision shapes with more corners become the nearest tiles.
const MAX_CORNERS: usize = 64;

/// What one tile adds, from its own cell.
#[derive(Default)]
pub struct Stamp {
    pub tiles: Vec<(Cell, Tile)>,
    /// Its collision shapes, if `tiles` only comes near them.
    pub outlines: Vec<Ring>,
}

impl Stamp {
    pub fn of(kind: &TileKind, material: Tile, budget: &mut Budget) -> Result<Self, Message> {
        let slope = kind.flips.iter().fold(material, |tile, flip| flip.tile(tile));
        let (at, size) = nearest_cells(kind.area);
        let is_slope = polygons::made_of(Tile::Rock, material) != material;
        let outlines = match () {
            () if material == Tile::Air => return Ok(Self::default()),
            () if is_slope && size == [1, 1] => return Ok(Self::of_tiles(vec![(at, slope)])),
            () if is_slope => {
                let corners = Aabb::spanning(Vec2::zeros(), Vec2::repeat(1.0)).corners();
                let is_solid = |corner: &Vec2| {
                    let beside = [vec2(0.2, 0.1), vec2(0.1, 0.2)].map(|it| (corner - it).abs());
                    beside.into_iter().any(|point| slope.covers(point))
                };
                let place = |it: Vec2| corner_of(at) + it.component_mul(&corner_of(size));
                vec![corners.into_iter().filter(is_solid).map(place).collect()]
            }
            () if kind.outlines.is_empty() => {
                budget.spend((size[0] as usize).saturating_mul(size[1] as usize) - 1)?;
                let cells = cells_between(at, [at[0] + size[0] - 1, at[1] + size[1] - 1]);
                return Ok(Self::of_tiles(cells.map(|cell| (cell, material)).collect()));
            }
            () => kind.outlines.clone(),
        };
        let covers =
            covers(&outlines, Aabb::around(Vec2::zeros(), limits::MAP_SIDE.into()), budget)?;
        let tiles =
            covers.iter().map(|(cell, it)| (*cell, polygons::made_of(it.nearest(THIN), material)));
        let is_exact =
            !covers.is_empty() && covers.iter().all(|(_, cover)| cover.exact().is_some());
        let is_intricate = outlines.iter().map(Vec::len).sum::<usize>() > MAX_CORNERS;
        let is_tiles = is_exact || is_intricate || material == Tile::Crumbling;
        Ok(Self { tiles: tiles.collect(), outlines: if is_tiles { Vec::new() } else { outlines } })
    }

    fn of_tiles(tiles: Vec<(Cell, Tile)>) -> Self {
        Self { tiles, outlines: Vec::new() }
    }

    pub fn press(&self, draft: &mut Draft, [x, y]: Cell) {
        for &([right, down], tile) in &self.tiles {
            polygons::add(&mut draft.map, [x + right, y + down], tile);
        }
    }
}
