//! Predicts text byte by byte: TOML's keys and values, and the words of hints.

use std::collections::BTreeMap;

use super::coder::Coder;
use super::mixer::{Decision, Mixer, Settings, combine, hash};

/// The part of a line that the next byte is in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Field {
    #[default]
    Key,
    Value,
    Quoted,
}

#[derive(Clone)]
pub struct TextModel {
    mixer: Mixer<12>,
    /// The last eight bytes, with the newest lowest.
    recent: u64,
    field: Field,
    /// The hashes of this word and of the one before.
    words: [u32; 2],
    /// The hashes of this line's key and of the one before.
    keys: [u32; 2],
    /// The hash of the last `[table]` line.
    table: u32,
    /// The hashes of this line so far, and of the same with each number as one zero.
    prefix: u32,
    shape: u32,
    line: Vec<u8>,
    /// The last line that had each key.
    lines: BTreeMap<u32, Vec<u8>>,
}

impl TextModel {
    pub fn new() -> Self {
        let settings =
            Settings { table_bits: 20, weight_sets: 6, first_weight: 4000, rate_shift: 17 };
        Self {
            mixer: Mixer::new(settings),
            recent: 0,
            field: Field::Key,
            words: [0; 2],
            keys: [0; 2],
            table: 0,
            prefix: 0,
            shape: 0,
            line: Vec::new(),
            lines: BTreeMap::new(),
        }
    }

    pub fn code(&mut self, coder: &mut Coder, byte: u8) -> Option<u8> {
        let contexts = self.contexts();
        let mut node = 1;
        for place in (0..8).rev() {
            let weight_set = 2 * self.field as usize + usize::from(place < 4);
            let decision = Decision { node, weight_set, prior: 0 };
            let bit = self.mixer.code(coder, byte >> place & 1 == 1, &contexts, decision)?;
            node = node << 1 | u32::from(bit);
        }
        self.push(node as u8);
        Some(node as u8)
    }

    /// Codes `line`, which has no line feed, and where it ends.
    pub fn code_line(&mut self, coder: &mut Coder, line: &[u8]) -> Option<Vec<u8>> {
        let mut coded = Vec::new();
        loop {
            match self.code(coder, line.get(coded.len()).copied().unwrap_or(b'\n'))? {
                b'\n' => return Some(coded),
                byte => coded.push(byte),
            }
        }
    }

    fn contexts(&self) -> [u32; 12] {
        let last = |bytes: u32| {
            let kept = self.recent & ((1 << (8 * bytes)) - 1);
            combine(kept as u32, (kept >> 32) as u32)
        };
        let [key, last_key] = self.keys;
        let above = self.lines.get(&key).and_then(|line| line.get(self.line.len()));
        let (field, above) = (self.field as u32, above.copied().unwrap_or(0).into());
        [
            field,
            combine(last(1), field),
            last(2),
            last(3),
            last(4),
            last(6),
            combine(self.words[0], field),
            hash([self.words[0], self.words[1], last(1)]),
            hash([self.table, last_key, self.prefix]),
            hash([self.table, last_key, self.shape]),
            self.shape,
            hash([above, self.shape]),
        ]
    }

    fn push(&mut self, byte: u8) {
        let was_digit = (self.recent as u8).is_ascii_digit();
        self.recent = self.recent << 8 | u64::from(byte);
        self.line.push(byte);
        self.prefix = combine(self.prefix, byte.into());
        if !(byte.is_ascii_digit() && was_digit) {
            self.shape =
                combine(self.shape, if byte.is_ascii_digit() { b'0' } else { byte }.into());
        }
        if byte.is_ascii_alphabetic() || !byte.is_ascii() {
            self.words[0] = combine(self.words[0], byte.to_ascii_lowercase().into());
        } else if self.words[0] != 0 {
            self.words = [0, self.words[0]];
        }
        match (self.field, byte) {
            (_, b'\n') => self.end_line(),
            (Field::Key, b'=') => (self.field, self.keys[0]) = (Field::Value, self.prefix),
            (Field::Value, b'"') => self.field = Field::Quoted,
            (Field::Quoted, b'"') => self.field = Field::Value,
            _ => {}
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if line.starts_with(b"[") {
            self.table = self.prefix;
        }
        if self.field == Field::Key {
            self.keys = [0, self.shape];
        } else {
            self.lines.insert(self.keys[0], line);
            self.keys = [0, self.keys[0]];
        }
        (self.field, self.prefix, self.shape) = (Field::Key, 0, 0);
    }
}
