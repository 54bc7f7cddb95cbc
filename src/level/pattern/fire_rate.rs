//! Finds whether a pattern ever fires too fast, without running it.
//!
//! Only the first and last shots of a stretch of a pattern can share a second with its neighbours.
//! So a checked stretch drops its middle, and stays small.

use crate::level::limits::SHOTS_A_SECOND;

/// Milliseconds. Waits are capped at this, since a longer one separates shots no better.
const SECOND: u32 = 1000;

/// The shot times of a stretch of a pattern.
#[derive(Clone, Debug, Default)]
pub struct FireRate {
    /// For each shot, the wait since the one before, and the index of its pair.
    shots: Vec<(u32, usize)>,
    /// The wait after the last shot.
    rest: u32,
}

impl FireRate {
    pub fn shot(wait: u32, pair: usize) -> Self {
        Self { shots: vec![(wait.min(SECOND), pair)], rest: 0 }
    }

    pub fn pause(wait: u32) -> Self {
        Self { shots: Vec::new(), rest: wait.min(SECOND) }
    }

    pub fn is_silent(&self) -> bool {
        self.shots.is_empty()
    }

    pub fn append(&mut self, next: &Self) {
        let seam = self.shots.len();
        self.shots.extend(&next.shots);
        match self.shots.get_mut(seam) {
            Some((wait, _)) => (*wait, self.rest) = (SECOND.min(*wait + self.rest), next.rest),
            None => self.rest = SECOND.min(self.rest + next.rest),
        }
    }

    /// This stretch repeated `count` times, or the index of the pair that exceeds the rate limit.
    pub fn repeated(&self, count: u32) -> Result<Self, usize> {
        if self.is_silent() {
            return Ok(Self::pause(self.rest.saturating_mul(count)));
        }
        // Further repeats contain no new sequence of shots.
        let rounds = (count as usize).min(SHOTS_A_SECOND / self.shots.len() + 2);
        let mut whole = Self::default();
        (0..rounds).for_each(|_| whole.append(self));

        let (shots, mut spread) = (&mut whole.shots, 0);
        for (index, &(wait, pair)) in shots.iter().enumerate() {
            spread += wait;
            if let Some(first) = index.checked_sub(SHOTS_A_SECOND) {
                spread -= shots[first].0;
                if spread < SECOND {
                    return Err(pair);
                }
            }
        }
        if shots.len() > 2 * SHOTS_A_SECOND {
            shots.drain(SHOTS_A_SECOND..shots.len() - SHOTS_A_SECOND);
            shots[SHOTS_A_SECOND].0 = SECOND;
        }
        Ok(whole)
    }
}
