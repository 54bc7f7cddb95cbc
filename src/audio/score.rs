//! Parses a score, as `docs/sound.md` describes it, into notes sorted by time.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::voice::{Layer, Strike};
use super::{Tune, gain_of};
use crate::level::Theme;

macro_rules! music {
    ($name:literal) => {
        include_str!(concat!("../../resources/music/", $name, ".toml"))
    };
}

/// Each chord quality's root, third, fifth and seventh, in semitones above the root. A triad has
/// the octave in place of a seventh.
const QUALITIES: [(&str, [i32; 4]); 7] = [
    ("", [0, 4, 7, 12]),
    ("m", [0, 3, 7, 12]),
    ("7", [0, 4, 7, 10]),
    ("m7", [0, 3, 7, 10]),
    ("maj7", [0, 4, 7, 11]),
    ("sus2", [0, 2, 7, 12]),
    ("sus4", [0, 5, 7, 12]),
];
/// The gain of a soft hit, and of any note off the beat.
const SOFT: f32 = 0.45;
const OFF_BEAT: f32 = 0.85;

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    tempo: f64,
    beats: f64,
    steps: usize,
    parts: BTreeMap<String, Seat>,
    phrases: BTreeMap<String, String>,
    section: Vec<Section>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Seat {
    instrument: String,
    level: f32,
    pan: f32,
    echo: f32,
    octave: i32,
    lowest: Option<String>,
}

#[derive(Deserialize)]
struct Section {
    chords: String,
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

/// Pitches are MIDI keys: semitones, with middle C at 60.
#[derive(Clone, Copy)]
struct Chord {
    root: i32,
    intervals: [i32; 4],
}

impl Score {
    pub fn of(piece: Tune) -> Self {
        let text = match piece {
            Tune::Title => music!("title"),
            Tune::Of(Theme::Moss) => music!("moss"),
            Tune::Of(Theme::Sand) => music!("sand"),
            Tune::Of(Theme::Crystal) => music!("crystal"),
            Tune::Of(Theme::Magma) => music!("magma"),
            Tune::Of(Theme::Frost) => music!("frost"),
            Tune::Of(Theme::Sky) => music!("sky"),
            Tune::Of(Theme::Temple) => music!("temple"),
            Tune::Of(Theme::Clockwork) => music!("clockwork"),
        };
        Self::read(text, music!("instruments")).expect("the tests read every score")
    }

    pub fn read(text: &str, instruments: &str) -> Result<Self, String> {
        let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
        let instruments: BTreeMap<String, Vec<Layer>> =
            toml::from_str(instruments).map_err(|error| error.to_string())?;
        let part = |spec: &Seat| {
            let layers = instruments.get(&spec.instrument).cloned();
            let layers = layers.ok_or(format!("there is no instrument `{}`", spec.instrument))?;
            Ok(Part { layers, pan: spec.pan, echo: spec.echo })
        };
        let parts = file.parts.values().map(part).collect::<Result<_, String>>()?;
        let mut score = Self { parts, notes: Vec::new(), length: 0.0, beat: 60.0 / file.tempo };
        for (number, section) in (1..).zip(&file.section) {
            let within = |name, fault| format!("section {number}, `{name}`: {fault}");
            let chords = file.chords(&section.chords).map_err(|fault| within("chords", fault))?;
            for (name, line) in &section.lines {
                score.add(&file, name, line, &chords).map_err(|fault| within(name, fault))?;
            }
            score.length += chords.len() as f64 * file.step();
        }
        score.notes.sort_by(|a, b| a.at.total_cmp(&b.at));
        Ok(score)
    }

