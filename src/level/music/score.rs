//! Parses a score, as `docs/authors/music.md` describes it, into notes sorted by time.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::INSTRUMENTS;
use crate::i18n::Message;
use crate::i18n::spelling::{quoted, unknown_word};
use crate::level::limits;

/// Decibels, of one part.
const LOUDEST: f32 = -6.0;
/// MIDI's.
const KEYS: RangeInclusive<i32> = 0..=127;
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

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    pub instrument: String,
    /// Decibels.
    pub level: f32,
    pub pan: f32,
    pub echo: f32,
    octave: i32,
    lowest: Option<String>,
}

impl Default for Part {
    fn default() -> Self {
        Self {
            instrument: String::new(),
            level: -22.0,
            pan: 0.0,
            echo: 0.0,
            octave: 0,
            lowest: None,
        }
    }
}

pub struct Note {
    /// Seconds from the start.
    pub at: f64,
    pub part: usize,
    pub key: i32,
    /// A factor on its part's level.
    pub stress: f32,
    /// Seconds.
    pub held: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    tempo: f64,
    beats: f64,
    steps: usize,
    parts: BTreeMap<String, Part>,
    #[serde(default)]
    phrases: BTreeMap<String, String>,
    section: Vec<Section>,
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
    pub fn parse(text: &str) -> Result<Self, Message> {
        if text.len() > limits::SCORE_KIBIBYTES << 10 {
            return Err(too_long());
        }
        let file: File = toml::from_str(text).map_err(|error: toml::de::Error| {
            let before = text.get(..error.span().unwrap_or_default().start).unwrap_or_default();
            let line = before.matches('\n').count() + 1;
            Message::new("score-unreadable").with("line", line).with("cause", error.message())
        })?;
        file.check()?;
        let parts = file.parts.values().cloned().collect();
        let mut score = Self { parts, notes: Vec::new(), length: 0.0, beat: 60.0 / file.tempo };
        let mut steps = 0;
        for (number, section) in (1_u32..).zip(&file.section) {
            let within = |name, cause: Message| {
                Message::new("score-fault")
                    .with("number", number)
                    .with("name", quoted(name))
                    .with("cause", cause)
            };
            let chords = file.chords(&section.chords).map_err(|fault| within("chords", fault))?;
            for (name, line) in &section.lines {
                score.add(&file, name, line, &chords).map_err(|fault| within(name, fault))?;
            }
            (score.length, steps) =
                (score.length + chords.len() as f64 * file.step(), steps + chords.len());
            if steps.max(score.notes.len()) > limits::SCORE_STEPS {
                return Err(too_long());
            }
        }
        score.notes.sort_by(|a, b| a.at.total_cmp(&b.at));
        Ok(score)
    }

    /// Appends part `name`'s line as a section after the current end, repeated to fill `chords`.
    fn add(
        &mut self,
        file: &File,
        name: &str,
        line: &str,
        chords: &[Chord],
    ) -> Result<(), Message> {
        let mut parts = file.parts.iter().enumerate();
        let (part, (_, spec)) = parts.find(|(_, (key, _))| *key == name).ok_or("score-no-part")?;
        let lowest = key(spec.lowest.as_deref().unwrap_or("c4"))?;
        let line = file.grid(line)?;
        if !chords.len().is_multiple_of(line.len()) {
            return Err("score-bars-misfit".into());
        }
        let words = line.repeat(chords.len() / line.len());
        for (step, &word) in words.iter().enumerate().filter(|&(_, &word)| word != "-") {
            let steps = 1 + words[step + 1..].iter().take_while(|&&next| next == "-").count();
            let (at, held) =
                (self.length + step as f64 * file.step(), (steps as f64 * file.step()) as f32);
            let beats = (step % file.steps) as f64 * file.beats / file.steps as f64;
            let stress = if beats.fract() == 0.0 { 1.0 } else { OFF_BEAT };
            let stress = if word == "o" { SOFT } else { stress };
            for key in chords[step].keys(word, lowest)? {
                let key = Some(key + 12 * spec.octave).filter(|key| KEYS.contains(key));
                self.notes.push(Note {
                    at,
                    part,
                    key: key.ok_or_else(|| no_note(word))?,
                    stress,
                    held,
                });
            }
        }
        Ok(())
    }
}

