//! The names that join keys and switches to what they work.

use std::collections::{BTreeMap, BTreeSet};

use super::keyword::words;
use super::schema::{Field, Slot, Text};
use super::{Object, ObjectKind};
use crate::determinism::digest::digest;

/// The names that are also colours. A link with one of them is always shown in it.
const COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];

/// A link of one level. The number chooses its colour and its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(pub usize);

digest!(struct Link { 0 });

/// Every link of a level, by name.
pub struct Links<'a>(BTreeMap<&'a str, Link>);

impl<'a> Links<'a> {
    /// Names that are no colour take the colours that are left, in alphabetical order.
    pub fn of(objects: &'a [Object]) -> Self {
        let names: BTreeSet<_> = objects.iter().filter_map(|it| it.kind.link()).collect();
        let mut spare = (0..).filter(|&n| COLOURS.get(n).is_none_or(|it| !names.contains(it)));
        let numbered = names.iter().map(|&name| {
            let number = COLOURS.iter().position(|&colour| colour == name).or_else(|| spare.next());
            (name, Link(number.unwrap_or_default()))
        });
        Self(numbered.collect())
    }

    /// The link that `kind` gives or answers to, if it is in this level.
    pub fn get(&self, kind: &ObjectKind) -> Option<Link> {
        self.0.get(kind.link()?).copied()
    }

    /// One more than the highest number.
    pub fn span(&self) -> usize {
        self.0.values().map(|link| link.0 + 1).max().unwrap_or(0)
    }
}

pub const DEFAULT_LINK: Text = Text::Borrowed("red");

words!(Runs { With = "with", Without = "without" });

/// When a machine works. A link is live once its key is taken, and while its switch is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Power {
    /// With none, it always does.
    pub link: Text,
    pub runs: Runs,
}

impl Power {
    pub(super) const DEFAULT: Self = Self { link: Text::Borrowed(""), runs: Runs::With };

    pub(super) fn fields(&mut self) -> [Field<'_>; 2] {
        let is_linked = self.link().is_some();
        [
            Field::optional("link", Slot::Link { name: self.link.to_mut(), may_be_none: true }),
            Field::optional("runs", Slot::Word(&mut self.runs)).when(is_linked),
        ]
    }

    /// The link that it answers to, if any.
    pub fn link(&self) -> Option<&str> {
        (!self.link.is_empty()).then_some(&self.link)
    }
}
