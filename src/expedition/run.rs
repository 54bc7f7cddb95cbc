//! What a crew carries from one cavern to the next.

use serde::{Deserialize, Serialize};

use super::content::{Items, Upgrade};
use super::{Edition, Generate, LAST_DEPTH, Reward, Seed, Way};
use crate::level::{Level, ShipKind, limits};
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
/// The hardest difficulty. Each keeps those before it: fights as if deeper, dearer shops, and one ship.
pub const MAX_DIFFICULTY: u32 = 3;
pub(super) const DEAR_DIFFICULTY: u32 = 2;
/// How many depths deeper the fights are above the lowest difficulty, and for each step of a way's danger.
const DIFFICULTY_THREAT: u32 = 3;
const DANGER_THREAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Run {
    pub seed: Seed,
    pub edition: Edition,
    pub pilots: usize,
    pub ship: ShipKind,
    /// From 0, the usual, to [`MAX_DIFFICULTY`].
    pub difficulty: u32,
    /// The index of the way taken to each depth, from the first.
    pub route: Vec<usize>,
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
    /// Whether it sells at half price.
    pub sale: bool,
    /// Whether the last guardian is beaten, and the ending has yet to be shown.
    pub ending_due: bool,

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
        Self::new(Edition::default(), Seed::default(), 1)
    }
}

impl Run {
    /// Starts generating a cavern in the background.
    pub fn generate(&self, depth: u32, way: usize) -> Job<Level> {
        Job::start(Generate { edition: self.edition, seed: self.seed, depth, way })
    }

    pub fn new(edition: Edition, seed: Seed, pilots: usize) -> Self {
        let pilots = pilots.clamp(1, limits::PILOTS);
        Self {
            seed,
            edition,
            pilots,
            ship: ShipKind::Tug,
            difficulty: 0,
            route: Vec::new(),
            depth: 1,
            lives: LIVES,
            hulls: vec![WHOLE; pilots],
            defence: WHOLE,
            ore: 0,
            items: Vec::new(),
            stock: Vec::new(),
            sold: Vec::new(),
            restocks: 0,
            sale: false,
            ending_due: false,
            score: 0,
            ticks: 0,
            crates: 0,
            downed: 0,
            guardians: 0,
            mined: 0,
            assisted: false,
        }
    }

    /// This new run in `ship` and at `difficulty`, if its edition has such things.
    #[must_use]
    pub fn with_crew(self, ship: ShipKind, difficulty: u32) -> Self {
        match self.edition {
            Edition::One => self,
            Edition::Two => {
                let difficulty = difficulty.min(MAX_DIFFICULTY);
                Self {
                    ship,
                    difficulty,
                    lives: if difficulty == MAX_DIFFICULTY { 1 } else { self.lives },
                    ..self
                }
            }
        }
    }

    pub fn items(&self) -> &'static Items {
        &self.edition.pools().items
    }

    /// The ways to `depth`. Edition 1 has no choice.
    pub fn ways(&self, depth: u32) -> Vec<Way> {
        if self.edition == Edition::One { Vec::new() } else { Way::all(self.seed, depth) }
    }

    /// The index of the way that was taken to `depth`.
    pub fn taken(&self, depth: u32) -> usize {
        self.route.get((depth as usize).wrapping_sub(1)).copied().unwrap_or(0)
    }

    pub fn way(&self, depth: u32) -> Option<Way> {
        let ways = self.ways(depth);
        ways.get(self.taken(depth)).or(ways.last()).copied()
    }

    /// Whether its next cavern is settled, so that there is no shop before it.
    pub fn is_under_way(&self) -> bool {
        self.depth == 1 || self.route.len() >= self.depth as usize
    }

    /// Takes a way to the next cavern.
    pub fn take(&mut self, way: usize) {
        self.route.resize(self.depth as usize - 1, 0);
        self.route.push(way);
    }

    /// Whether the last guardian is behind it.
    pub fn is_finished(&self) -> bool {
        self.edition != Edition::One && self.depth > LAST_DEPTH
    }

    /// The depths below the first by which its fights are scaled.
    pub(super) fn threat(&self) -> u32 {
        let danger = self.way(self.depth).map_or(0, |way| way.danger - 1);
        self.depth - 1 + DANGER_THREAT * danger + DIFFICULTY_THREAT * self.difficulty.min(1)
    }

    /// What it would get for `reward`. An upgrade that cannot be fitted is paid in ore.
    pub fn payable(&self, reward: Reward) -> Reward {
        match reward {
            Reward::Upgrade(item) if self.copies(item) == item.most || self.is_full() => {
                Reward::Ore(item.price)
            }
            _ => reward,
        }
    }

    pub(super) fn grant(&mut self, reward: Reward) {
        match self.payable(reward) {
            Reward::Ore(ore) => self.earn(ore),
            Reward::Upgrade(item) => self.items.push(item.id.clone()),
            Reward::Ship => self.lives = limits::LIVES.min(self.lives + 1),
            Reward::Repairs => {
                self.hulls.fill(WHOLE);
                self.defence = WHOLE;
            }
            Reward::Discount => self.sale = true,
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.items().slots.is_some_and(|slots| self.fitted().count() >= slots)
    }

    pub fn copies(&self, item: &Upgrade) -> u32 {
        (self.items.iter().filter(|id| **id == item.id).count() as u32).min(item.most)
    }

    /// Each upgrade owned, with its number of copies.
    pub fn fitted(&self) -> impl Iterator<Item = (&'static Upgrade, u32)> {
        self.items()
            .all
            .iter()
            .map(|item| (item, self.copies(item)))
            .filter(|&(_, copies)| copies > 0)
    }

    pub fn upgrades(&self) -> Upgrades {
        let copies = self.fitted().flat_map(|(item, copies)| (0..copies).map(move |_| item));
        let changes = copies.flat_map(|item| &item.changes);
        let fitted = self
            .fitted()
            .filter_map(|(item, _)| item.gadget)
            .fold(Upgrades::default(), Upgrades::with_gadget);
        changes.fold(fitted, |upgrades, (&stat, &change)| upgrades.with(stat, change))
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
        self.difficulty = self.difficulty.min(MAX_DIFFICULTY);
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