impl File {
    /// Refuses what could not be played, or would be painful to hear.
    fn check(&self) -> Result<(), Message> {
        static NAMES: LazyLock<toml::Table> =
            LazyLock::new(|| INSTRUMENTS.parse().expect("the tests play them"));
        let own = [
            ("tempo", self.tempo, 20.0..=400.0),
            ("beats", self.beats, 1.0..=16.0),
            ("steps", self.steps as f64, 1.0..=96.0),
            ("parts", self.parts.len() as f64, 1.0..=limits::SCORE_PARTS as f64),
            ("section", self.section.len() as f64, 1.0..=1000.0),
        ];
        let of_parts = self.parts.values().flat_map(|it| {
            [
                ("level", it.level.into(), -60.0..=LOUDEST.into()),
                ("pan", it.pan.into(), -1.0..=1.0),
                ("echo", it.echo.into(), 0.0..=1.0),
                ("octave", it.octave.into(), -4.0..=4.0),
            ]
        });
        if let Some((key, _, range)) =
            own.into_iter().chain(of_parts).find(|it| !it.2.contains(&it.1))
        {
            let message = Message::new("score-range")
                .with("key", key)
                .with("least", range.start().to_string());
            return Err(message.with("most", range.end().to_string()));
        }
        let unknown = self.parts.values().find(|it| !NAMES.contains_key(&it.instrument));
        let names = || NAMES.keys().map(String::as_str).collect::<Vec<_>>();
        unknown.map_or(Ok(()), |it| Err(unknown_word(&it.instrument, &names())))
    }

    /// The length of a step, in seconds.
    fn step(&self) -> f64 {
        60.0 / self.tempo * self.beats / self.steps as f64
    }

    /// Expands a line to one word a step. A bar's words are spaced evenly, and `-` fills the gaps.
    fn grid<'a>(&'a self, line: &'a str) -> Result<Vec<&'a str>, Message> {
        let phrase = |bar: &'a str| self.phrases.get(bar.trim()).map_or(bar, String::as_str);
        let mut grid = Vec::new();
        for bar in line.split('|').flat_map(|bar| phrase(bar).split('|')) {
            let words: Vec<_> = bar.split_whitespace().collect();
            if !self.steps.is_multiple_of(words.len()) {
                return Err(Message::new("score-bar-uneven")
                    .with("bar", quoted(bar.trim()))
                    .with("count", self.steps));
            }
            if grid.len() > limits::SCORE_STEPS {
                return Err(too_long());
            }
            for word in &words {
                grid.push(*word);
                grid.extend(std::iter::repeat_n("-", self.steps / words.len() - 1));
            }
        }
        Ok(grid)
    }

    /// The chord of each step.
    fn chords(&self, line: &str) -> Result<Vec<Chord>, Message> {
        let mut chords = Vec::new();
        for word in self.grid(line)? {
            let chord = if word == "-" { chords.last().copied() } else { Chord::named(word) };
            chords.push(
                chord.ok_or_else(|| Message::new("score-no-chord").with("word", quoted(word)))?,
            );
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
    fn keys(self, word: &str, lowest: i32) -> Result<Vec<i32>, Message> {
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
pub fn key(name: &str) -> Result<i32, Message> {
    let read =
        |(up, octave): (i32, &str)| Some(up + 12 * (1 + i32::from(octave.parse::<i8>().ok()?)));
    letter(name).and_then(read).ok_or_else(|| no_note(name))
}

fn no_note(word: &str) -> Message {
    Message::new("score-no-note").with("word", quoted(word))
}

fn too_long() -> Message {
    Message::new("score-too-long")
        .with("limit", limits::SCORE_KIBIBYTES)
        .with("count", limits::SCORE_STEPS)
}
