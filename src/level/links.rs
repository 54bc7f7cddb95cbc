//! The names that join keys and switches to what they work.

use std::collections::{BTreeMap, BTreeSet};

use super::{Object, Opens, Thing};
use crate::digest::digest;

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
        let names: BTreeSet<_> = objects.iter().filter_map(|it| it.thing.link()).collect();
        let mut spare = (0..).filter(|&n| COLOURS.get(n).is_none_or(|it| !names.contains(it)));
        let numbered = names.iter().map(|&name| {
            let number = COLOURS.iter().position(|&colour| colour == name).or_else(|| spare.next());
            (name, Link(number.unwrap_or_default()))
        });
        Self(numbered.collect())
    }

    /// The link that `thing` gives or answers to, if it is in this level.
    pub fn get(&self, thing: &Thing) -> Option<Link> {
        self.0.get(thing.link()?).copied()
    }

    /// One more than the highest number.
    pub fn span(&self) -> usize {
        self.0.values().map(|link| link.0 + 1).max().unwrap_or(0)
    }
}

impl Thing {
    /// The name of the link that it gives or answers to.
    pub fn link(&self) -> Option<&str> {
        match self {
            Self::Key { link } | Self::Switch { link, .. } => Some(link),
            Self::Gate(gate) => {
                matches!(gate.opens, Opens::Key | Opens::Switch).then_some(&gate.link)
            }
            Self::Blaster(blaster) => blaster.power.link(),
            Self::Rod(rod) => rod.power.link(),
            Self::Fan(fan) => fan.power.link(),
            Self::Magnet(magnet) => magnet.power.link(),
            _ => None,
        }
    }
}
