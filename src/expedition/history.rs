//! `expedition.toml`: the run in progress, and the best result for each seed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Edition, Run, Seed};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunHistory {
    pub run: Option<Run>,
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
    pub assisted: bool,
    /// The deepest depth reached. Winning a cavern counts as reaching the next.
    pub depth: u32,
    pub score: u32,
    pub ticks: u32,
}

impl RunRecord {
    pub fn of(&Run { seed, edition, pilots, assisted, depth, score, ticks, .. }: &Run) -> Self {
        Self { seed, edition, pilots, assisted, depth, score, ticks }
    }

    /// Assists and the pilot count are part of the key, so that unlike runs keep separate records.
    fn key(&self) -> String {
        let assisted = if self.assisted { "-assisted" } else { "" };
        match self.edition {
            Edition::One => format!("{}-{}{assisted}", self.seed, self.pilots),
        }
    }

    fn rank(&self) -> (u32, u32) {
        (self.depth, self.score)
    }
}

impl RunHistory {
    /// Ends `run` and returns its rank, from 1. Returns `None` if it scored nothing or the seed has
    /// a better record.
    pub fn close(&mut self, run: &Run) -> Option<usize> {
        self.run.take_if(|saved| saved.seed == run.seed);
        let record = Some(RunRecord::of(run)).filter(|record| record.score > 0)?;
        self.keep_best(record.key(), record);
        self.table().iter().position(|it| *it == record).map(|index| index + 1)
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
        other.best.iter().for_each(|(key, &record)| self.keep_best(key.clone(), record));
    }

    fn keep_best(&mut self, key: String, record: RunRecord) {
        let best = self.best.entry(key).or_insert(record);
        if record.rank() > best.rank() {
            *best = record;
        }
    }
}
