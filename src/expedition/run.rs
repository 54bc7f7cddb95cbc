//! What a crew carries from one cavern to the next.

use serde::{Deserialize, Serialize};

use super::content::{ITEMS, Upgrade};
use super::{Edition, Generate, Seed};
use crate::level::{Level, limits};
use crate::platform::Job;
use crate::sim::Upgrades;

const LIVES: u32 = 3;
/// The value of a full hull, and of a full defence.
pub const WHOLE: u32 = 100;
/// The value of these pickups, in ore and in defence.
pub(super) const NUGGET: u32 = 5;
pub(super) const DEFENCE_WRENCH: u32 = 10;
/// Far deeper than any real run. The cap keeps arithmetic on depth from overflowing.
const MAX_DEPTH: u32 = 9999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub seed: Seed,
    pub edition: Edition,
    pub pilots: usize,
    /// The depth of the current or next cavern, from 1.
    pub depth: u32,
    pub lives: u32,
    /// One for each pilot.
    pub hulls: Vec<u32>,
    pub defence: u32,
    pub ore: u32,
    /// Upgrade ids, one for each copy. Ids from a later version are kept but have no effect.
    pub items: Vec<String>,

    /// The shop before that cavern: its offers, those sold, and the number of restocks.
    pub stock: Vec<String>,
    pub sold: Vec<String>,
    pub restocks: u32,

    pub score: u32,
    pub ticks: u32,
    pub crates: u32,
    pub downed: u32,
    pub guardians: u32,
    /// The total ore earned.
    pub mined: u32,
    /// Whether an assist was ever on.
    pub assisted: bool,
}

impl Default for Run {
    /// A file that names no edition predates editions.
    fn default() -> Self {
        Self { edition: Edition::default(), ..Self::new(Seed::default(), 1) }
    }
}

impl Run {
    /// Starts generating the cavern at `depth` in the background.
    pub fn generate(&self, depth: u32) -> Job<Level> {
        Job::start(Generate { edition: self.edition, seed: self.seed.number(), depth })
    }

    pub fn new(seed: Seed, pilots: usize) -> Self {
        let pilots = pilots.clamp(1, limits::PILOTS);
        Self {
            seed,
            edition: Edition::LATEST,
            pilots,
            depth: 1,
            lives: LIVES,
            hulls: vec![WHOLE; pilots],
            defence: WHOLE,
            ore: 0,
            items: Vec::new(),
            stock: Vec::new(),
            sold: Vec::new(),
            restocks: 0,
            score: 0,
            ticks: 0,
            crates: 0,
            downed: 0,
            guardians: 0,
            mined: 0,
            assisted: false,
        }
    }

    pub fn copies(&self, item: &Upgrade) -> u32 {
        (self.items.iter().filter(|id| **id == item.id).count() as u32).min(item.most)
    }

    /// Each upgrade owned, with its number of copies.
    pub fn fitted(&self) -> impl Iterator<Item = (&'static Upgrade, u32)> {
        ITEMS.all.iter().map(|item| (item, self.copies(item))).filter(|&(_, copies)| copies > 0)
    }

    pub fn upgrades(&self) -> Upgrades {
        let copies = self.fitted().flat_map(|(item, copies)| (0..copies).map(move |_| item));
        let changes = copies.flat_map(|item| &item.changes);
        changes.fold(Upgrades::default(), |upgrades, (&stat, &change)| upgrades.with(stat, change))
    }

    pub(super) fn earn(&mut self, ore: u32) {
        (self.ore, self.mined) = (self.ore.saturating_add(ore), self.mined.saturating_add(ore));
    }

    pub(super) fn restore_defence(&mut self, by: u32) {
        self.defence = (self.defence + by).min(WHOLE);
    }

    pub(super) fn descend(&mut self) {
        (self.depth, self.restocks) = (self.depth + 1, 0);
        self.fill_stock();
    }

    /// Clamps values read from a file into range.
    pub(super) fn mend(&mut self) {
        self.pilots = self.pilots.clamp(1, limits::PILOTS);
        self.depth = self.depth.clamp(1, MAX_DEPTH);
        self.lives = self.lives.clamp(1, limits::LIVES);
        self.hulls.resize(self.pilots, WHOLE);
        for gauge in self.hulls.iter_mut().chain([&mut self.defence]) {
            *gauge = (*gauge).clamp(1, WHOLE);
        }
        if self.depth > 1 && self.stock().next().is_none() {
            self.fill_stock();
        }
    }
}
