//! Turns the recipe of each effect into samples.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use serde::Deserialize;

use super::score::{hertz, key};
use super::voice::{Layer, Strike, Voice};
use super::{Sound, gain_of};
use crate::level::ObjectKind;

/// Samples a second.
pub const RATE: usize = 44_100;
/// A loop settles for this many samples before it is recorded, and its ends overlap by this many.
const SETTLING: usize = RATE / 2;
const OVERLAP: usize = RATE / 50;
/// Samples over which the ear gathers loudness.
const EARFUL: usize = RATE / 20;
/// Hertz. What is lower counts for less, as it does in the ear and on a small speaker.
const LOWEST_HEARD: f32 = 120.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Decibels from full scale, as [`loudness`] measures it.
    level: f32,
    /// Seconds, for a sound that is held.
    #[serde(rename = "loop")]
    pub period: Option<f32>,
    /// A tune, with a word each `pace` seconds. With none, the layers' pitches are hertz.
    notes: Option<String>,
    #[serde(default)]
    pace: f32,
    layers: Vec<Layer>,
}

pub fn recipes() -> BTreeMap<Sound, Recipe> {
    #[derive(Deserialize)]
    struct File {
        hum: BTreeMap<String, Recipe>,
        #[serde(flatten)]
        named: BTreeMap<Sound, Recipe>,
    }
    let File { mut hum, named } = toml::from_str(include_str!("../../resources/sounds.toml"))
        .expect("the tests play every sound");
    let tables = ObjectKind::ALL.iter().map(ObjectKind::table);
    tables.filter_map(|table| Some((Sound::Hum(table), hum.remove(table)?))).chain(named).collect()
}

impl Recipe {
    pub fn is_tune(&self) -> bool {
        self.notes.is_some()
    }

    pub fn samples(&self) -> Vec<f32> {
        let mut samples = match self.period {
            Some(period) => self.looped((period * RATE as f32) as usize),
            None => self.record(usize::MAX),
        };
        let gain = gain_of(self.level - loudness(&samples));
        samples.iter_mut().for_each(|sample| *sample *= gain);
        samples
    }

    fn looped(&self, period: usize) -> Vec<f32> {
        let mut samples = self.record(SETTLING + period + OVERLAP).split_off(SETTLING);
        let beyond = samples.split_off(period);
        for (index, (head, tail)) in samples.iter_mut().zip(&beyond[..OVERLAP]).enumerate() {
            *head = tail + (*head - tail) * index as f32 / OVERLAP as f32;
        }
        samples
    }

    /// Until every voice has ended, or there are `enough` samples.
    fn record(&self, enough: usize) -> Vec<f32> {
        let pitch = |word| hertz(key(word).expect("the tests play every sound"));
        let tune = self.notes.as_ref().map_or(vec![(0, 1.0)], |notes| {
            let words = notes.split_whitespace().enumerate().filter(|&(_, word)| word != ".");
            words.map(|(step, word)| (step, pitch(word))).collect()
        });
        let mut samples = Vec::new();
        for (step, hertz) in tune {
            for (seed, &layer) in (0..).zip(&self.layers) {
                let strike = Strike { hertz, gain: 1.0, held: self.pace };
                let mut voice = Voice::new(layer, strike, seed);
                let mut at = (step as f32 * self.pace * RATE as f32) as usize;
                while !voice.has_ended && at < enough {
                    let block = voice.next_block(1.0 / RATE as f32);
                    samples.resize(samples.len().max(at + block.len()), 0.0);
                    samples[at..].iter_mut().zip(block).for_each(|(sum, sample)| *sum += sample);
                    at += block.len();
                }
            }
        }
        samples
    }
}

/// The power of the loudest twentieth of a second, in decibels from full scale.
pub fn loudness(samples: &[f32]) -> f32 {
    let mut bass = 0.0;
    let power = |sample: &f32| {
        bass += (sample - bass) * (TAU * LOWEST_HEARD / RATE as f32);
        (sample - bass) * (sample - bass)
    };
    let powers: Vec<_> = samples.iter().map(power).collect();
    let most = powers.chunks(EARFUL).map(|chunk| chunk.iter().sum()).fold(0.0, f32::max);
    10.0 * libm::log10f(most / EARFUL as f32)
}
