//! The language that drives a blaster: pairs such as `100, x` and `loop 2, 5`, in whole milliseconds.
//!
//! Loops are never unrolled. Any step of the unrolled form can be found by its index, so a position
//! is one number, however deep and long the loops are.

mod fire_rate;
mod parse;
mod preset;
mod run;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use parse::mirrored;
pub use preset::Preset;
pub use run::{Emitter, Program, Round};

use super::keyword::words;
use crate::determinism::digest::digest;
use crate::i18n::Message;

words!(
    /// What a bullet does to what it hits, and the letter that fires it.
    Shot {
        /// Damages the hull.
        Plain = "x",
        /// Does more damage, and shoves.
        Heavy = "h",
        /// Drains the tank.
        Leech = "f",
        /// Cuts the cable.
        Cutter = "c",
        /// Explodes.
        Bomb = "b"
    }
);

words!(
    /// Which of a blaster's three patterns a text is, and its key.
    Role { Spawn = "spawn", Rotation = "rotation", Speed = "speed" }
);

/// An error in a pattern, and its byte range in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternError {
    pub message: Message,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Instruction {
    Fire(Shot),
    /// Degrees.
    Turn(f64),
    /// Tiles a second.
    Speed(f64),
    Delay,
    Sync,
}

digest!(as number: Shot);
digest!(enum Instruction { 0: Fire(shot), 1: Turn(degrees), 2: Speed(speed), 3: Delay, 4: Sync });

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pair {
    Step {
        /// Milliseconds before the instruction.
        wait: u32,
        instruction: Instruction,
    },
    /// The pairs from this index up to the loop run again.
    Loop { first: usize },
}

/// A pattern that takes some time, or has no pairs at all.
#[derive(Clone, Debug, Default, PartialEq)]
struct Pattern {
    pairs: Vec<Pair>,
    /// For each pair, how many steps have run when it is done. This and `period` saturate, far
    /// beyond what a flight can reach.
    ends: Vec<u64>,
    /// The total wait, in milliseconds.
    period: u64,
}

impl Pattern {
    /// Step `number` of the pattern, unrolled and repeated without end.
    fn step(&self, number: u64) -> Option<(u32, Instruction)> {
        let mut number = number % self.ends.last()?;
        loop {
            let index = self.ends.partition_point(|&end| end <= number);
            match self.pairs[index] {
                Pair::Step { wait, instruction } => return Some((wait, instruction)),
                Pair::Loop { first } => {
                    let (start, end) = (self.steps_before(first), self.steps_before(index));
                    number = start + (number - end) % (end - start);
                }
            }
        }
    }

    fn steps_before(&self, pair: usize) -> u64 {
        pair.checked_sub(1).map_or(0, |last| self.ends[last])
    }
}
