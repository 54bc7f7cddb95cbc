//! Renders each effect's recipe to samples.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use serde::Deserialize;

use super::score::{hertz, key};
use super::voice::{Layer, Strike, Voice};
use super::{Sound, gain_of};
use crate::level::ObjectKind;

/// Samples a second.
pub const RATE: usize = 44_100;
/// The samples skipped while a loop settles, and the length of the crossfade between its ends.
const SETTLING: usize = RATE / 2;
const OVERLAP: usize = RATE / 50;
/// The window over which loudness is measured, in samples.
const LOUDNESS_WINDOW: usize = RATE / 20;
/// The high-pass cutoff for loudness, in hertz. The ear and small speakers lose lower frequencies.
const LOUDNESS_CUTOFF: f32 = 120.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Decibels from full scale, as [`loudness`] measures it.
    level: f32,
    /// The loop length of a held sound, in seconds.
    #[serde(rename = "loop")]
    pub period: Option<f32>,
    /// A tune, with one note every `pace` seconds. Without one, the layers' pitches are in hertz.
    notes: Option<String>,
    #[serde(default)]
    pace: f32,
    layers: Vec<Layer>,
    /// Layers that are played once under a tune, with pitches in hertz.
    #[serde(default)]
    backing: Vec<Layer>,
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
    tables.filter_map(|table| Some((Sound::hum(table), hum.remove(table)?))).chain(named).collect()
}

impl Recipe {
    pub fn is_tune(&self) -> bool {
        self.notes.is_some()
    }

    pub fn samples(&self) -> Vec<f32> {
        let mut samples = match self.period {
            Some(period) => self.looped((period * RATE as f32) as usize),
            None => self.render(usize::MAX),
        };
        let gain = gain_of(self.level - loudness(&samples));
        samples.iter_mut().for_each(|sample| *sample *= gain);
        samples
    }

    fn looped(&self, period: usize) -> Vec<f32> {
        let mut samples = self.render(SETTLING + period + OVERLAP).split_off(SETTLING);
        let beyond = samples.split_off(period);
        for (index, (head, tail)) in samples.iter_mut().zip(&beyond[..OVERLAP]).enumerate() {
            *head = tail + (*head - tail) * index as f32 / OVERLAP as f32;
        }
        samples
    }

    /// Renders until every voice has ended, or there are at least `limit` samples.
    fn render(&self, limit: usize) -> Vec<f32> {
        let pitch = |word| hertz(key(word).expect("the tests play every sound"));
        let tune = self.notes.as_ref().map_or(vec![(0, 1.0)], |notes| {
            let words = notes.split_whitespace().enumerate().filter(|&(_, word)| word != ".");
            words.map(|(step, word)| (step, pitch(word))).collect()
        });
        let mut samples = Vec::new();
        let notes = tune.into_iter().map(|(step, hertz)| (step, hertz, &self.layers));
        for (step, hertz, layers) in notes.chain([(0, 1.0, &self.backing)]) {
            for (seed, &layer) in (0..).zip(layers) {
                let strike = Strike { hertz, gain: 1.0, held: self.pace };
                let mut voice = Voice::new(layer, strike, seed);
                let mut at = (step as f32 * self.pace * RATE as f32) as usize;
                while !voice.has_ended && at < limit {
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
        bass += (sample - bass) * (TAU * LOUDNESS_CUTOFF / RATE as f32);
        (sample - bass) * (sample - bass)
    };
    let powers: Vec<_> = samples.iter().map(power).collect();
    let peak = powers.chunks(LOUDNESS_WINDOW).map(|chunk| chunk.iter().sum()).fold(0.0, f32::max);
    10.0 * libm::log10f(peak / LOUDNESS_WINDOW as f32)
}
