//! Covers a graph of pinned bodies with lines: runs of pins that each share a body with the next,
//! and meet no body twice. A chain is one line, and a net is its rows and its columns.

use crate::geometry::Vec2;

const NONE: u32 = u32::MAX;

/// One end of a pin. Pin `n` has ends `2n` and `2n + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PinEnd {
    /// The solver index of its body, or `None` if no impulse moves that body.
    pub body: Option<u32>,
    /// In the frame of its body.
    pub arm: Vec2,
}

/// The last cover, which depends on nothing but its ends, and the memory for finding another.
#[derive(Debug, Default)]
pub(super) struct Lines {
    /// For each body, one of its ends. For each end, the next on its body.
    first: Vec<u32>,
    next: Vec<u32>,
    is_taken: Vec<bool>,
    /// For each body, the first pin of the last line that met it.
    met_by: Vec<u32>,
    line: Vec<u32>,
    ends: Vec<PinEnd>,
    /// Every line, each followed by [`NONE`].
    all: Vec<u32>,
}

impl Lines {
    /// Each line, as the end by which it enters each of its pins.
    pub fn of(&mut self, ends: &[PinEnd], bodies: usize) -> impl Iterator<Item = &[u32]> {
        if self.ends != ends {
            ends.clone_into(&mut self.ends);
            self.cover(ends, bodies);
        }
        self.all.split(|&end| end == NONE).filter(|line| !line.is_empty())
    }

    fn cover(&mut self, ends: &[PinEnd], bodies: usize) {
        self.all.clear();
        for (list, count) in
            [(&mut self.first, bodies), (&mut self.met_by, bodies), (&mut self.next, ends.len())]
        {
            list.clear();
            list.resize(count, NONE);
        }
        self.is_taken.clear();
        self.is_taken.resize(ends.len() / 2, false);
        for (index, end) in ends.iter().enumerate().rev() {
            if let Some(body) = end.body {
                self.next[index] = std::mem::replace(&mut self.first[body as usize], index as u32);
            }
        }
        for seed in 0..ends.len() as u32 / 2 {
            if self.is_taken[seed as usize] {
                continue;
            }
            self.line.clear();
            self.take(ends, 2 * seed + 1, seed);
            self.extend(ends, seed);
            self.line.reverse();
            self.line.iter_mut().for_each(|entry| *entry ^= 1);
            self.extend(ends, seed);
            self.all.extend(self.line.iter().chain(&[NONE]));
        }
    }

    fn take(&mut self, ends: &[PinEnd], entry: u32, seed: u32) {
        self.line.push(entry);
        self.is_taken[entry as usize / 2] = true;
        for body in [entry, entry ^ 1].into_iter().filter_map(|end| ends[end as usize].body) {
            self.met_by[body as usize] = seed;
        }
    }

    /// Follows the straightest way on from the line's last pin, since tension runs straight.
    fn extend(&mut self, ends: &[PinEnd], seed: u32) {
        while let Some(&PinEnd { body: Some(body), arm }) =
            self.line.last().map(|entry| &ends[*entry as usize ^ 1])
        {
            let (mut best, mut entry) = ((NONE, f64::INFINITY), self.first[body as usize]);
            while entry != NONE {
                let beyond = ends[entry as usize ^ 1].body;
                let is_new = beyond.is_none_or(|body| self.met_by[body as usize] != seed);
                let bend = arm.dot(&ends[entry as usize].arm);
                if !self.is_taken[entry as usize / 2] && is_new && bend < best.1 {
                    best = (entry, bend);
                }
                entry = self.next[entry as usize];
            }
            if best.0 == NONE {
                return;
            }
            self.take(ends, best.0, seed);
        }
    }
}
