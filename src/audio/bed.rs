//! A theme's ambient bed: steady sounds, and others that come at random, so that it never repeats.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::gain_of;
use super::polyphony::Polyphony;
use super::score::{hertz, key};
use super::stream::Generator;
use super::voice::{BLOCK, Layer, Strike};
use crate::determinism::random::Random;
use crate::level::{Keyword, Theme};

/// How far from the middle a burst may be, and the gain of the most distant one.
const MAX_PAN: f64 = 0.8;
const DISTANT_GAIN: f64 = 0.45;

pub struct Bed {
    sources: Vec<Source>,
    pub(super) voices: Polyphony,
    random: Random,
}

/// One thing that is heard in a bed. `docs/contributors/sound.md` describes each field.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Recipe {
    level: f32,
    every: Option<[f64; 2]>,
    burst: usize,
    pace: [f64; 2],
    notes: String,
    spread: f32,
    pan: Option<f32>,
    layers: Vec<Layer>,
}

struct Source {
    recipe: Recipe,
    /// The recipe's notes, in hertz.
    pitches: Vec<f32>,
    /// Seconds until the next strike.
    wait: f64,
    /// The strikes left in the current burst, and where they come from.
    strikes_left: usize,
    pan: f32,
    gain: f32,
}

impl Bed {
    pub fn new(theme: Theme, seed: u64) -> Self {
        let beds: BTreeMap<String, Vec<Recipe>> =
            toml::from_str(include_str!("../../resources/music/beds.toml"))
                .expect("the tests play every bed");
        let bed = beds.into_iter().find(|(name, _)| Theme::named(name) == Some(theme));
        let (_, recipes) = bed.expect("the tests play every bed");
        let mut random = Random::new(seed);
        let sources = recipes.into_iter().map(|recipe| Source::new(recipe, &mut random)).collect();
        Self { sources, voices: Polyphony::new(), random }
    }
}

impl Generator for Bed {
    fn next_block(&mut self, dt: f64) -> [[f32; 2]; BLOCK] {
        for source in &mut self.sources {
            source.wait -= dt * BLOCK as f64;
            if source.wait <= 0.0 {
                let strike = source.strike(&mut self.random);
                self.voices.start(&source.recipe.layers, strike, source.pan, 0.0);
            }
        }
        let [left, right, _] = self.voices.next_block(dt as f32);
        std::array::from_fn(|i| [left[i], right[i]])
    }
}

impl Source {
    fn new(recipe: Recipe, random: &mut Random) -> Self {
        let pitch = |word| hertz(key(word).expect("the tests play every bed"));
        Self {
            pitches: recipe.notes.split_whitespace().map(pitch).collect(),
            wait: recipe.every.map_or(0.0, |[_, longest]| longest * random.share()),
            strikes_left: 0,
            pan: recipe.pan.unwrap_or(0.0),
            gain: 1.0,
            recipe,
        }
    }

    /// Draws the strike that is due, and the wait for the next.
    fn strike(&mut self, random: &mut Random) -> Strike {
        let Recipe { level, every, burst, pace, spread, pan, .. } = self.recipe;
        if self.strikes_left == 0 {
            self.strikes_left = 1 + burst / 2 + random.below(burst.div_ceil(2).max(1));
            if every.is_some() && pan.is_none() {
                self.pan = random.within(-MAX_PAN..MAX_PAN) as f32;
                self.gain = random.within(DISTANT_GAIN..1.0) as f32;
            }
        }
        self.strikes_left -= 1;
        let gap = if self.strikes_left > 0 { Some(pace) } else { every };
        self.wait += gap.map_or(f64::INFINITY, |[least, most]| random.within(least..most));

        let note = match self.pitches.len() {
            0 => 1.0,
            count => self.pitches[random.below(count)],
        };
        let detune = libm::exp2f(spread * random.within(-1.0..1.0) as f32 / 12.0);
        Strike { hertz: note * detune, gain: gain_of(level) * self.gain, held: f32::INFINITY }
    }
}
