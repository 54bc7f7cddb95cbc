//! A binary arithmetic coder. It runs in either direction, so that each model is written once.

/// A probability of 1.
pub const CERTAIN: i32 = 1 << 16;
/// The most decisions in one code. They take about a tenth of a second.
const MAX_DECISIONS: u32 = 1 << 18;

pub struct Coder<'a> {
    low: u32,
    high: u32,
    decisions: u32,
    written: Vec<u8>,
    /// When decoding: the four bytes in use, and those after them.
    reading: Option<(u32, &'a [u8])>,
}

impl<'a> Coder<'a> {
    pub fn encoder() -> Self {
        Self { low: 0, high: u32::MAX, decisions: 0, written: Vec::new(), reading: None }
    }

    pub fn decoder(packed: &'a [u8]) -> Self {
        let mut coder = Self { reading: Some((0, packed)), ..Self::encoder() };
        (0..4).for_each(|_| coder.read_byte());
        coder
    }

    /// Writes `bit` and returns it or, when decoding, ignores it and returns the bit that was
    /// written. `None` once there have been too many decisions, which ends every loop of a model.
    pub fn code(&mut self, bit: bool, chance_of_true: i32) -> Option<bool> {
        self.decisions = Some(self.decisions + 1).filter(|&count| count <= MAX_DECISIONS)?;
        let chance = chance_of_true.clamp(1, CERTAIN - 1) as u64;
        let middle = self.low + (u64::from(self.high - self.low) * chance / CERTAIN as u64) as u32;
        let bit = self.reading.map_or(bit, |(window, _)| window <= middle);
        if bit {
            self.high = middle;
        } else {
            self.low = middle + 1;
        }
        while self.low >> 24 == self.high >> 24 {
            self.written.push((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            self.read_byte();
        }
        Some(bit)
    }

    /// Codes the lowest `bits` of `number` at even odds.
    pub fn code_bits(&mut self, number: usize, bits: u32) -> Option<usize> {
        (0..bits).rev().try_fold(0, |known, place| {
            Some(known << 1 | usize::from(self.code(number >> place & 1 == 1, CERTAIN / 2)?))
        })
    }

    pub fn code_flag(&mut self, flag: bool) -> Option<bool> {
        self.code(flag, CERTAIN / 2)
    }

    pub fn finish(mut self) -> Vec<u8> {
        // The top bytes of `low` and `high` differ, and a decoder reads zeros past the end.
        self.written.push((self.low >> 24) as u8 + 1);
        self.written
    }

    fn read_byte(&mut self) {
        if let Some((window, unread)) = &mut self.reading {
            *window = *window << 8 | u32::from(unread.split_off_first().copied().unwrap_or(0));
        }
    }
}
