//! What each version of the level format means: the defaults of its keys, and the rules that it
//! flies by.
//!
//! A released row never changes, and neither does a number in [`tuning`](crate::tuning). Work that
//! would change a flight becomes a field of [`Rules`], so the uses of these fields are all the
//! places where formats differ.

use super::{Marks, Theme, Thing};
use crate::geometry::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    One = 1,
    Two = 2,
}

/// The values of the keys that a file leaves out.
pub struct Defaults {
    pub theme: Theme,
    /// Tiles/s².
    pub gravity: Vec2,
    pub lives: u32,
    pub pilots: usize,
    pub fuel: f64,
    pub gun: bool,
    /// For each crate that has to be delivered.
    pub marks: Marks,
    /// One of each kind, in the order that a file lists them.
    pub objects: &'static [Thing],
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the checksum covers all that can bear on a later tick.
    pub full_checksum: bool,
}

const DEFAULTS_1: Defaults = Defaults {
    theme: Theme::Moss,
    gravity: vec2(0.0, 4.5),
    lives: 3,
    pilots: 1,
    fuel: 1.0,
    gun: true,
    marks: Marks { time: 45.0, fuel: 20.0 },
    objects: &Thing::KINDS,
};

static TABLE: [(Defaults, Rules); Format::ALL.len()] =
    [(DEFAULTS_1, Rules { full_checksum: false }), (DEFAULTS_1, Rules { full_checksum: true })];

impl Format {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// As a file gives it.
    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn defaults(self) -> &'static Defaults {
        &TABLE[self as usize - 1].0
    }

    pub fn rules(self) -> Rules {
        TABLE[self as usize - 1].1
    }
}
