//! `expedition.toml`: the run in progress, and the best result for each seed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Edition, MAX_DIFFICULTY, Run, Seed};
use crate::level::ShipKind;
use crate::level::schema::Choice;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct RunHistory {
    pub run: Option<Run>,
    /// At how many difficulties a run has been finished, from the lowest.
    difficulties_won: u32,
    /// Keyed by [`RunRecord::key`].
    best: BTreeMap<String, RunRecord>,
}

/// The result of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRecord {
    pub seed: Seed,
    pub edition: Edition,
    pub pilots: usize,
    pub ship: ShipKind,
    pub difficulty: u32,
    pub assisted: bool,
    /// The deepest depth reached. Winning a cavern counts as reaching the next.
    pub depth: u32,
    pub score: u32,
    pub ticks: u32,
}

impl RunRecord {
    pub fn of(
        &Run { seed, edition, pilots, ship, difficulty, assisted, depth, score, ticks, .. }: &Run,
    ) -> Self {
        Self { seed, edition, pilots, ship, difficulty, assisted, depth, score, ticks }
    }

    /// Assists, the difficulty, the ship and the pilot count are part of the key, so that unlike runs keep separate records.
    fn key(&self) -> String {
        let assisted = if self.assisted { "-assisted" } else { "" };
        let difficulty = if self.difficulty > 0 {
            format!("-difficulty-{}", self.difficulty)
        } else {
            String::new()
        };
        let ship = if self.ship == ShipKind::Tug {
            String::new()
        } else {
            format!("-{}", self.ship.word())
        };
        format!("{}-{}{ship}{difficulty}{assisted}", self.seed.code(self.edition), self.pilots)
    }

    fn rank(&self) -> (u32, u32) {
        (self.depth, self.score)
    }
}

impl RunHistory {
    /// Ends `run` and returns its rank, from 1. Returns `None` if it scored nothing or the seed has
    /// a better record.
    pub fn close(&mut self, run: &Run) -> Option<usize> {
        if self.is_running(run.seed, run.edition) {
            self.run = None;
        }
        self.enter(run)
    }

    /// Whether the run under way is on this seed.
    pub fn is_running(&self, seed: Seed, edition: Edition) -> bool {
        self.run.as_ref().is_some_and(|run| (run.seed, run.edition) == (seed, edition))
    }

    /// Whether the run under way, or a best run, is of `edition`.
    pub fn has_edition(&self, edition: Edition) -> bool {
        self.run.iter().any(|it| it.edition == edition)
            || self.best.values().any(|it| it.edition == edition)
    }

    /// Enters `run` as it stands, and returns its rank as [`Self::close`] does.
    pub fn enter(&mut self, run: &Run) -> Option<usize> {
        self.difficulties_won =
            self.difficulties_won.max(if run.is_finished() { run.difficulty + 1 } else { 0 });
        let record = Some(RunRecord::of(run)).filter(|record| record.score > 0)?;
        self.keep_best(record.key(), record);
        self.table().iter().position(|it| *it == record).map(|index| index + 1)
    }

    /// The tug, and one more for each difficulty that has been finished.
    pub fn open_ships(&self) -> &'static [ShipKind] {
        &ShipKind::ALL[..=(self.difficulties_won as usize).min(ShipKind::ALL.len() - 1)]
    }

    pub fn hardest_difficulty(&self) -> u32 {
        self.difficulties_won.min(MAX_DIFFICULTY)
    }

    /// The records by depth, then by score, best first.
    pub fn table(&self) -> Vec<RunRecord> {
        let mut records: Vec<_> = self.best.values().copied().collect();
        records.sort_by_key(|record| Reverse(record.rank()));
        records
    }

    pub fn clamp_values(&mut self) {
        self.run.iter_mut().for_each(Run::mend);
    }

    /// Merges in the best runs of another history.
    pub fn merge(&mut self, other: &Self) {
        self.difficulties_won = self.difficulties_won.max(other.difficulties_won);
        other.best.iter().for_each(|(key, &record)| self.keep_best(key.clone(), record));
    }

    fn keep_best(&mut self, key: String, record: RunRecord) {
        let best = self.best.entry(key).or_insert(record);
        if record.rank() > best.rank() {
            *best = record;
        }
    }
}
