//! Frozen versions of the generator and of the rules of a run. Within an edition, a seed always gives the
//! same caverns.

use serde::{Deserialize, Serialize};

use super::cavern::{edition_1, edition_2};
use super::{Seed, Way};
use crate::level::Level;
use crate::platform::{JobControl, Task};

/// The default applies to files and commands that name no edition, so it must stay `One`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Edition {
    #[default]
    One = 1,
    Two = 2,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
    /// The edition for new runs.
    pub const LATEST: Self = Self::Two;

    /// How many caverns a run may choose between at `depth`.
    pub fn way_count(self, seed: Seed, depth: u32) -> usize {
        match self {
            Self::One => 1,
            Self::Two => Way::all(seed, depth).len(),
        }
    }
}

impl TryFrom<u32> for Edition {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|&it| it as u32 == number);
        found.ok_or_else(|| format!("this version has no edition {number}"))
    }
}

impl From<Edition> for u32 {
    fn from(edition: Edition) -> Self {
        edition as Self
    }
}

/// The making of one cavern.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Generate {
    pub edition: Edition,
    pub seed: Seed,
    pub depth: u32,
    /// Which of the ways to that depth, from 0. Edition 1 has one.
    pub way: usize,
}

impl Generate {
    pub fn cavern(self) -> Level {
        match self.edition {
            Edition::One => edition_1::generate(self.seed.number(), self.depth),
            Edition::Two => edition_2::generate(self.seed, self.depth, self.way),
        }
    }
}

impl Task for Generate {
    type Output = Level;

    fn run(self, _: &JobControl) -> Level {
        self.cavern()
    }
}
