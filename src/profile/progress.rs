//! `progress.toml`: the player's best results in each level.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::store::Stored;
use crate::level::{MedalMarks, Rank};
use crate::physics::TICK;
use crate::sim::Tally;

/// It is stored among the medals.
const RELIC: &str = "relic";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Keyed by the id of a built-in level, or the fingerprint of any other.
    levels: BTreeMap<String, LevelProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelProgress {
    pub best: Option<Record>,
    /// Kept separately, so that an assisted result never hides an unassisted one.
    pub assisted: Option<Record>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub skipped: bool,
}

/// The best time, score and medals, which may come from different flights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub ticks: u32,
    pub score: u32,
    /// Stored as strings, so that medals from a later version are kept.
    #[serde(default)]
    medals: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// The gold, or better.
    Time,
    Fuel,
    Hull,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Time, Self::Fuel, Self::Hull];

    fn word(self) -> &'static str {
        ["time", "fuel", "hull"][self as usize]
    }
}

impl Record {
    /// The record of one won flight.
    pub fn of(tally: &Tally, marks: MedalMarks) -> Self {
        let won = tally.medals(marks);
        let medals = Medal::ALL.into_iter().zip([won.time, won.fuel, won.hull]);
        let medals = medals.filter(|&(_, won)| won).map(|(medal, _)| medal.word().to_owned());
        let medals = medals.chain(tally.has_relic.then(|| RELIC.to_owned()));
        Self { ticks: tally.ticks, score: tally.score(), medals: medals.collect() }
    }

    /// Its medal for time against these `marks`. A gold stays, though the marks may change.
    pub fn rank(&self, marks: [f64; 4]) -> Option<Rank> {
        Rank::of(f64::from(self.ticks) * TICK, marks)
            .max(self.has(Medal::Time).then_some(Rank::Gold))
    }

    pub fn has_relic(&self) -> bool {
        self.medals.contains(RELIC)
    }

    pub fn has(&self, medal: Medal) -> bool {
        self.medals.contains(medal.word())
    }

    pub(super) fn improve(best: &mut Option<Self>, new: &Self) {
        let best = best.get_or_insert_with(|| new.clone());
        (best.ticks, best.score) = (best.ticks.min(new.ticks), best.score.max(new.score));
        best.medals.extend(new.medals.iter().cloned());
    }
}

impl LevelProgress {
    pub fn record(&self, assisted: bool) -> Option<&Record> {
        if assisted { self.assisted.as_ref() } else { self.best.as_ref() }
    }
}

impl Progress {
    pub fn standing(&self, level: &str) -> LevelProgress {
        self.levels.get(level).cloned().unwrap_or_default()
    }

    pub(super) fn has_won(&self, level: &str) -> bool {
        self.levels.get(level).is_some_and(|it| it.best.is_some() || it.assisted.is_some())
    }

    pub fn record_win(&mut self, level: &str, record: &Record, assisted: bool) {
        let standing = self.levels.entry(level.to_owned()).or_default();
        Record::improve(if assisted { &mut standing.assisted } else { &mut standing.best }, record);
    }

    pub fn record_skip(&mut self, level: &str) {
        self.levels.entry(level.to_owned()).or_default().skipped = true;
    }
}

impl Stored for Progress {
    const FILE: &str = "progress.toml";

    fn absorb(&mut self, saved: &Self) {
        for (level, theirs) in &saved.levels {
            self.levels.entry(level.clone()).or_default().skipped |= theirs.skipped;
            for assisted in [false, true] {
                if let Some(record) = theirs.record(assisted) {
                    self.record_win(level, record, assisted);
                }
            }
        }
    }
}
