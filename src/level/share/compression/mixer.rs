//! Context mixing, as in PAQ: each context predicts a decision from what followed it before, and
//! a weighted sum of their log-odds, which learns as it goes, drives the coder.

use super::coder::{CERTAIN, Coder};
use super::logistic::{squash, stretch};

const EVEN: u16 = 1 << 15;
/// A weight of 1.
const UNIT: i32 = 1 << 16;
const MAX_WEIGHT: i32 = 8 * UNIT;
/// A slot's recent decisions stay below this: a leading 1, then up to six of them.
const HISTORIES: usize = 128;
/// The input, in log-odds, whose weight is a bias.
const BIAS: i32 = 256;

/// A probability that averages its first 255 decisions, and then lets old ones fade.
#[derive(Clone, Copy)]
struct Estimate {
    chance: u16,
    count: u8,
}

impl Estimate {
    fn learn(&mut self, bit: bool) {
        let error = i32::from(bit) * (CERTAIN - 1) - i32::from(self.chance);
        self.chance = (i32::from(self.chance) + 2 * error / (2 * i32::from(self.count) + 3)) as u16;
        self.count = self.count.saturating_add(1);
    }
}

/// What has followed one context.
#[derive(Clone, Copy)]
struct Slot {
    /// Tells apart the contexts that share its place in the table.
    check: u8,
    history: u8,
    estimate: Estimate,
}

impl Slot {
    const NEW: Self = Self { check: 0, history: 1, estimate: Estimate { chance: EVEN, count: 0 } };

    fn learn(&mut self, bit: bool) {
        let longer = self.history << 1 | u8::from(bit);
        self.history = if usize::from(longer) < HISTORIES { longer } else { longer & 63 | 64 };
        self.estimate.learn(bit);
    }
}

pub struct Settings {
    pub table_bits: u32,
    pub weight_sets: usize,
    /// The first weight of each context's two inputs, in 65,536ths.
    pub first_weight: i32,
    /// Weights move by input × error, shifted down by this.
    pub rate_shift: u32,
}

/// One yes-or-no question about the next symbol.
#[derive(Clone, Copy, Default)]
pub struct Decision {
    /// Tells it from the other questions in the same contexts.
    pub node: u32,
    pub weight_set: usize,
    /// The log-odds that another model gives.
    pub prior: i32,
}

#[derive(Clone)]
pub struct Mixer<const CONTEXTS: usize> {
    slots: Vec<Slot>,
    /// For each context, what has followed each history.
    by_history: Vec<[Estimate; HISTORIES]>,
    /// In each set: two for each context, then those of the prior and the bias.
    weights: Vec<([[i32; 2]; CONTEXTS], [i32; 2])>,
    rate_shift: u32,
}

impl<const CONTEXTS: usize> Mixer<CONTEXTS> {
    pub fn new(settings: Settings) -> Self {
        let by_history = std::array::from_fn(|history| {
            let (length, ones) = (history.max(1).ilog2(), history.max(1).count_ones() - 1);
            Estimate {
                chance: (CERTAIN as u32 * (2 * ones + 1) / (2 * length + 2)) as u16,
                count: 4,
            }
        });
        Self {
            slots: vec![Slot::NEW; 1 << settings.table_bits],
            by_history: vec![by_history; CONTEXTS],
            weights: vec![
                ([[settings.first_weight; 2]; CONTEXTS], [UNIT, 0]);
                settings.weight_sets
            ],
            rate_shift: settings.rate_shift,
        }
    }

    /// As `Coder::code`, with the odds that `contexts` give.
    pub fn code(
        &mut self,
        coder: &mut Coder,
        bit: bool,
        contexts: &[u32; CONTEXTS],
        decision: Decision,
    ) -> Option<bool> {
        let (mut places, mut inputs) = ([0; CONTEXTS], [[0; 2]; CONTEXTS]);
        for index in 0..CONTEXTS {
            let key = combine(combine(index as u32, contexts[index]), decision.node);
            places[index] = (key >> 8) as usize & (self.slots.len() - 1);
            let slot = &mut self.slots[places[index]];
            if slot.check != key as u8 {
                *slot = Slot { check: key as u8, ..Slot::NEW };
            }
            if slot.estimate.count > 0 {
                let learnt = self.by_history[index][usize::from(slot.history)];
                inputs[index] = [stretch(slot.estimate.chance), stretch(learnt.chance)];
            }
        }
        let (weights, others) = &mut self.weights[decision.weight_set];
        let other_inputs = [decision.prior, BIAS];
        let sum = dot(weights.as_flattened(), inputs.as_flattened()) + dot(others, &other_inputs);
        let chance = squash((sum / i64::from(UNIT)) as i32);
        let bit = coder.code(bit, chance)?;

        let error = i32::from(bit) * CERTAIN - chance;
        train(weights.as_flattened_mut(), inputs.as_flattened(), error, self.rate_shift);
        train(others, &other_inputs, error, self.rate_shift);
        for (place, by_history) in places.into_iter().zip(&mut self.by_history) {
            let slot = &mut self.slots[place];
            by_history[usize::from(slot.history)].learn(bit);
            slot.learn(bit);
        }
        Some(bit)
    }

    /// Codes a number below 2³¹ − 1 in Elias gamma, with the first set of weights.
    pub fn code_number(
        &mut self,
        coder: &mut Coder,
        number: u32,
        contexts: &[u32; CONTEXTS],
    ) -> Option<u32> {
        let mut code =
            |bit, node| self.code(coder, bit, contexts, Decision { node, ..Decision::default() });
        let (number, mut length) = (number + 1, 0);
        while length < 30 && code(number.ilog2() > length, length)? {
            length += 1;
        }
        let number = (0..length).rev().try_fold(1, |known: u32, place| {
            Some(known << 1 | u32::from(code(number >> place & 1 == 1, known << 5 | length)?))
        })?;
        Some(number - 1)
    }
}

fn dot(weights: &[i32], inputs: &[i32]) -> i64 {
    let mut sum = 0;
    for (&weight, &input) in weights.iter().zip(inputs) {
        sum += i64::from(weight) * i64::from(input);
    }
    sum
}

fn train(weights: &mut [i32], inputs: &[i32], error: i32, rate_shift: u32) {
    for (weight, input) in weights.iter_mut().zip(inputs) {
        let step = (input * error + (1 << (rate_shift - 1))) >> rate_shift;
        *weight = (*weight + step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}

/// The hash of a context that is `hash` followed by `value`.
pub fn combine(hash: u32, value: u32) -> u32 {
    let mixed = (hash.wrapping_add(1).wrapping_mul(0x2c1b_3c6d) ^ value).wrapping_mul(0x9e37_79b1);
    mixed ^ mixed >> 15
}

pub fn hash<const LENGTH: usize>(values: [u32; LENGTH]) -> u32 {
    values.into_iter().fold(0, combine)
}
