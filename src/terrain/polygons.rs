//! Ground of any outline that lies over a map's tiles, indexed by chunk and by cell.

use std::sync::Arc;

use super::{CHUNK, Cell, Tile, TileMap, cell_at, corner_of};
use crate::geometry::{Aabb, Vec2, distance_to, polygon};

/// Tiles around a chunk within which it knows the polygons.
pub(crate) const MARGIN: f64 = 4.0;

/// A solid polygon, convex or not, made of what a tile is.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    /// Clockwise.
    pub(super) corners: Vec<Vec2>,
    pub(super) tile: Tile,
}

impl Polygon {
    /// The polygon with these corners, given in either direction, with the friction of `tile`.
    pub fn new(corners: &[Vec2], tile: Tile) -> Self {
        let mut corners = polygon::without_repeats(corners);
        if polygon::signed_area(&corners) < 0.0 {
            corners.reverse();
        }
        Self { corners, tile }
    }

    /// A closed curve through these points.
    pub fn smooth(points: &[Vec2], tile: Tile) -> Self {
        Self::new(&polygon::smoothed(points), tile)
    }

    pub(crate) fn corners(&self) -> &[Vec2] {
        &self.corners
    }
}

/// A map's polygons, which never change. Clones share them.
#[derive(Clone, Default)]
pub(super) struct Polygons(Option<Arc<Index>>);

struct Index {
    all: Vec<Polygon>,
    /// In the order of the map's chunks.
    chunks: Vec<Option<Box<Cover>>>,
}

/// What the polygons cover of one chunk.
pub(super) struct Cover {
    /// The parts of the polygons that are within [`MARGIN`] of the chunk.
    pub near: Vec<Polygon>,
    /// Of each of those, grown by [`MARGIN`].
    bounds: Vec<Aabb>,
    /// For each cell, what the last polygon over its centre is made of, and whether a side crosses it.
    cells: [(Tile, bool); (CHUNK * CHUNK) as usize],
}

impl PartialEq for Polygons {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.all(), other.all()) || self.all() == other.all()
    }
}

impl Eq for Polygons {}

impl Polygons {
    pub fn new(map: &TileMap, all: Vec<Polygon>) -> Self {
        if all.is_empty() {
            return Self(None);
        }
        let mut chunks: Vec<Option<Box<Cover>>> = map.chunks().map(|_| None).collect();
        for Polygon { corners, tile } in &all {
            let reach = Aabb::holding(corners).grown(1.0);
            for chunk in map.chunks_over(cell_at(reach.min), cell_at(reach.max)) {
                let origin = corner_of(chunk.map(|along| along * CHUNK));
                let area = Aabb { min: origin, max: origin.add_scalar(CHUNK.into()) };
                let corners = polygon::clipped(corners, area.grown(MARGIN));
                if corners.len() >= 3 {
                    let blank = || {
                        Box::new(Cover {
                            near: Vec::new(),
                            bounds: Vec::new(),
                            cells: [(Tile::Air, false); _],
                        })
                    };
                    chunks[map.chunk_index(chunk)]
                        .get_or_insert_with(blank)
                        .add(origin, Polygon { corners, tile: *tile });
                }
            }
        }
        Self(Some(Arc::new(Index { all, chunks })))
    }

    pub fn all(&self) -> &[Polygon] {
        self.0.as_ref().map_or(&[], |index| &index.all)
    }

    #[inline]
    pub fn over(&self, chunk_index: usize) -> Option<&Cover> {
        self.0.as_ref()?.chunks[chunk_index].as_deref()
    }
}

impl Cover {
    fn add(&mut self, origin: Vec2, polygon: Polygon) {
        let mut crossings = Vec::new();
        for (y, row) in (0..).zip(self.cells.chunks_mut(CHUNK as usize)) {
            crossings.clear();
            crossings.extend(polygon::crossings(&polygon.corners, origin.y + f64::from(y) + 0.5));
            crossings.sort_by(|a, b| b.0.total_cmp(&a.0));
            let mut winding = 0;
            for (x, cell) in (0..).zip(row) {
                while let Some((_, way)) =
                    crossings.pop_if(|it| it.0 <= origin.x + f64::from(x) + 0.5)
                {
                    winding += way;
                }
                cell.0 = if winding == 0 { cell.0 } else { polygon.tile };
            }
        }
        for [from, to] in polygon::sides(&polygon.corners).flat_map(cut_by_cells) {
            let is_on_border =
                (0..2).any(|axis| from[axis] == to[axis] && from[axis].fract() == 0.0);
            let [x, y] = cell_at((from + to) / 2.0 - origin);
            if !is_on_border && (0..CHUNK).contains(&x) && (0..CHUNK).contains(&y) {
                self.cells[(y * CHUNK + x) as usize].1 = true;
            }
        }
        self.bounds.push(Aabb::holding(&polygon.corners).grown(MARGIN));
        self.near.push(polygon);
    }

    fn around(&self, point: Vec2) -> impl DoubleEndedIterator<Item = &Polygon> {
        self.near.iter().zip(&self.bounds).filter(move |it| it.1.contains(point)).map(|it| it.0)
    }

    /// What covers the centre of the cell with this index, and whether a side crosses that cell.
    #[inline]
    pub fn cell(&self, index: usize) -> (Tile, bool) {
        self.cells[index]
    }

    /// What covers `point`, which is in the cell with this index.
    pub fn at(&self, index: usize, point: Vec2) -> Tile {
        match self.cells[index] {
            (tile, false) => tile,
            (_, true) => {
                let over = self.around(point).rfind(|it| polygon::contains(&it.corners, point));
                over.map_or(Tile::Air, |it| it.tile)
            }
        }
    }

    /// The distance from `point`, which is in the chunk, to the nearest side, up to [`MARGIN`].
    pub fn distance(&self, point: Vec2) -> f64 {
        let sides = self.around(point).flat_map(|it| polygon::sides(&it.corners));
        sides.map(|side| distance_to(side, point)).fold(MARGIN, f64::min)
    }
}

/// A segment in pieces that each lie in one cell, in order.
pub(super) fn cut_by_cells([from, to]: [Vec2; 2]) -> Vec<[Vec2; 2]> {
    let (first, last): (Cell, Cell) = (cell_at(from.inf(&to)), cell_at(from.sup(&to)));
    let mut cuts = vec![(0.0, from), (1.0, to)];
    for axis in 0..2 {
        for line in (first[axis] + 1..=last[axis]).map(f64::from) {
            let share = (line - from[axis]) / (to[axis] - from[axis]);
            let mut point = from + (to - from) * share;
            point[axis] = line;
            if share > 0.0 && share < 1.0 {
                cuts.push((share, point));
            }
        }
    }
    cuts.sort_by(|a, b| a.0.total_cmp(&b.0));
    cuts.dedup_by(|a, b| (a.1 - b.1).norm_squared() < 1e-18);
    cuts.windows(2).map(|pair| [pair[0].1, pair[1].1]).collect()
}
