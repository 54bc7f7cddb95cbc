//! Sorts a cloud into rows, and finds which of its clusters can reach each other.
//!
//! Two counting sorts, by column and then by row, take time and memory for the cloud's width plus
//! its height, and not for its area.

use super::cloud::{COLUMNS, Cloud, Cluster, LANES, Span, cell_at};
use super::{Vec2f, widen};
use crate::geometry::Aabb;

/// A particle's column and row, and its index.
type Entry = ([u16; 2], u32);

#[derive(Debug, Default)]
pub(super) struct Sorter {
    entries: Vec<Entry>,
    sorted: Vec<Entry>,
    counts: Vec<u32>,
    unsorted: Vec<Cluster>,
}

impl Sorter {
    pub fn sort(&mut self, cloud: &mut Cloud) {
        std::mem::swap(&mut self.unsorted, &mut cloud.clusters);
        cloud.clusters.clear();
        cloud.spans.clear();
        cloud.rows.clear();
        self.entries.clear();
        let (mut min, mut max) = (Vec2f::repeat(f32::MAX), Vec2f::repeat(f32::MIN));
        for (index, cluster) in self.unsorted.iter().enumerate() {
            for lane in (0..LANES).filter(|&lane| cluster.kinds[lane].is_some()) {
                let at = cluster.position(lane);
                (min, max) = (min.zip_map(&at, lesser), max.zip_map(&at, greater));
                self.entries.push((cell_at(at).map(|it| it as u16), (index * LANES + lane) as u32));
            }
        }
        cloud.bounds =
            (!self.entries.is_empty()).then(|| Aabb { min: widen(min), max: widen(max) });
        if cloud.bounds.is_some() {
            let (first, last) = (cell_at(min), cell_at(max));
            self.order_by::<0>(first[0], last[0]);
            self.order_by::<1>(first[1], last[1]);
            cloud.first_row = first[1];
            self.pack(cloud);
            link(cloud);
        }
    }

    fn order_by<const AXIS: usize>(&mut self, first: i32, last: i32) {
        let Self { entries, sorted, counts, .. } = self;
        let bucket = |entry: &Entry| usize::from(entry.0[AXIS]) - first as usize;
        counts.clear();
        counts.resize((last - first + 1) as usize, 0);
        entries.iter().for_each(|entry| counts[bucket(entry)] += 1);
        counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        sorted.resize(entries.len(), Entry::default());
        for entry in entries.iter() {
            let place = &mut counts[bucket(entry)];
            sorted[*place as usize] = *entry;
            *place += 1;
        }
        std::mem::swap(entries, sorted);
    }

    /// A cluster ends with its row, and at a gap, so that it never lies in two pools.
    fn pack(&self, cloud: &mut Cloud) {
        let mut rest = &self.entries[..];
        while let Some(&([left, row], _)) = rest.first() {
            let (mut cluster, mut right, mut heights) =
                (Cluster::EMPTY, left, [f32::MAX, f32::MIN]);
            let mut lane = 0;
            while let Some(&([column, own_row], index)) = rest.get(lane).filter(|_| lane < LANES)
                && own_row == row
                && i32::from(column - right) <= COLUMNS
            {
                cluster.copy_lane(
                    lane,
                    &self.unsorted[index as usize / LANES],
                    index as usize % LANES,
                );
                heights =
                    [lesser(heights[0], cluster.y[lane]), greater(heights[1], cluster.y[lane])];
                (right, lane) = (column, lane + 1);
            }
            rest = &rest[lane..];
            cloud
                .rows
                .resize((i32::from(row) - cloud.first_row + 1) as usize, cloud.spans.len() as u32);
            cloud.clusters.push(cluster);
            cloud.spans.push(Span {
                columns: [left.into(), right.into()],
                heights,
                neighbours: [0..0, 0..0],
            });
        }
        cloud.rows.push(cloud.spans.len() as u32);
    }
}

/// Gives each span its neighbours, with three marks that each move along a row once.
fn link(Cloud { spans, rows, .. }: &mut Cloud) {
    for (row, &[start, end]) in rows.array_windows().enumerate() {
        let next_end = rows.get(row + 2).copied().unwrap_or(end);
        let (mut beside, mut first, mut last) = (start, end, end);
        for own in start..end {
            let [left, right] = spans[own as usize].columns;
            let advance = |mark: &mut u32, end: u32, side: usize, past: i32| {
                while *mark < end && spans[*mark as usize].columns[side] <= past {
                    *mark += 1;
                }
            };
            advance(&mut beside, end, 0, right + COLUMNS);
            advance(&mut first, next_end, 1, left - COLUMNS - 1);
            advance(&mut last, next_end, 0, right + COLUMNS);
            spans[own as usize].neighbours = [own + 1..beside, first..last];
        }
    }
}

/// Unlike `f32::min` and `f32::max`, these are one instruction.
#[inline]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
