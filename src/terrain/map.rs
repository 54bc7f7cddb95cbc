//! A grid of tiles, stored in chunks that its clones share.

use std::fmt;
use std::sync::Arc;

use super::{Tile, cell_at, corner_of};
use crate::geometry::Vec2;

/// The column and row of a tile, from the map's top left corner.
pub type Cell = [i32; 2];

/// Tiles along the side of a chunk: few enough to rebuild in microseconds, and enough that cutting
/// pieces at its borders adds few of them.
pub(crate) const CHUNK: i32 = 32;

type Block = [Tile; (CHUNK * CHUNK) as usize];

/// A rectangle of tiles. Changing a clone copies only the chunk that changes.
///
/// It displays as the rows of a level's `map`.
#[derive(Clone, PartialEq, Eq)]
pub struct TileMap {
    size: [i32; 2],
    blocks: Vec<Arc<Block>>,
}

impl TileMap {
    /// A map with every tile the same.
    pub fn filled(width: u16, height: u16, tile: Tile) -> Self {
        Self::from_fn(width, height, |_| tile)
    }

    /// A map with the tile that `tile_at` gives for each cell.
    pub fn from_fn(width: u16, height: u16, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let mut map = Self { size: [width.into(), height.into()], blocks: Vec::new() };
        let block = |[column, row]: [i32; 2]| {
            Arc::new(std::array::from_fn(|i| {
                let cell = [column * CHUNK + i as i32 % CHUNK, row * CHUNK + i as i32 / CHUNK];
                if map.contains(cell) { tile_at(cell) } else { Tile::Rock }
            }))
        };
        map.blocks = map.chunks().map(block).collect();
        map
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.size[0]
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.size[1]
    }

    /// Whether `cell` is on the map.
    #[inline]
    pub fn contains(&self, [x, y]: Cell) -> bool {
        (x as u32) < self.size[0] as u32 && (y as u32) < self.size[1] as u32
    }

    /// The tile at `cell`, which is rock outside the map.
    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        self.place(cell).map_or(Tile::Rock, |(block, index)| self.blocks[block][index])
    }

    /// Whether `point` is inside a tile's solid.
    #[inline]
    pub(crate) fn is_solid(&self, point: Vec2) -> bool {
        let cell = cell_at(point);
        self.get(cell).covers(point - corner_of(cell))
    }

    /// Puts `tile` at `cell`, if that is on the map. Returns whether anything changed.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> bool {
        let place = self.place(cell).filter(|&(block, index)| self.blocks[block][index] != tile);
        if let Some((block, index)) = place {
            Arc::make_mut(&mut self.blocks[block])[index] = tile;
        }
        place.is_some()
    }

    /// Whether no solid touches the top left corner of a cell.
    pub(crate) fn is_clear_at(&self, [x, y]: Cell) -> bool {
        use super::Side::{Bottom, Left, Right, Top};
        let around = [
            ([x, y], Top, Left),
            ([x - 1, y], Top, Right),
            ([x, y - 1], Bottom, Left),
            ([x - 1, y - 1], Bottom, Right),
        ];
        around.into_iter().all(|(cell, horizontal, vertical)| {
            let tile = self.get(cell);
            !tile.fills(horizontal) && !tile.fills(vertical)
        })
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [width, height] = self.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
    }

    /// The column and row of every chunk, in the order of [`Self::chunk_index`].
    pub(crate) fn chunks(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        self.chunks_over([0, 0], self.size)
    }

    /// The chunks that differ from those of `other`, a map of the same size. Shared chunks are
    /// skipped without being read.
    pub(crate) fn chunks_unlike(&self, other: &Self) -> impl Iterator<Item = [i32; 2]> {
        let pairs = self.chunks().zip(self.blocks.iter().zip(&other.blocks));
        pairs.filter(|(_, (ours, theirs))| ours != theirs).map(|(chunk, _)| chunk)
    }

    /// The chunks that hold any cell from `first` to `last`.
    #[inline]
    pub(crate) fn chunks_over(
        &self,
        first: Cell,
        last: Cell,
    ) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [columns, rows] = [0, 1].map(|axis| {
            first[axis].max(0) / CHUNK..last[axis].min(self.size[axis] - 1).div_euclid(CHUNK) + 1
        });
        rows.flat_map(move |row| columns.clone().map(move |column| [column, row]))
    }

    #[inline]
    pub(crate) fn chunk_index(&self, [column, row]: [i32; 2]) -> usize {
        row as usize * (self.size[0] as usize).div_ceil(CHUNK as usize) + column as usize
    }

    /// The block that holds `cell`, and its index there.
    #[inline]
    fn place(&self, [x, y]: Cell) -> Option<(usize, usize)> {
        let within = (y & (CHUNK - 1)) * CHUNK + (x & (CHUNK - 1));
        self.contains([x, y]).then(|| (self.chunk_index([x / CHUNK, y / CHUNK]), within as usize))
    }
}

impl fmt::Display for TileMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.height()).try_for_each(|y| {
            let row: String = (0..self.width()).map(|x| self.get([x, y]).to_char()).collect();
            writeln!(f, "{row}")
        })
    }
}

impl fmt::Debug for TileMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
