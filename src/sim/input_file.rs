//! A whole flight's inputs, and the text file that holds them.

use std::fmt;

use super::input::TickInputs;
use super::{Action, Input};
use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::spelling::unknown_word;
use crate::i18n::text_file::within_limit;
use crate::level::limits;

/// An error message, and the part of the text that it refers to.
type LineError<'a> = (Message, &'a str);

/// The inputs of every pilot for a number of ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    runs: Vec<(u32, TickInputs)>,
    pilots: usize,
}

impl Inputs {
    /// Reads an input file: on each line a count of ticks, then the actions held during them.
    ///
    /// # Errors
    /// Reports the first error in the text.
    pub fn parse(text: &str) -> Result<Self, Report> {
        within_limit(text.len())?;
        let (mut inputs, mut total) = (Self::default(), 0);
        for line in text.trim_start_matches('\u{FEFF}').split(['\n', '\r']) {
            let line = line.split('#').next().unwrap_or_default().trim();
            if !line.is_empty() {
                inputs.add(line, &mut total).map_err(|(message, part)| {
                    let start = part.as_ptr().addr() - text.as_ptr().addr();
                    Report::new(
                        text,
                        vec![Problem::error(message).spanning(start..start + part.len())],
                    )
                })?;
            }
        }
        Ok(inputs)
    }

    /// What each pilot holds, tick by tick.
    pub fn ticks(&self) -> impl Iterator<Item = &[Input]> {
        self.runs.iter().flat_map(|(ticks, crew)| std::iter::repeat_n(&crew[..], *ticks as usize))
    }

    /// Adds one tick.
    pub(crate) fn push(&mut self, held: &[Input]) {
        let crew: TickInputs =
            std::array::from_fn(|pilot| held.get(pilot).copied().unwrap_or_default());
        self.pilots = self.pilots.max(active_pilots(&crew));
        match self.runs.last_mut() {
            Some((ticks, last)) if *last == crew => *ticks += 1,
            _ => self.runs.push((1, crew)),
        }
    }

    /// How many pilots the inputs need: the 1-based number of the last that holds anything.
    pub(crate) fn pilots(&self) -> usize {
        self.pilots
    }

    fn add<'a>(&mut self, line: &'a str, total: &mut u32) -> Result<(), LineError<'a>> {
        let (count, rest) =
            line.split_at(line.find(|c: char| c.is_whitespace() || c == '|').unwrap_or(line.len()));
        if has_thousands_mark(line) {
            return Err((Message::new("inputs-thousands"), count));
        }
        let ticks = count.parse::<f64>().ok().filter(|ticks| *ticks >= 0.0 && ticks.fract() == 0.0);
        let ticks = ticks.ok_or((Message::new("inputs-no-count"), count))? as u32;
        *total = total.saturating_add(ticks);
        if *total > limits::FLIGHT_TICKS {
            return Err((
                Message::new("inputs-too-long").with("limit", limits::FLIGHT_TICKS),
                count,
            ));
        }
        let mut crew = TickInputs::default();
        for (pilot, words) in rest.split('|').enumerate() {
            let too_many =
                || (Message::new("inputs-too-many-pilots").with("limit", limits::PILOTS), words);
            let input = crew.get_mut(pilot).ok_or_else(too_many)?;
            for word in words.split_whitespace() {
                let (action, strength) = action(word)?;
                *input = input.with_strength(action, strength);
                self.pilots = self.pilots.max(pilot + 1);
            }
        }
        self.runs.push((ticks, crew));
        Ok(())
    }
}

/// The text of an input file.
impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (ticks, crew) in &self.runs {
            write!(f, "{ticks}")?;
            for (pilot, input) in crew[..active_pilots(crew)].iter().enumerate() {
                f.write_str(if pilot > 0 { " |" } else { "" })?;
                for (action, word) in Action::WORDS {
                    match input.strength(action) {
                        0.0 => {}
                        1.0 => write!(f, " {word}")?,
                        strength => write!(f, " {word}:{strength}")?,
                    }
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Whether `line` begins with a count such as `1.000`, which may be one tick or a thousand.
fn has_thousands_mark(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let group =
        rest.strip_prefix(['.', ',', '\'', '_', ' ', '\u{A0}', '\u{202F}']).unwrap_or_default();
    (1..=3).contains(&(line.len() - rest.len()))
        && group.bytes().take_while(u8::is_ascii_digit).count() == 3
}

fn active_pilots(crew: &TickInputs) -> usize {
    crew.iter().rposition(|&input| input != Input::default()).map_or(0, |last| last + 1)
}

fn action(word: &str) -> Result<(Action, f64), LineError<'_>> {
    let (name, strength) =
        word.split_once(':').map_or((word, None), |(name, rest)| (name, Some(rest)));
    let known = Action::WORDS.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
    let (action, _) =
        known.ok_or_else(|| (unknown_word(name, &Action::WORDS.map(|(_, word)| word)), name))?;
    match strength {
        None => Ok((action, 1.0)),
        Some(_) if !action.takes_strength() => Err((Message::new("inputs-no-strength"), word)),
        Some(text) => {
            let strength = text.parse().ok().filter(|strength| (0.0..=1.0).contains(strength));
            Ok((action, strength.ok_or((Message::new("inputs-bad-strength"), word))?))
        }
    }
}
