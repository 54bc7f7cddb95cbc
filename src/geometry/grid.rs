//! A spatial hash that finds overlapping boxes. Its cost does not depend on how far apart they are.

use super::{Aabb, Vec2};

/// Tiles. A crate then lies in two cells on average, and a cell holds a handful of crates.
const CELL: f64 = 2.0;
/// Tiles. Added before truncating, so that cells left of and above the origin are the same size.
const SHIFT: f64 = 65_536.0;
const END: u32 = u32::MAX;

/// Numbered boxes, indexed by the cells they touch. Refilling reuses the memory.
#[derive(Debug, Default)]
pub(crate) struct Grid {
    /// The newest entry of each bucket.
    buckets: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    bounds: Aabb,
    cell: [u32; 2],
    /// The top left cell of the box.
    first: [u32; 2],
    item: u32,
    next: u32,
}

impl Grid {
    /// Empties the grid, and sizes it for about `expected` boxes.
    pub fn reset(&mut self, expected: usize) {
        self.entries.clear();
        self.buckets.clear();
        self.buckets.resize((4 * expected).next_power_of_two(), END);
    }

    pub fn insert(&mut self, item: u32, bounds: Aabb) {
        let (first, last) = (cell_at(bounds.min), cell_at(bounds.max));
        for y in first[1]..last[1] + 1 {
            for x in first[0]..last[0] + 1 {
                let bucket = self.bucket([x, y]);
                let next = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32);
                self.entries.push(Entry { bounds, cell: [x, y], first, item, next });
            }
        }
    }

    /// Visits each box that overlaps `area`, once.
    pub fn query(&self, area: Aabb, mut visit: impl FnMut(u32)) {
        let (first, last) = (cell_at(area.min), cell_at(area.max));
        for y in first[1]..last[1] + 1 {
            for x in first[0]..last[0] + 1 {
                let mut link = self.buckets[self.bucket([x, y])];
                while let Some(entry) = self.entries.get(link as usize) {
                    // Two boxes may share several cells; the top left of those reports them.
                    let shared = [entry.first[0].max(first[0]), entry.first[1].max(first[1])];
                    if (entry.cell == [x, y]) & (shared == [x, y]) & entry.bounds.overlaps(&area) {
                        visit(entry.item);
                    }
                    link = entry.next;
                }
            }
        }
    }

    fn bucket(&self, [x, y]: [u32; 2]) -> usize {
        x.wrapping_add(y.wrapping_mul(0x9E37_79B1)) as usize & (self.buckets.len() - 1)
    }
}

fn cell_at(point: Vec2) -> [u32; 2] {
    [point.x, point.y].map(|along| (((along + SHIFT) / CELL) as u32).min(u32::MAX - 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    #[test]
    fn a_query_finds_each_overlapping_box_once() {
        let scattered = |i: u32| {
            let centre = vec2(f64::from(i * 37 % 41) - 20.0, f64::from(i * 11 % 29) - 14.5);
            Aabb::around(centre, 0.3 + f64::from(i % 7))
        };
        let mut grid = Grid::default();
        grid.reset(60);
        (0..60).for_each(|i| grid.insert(i, scattered(i)));
        for area in (60..120).map(scattered) {
            let mut found = Vec::new();
            grid.query(area, |item| found.push(item));
            found.sort_unstable();
            let overlapping: Vec<_> = (0..60).filter(|&i| scattered(i).overlaps(&area)).collect();
            assert_eq!(found, overlapping);
        }
    }
}
