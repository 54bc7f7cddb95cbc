//! `expedition.toml`: the run that is under way, and the best that has been done on each seed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Edition, Run, Seed};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunHistory {
    pub run: Option<Run>,
    /// By [`RunRecord::key`].
    best: BTreeMap<String, RunRecord>,
}

/// How a run ended up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRecord {
    pub seed: Seed,
    pub edition: Edition,
    pub pilots: usize,
    pub assisted: bool,
    /// The deepest that it got to. A won cavern counts as the shop below it.
    pub depth: u32,
    pub score: u32,
    pub ticks: u32,
}

impl RunRecord {
    pub fn of(&Run { seed, edition, pilots, assisted, depth, score, ticks, .. }: &Run) -> Self {
        Self { seed, edition, pilots, assisted, depth, score, ticks }
    }

    /// A run with assists, or with another crew, never hides one without.
    fn key(&self) -> String {
        let assisted = if self.assisted { "-assisted" } else { "" };
        match self.edition {
            Edition::One => format!("{}-{}{assisted}", self.seed, self.pilots),
        }
    }

    fn merit(&self) -> (u32, u32) {
        (self.depth, self.score)
    }
}

impl RunHistory {
    /// Ends `run`, and returns its place from 1, unless it has nothing to show or was bettered on
    /// the same seed.
    pub fn close(&mut self, run: &Run) -> Option<usize> {
        self.run.take_if(|saved| saved.seed == run.seed);
        let record = Some(RunRecord::of(run)).filter(|record| record.score > 0)?;
        self.note(record.key(), record);
        self.table().iter().position(|it| *it == record).map(|index| index + 1)
    }

    /// The deepest first and, of those as deep, the highest score.
    pub fn table(&self) -> Vec<RunRecord> {
        let mut records: Vec<_> = self.best.values().copied().collect();
        records.sort_by_key(|record| Reverse(record.merit()));
        records
    }

    pub fn bring_into_range(&mut self) {
        self.run.iter_mut().for_each(Run::mend);
    }

    /// Takes in the best runs of another logbook.
    pub fn take_in(&mut self, other: &Self) {
        other.best.iter().for_each(|(key, &record)| self.note(key.clone(), record));
    }

    fn note(&mut self, key: String, record: RunRecord) {
        let best = self.best.entry(key).or_insert(record);
        if record.merit() > best.merit() {
            *best = record;
        }
    }
}
