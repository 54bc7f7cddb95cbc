//! `expedition.toml`: the run that is under way, and the best that has been done on each seed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Edition, Run, Seed};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Logbook {
    pub run: Option<Run>,
    /// By [`Feat::key`].
    best: BTreeMap<String, Feat>,
}

/// How a run ended up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feat {
    pub seed: Seed,
    pub edition: Edition,
    pub pilots: usize,
    pub assisted: bool,
    /// The deepest that it got to. A won cavern counts as the shop below it.
    pub depth: u32,
    pub score: u32,
    pub ticks: u32,
}

impl Feat {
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

impl Logbook {
    /// Ends `run`, and returns its place from 1, unless it has nothing to show or was bettered on
    /// the same seed.
    pub fn close(&mut self, run: &Run) -> Option<usize> {
        self.run.take_if(|saved| saved.seed == run.seed);
        let feat = Some(Feat::of(run)).filter(|feat| feat.score > 0)?;
        self.note(feat.key(), feat);
        self.table().iter().position(|it| *it == feat).map(|index| index + 1)
    }

    /// The deepest first and, of those as deep, the highest score.
    pub fn table(&self) -> Vec<Feat> {
        let mut feats: Vec<_> = self.best.values().copied().collect();
        feats.sort_by_key(|feat| Reverse(feat.merit()));
        feats
    }

    pub fn bring_into_range(&mut self) {
        self.run.iter_mut().for_each(Run::mend);
    }

    /// Takes in the best runs of another logbook.
    pub fn take_in(&mut self, other: &Self) {
        other.best.iter().for_each(|(key, &feat)| self.note(key.clone(), feat));
    }

    fn note(&mut self, key: String, feat: Feat) {
        let best = self.best.entry(key).or_insert(feat);
        if feat.merit() > best.merit() {
            *best = feat;
        }
    }
}