    /// Appends part `name`'s line as a section after the current end, repeated to fill `chords`.
    fn add(&mut self, file: &File, name: &str, line: &str, chords: &[Chord]) -> Result<(), String> {
        let mut parts = file.parts.iter().enumerate();
        let (part, (_, spec)) = parts.find(|(_, (key, _))| *key == name).ok_or("no such part")?;
        let lowest = key(spec.lowest.as_deref().unwrap_or("c4"))?;
        let line = file.grid(line)?;
        if !chords.len().is_multiple_of(line.len()) {
            return Err("its bars do not fit the section".to_owned());
        }
        let words = line.repeat(chords.len() / line.len());
        for (step, &word) in words.iter().enumerate() {
            let steps = 1 + words[step + 1..].iter().take_while(|&&next| next == "-").count();
            let held = (steps as f64 * file.step()) as f32;
            let beats = (step % file.steps) as f64 * file.beats / file.steps as f64;
            let stress = if beats.fract() == 0.0 { 1.0 } else { OFF_BEAT };
            let gain = gain_of(spec.level) * if word == "o" { SOFT } else { stress };
            for key in chords[step].keys(word, lowest)? {
                let strike = Strike { hertz: hertz(key + 12 * spec.octave), gain, held };
                self.notes.push(Note { at: self.length + step as f64 * file.step(), part, strike });
            }
        }
        Ok(())
    }
}

impl File {
    /// The length of a step, in seconds.
    fn step(&self) -> f64 {
        60.0 / self.tempo * self.beats / self.steps as f64
    }

    /// Expands a line to one word a step. A bar's words are spaced evenly, and `-` fills the gaps.
    fn grid<'a>(&'a self, line: &'a str) -> Result<Vec<&'a str>, String> {
        let phrase = |bar: &'a str| self.phrases.get(bar.trim()).map_or(bar, String::as_str);
        let mut grid = Vec::new();
        for bar in line.split('|').flat_map(|bar| phrase(bar).split('|')) {
            let words: Vec<_> = bar.split_whitespace().collect();
            if !self.steps.is_multiple_of(words.len()) {
                return Err(format!("`{}` does not divide {} steps", bar.trim(), self.steps));
            }
            for word in &words {
                grid.push(*word);
                grid.extend(std::iter::repeat_n("-", self.steps / words.len() - 1));
            }
        }
        Ok(grid)
    }

    /// The chord of each step.
    fn chords(&self, line: &str) -> Result<Vec<Chord>, String> {
        let mut chords = Vec::new();
        for word in self.grid(line)? {
            let chord = if word == "-" { chords.last().copied() } else { Chord::named(word) };
            chords.push(chord.ok_or_else(|| format!("`{word}` is no chord"))?);
        }
        Ok(chords)
    }
}

impl Chord {
    fn named(name: &str) -> Option<Self> {
        let (root, quality) = letter(name)?;
        Some(Self { root, intervals: QUALITIES.iter().find(|(word, _)| *word == quality)?.1 })
    }

    /// The keys that `word` plays over this chord, in a part whose lowest key is `lowest`.
    fn keys(self, word: &str, lowest: i32) -> Result<Vec<i32>, String> {
        let above = |key: i32| lowest + (key - lowest).rem_euclid(12);
        Ok(match (word, word.parse::<u8>()) {
            ("-" | ".", _) => Vec::new(),
            ("x" | "o", _) => vec![lowest],
            // All within one octave, so that each voice moves little from chord to chord.
            ("*", _) => {
                // A major seventh would clash with the root, so the root is left to the bass.
                let intervals = &self.intervals[usize::from(self.intervals[3] == 11)..];
                intervals.iter().filter(|&&up| up < 12).map(|up| above(self.root + up)).collect()
            }
            (_, Ok(degree @ 1..)) if (degree - 1) % 7 % 2 == 0 => {
                let (octaves, tone) = (i32::from(degree - 1) / 7, usize::from(degree - 1) % 7 / 2);
                vec![above(self.root) + 12 * octaves + self.intervals[tone]]
            }
            _ => vec![key(word)?],
        })
    }
}

/// Splits the leading letter and accidental off `name`, as semitones above C and the remainder.
fn letter(name: &str) -> Option<(i32, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_lowercase())? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The key of a note such as `f#4`.
pub fn key(name: &str) -> Result<i32, String> {
    let read = |(up, octave): (i32, &str)| Some(up + 12 * (1 + octave.parse::<i32>().ok()?));
    letter(name).and_then(read).ok_or_else(|| format!("`{name}` is no note"))
}

pub fn hertz(key: i32) -> f32 {
    440.0 * libm::exp2f((key - 69) as f32 / 12.0)
}
