//! Two small neural networks, which give the odds of each next turn and thrust as a mixture of
//! logistic distributions.
//!
//! `share-weights.bin` holds the rows of the turn network's three layers and then the thrust network's,
//! as little-endian `i16` in 4,096ths. They were fitted by maximum likelihood to the autopilot's
//! flights through generated caverns and `tests/trials`, and to none through a built-in level.

use std::array::from_fn;

use super::history::{Evidence, FEATURES, TERMS};
use super::logistic::{exp2, squash};

/// The units of the hidden layers. The last of each is a constant, and has no weights.
const FIRST: usize = 48;
const SECOND: usize = 32;
const COMPONENTS: usize = 4;
/// For each component: its log weight, its log steepness, and a factor for each term.
const OUTPUTS: usize = 2 + TERMS;
const WEIGHTS: usize =
    FEATURES * (FIRST - 1) + FIRST * (SECOND - 1) + SECOND * COMPONENTS * OUTPUTS;
/// Each term counts for this many eighths.
const TERM_SCALES: [i32; TERMS] = [4, 4, 2, 1, 1, 1, 1];
/// A unit's value of 1.
const ONE: i32 = 256;
/// Keeps the sums and products of units within `i32`.
const MAX_UNIT: i32 = 64 * ONE;

static FILE: &[u8; 2 * 2 * WEIGHTS] = include_bytes!("../../../../resources/share-weights.bin");

#[derive(Clone, Copy)]
pub enum Control {
    Turn,
    Thrust,
}

/// One logistic distribution.
struct Component {
    /// Of a total of about 65,536.
    weight: i64,
    /// In 256ths of a control's hundredth.
    mean: i64,
    /// Log-odds for each hundredth, in 65,536ths.
    steepness: i64,
}

pub struct Distribution([Component; COMPONENTS]);

impl Distribution {
    /// The sum of the masses of all values is no more than this.
    pub const TOTAL: i64 = 1 << 32;

    pub fn predict(control: Control, evidence: &Evidence) -> Self {
        let mut rows = &FILE.as_chunks().0[control as usize * WEIGHTS..];
        let first: [_; FIRST] = hidden_layer(&mut rows, &evidence.features);
        let second: [_; SECOND] = hidden_layer(&mut rows, &first);
        let outputs: [[_; OUTPUTS]; COMPONENTS] =
            from_fn(|_| from_fn(|_| unit(&mut rows, &second)));
        let weights = outputs.map(|[log_weight, ..]| exp2(log_weight.clamp(-12 * ONE, 12 * ONE)));
        let total: i64 = weights.iter().sum();
        Self(from_fn(|index| {
            let [_, log_steepness, factors @ ..] = outputs[index];
            let terms = (0..TERMS).map(|at| factors[at] * evidence.terms[at] * TERM_SCALES[at]);
            // The last component is for a control that is let go.
            let start = if index < COMPONENTS - 1 { evidence.previous } else { 0 };
            Component {
                weight: (weights[index] << 16) / total,
                mean: (start * ONE + terms.sum::<i32>() / 8).into(),
                steepness: exp2(log_steepness.clamp(-7 * ONE, 5 * ONE)),
            }
        }))
    }

    /// The mass of all values less than `value`.
    pub fn below(&self, value: i32) -> i64 {
        let edge = i64::from(value * ONE - ONE / 2);
        let mass = |it: &Component| {
            it.weight * i64::from(squash((((edge - it.mean) * it.steepness) >> 16) as i32))
        };
        self.0.iter().map(mass).sum()
    }
}

fn hidden_layer<const UNITS: usize>(rows: &mut &[[u8; 2]], inputs: &[i32]) -> [i32; UNITS] {
    from_fn(|index| if index < UNITS - 1 { unit(rows, inputs).max(0) } else { ONE })
}

/// The sum of `inputs`, weighted by the next of `rows`.
fn unit(rows: &mut &[[u8; 2]], inputs: &[i32]) -> i32 {
    let (row, rest) = rows.split_at(inputs.len());
    *rows = rest;
    let mut sum = 0;
    for (&weight, &input) in row.iter().zip(inputs) {
        sum += i64::from(i16::from_le_bytes(weight)) * i64::from(input);
    }
    (((sum + 2048) >> 12) as i32).clamp(-MAX_UNIT, MAX_UNIT)
}
