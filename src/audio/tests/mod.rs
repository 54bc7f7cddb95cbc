//! The samples themselves.

mod events;
mod mix;
mod music;
mod place;
mod tape;

use super::{Sound, Tune, bank};
use crate::level::{Keyword, Links, Object, ObjectKind, Theme};
use crate::sim::Machinery;

fn themes() -> impl Iterator<Item = Theme> {
    Theme::WORDS.iter().map(|&(_, theme)| theme)
}

fn pieces() -> impl Iterator<Item = Tune> {
    themes().map(Tune::Of).chain([Tune::Title])
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

/// In decibels from full scale.
fn power(samples: &[f32]) -> f32 {
    let sum: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * libm::log10(sum / samples.len() as f64) as f32
}

/// The sharpest bend in the waveform, which is what a click is.
fn kink(samples: &[f32]) -> f32 {
    samples.windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs()).fold(0.0, f32::max)
}

#[test]
fn no_effect_clips_or_clicks_at_its_ends_or_its_seam() {
    let recipes = bank::recipes();
    let objects: Vec<_> =
        ObjectKind::ALL.iter().map(|kind| Object::new([0, 0], kind.clone())).collect();
    let fields = Machinery::of(&objects, &Links::of(&objects)).fields;
    let hums: Vec<_> = fields.iter().map(|field| Sound::hum(field.table)).collect();
    for sound in Sound::NAMED.iter().chain(&hums) {
        assert!(recipes.contains_key(sound), "{sound:?} is not in sounds.toml");
        let samples = recipes[sound].samples();
        let (head, tail) = (&samples[..2], &samples[samples.len() - 2..]);
        assert!(samples.iter().all(|sample| sample.abs() < 1.0), "{sound:?}: {}", peak(&samples));
        if recipes[sound].period.is_some() {
            assert!(kink(&[tail, head].concat()) <= kink(&samples), "{sound:?}");
        } else {
            assert!(head[0].abs().max(tail[1].abs()) < 0.01, "{sound:?}: {head:?} {tail:?}");
            assert!(samples.len() < 4 * bank::RATE, "{sound:?}");
        }
    }
}
