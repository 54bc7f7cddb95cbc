//! The versions of the level format, each with its key defaults and its rules.
//!
//! A released row never changes, and neither does a number in [`tuning`](crate::level::tuning). A
//! change that would alter a flight becomes a field of [`Rules`], so the uses of these fields are
//! the only places where formats differ.

use super::{MedalMarks, Object, ObjectKind, Theme};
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
    pub marks: MedalMarks,
    /// One of each kind, in the order that a file lists them.
    pub objects: &'static [ObjectKind],
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the checksum covers everything that can affect a later tick.
    pub full_checksum: bool,
}

const DEFAULTS_1: Defaults = Defaults {
    theme: Theme::Moss,
    gravity: vec2(0.0, 4.5),
    lives: 3,
    pilots: 1,
    fuel: 1.0,
    gun: true,
    marks: MedalMarks { time: 45.0, fuel: 20.0 },
    objects: ObjectKind::ALL.split_at(13).0,
};

static TABLE: [(Defaults, Rules); Format::ALL.len()] = [
    (DEFAULTS_1, Rules { full_checksum: false }),
    (Defaults { objects: ObjectKind::ALL, ..DEFAULTS_1 }, Rules { full_checksum: true }),
];

impl Format {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The value of `format` in a file.
    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn defaults(self) -> &'static Defaults {
        &TABLE[self as usize - 1].0
    }

    /// The first format from this one on that has all these kinds of object.
    pub fn raised_for(self, objects: &[Object]) -> Self {
        let has_all = |format: &Self| {
            let kinds = format.defaults().objects;
            objects.iter().all(|it| kinds.iter().any(|kind| kind.table() == it.kind.table()))
        };
        Self::ALL.into_iter().filter(|&format| format >= self).find(has_all).unwrap_or(self)
    }

    pub fn rules(self) -> Rules {
        TABLE[self as usize - 1].1
    }
}
