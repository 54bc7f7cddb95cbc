//! Tiles as solid ground: merged into outlines, split into convex pieces, and kept current as tiles
//! change. Polygons may lie over them. Everything outside the map is rock.
//!
//! ```
//! use downhaul::terrain::{Terrain, Tile, TileMap};
//!
//! let mut terrain = Terrain::new(TileMap::filled(5, 5, Tile::Rock));
//! assert_eq!(terrain.pieces().count(), 1);
//!
//! terrain.set([2, 2], Tile::Air);
//! assert_eq!(terrain.groups()[0].holes.len(), 1);
//! ```

mod chunk;
mod groups;
mod lattice;
mod map;
mod outline;
mod polygons;
mod split;
mod tile;

use std::sync::Arc;

use chunk::Chunk;
pub use groups::Group;
pub(crate) use map::CHUNK;
pub use map::{Cell, TileMap};
pub use polygons::Polygon;
pub(crate) use tile::Side;
pub use tile::Tile;

use crate::geometry::{Aabb, Convex, Vec2};
use crate::physics::{Face, Ground};

/// A map of tiles with its colliders. A clone shares them until one of the two is changed.
///
/// Pieces are cut at the borders of chunks of 32 × 32 tiles, so that an edit costs the same on a
/// map of any size.
#[derive(Clone, Debug)]
pub struct Terrain {
    tiles: TileMap,
    chunks: Vec<Arc<Chunk>>,
    revision: u64,
}

impl Terrain {
    /// Builds the colliders of a map.
    pub fn new(tiles: TileMap) -> Self {
        let chunks = tiles.chunks().map(|chunk| Arc::new(Chunk::build(&tiles, chunk, 0))).collect();
        Self { tiles, chunks, revision: 0 }
    }

    /// The map.
    pub fn tiles(&self) -> &TileMap {
        &self.tiles
    }

    /// Changes one tile. A cell outside the map stays rock.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.set_all([(cell, tile)]);
    }

    /// Changes many tiles, and rebuilds each chunk that they touch once.
    pub(crate) fn set_all(&mut self, changes: impl IntoIterator<Item = (Cell, Tile)>) {
        let mut stale = Vec::new();
        for ([x, y], tile) in changes {
            if self.tiles.set([x, y], tile) {
                // A face stores the junctions at its ends, which depend on the neighbouring tiles.
                for chunk in self.tiles.chunks_over([x - 1, y - 1], [x + 1, y + 1]) {
                    if !stale.iter().rev().take(4).any(|&known| known == chunk) {
                        stale.push(chunk);
                    }
                }
            }
        }
        stale.sort_unstable();
        stale.dedup();
        self.revision += u64::from(!stale.is_empty());
        for chunk in stale {
            let rebuilt = Chunk::build(&self.tiles, chunk, self.revision);
            self.chunks[self.tiles.chunk_index(chunk)] = Arc::new(rebuilt);
        }
    }

    /// The convex pieces, which cover the solid tiles of the map exactly once, but not its polygons.
    pub fn pieces(&self) -> impl Iterator<Item = Convex> {
        self.chunks.iter().flat_map(|chunk| chunk.pieces())
    }

    /// The pieces of every chunk that `area` touches.
    pub(crate) fn pieces_near(&self, area: Aabb) -> impl Iterator<Item = Convex> {
        self.chunks_in(area).flat_map(Chunk::pieces)
    }

    /// Each group of solid tiles joined by their sides, with its rings. This scans the whole map.
    pub fn groups(&self) -> Vec<Group> {
        groups::trace(&self.tiles)
    }

    fn chunks_in(&self, area: Aabb) -> impl Iterator<Item = &Chunk> {
        let chunks = self.tiles.chunks_over(cell_at(area.min), cell_at(area.max));
        chunks.map(|chunk| &*self.chunks[self.tiles.chunk_index(chunk)])
    }
}

impl Ground for Terrain {
    #[inline]
    fn faces(&self, area: Aabb, mut visit: impl FnMut(Face)) {
        let (first, last) = (cell_at(area.min), cell_at(area.max));
        for chunk in self.tiles.chunks_over(first, last) {
            self.chunks[self.tiles.chunk_index(chunk)].faces(first, last, &mut visit);
        }
        lattice::rim(&self.tiles, first, last, |edge| visit(edge.face()));
    }

    #[inline]
    fn is_solid(&self, point: Vec2) -> bool {
        self.tiles.is_solid(point)
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn changed_since(&self, revision: u64, area: Aabb) -> bool {
        self.chunks_in(area).any(|chunk| chunk.revision > revision)
    }
}

/// The cell that holds `point`.
#[inline]
pub(crate) fn cell_at(point: Vec2) -> Cell {
    // `floor` is a library call on Rust's baseline x86-64, and this is a hot path.
    let floor =
        |along: f64| (along as i32).saturating_sub(i32::from(f64::from(along as i32) > along));
    [floor(point.x), floor(point.y)]
}

/// The cells from `first` to `last` inclusive, row by row.
pub(crate) fn cells_between(first: Cell, last: Cell) -> impl Iterator<Item = Cell> + Clone {
    (first[1]..=last[1]).flat_map(move |y| (first[0]..=last[0]).map(move |x| [x, y]))
}

/// The cells within `reach` of `centre` on both axes, row by row.
pub(crate) fn cells_around(centre: Cell, reach: i32) -> impl Iterator<Item = Cell> + Clone {
    cells_between(centre.map(|along| along - reach), centre.map(|along| along + reach))
}

/// The top left corner of `cell`.
#[inline]
pub(crate) fn corner_of([x, y]: Cell) -> Vec2 {
    Vec2::new(f64::from(x), f64::from(y))
}

/// The middle of `cell`.
pub(crate) fn centre_of(cell: Cell) -> Vec2 {
    corner_of(cell).add_scalar(0.5)
}
