//! A grid of tiles, stored in chunks that its clones share.

use std::fmt;
use std::sync::Arc;

use super::outline::{self, Segment};
use super::polygons::{Cover, MARGIN, Polygons};
use super::{Polygon, Tile, cell_at, corner_of};
use crate::geometry::Vec2;

/// The column and row of a tile, from the map's top left corner.
pub type Cell = [i32; 2];

/// Tiles along the side of a chunk: few enough to rebuild in microseconds, and enough that cutting
/// pieces at its borders adds few of them.
pub(crate) const CHUNK: i32 = 32;

type Block = [Tile; (CHUNK * CHUNK) as usize];

/// A rectangle of tiles, and any polygons over them. Changing a clone copies only the chunk that changes.
///
/// It displays as the rows of a level's `map`.
#[derive(Clone, PartialEq, Eq)]
pub struct TileMap {
    size: [i32; 2],
    blocks: Vec<Arc<Block>>,
    polygons: Polygons,
}

impl TileMap {
    /// A map with every tile the same.
    pub fn filled(width: u16, height: u16, tile: Tile) -> Self {
        Self::from_fn(width, height, |_| tile)
    }

    /// A map with the tile that `tile_at` gives for each cell.
    pub fn from_fn(width: u16, height: u16, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let mut map = Self {
            size: [width.into(), height.into()],
            blocks: Vec::new(),
            polygons: Polygons::default(),
        };
        let block = |[column, row]: [i32; 2]| {
            Arc::new(std::array::from_fn(|i| {
                let cell = [column * CHUNK + i as i32 % CHUNK, row * CHUNK + i as i32 / CHUNK];
                if map.contains(cell) { tile_at(cell) } else { Tile::Rock }
            }))
        };
        map.blocks = map.chunks().map(block).collect();
        map
    }

    /// This map with `polygons` as solid ground too, in place of any that it had. Where they overlap,
    /// a tile's material wins over a polygon's, and a later polygon's over an earlier one's.
    #[must_use]
    pub fn with_polygons(self, polygons: impl IntoIterator<Item = Polygon>) -> Self {
        Self { polygons: Polygons::new(&self, polygons.into_iter().collect()), ..self }
    }

    /// This map with the polygons of `other`, which is of the same size.
    pub(crate) fn with_polygons_of(self, other: &Self) -> Self {
        Self { polygons: other.polygons.clone(), ..self }
    }

    pub(crate) fn has_polygons_of(&self, other: &Self) -> bool {
        self.polygons == other.polygons
    }

    pub(crate) fn polygons(&self) -> &[Polygon] {
        self.polygons.all()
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

    /// Whether `point` is inside a tile's solid or a polygon.
    #[inline]
    pub(crate) fn is_solid(&self, point: Vec2) -> bool {
        self.solid_at(point) != Tile::Air
    }

    /// What the ground at `point` is made of, or air.
    #[inline]
    pub(crate) fn solid_at(&self, point: Vec2) -> Tile {
        let cell = cell_at(point);
        let Some((block, index)) = self.place(cell) else { return Tile::Rock };
        match self.blocks[block][index] {
            tile if tile != Tile::Air && tile.covers(point - corner_of(cell)) => tile,
            _ => self.polygons.over(block).map_or(Tile::Air, |cover| cover.at(index, point)),
        }
    }

    /// What the polygon over the centre of `cell` is made of, and whether a polygon's side crosses the cell.
    #[inline]
    pub(crate) fn polygon_at(&self, cell: Cell) -> (Tile, bool) {
        self.cover(cell).map_or((Tile::Air, false), |(cover, index)| cover.cell(index))
    }

    /// Whether `cell` holds no ground at all.
    #[inline]
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.get(cell) == Tile::Air && self.polygon_at(cell) == (Tile::Air, false)
    }

    /// This map with a tile in each cell that a polygon covers wholly, and no polygons. It is for
    /// searches over cells that must miss no way through.
    pub(crate) fn coarsened(&self) -> Self {
        if self.polygons().is_empty() {
            return self.clone();
        }
        Self::from_fn(self.size[0] as u16, self.size[1] as u16, |cell| {
            match self.polygon_at(cell) {
                (Tile::Air, _) | (_, true) => self.get(cell),
                (tile, false) => tile,
            }
        })
    }

    /// The distance from `point` to the nearest polygon, up to 4 tiles.
    pub(crate) fn polygon_distance(&self, point: Vec2) -> f64 {
        self.cover(cell_at(point)).map_or(MARGIN, |(cover, index)| {
            if cover.at(index, point) == Tile::Air { cover.distance(point) } else { 0.0 }
        })
    }

    /// The outline of all the ground in a chunk, or `None` if no polygon is near it.
    pub(crate) fn outline(&self, chunk: [i32; 2]) -> Option<Vec<Segment>> {
        let origin = chunk.map(|along| along * CHUNK);
        self.cover(origin).map(|(cover, _)| outline::trace(self, origin, cover))
    }

    #[inline]
    fn cover(&self, cell: Cell) -> Option<(&Cover, usize)> {
        let (block, index) = self.place(cell)?;
        Some((self.polygons.over(block)?, index))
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
        let range = |axis: usize| {
            first[axis].max(0) / CHUNK..last[axis].min(self.size[axis] - 1).div_euclid(CHUNK) + 1
        };
        let (columns, rows) = (range(0), range(1));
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
