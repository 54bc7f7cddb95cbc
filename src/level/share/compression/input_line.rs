//! A line of an input file as numbers. It repeats what `sim::Inputs` knows of the format, since
//! that may change and this may not.

use super::history::FULL;

/// More than a day's ticks, and few enough for `Mixer::code_number`.
const MAX_TICKS: u32 = 1 << 30;

/// What one pilot holds.
#[derive(Clone, Default, PartialEq)]
pub struct Held {
    /// In hundredths.
    pub thrust: i32,
    /// In hundredths. Left is negative.
    pub turn: i32,
    /// The remaining words, each after a space. With both turns held, `right` is among them.
    pub others: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Line {
    pub ticks: u32,
    pub pilots: [Held; 2],
}

impl Line {
    /// `None` unless `write` would give back exactly `text`.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let line = str::from_utf8(text).ok()?.strip_suffix('\n')?;
        let (first, second) = line.split_once(" |").unwrap_or((line, ""));
        let (ticks, first) = first.split_at(first.find(' ').unwrap_or(first.len()));
        let ticks = ticks.parse().ok().filter(|&ticks| ticks <= MAX_TICKS)?;
        let (line, mut written) =
            (Self { ticks, pilots: [first, second].map(Held::parse) }, vec![]);
        line.write(&mut written);
        (written == text).then_some(line)
    }

    pub fn has_second_pilot(&self) -> bool {
        self.pilots[1] != Held::default()
    }

    pub fn write(&self, text: &mut Vec<u8>) {
        text.extend(self.ticks.to_string().bytes());
        self.pilots[0].write(text);
        if self.has_second_pilot() {
            text.extend(b" |");
            self.pilots[1].write(text);
        }
        text.push(b'\n');
    }
}

impl Held {
    fn parse(mut words: &str) -> Self {
        let thrust = take(&mut words, " thrust").unwrap_or(0);
        let left = take(&mut words, " left").map(|left| -left);
        let turn = left.or_else(|| take(&mut words, " right")).unwrap_or(0);
        Self { thrust, turn, others: words.into() }
    }

    /// Whether a control is held only in part.
    pub fn is_analogue(&self) -> bool {
        self.thrust % FULL != 0 || self.turn % FULL != 0
    }

    fn write(&self, text: &mut Vec<u8>) {
        let controls = [(" thrust", self.thrust), (" left", -self.turn), (" right", self.turn)];
        for (word, strength) in controls.into_iter().filter(|&(_, strength)| strength > 0) {
            text.extend(word.bytes());
            if strength < FULL {
                text.extend(format!(":0.{strength:02}").trim_end_matches('0').bytes());
            }
        }
        text.extend(&self.others);
    }
}

/// Takes `word` off the start of `words`, and returns its strength.
fn take(words: &mut &str, word: &str) -> Option<i32> {
    *words = words.strip_prefix(word)?;
    let Some(fraction) = words.strip_prefix(":0.") else { return Some(FULL) };
    let digits = fraction.bytes().take(2).take_while(u8::is_ascii_digit);
    *words = &fraction[digits.clone().count()..];
    Some(digits.zip([10, 1]).map(|(digit, worth)| i32::from(digit - b'0') * worth).sum())
}
