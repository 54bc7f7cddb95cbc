//! How a kind of object describes its keys. The reader, the writer, the Tiled importer, and the
//! designer's inspector and handles all work from these descriptions.

use std::ops::RangeInclusive;

use super::keyword::Keyword;
use super::limits;
use super::pattern::Role;
use super::tuning::grapple;
use crate::geometry::Vec2;
use crate::terrain::Cell;

/// Text whose default can be a constant.
pub type Text = std::borrow::Cow<'static, str>;

/// A key of an object's table, and where its value is kept.
pub struct Field<'a> {
    pub key: &'static str,
    /// If false, a file may omit the key, which then takes its format's default.
    pub required: bool,
    /// Whether the key has any effect, given the other keys.
    pub applies: bool,
    pub slot: Slot<'a>,
}

pub enum Slot<'a> {
    Word(&'a mut dyn Choice),
    /// Tiles across.
    Width(&'a mut i32),
    /// Tiles across and down.
    Size(&'a mut [i32; 2]),
    Text(&'a mut String),
    Number(&'a mut f64, Scale),
    Count(&'a mut u32, RangeInclusive<u32>),
    /// A lower-case name. Empty means no link.
    Link {
        name: &'a mut String,
        may_be_none: bool,
    },
    /// Any text, so that a draft can hold an invalid pattern for the checks to report.
    Pattern(&'a mut String, Role),
    /// Offsets from the object's tile. A file stores absolute tiles.
    Path(&'a mut Vec<Cell>),
    Flag(&'a mut bool),
    /// A number whose default, the last field, depends on the other keys.
    Amount(&'a mut Option<f64>, Scale, f64),
    /// The same for two numbers.
    Pair(&'a mut Option<Vec2>, Scale, Vec2),
    /// A point of the map, from the top left corner of the object's tile. A file stores it absolute.
    Point(&'a mut Vec2),
    /// The same, for a point that has a default.
    End(&'a mut Option<Vec2>, Vec2),
    Points(&'a mut Vec<Vec2>, PointList),
    /// The names of one or two bodies.
    Names(&'a mut Vec<String>),
    List(&'a mut Vec<String>, ListOf),
}

/// What the words of a list stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListOf {
    Links,
    /// Names or kinds of cargo.
    Cargo,
}

impl ListOf {
    /// The words of a list as they are kept: trimmed, none empty, and links in lower case.
    pub fn tidy<'a>(self, words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let words = words.into_iter().map(str::trim).filter(|word| !word.is_empty());
        let tidy = |word: &str| if self == Self::Links { word.to_lowercase() } else { word.into() };
        words.map(tidy).take(limits::LIST).collect()
    }
}

/// What a list of points is.
#[derive(Clone, Copy, Debug)]
pub struct PointList {
    /// If false, they are about a body's origin, and turn with it. If true, each is as [`Slot::Point`].
    pub is_on_map: bool,
    /// Whether they are the corners of a polygon, and so at least three.
    pub is_ring: bool,
    pub most: usize,
}

/// A value that is one of a closed set of words.
pub trait Choice {
    fn words(&self) -> Vec<&'static str>;
    fn word(&self) -> &'static str;
    /// Sets the value from `word`, ignoring case. Returns whether the word is valid.
    fn choose(&mut self, word: &str) -> bool;
}

impl<T: Keyword + PartialEq> Choice for T {
    fn words(&self) -> Vec<&'static str> {
        T::WORDS.iter().map(|&(word, _)| word).collect()
    }

    fn word(&self) -> &'static str {
        let entry = T::WORDS.iter().find(|(_, meaning)| meaning == self);
        entry.expect("`words!` gives every variant a word").0
    }

    fn choose(&mut self, word: &str) -> bool {
        T::named(word).map(|meaning| *self = meaning).is_some()
    }
}

/// A key's range, and the designer's step within it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    pub range: RangeInclusive<f64>,
    pub step: f64,
}

pub const DEGREES: Scale = Scale { range: -360.0..=360.0, step: 15.0 };
pub const SECONDS: Scale = Scale { range: 0.0..=3600.0, step: 0.25 };
pub const SOME_SECONDS: Scale = Scale { range: 0.25..=3600.0, step: 0.25 };
/// Tiles a second.
pub const SPEED: Scale = Scale { range: 0.1..=60.0, step: 0.5 };
/// Tiles.
pub const RANGE: Scale = Scale { range: 1.0..=limits::MACHINE_SIDE as f64 / 2.0, step: 0.5 };
pub const CABLE: Scale = Scale { range: grapple::SHORTEST..=grapple::LONGEST, step: 0.5 };
/// Tiles/s².
pub const PUSH: Scale = Scale { range: 0.0..=limits::GRAVITY, step: 0.5 };
pub const PUSH_OR_PULL: Scale = Scale { range: -limits::GRAVITY..=limits::GRAVITY, step: 0.5 };

/// Ships.
pub const MASS: Scale = Scale { range: 0.001..=10_000.0, step: 0.1 };
/// A force, of which 4.5 is the empty tug's weight, or a torque.
pub const FORCE: Scale = Scale { range: 0.0..=1e7, step: 1.0 };
/// Tiles, of a body.
pub const LENGTH: Scale = Scale { range: 0.02..=limits::BODY_SIDE, step: 0.25 };
/// Tiles or degrees, or either a second.
pub const TRAVEL: Scale = Scale { range: -3600.0..=3600.0, step: 1.0 };

/// Square tiles of liquid a second.
pub const FLOW: Scale = Scale { range: 0.1..=100.0, step: 0.5 };
/// Tiles a second, of liquid.
pub const JET: Scale = Scale { range: 0.0..=30.0, step: 0.5 };

impl Slot<'_> {
    /// Takes the value of `other`, as far as it is of the same type and within this one's range.
    pub fn assign(self, other: Slot) {
        let within =
            |value: f64, scale: &Scale| value.clamp(*scale.range.start(), *scale.range.end());
        match (self, other) {
            (Self::Word(to), Slot::Word(from)) => _ = to.choose(from.word()),
            (Self::Width(to), Slot::Width(from)) => *to = *from,
            (Self::Size(to), Slot::Size(from)) => *to = *from,
            (Self::Text(to), Slot::Text(from)) | (Self::Pattern(to, _), Slot::Pattern(from, _)) => {
                to.clone_from(from)
            }
            (Self::Number(to, scale), Slot::Number(from, _)) => *to = within(*from, &scale),
            (Self::Count(to, range), Slot::Count(from, _)) => {
                *to = (*from).clamp(*range.start(), *range.end())
            }
            (Self::Link { name, may_be_none }, Slot::Link { name: from, .. })
                if may_be_none || !from.is_empty() =>
            {
                name.clone_from(from)
            }
            (Self::Flag(to), Slot::Flag(from)) => *to = *from,
            (Self::Amount(to, scale, _), Slot::Amount(from, ..)) => {
                *to = from.map(|value| within(value, &scale))
            }
            (Self::Pair(to, ..), Slot::Pair(from, ..)) => *to = *from,
            (Self::List(to, _), Slot::List(from, _)) => to.clone_from(from),
            _ => {}
        }
    }

    /// The points of the map that it holds.
    pub fn map_points(&mut self) -> &mut [Vec2] {
        match self {
            Self::Point(point) => std::slice::from_mut(point),
            Self::End(point, _) => point.as_mut_slice(),
            Self::Points(points, PointList { is_on_map: true, .. }) => points,
            _ => &mut [],
        }
    }
}

/// `point` to the nearest millionth of a tile. Points are kept so, which lets them move by whole
/// tiles and back, and be written and read, with no change.
pub fn rounded(point: Vec2) -> Vec2 {
    // Adding 0 turns −0 into 0.
    point.map(|along| (along * 1e6).round() / 1e6 + 0.0)
}

impl<'a> Field<'a> {
    pub fn required(key: &'static str, slot: Slot<'a>) -> Self {
        Self { key, required: true, applies: true, slot }
    }

    pub fn optional(key: &'static str, slot: Slot<'a>) -> Self {
        Self { required: false, ..Self::required(key, slot) }
    }

    pub fn number(key: &'static str, number: &'a mut f64, scale: Scale) -> Self {
        Self::optional(key, Slot::Number(number, scale))
    }

    pub fn amount(
        key: &'static str,
        number: &'a mut Option<f64>,
        scale: Scale,
        default: f64,
    ) -> Self {
        Self::optional(key, Slot::Amount(number, scale, default))
    }

    /// A link's name, which may not be empty.
    pub fn link(name: &'a mut Text) -> Self {
        Self::required("link", Slot::Link { name: name.to_mut(), may_be_none: false })
    }

    /// A link's name, which is empty for none.
    pub fn optional_link(key: &'static str, name: &'a mut Text) -> Self {
        Self::optional(key, Slot::Link { name: name.to_mut(), may_be_none: true })
    }

    pub fn when(self, applies: bool) -> Self {
        Self { applies, ..self }
    }
}
