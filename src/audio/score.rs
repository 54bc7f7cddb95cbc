//! A score, with its instruments and its pitches as the synthesiser takes them.

use std::collections::BTreeMap;

use super::voice::{Layer, Strike};
use super::{Tune, gain_of};
use crate::level::music;
pub use crate::level::music::key;

pub struct Score {
    pub parts: Vec<Part>,
    pub notes: Vec<Note>,
    /// Seconds.
    pub length: f64,
    pub beat: f64,
}

pub struct Part {
    pub layers: Vec<Layer>,
    pub pan: f32,
    pub echo: f32,
}

pub struct Note {
    /// Seconds from the start.
    pub at: f64,
    pub part: usize,
    pub strike: Strike,
}

impl Score {
    /// `None` for silence.
    pub fn of(piece: &Tune) -> Option<Self> {
        let text = match piece {
            Tune::Silence => return None,
            Tune::Title => music::TITLE,
            Tune::Of(theme) => music::of_theme(*theme),
            Tune::Own(text) => text,
        };
        Self::played_on(music::Score::parse(text).ok()?, music::INSTRUMENTS)
    }

    pub fn played_on(score: music::Score, instruments: &str) -> Option<Self> {
        let instruments: BTreeMap<String, Vec<Layer>> = toml::from_str(instruments).ok()?;
        let part = |it: &music::Part| {
            Some(Part {
                layers: instruments.get(&it.instrument)?.clone(),
                pan: it.pan,
                echo: it.echo,
            })
        };
        let note = |&music::Note { at, part, key, stress, held }: &music::Note| {
            let gain = gain_of(score.parts[part].level) * stress;
            Note { at, part, strike: Strike { hertz: hertz(key), gain, held } }
        };
        let parts = score.parts.iter().map(part).collect::<Option<_>>()?;
        Some(Self {
            parts,
            notes: score.notes.iter().map(note).collect(),
            length: score.length,
            beat: score.beat,
        })
    }
}

pub fn hertz(key: i32) -> f32 {
    440.0 * libm::exp2f((key - 69) as f32 / 12.0)
}
