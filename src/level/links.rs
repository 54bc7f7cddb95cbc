//! The names that join keys, switches and logic to the machines they control.

use std::collections::{BTreeMap, BTreeSet};

use super::keyword::words;
use super::schema::{Field, Slot, Text};
use super::{Object, ObjectKind};
use crate::determinism::digest::digest;

/// Link names that are also colours. Such a link is always drawn in that colour.
const COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];

/// A link of one level. The number chooses its colour and its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link(pub usize);

digest!(struct Link { 0 });

/// Every link of a level, by name.
pub struct Links<'a>(BTreeMap<&'a str, Link>);

impl<'a> Links<'a> {
    /// Other names take the remaining colours, in alphabetical order of name.
    pub fn of(objects: &'a [Object]) -> Self {
        let of = |it: &'a Object| it.kind.link().into_iter().chain(it.kind.inputs());
        let names: BTreeSet<_> = objects.iter().flat_map(of).collect();
        let mut spare = (0..).filter(|&n| COLOURS.get(n).is_none_or(|it| !names.contains(it)));
        let numbered = names.iter().map(|&name| {
            let number = COLOURS.iter().position(|&colour| colour == name).or_else(|| spare.next());
            (name, Link(number.unwrap_or_default()))
        });
        Self(numbered.collect())
    }

    /// The link that `kind` drives or is driven by, if it is in this level.
    pub fn get(&self, kind: &ObjectKind) -> Option<Link> {
        self.find(kind.link()?)
    }

    pub fn find(&self, name: &str) -> Option<Link> {
        self.0.get(name).copied()
    }

    /// A name that is not in use: a colour, while there is one.
    pub fn unused(&self) -> String {
        let numbered = (1..).map(|number: u32| format!("link-{number}"));
        let mut names = COLOURS.into_iter().map(String::from).chain(numbered);
        names.find(|name| self.find(name).is_none()).unwrap_or_default()
    }

    /// The links that are in use, by name.
    pub fn named(&self) -> impl Iterator<Item = (&'a str, Link)> {
        self.0.iter().map(|(&name, &link)| (name, link))
    }

    /// One more than the highest number.
    pub fn span(&self) -> usize {
        self.0.values().map(|link| link.0 + 1).max().unwrap_or(0)
    }
}

/// A link's name, unless it is empty.
pub fn named(link: &str) -> Option<&str> {
    (!link.is_empty()).then_some(link)
}

pub const DEFAULT_LINK: Text = Text::Borrowed("red");

/// The link that controls a machine, if any, and whether it turns the machine on or off.
pub type Wiring = Option<(Link, Runs)>;

words!(Runs { With = "with", Without = "without" });

/// When a machine runs. A link is on once its key is taken, and while its switch is pressed.
#[derive(Clone, Debug, PartialEq)]
pub struct Power {
    /// Empty for a machine that always runs.
    pub link: Text,
    pub runs: Runs,
}

impl Power {
    pub(super) const DEFAULT: Self = Self { link: Text::Borrowed(""), runs: Runs::With };

    pub(super) fn fields(&mut self) -> [Field<'_>; 2] {
        let is_linked = self.link().is_some();
        [
            Field::optional_link("link", &mut self.link),
            Field::optional("runs", Slot::Word(&mut self.runs)).when(is_linked),
        ]
    }

    pub fn link(&self) -> Option<&str> {
        named(&self.link)
    }
}
