//! Frozen versions of the generator. Within an edition, a seed always gives the same caverns.

use serde::{Deserialize, Serialize};

use super::cavern;
use crate::level::Level;
use crate::platform::{JobControl, Task};

/// The default applies to files and commands that name no edition, so it must stay `One`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Edition {
    #[default]
    One = 1,
}

impl Edition {
    /// The edition for new runs.
    pub const LATEST: Self = Self::One;

    pub fn cavern(self, seed: u64, depth: u32) -> Level {
        match self {
            Self::One => cavern::generate(seed, depth),
        }
    }
}

impl TryFrom<u32> for Edition {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1 => Ok(Self::One),
            _ => Err(format!("this version has no edition {number}")),
        }
    }
}

impl From<Edition> for u32 {
    fn from(edition: Edition) -> Self {
        edition as Self
    }
}

/// The making of one cavern.
#[derive(Clone)]
pub struct Generate {
    pub edition: Edition,
    pub seed: u64,
    pub depth: u32,
}

impl Task for Generate {
    type Output = Level;

    fn run(self, _: &JobControl) -> Level {
        self.edition.cavern(self.seed, self.depth)
    }
}
