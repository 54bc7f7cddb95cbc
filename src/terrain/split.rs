//! Splits the solid tiles of a chunk into convex pieces.
//!
//! A piece begins as the longest free run of a row, and grows down a row at a time for as long as
//! it stays convex. Slopes join the ends of runs, so a whole hillside is one piece.

use super::{CHUNK, Cell, Side, Tile, TileMap};

/// The owner of a cell that is in no piece.
pub(super) const NO_PIECE: u16 = u16::MAX;

/// The piece that each cell of a chunk is in, row by row.
pub(super) type Owners = [u16; (CHUNK * CHUNK) as usize];

/// One row of a piece: the x of its left and right sides, at the top and at the bottom of the row.
#[derive(Clone, Copy)]
struct Band {
    top: [i32; 2],
    bottom: [i32; 2],
}

impl Band {
    /// How far each side moves outward on the way down: 1, 0 or −1.
    fn flare(self) -> [i32; 2] {
        [self.top[0] - self.bottom[0], self.bottom[1] - self.top[1]]
    }

    fn columns(self) -> std::ops::Range<i32> {
        self.top[0].min(self.bottom[0])..self.top[1].max(self.bottom[1])
    }
}

/// The tiles of a chunk that are in no piece yet.
struct Unclaimed([Tile; (CHUNK * CHUNK) as usize]);

/// Splits the chunk whose top left cell is `origin`, and visits each piece's corners, clockwise.
pub(super) fn split(tiles: &TileMap, origin: Cell, mut visit: impl FnMut(&[Cell])) -> Owners {
    let mut free = Unclaimed(std::array::from_fn(|i| {
        let cell = [origin[0] + i as i32 % CHUNK, origin[1] + i as i32 / CHUNK];
        if tiles.contains(cell) { tiles.get(cell) } else { Tile::Air }
    }));
    let mut owners = [NO_PIECE; _];
    let (mut count, mut bands, mut corners) = (0, Vec::new(), Vec::new());
    for start in 0..CHUNK * CHUNK {
        let (x, y) = (start % CHUNK, start / CHUNK);
        if free.get(x, y) == Tile::Air {
            continue;
        }
        bands.clear();
        bands.push(free.run(x, y));
        while let Some(band) = free.under(bands[bands.len() - 1], y + bands.len() as i32) {
            bands.push(band);
        }
        for (row, band) in (y..).zip(&bands) {
            for index in band.columns().map(|x| (row * CHUNK + x) as usize) {
                (free.0[index], owners[index]) = (Tile::Air, count);
            }
        }
        trace(&bands, [origin[0], origin[1] + y], &mut corners);
        visit(&corners);
        count += 1;
    }
    owners
}

impl Unclaimed {
    fn get(&self, x: i32, y: i32) -> Tile {
        let inside = (0..CHUNK).contains(&x) && y < CHUNK;
        if inside { self.0[(y * CHUNK + x) as usize] } else { Tile::Air }
    }

    fn joins_next(&self, x: i32, y: i32) -> bool {
        self.get(x, y).fills(Side::Right) && self.get(x + 1, y).fills(Side::Left)
    }

    /// The tiles joined side to side from `first` rightward.
    fn run(&self, first: i32, y: i32) -> Band {
        let last = (first..CHUNK).find(|&x| !self.joins_next(x, y)).unwrap_or(CHUNK - 1);
        self.band(first, last, y)
    }

    fn band(&self, first: i32, last: i32, y: i32) -> Band {
        let (left, right) = (self.get(first, y), self.get(last, y));
        let at = |side| {
            let left_in = !left.fills(Side::Left) && !left.fills(side);
            let right_in = !right.fills(Side::Right) && !right.fills(side);
            [first + i32::from(left_in), last + 1 - i32::from(right_in)]
        };
        Band { top: at(Side::Top), bottom: at(Side::Bottom) }
    }

    /// The band in row `y` that continues `above` and keeps the piece convex.
    fn under(&self, above: Band, y: i32) -> Option<Band> {
        let ([left, right], flare) = (above.bottom, above.flare());
        if left == right {
            return None;
        }
        let widens = |side: usize, outer, inner, slope| {
            i32::from(flare[side] == 1 && self.get(outer, y) == slope && self.joins_next(inner, y))
        };
        let first = left - widens(0, left - 1, left - 1, Tile::BottomRight);
        let last = right - 1 + widens(1, right, right - 1, Tile::BottomLeft);
        let band = self.band(first, last, y);
        let whole = self.get(first, y) != Tile::Air && (first..last).all(|x| self.joins_next(x, y));
        let convex = band.flare()[0] <= flare[0] && band.flare()[1] <= flare[1];
        (whole && convex && band.top == above.bottom).then_some(band)
    }
}

/// Puts the corners of a stack of bands in `corners`, without collinear points.
fn trace(bands: &[Band], [left, top]: Cell, corners: &mut Vec<Cell>) {
    corners.clear();
    for side in [1, 0] {
        let start = corners.len();
        corners.push([left + bands[0].top[side], top]);
        for (i, band) in bands.iter().enumerate() {
            if bands.get(i + 1).is_none_or(|next| next.flare()[side] != band.flare()[side]) {
                corners.push([left + band.bottom[side], top + i as i32 + 1]);
            }
        }
        if side == 0 {
            corners[start..].reverse();
        }
    }
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
}
