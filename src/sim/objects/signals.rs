//! The state of the links that join keys, switches and logic to machines.

use crate::determinism::digest::digest;
use crate::level::{Link, Runs, Wiring};

/// The sources that currently activate one link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signal {
    pub key: bool,
    pub switch: bool,
    pub(super) logic: bool,
    /// On for good, by a ring, a target or an exit.
    pub(super) latched: bool,
}

impl Signal {
    pub fn opens_key_gate(self) -> bool {
        self.key || self.logic || self.latched
    }

    pub fn opens_switch_gate(self) -> bool {
        self.switch || self.logic || self.latched
    }
}

/// The signal of each link, by its number.
#[derive(Clone, Debug, Default)]
pub struct Signals(pub(super) Vec<Signal>);

digest!(struct Signal { key, switch, logic, latched });
digest!(struct Signals { 0 });

impl Signals {
    pub fn of(&self, link: Link) -> Signal {
        self.0[link.0]
    }

    pub fn is_live(&self, link: Link) -> bool {
        self.of(link) != Signal::default()
    }

    pub(in crate::sim) fn latch(&mut self, link: Option<Link>) {
        link.into_iter().for_each(|link| self.0[link.0].latched = true);
    }

    pub fn powers(&self, wiring: Wiring) -> bool {
        wiring.is_none_or(|(link, runs)| self.is_live(link) == (runs == Runs::With))
    }
}
