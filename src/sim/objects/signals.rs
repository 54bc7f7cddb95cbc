//! The state of the links that join keys and switches to machines.

use crate::determinism::digest::digest;
use crate::level::{Link, Runs, Wiring};

/// The sources that currently activate one link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signal {
    pub key: bool,
    pub switch: bool,
}

/// The signal of each link, by its number.
#[derive(Clone, Debug, Default)]
pub struct Signals(pub(super) Vec<Signal>);

digest!(struct Signal { key, switch });
digest!(struct Signals { 0 });

impl Signals {
    pub fn of(&self, link: Link) -> Signal {
        self.0[link.0]
    }

    pub fn is_live(&self, link: Link) -> bool {
        self.of(link) != Signal::default()
    }

    pub fn powers(&self, wiring: Wiring) -> bool {
        wiring.is_none_or(|(link, runs)| self.is_live(link) == (runs == Runs::With))
    }
}
