//! Predicts each tile of a map from those to its left and above it.

use super::coder::Coder;
use super::mixer::{Decision, Mixer, Settings, hash};

/// In the order that they are asked for. A map with any other character is coded as text.
const TILES: &[u8] = b".#~7FLJ=%";
const OUTSIDE: u8 = b'#';
const SIDE_BITS: u32 = 11;
/// How far along a row or a column the model looks for a change of tile.
const REACH: isize = 12;

/// The size of a map, in tiles.
#[derive(Clone, Copy, Default)]
struct Size {
    width: usize,
    height: usize,
}

#[derive(Clone)]
pub struct MapModel {
    mixer: Mixer<10>,
}

impl MapModel {
    pub fn new() -> Self {
        let weight_sets = 2 * TILES.len();
        let settings = Settings { table_bits: 18, weight_sets, first_weight: 4000, rate_shift: 17 };
        Self { mixer: Mixer::new(settings) }
    }

    /// Codes the rows of equal length that `source` begins with, if any, and returns them.
    pub fn code(&mut self, coder: &mut Coder, source: &[u8]) -> Option<Vec<u8>> {
        let Size { width, height } = measure(source);
        let width = coder.code_bits(width, SIDE_BITS)?;
        let height = coder.code_bits(height, SIDE_BITS)?;
        let mut rows = Vec::new();
        for y in (0..height).filter(|_| width > 0) {
            for x in 0..width {
                let around = Neighbours { rows: &rows, width, x, y };
                let tile = source.get(rows.len()).copied().unwrap_or(0);
                rows.push(self.code_tile(coder, tile, &around)?);
            }
            rows.push(b'\n');
        }
        Some(rows)
    }

    fn code_tile(&mut self, coder: &mut Coder, tile: u8, around: &Neighbours) -> Option<u8> {
        let (contexts, is_plain) = (around.contexts(), around.is_plain());
        let (&last, others) = TILES.split_last()?;
        for (index, &candidate) in others.iter().enumerate() {
            let weight_set = 2 * index + usize::from(is_plain);
            let decision = Decision { node: index as u32, weight_set, prior: 0 };
            if self.mixer.code(coder, tile == candidate, &contexts, decision)? {
                return Some(candidate);
            }
        }
        Some(last)
    }
}

fn measure(source: &[u8]) -> Size {
    let most = (1 << SIDE_BITS) - 1;
    let width = source.iter().take(most).take_while(|tile| TILES.contains(tile)).count();
    let is_row = |row: &&[u8]| {
        width > 0 && row[width] == b'\n' && row[..width].iter().all(|tile| TILES.contains(tile))
    };
    Size { width, height: source.chunks_exact(width + 1).take(most).take_while(is_row).count() }
}

/// The tiles that come before the one at `x`, `y`.
struct Neighbours<'a> {
    rows: &'a [u8],
    width: usize,
    x: usize,
    y: usize,
}

impl Neighbours<'_> {
    fn tile(&self, right: isize, up: isize) -> u32 {
        let (x, y) = (self.x as isize + right, self.y as isize - up);
        let is_inside = (0..self.width as isize).contains(&x) && y >= 0;
        if is_inside { self.rows[y as usize * (self.width + 1) + x as usize] } else { OUTSIDE }
            .into()
    }

    /// How many tiles in a line equal the first, and the tile that ends them.
    fn run(&self, [right, up]: [isize; 2], [step_right, step_up]: [isize; 2]) -> [u32; 2] {
        let (first, mut length) = (self.tile(right, up), 1);
        loop {
            let next = self.tile(right + length * step_right, up + length * step_up);
            if next != first || length == REACH {
                return [length as u32, next];
            }
            length += 1;
        }
    }

    fn is_plain(&self) -> bool {
        (-1..=1).all(|right| self.tile(right, 1) == self.tile(-1, 0))
    }

    fn contexts(&self) -> [u32; 10] {
        let at = |right, up| self.tile(right, up);
        let near = hash([at(-1, 0), at(0, 1)]);
        let ring = hash([near, at(-1, 1), at(1, 1)]);
        let cross = hash([ring, at(-2, 0), at(0, 2), at(2, 1)]);
        let block = hash([cross, at(-2, 1), at(-1, 2), at(1, 2), at(2, 2), at(-2, 2), at(3, 1)]);
        let [left, left_end] = self.run([-1, 0], [-1, 0]);
        let [ahead, ahead_end] = self.run([0, 1], [1, 0]);
        let [behind, behind_end] = self.run([0, 1], [-1, 0]);
        let [above, above_end] = self.run([0, 1], [0, 1]);
        let [higher, higher_end] = self.run([ahead as isize, 2], [1, 0]);
        let from_edge = self.x.min(self.width - 1 - self.x).min(self.y).min(8) as u32;
        [
            near,
            hash([ring, from_edge]),
            cross,
            block,
            hash([near, ahead, ahead_end]),
            hash([near, left, left_end]),
            hash([ring, above, above_end]),
            hash([near, ahead, ahead_end, higher, higher_end]),
            hash([near, left, left_end, behind, behind_end]),
            hash([near, left.min(5), left_end, ahead.min(5), ahead_end, above.min(3)]),
        ]
    }
}
