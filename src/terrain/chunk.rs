//! The colliders of one square of the map.

use std::ops::Range;

use super::lattice::{Edge, edges_along};
use super::outline::Segment;
use super::split::{NO_PIECE, Owners, split};
use super::{CHUNK, Cell, TileMap, corner_of};
use crate::geometry::Convex;
use crate::physics::Face;

#[derive(Debug, PartialEq)]
pub(super) struct Chunk {
    origin: Cell,
    pieces: Box<[Piece]>,
    /// The corners of all pieces, relative to `origin`.
    corners: Box<[[u8; 2]]>,
    /// The parts of the pieces' sides that lie on the outline. The rest is inside the rock, where
    /// nothing may collide with it.
    edges: Box<[Edge]>,
    /// Where polygons are near, the whole outline, in place of `edges`.
    segments: Option<Box<[Segment]>>,
    /// The spatial index.
    owners: Owners,
    /// For each row, a bit for each cell that is in a piece.
    rows: [u32; CHUNK as usize],
    /// The terrain's revision when this was built.
    pub revision: u64,
}

#[derive(Debug, PartialEq)]
struct Piece {
    corners: Range<u16>,
    edges: Range<u16>,
}

impl Chunk {
    pub fn build(tiles: &TileMap, chunk: [i32; 2], revision: u64) -> Self {
        let origin = chunk.map(|along| along * CHUNK);
        let (mut pieces, mut corners, mut edges) = (Vec::new(), Vec::new(), Vec::new());
        let owners = split(tiles, origin, |ring| {
            let (first_corner, first_edge) = (corners.len() as u16, edges.len() as u16);
            for (i, &corner) in ring.iter().enumerate() {
                corners.push([0, 1].map(|axis| (corner[axis] - origin[axis]) as u8));
                edges_along(tiles, corner, ring[(i + 1) % ring.len()], |edge| edges.push(edge));
            }
            let (corners, edges) =
                (first_corner..corners.len() as u16, first_edge..edges.len() as u16);
            pieces.push(Piece { corners, edges });
        });
        let (pieces, corners, edges) = (pieces.into(), corners.into(), edges.into());
        let rows = std::array::from_fn(|row| {
            let cells = owners[row * CHUNK as usize..][..CHUNK as usize].iter().rev();
            cells.fold(0, |bits, &owner| bits << 1 | u32::from(owner != NO_PIECE))
        });
        let segments = tiles.outline(chunk).map(Vec::into_boxed_slice);
        Self { origin, pieces, corners, edges, segments, owners, rows, revision }
    }

    pub fn pieces(&self) -> impl Iterator<Item = Convex> {
        self.pieces.iter().map(|piece| {
            let place =
                |&[x, y]: &[u8; 2]| corner_of(self.origin) + corner_of([x.into(), y.into()]);
            let corners: Vec<_> = slice(&self.corners, &piece.corners).iter().map(place).collect();
            Convex::from_clockwise(&corners)
        })
    }

    /// Visits the faces that reach the cells from `first` to `last`.
    #[inline]
    pub fn faces(&self, first: Cell, last: Cell, visit: &mut impl FnMut(Face)) {
        if let Some(segments) = &self.segments {
            for y in first[1].max(self.origin[1])..=last[1].min(self.origin[1] + CHUNK - 1) {
                let start = segments.partition_point(|it| (it.cell[1], it.cell[0]) < (y, first[0]));
                let row = segments[start..]
                    .iter()
                    .take_while(|it| (it.cell[1], it.cell[0]) <= (y, last[0]));
                row.for_each(|segment| visit(segment.face));
            }
            return;
        }
        let local = |at: Cell, axis: usize| {
            at[axis].saturating_sub(self.origin[axis]).clamp(0, CHUNK - 1) as usize
        };
        let (columns, rows) =
            (local(first, 0)..local(last, 0) + 1, local(first, 1)..local(last, 1) + 1);
        let wanted = u32::MAX << columns.start & u32::MAX >> (CHUNK as usize - columns.end);
        if rows.clone().all(|row| self.rows[row] & wanted == 0) {
            return;
        }
        let mut seen = [0_u64; (CHUNK * CHUNK / 64) as usize];
        for row in rows {
            for &owner in &self.owners[row * CHUNK as usize..][columns.clone()] {
                let (word, bit) = (usize::from(owner / 64), 1 << (owner % 64));
                if owner == NO_PIECE || seen[word] & bit != 0 {
                    continue;
                }
                seen[word] |= bit;
                for edge in slice(&self.edges, &self.pieces[usize::from(owner)].edges) {
                    let [a, b] = edge.ends;
                    let reaches =
                        |i: usize| a[i].max(b[i]) >= first[i] && a[i].min(b[i]) - 1 <= last[i];
                    if reaches(0) && reaches(1) {
                        visit(edge.face());
                    }
                }
            }
        }
    }
}

fn slice<'a, T>(all: &'a [T], range: &Range<u16>) -> &'a [T] {
    &all[usize::from(range.start)..usize::from(range.end)]
}
