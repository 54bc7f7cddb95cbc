//! The number that fixes a run's caverns, waves and shops.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Edition;
use crate::determinism::hash;
use crate::determinism::random::Random;
use crate::i18n::Message;
use crate::platform::clock;

/// The most digits that always fit an integer in a TOML file.
const MAX_DIGITS: usize = 18;
const DAY_SECONDS: u64 = 86_400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(u64);

impl Seed {
    pub fn fresh() -> Self {
        Self::from_bytes(&clock::unix_time().as_nanos().to_le_bytes())
    }

    /// The daily seed: the same worldwide, from one midnight UTC to the next.
    pub fn of_the_day(unix_time: Duration) -> Self {
        let day = unix_time.as_secs() / DAY_SECONDS;
        Self::from_bytes(&day.to_le_bytes())
    }

    /// Parses a number as itself and hashes any other text. Only letters and digits count, in
    /// either case, so a seed survives being quoted, spaced out or put at the end of a sentence.
    pub fn typed(text: &str) -> Option<Self> {
        let text: String = text.to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
        let number = text.parse().ok().filter(|_| text.len() <= MAX_DIGITS);
        (!text.is_empty()).then(|| number.map_or_else(|| Self::from_bytes(text.as_bytes()), Self))
    }

    /// Reads a seed that a player gave, with its edition if it has the mark of [`Self::code`]. A marked seed may
    /// be anywhere in `text`, such as a friend's line or a link.
    pub fn read(text: &str) -> Result<(Self, Option<Edition>), Message> {
        let (edition, seed) = match marked_in(text) {
            Some((mark, digits)) => {
                (Some(Edition::try_from(mark).map_err(|_| "seed-newer")?), Self::typed(&digits))
            }
            None => (None, Self::typed(text)),
        };
        Ok((seed.ok_or("seed-empty")?, edition))
    }

    /// The seed as a player reads and sends it. One of edition 1 has no mark.
    pub fn code(self, edition: Edition) -> String {
        match edition {
            Edition::One => self.to_string(),
            Edition::Two => format!("E2-{self}"),
        }
    }

    pub fn number(self) -> u64 {
        self.0
    }

    /// A separate random stream for each `purpose` and depth, so that the player's choices in one
    /// cannot affect another.
    pub(super) fn random(self, depth: u32, purpose: &str) -> Random {
        let place = self.0.to_le_bytes().into_iter().chain(depth.to_le_bytes());
        Random::new(hash::fnv(place.chain(purpose.bytes())))
    }

    /// Hashes to nine digits, few enough to read aloud.
    fn from_bytes(bytes: &[u8]) -> Self {
        Self(100_000_000 + Random::new(hash::fnv(bytes.iter().copied())).below(900_000_000) as u64)
    }
}

/// The edition's number and the seed's digits, of the first mark from `E2` to `E9` that has a number after it.
fn marked_in(text: &str) -> Option<(u32, String)> {
    let words: Vec<_> =
        text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is_number = |word: &&str| word.bytes().all(|it| it.is_ascii_digit());
    let mark = |word: &str| match word.as_bytes() {
        [b'e' | b'E', digit @ b'2'..=b'9'] => Some(u32::from(digit - b'0')),
        _ => None,
    };
    match &words[..] {
        // Alone, it may be spaced out in any way.
        [first, rest @ ..] if !rest.is_empty() && rest.iter().all(is_number) => {
            Some((mark(first)?, rest.concat()))
        }
        _ => words
            .array_windows()
            .filter(|[_, next]| is_number(next))
            .find_map(|&[word, next]| Some((mark(word)?, next.into()))),
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
