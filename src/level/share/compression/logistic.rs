//! Exponentials and log-odds in fixed point. Exponents and log-odds are base 2, in 256ths.

use super::coder::CERTAIN;

/// The log-odds beyond which a probability rounds to 0 or 1.
const MAX_ODDS: i32 = 16 * 256;

static SQUASH: [u16; MAX_ODDS as usize + 1] = {
    let mut table = [0; _];
    let mut odds = 0;
    while odds < table.len() {
        table[odds] = ((1 << 32) / (CERTAIN as i64 + exp2(odds as i32))) as u16;
        odds += 1;
    }
    table
};

/// By the top 12 bits of a probability.
static STRETCH: [i16; 4096] = {
    let mut table = [0; _];
    let (mut index, mut odds) = (0, -MAX_ODDS);
    while index < table.len() {
        while squash(odds) < index as i32 * 16 + 8 {
            odds += 1;
        }
        table[index] = odds as i16;
        index += 1;
    }
    table
};

/// In 65,536ths, for a power of up to 16 either way. A cubic gives the fractional part.
pub const fn exp2(power: i32) -> i64 {
    let part = (power & 255) as i64;
    let mantissa = 65_536 + part * (45_584 + part * (14_823 + part * 5_129 / 256) / 256) / 256;
    mantissa << (16 + (power >> 8)) >> 16
}

/// The probability that has these log-odds.
pub const fn squash(odds: i32) -> i32 {
    let size = odds.unsigned_abs() as usize;
    let lesser = if size < SQUASH.len() { SQUASH[size] as i32 } else { 0 };
    if odds < 0 { lesser } else { CERTAIN - lesser }
}

/// The log-odds of a probability.
pub fn stretch(chance: u16) -> i32 {
    STRETCH[usize::from(chance >> 4)].into()
}
