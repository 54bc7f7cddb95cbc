//! The versions of the level format, each with its key defaults and its rules.
//!
//! A released row never changes, and neither does a number in [`tuning`](crate::level::tuning). A
//! change that would alter a flight becomes a field of [`Rules`], so the uses of these fields are
//! the only places where formats differ.

use super::{Colours, Draft, Keyword, MedalMarks, ObjectKind, Rank, ShipKind, Theme};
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
    pub exhaust: bool,
    pub ships: &'static [ShipKind],
    /// For each crate that has to be delivered.
    pub marks: MedalMarks,
    /// One of each kind, in the order that a file lists them.
    pub objects: &'static [ObjectKind],
    pub themes: &'static [(&'static str, Theme)],
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the checksum covers everything that can affect a later tick.
    pub full_checksum: bool,
    /// The solver's substeps in a tick.
    pub substeps: u32,
    /// Whether the winch's controls choose among targets while the hook is stowed.
    pub hook_choice: bool,
}

const DEFAULTS_1: Defaults = Defaults {
    theme: Theme::Moss,
    gravity: vec2(0.0, 4.5),
    lives: 3,
    pilots: 1,
    fuel: 1.0,
    gun: true,
    exhaust: false,
    ships: &[ShipKind::Tug],
    marks: MedalMarks { time: 45.0, fuel: 20.0 },
    objects: ObjectKind::ALL.split_at(13).0,
    themes: Theme::WORDS.split_at(6).0,
};

static TABLE: [(Defaults, Rules); Format::ALL.len()] = [
    (DEFAULTS_1, Rules { full_checksum: false, substeps: 8, hook_choice: false }),
    (
        Defaults {
            objects: ObjectKind::ALL,
            themes: Theme::WORDS,
            exhaust: true,
            ships: &ShipKind::ALL,
            ..DEFAULTS_1
        },
        Rules { full_checksum: true, substeps: 4, hook_choice: true },
    ),
];

impl Format {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];
    pub const LATEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// The value of `format` in a file.
    pub fn number(self) -> u32 {
        self as u32
    }

    pub fn defaults(self) -> &'static Defaults {
        &TABLE[self as usize - 1].0
    }

    pub fn has_theme(self, theme: Theme) -> bool {
        self.defaults().themes.iter().any(|&(_, known)| known == theme)
    }

    /// Whether it has the settings and the keys of objects that came with format 2.
    pub fn has_later_settings(self) -> bool {
        self >= Self::Two
    }

    pub fn has_kind(self, kind: &ObjectKind) -> bool {
        self.defaults().objects.iter().any(|known| known.table() == kind.table())
    }

    /// The lowest format that can hold `draft`.
    pub fn lowest_for(draft: &Draft) -> Self {
        let is_unset = |rank: Rank| rank == Rank::Gold || draft.time_marks[rank as usize].is_none();
        let holds = |format: &Self| {
            format.has_theme(draft.theme)
                && (format.has_later_settings()
                    || draft.darkness == 0.0
                        && draft.exhaust.is_none()
                        && draft.ships.is_empty()
                        && draft.capacity.is_none()
                        && draft.colours == Colours::default()
                        && draft.music.is_empty()
                        && draft.difficulty.is_none()
                        && draft.translations.tags().next().is_none()
                        && Rank::ALL.into_iter().all(is_unset)
                        && draft.objects.iter().all(|it| it.kind.later_key().is_none()))
                && draft.objects.iter().all(|object| format.has_kind(&object.kind))
        };
        Self::ALL.into_iter().find(holds).unwrap_or(draft.format)
    }

    pub fn rules(self) -> Rules {
        TABLE[self as usize - 1].1
    }
}
