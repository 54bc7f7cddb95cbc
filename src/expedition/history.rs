//! `expedition.toml`: the run in progress, and the best result for each seed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Edition, MAX_TERMS, Run, Seed};
use crate::level::ShipKind;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunHistory {
    pub run: Option<Run>,
    /// How many of the terms a run has been finished on, from the usual.
    finished: u32,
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
    pub terms: u32,
    pub assisted: bool,
    /// The deepest depth reached. Winning a cavern counts as reaching the next.
    pub depth: u32,
    pub score: u32,
    pub ticks: u32,
}

impl RunRecord {
    pub fn of(
        &Run { seed, edition, pilots, terms, assisted, depth, score, ticks, .. }: &Run,
    ) -> Self {
        Self { seed, edition, pilots, terms, assisted, depth, score, ticks }
    }

    /// Assists, terms and the pilot count are part of the key, so that unlike runs keep separate records.
    fn key(&self) -> String {
        let assisted = if self.assisted { "-assisted" } else { "" };
        let terms = if self.terms > 0 { format!("-terms-{}", self.terms) } else { String::new() };
        format!("{}-{}{terms}{assisted}", self.seed.code(self.edition), self.pilots)
    }

    fn rank(&self) -> (u32, u32) {
        (self.depth, self.score)
    }
}

impl RunHistory {
    /// Ends `run` and returns its rank, from 1. Returns `None` if it scored nothing or the seed has
    /// a better record.
    pub fn close(&mut self, run: &Run) -> Option<usize> {
        self.run.take_if(|saved| (saved.seed, saved.edition) == (run.seed, run.edition));
        self.enter(run)
    }

    /// Enters `run` as it stands, and returns its rank as [`Self::close`] does.
    pub fn enter(&mut self, run: &Run) -> Option<usize> {
        self.finished = self.finished.max(if run.is_finished() { run.terms + 1 } else { 0 });
        let record = Some(RunRecord::of(run)).filter(|record| record.score > 0)?;
        self.keep_best(record.key(), record);
        self.table().iter().position(|it| *it == record).map(|index| index + 1)
    }

    /// The tug, and one more for each of the terms that have been finished.
    pub fn open_ships(&self) -> &'static [ShipKind] {
        &ShipKind::ALL[..=(self.finished as usize).min(ShipKind::ALL.len() - 1)]
    }

    pub fn hardest_terms(&self) -> u32 {
        self.finished.min(MAX_TERMS)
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
        self.finished = self.finished.max(other.finished);
        other.best.iter().for_each(|(key, &record)| self.keep_best(key.clone(), record));
    }

    fn keep_best(&mut self, key: String, record: RunRecord) {
        let best = self.best.entry(key).or_insert(record);
        if record.rank() > best.rank() {
            *best = record;
        }
    }
}
