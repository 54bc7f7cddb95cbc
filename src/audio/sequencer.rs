//! Plays a score, round and round, as it is heard. So there is nothing to wait for before a piece
//! starts, and its last notes ring on into its first.

use super::score::Score;
use super::voice::{BLOCK, Voice};

/// Room is made beforehand, since the sound card's thread must not allocate.
pub const MOST_VOICES: usize = 64;
const MOST_ECHO_SAMPLES: usize = 1 << 17;
/// Beats from a note to its echo, which is a dotted quaver, and how much of each echo comes again.
const ECHO_BEATS: f64 = 0.75;
const ECHO_FEEDBACK: f32 = 0.45;

pub struct Sequencer {
    score: Score,
    /// Seconds into the score, and the first note that is still to come.
    now: f64,
    next: usize,
    /// Each with how much of it goes left, right and to the echo.
    pub(super) voices: Vec<(Voice, [f32; 3])>,
    echo: Vec<[f32; 2]>,
    echo_at: usize,
}

impl Sequencer {
    pub fn new(score: Score) -> Self {
        let (voices, echo) = (Vec::with_capacity(MOST_VOICES), vec![[0.0; 2]; MOST_ECHO_SAMPLES]);
        Self { score, now: 0.0, next: 0, voices, echo, echo_at: 0 }
    }

    /// The next samples, left and right, which are `dt` seconds apart.
    pub fn next_block(&mut self, dt: f64) -> [[f32; 2]; BLOCK] {
        self.strike_what_is_due();
        self.now += dt * BLOCK as f64;

        let mut buses = [[0.0; BLOCK]; 3];
        for (voice, shares) in &mut self.voices {
            let block = voice.next_block(dt as f32);
            for (bus, &share) in buses.iter_mut().zip(&*shares) {
                bus.iter_mut().zip(&block).for_each(|(sum, sample)| *sum += sample * share);
            }
        }
        self.voices.retain(|(voice, _)| !voice.has_ended);

        let delay = ((ECHO_BEATS * self.score.beat / dt) as usize).min(MOST_ECHO_SAMPLES);
        std::array::from_fn(|i| {
            self.echo_at = if self.echo_at + 1 < delay { self.echo_at + 1 } else { 0 };
            let [left, right] = self.echo[self.echo_at];
            // It goes from side to side.
            self.echo[self.echo_at] = [buses[2][i] + right * ECHO_FEEDBACK, left * ECHO_FEEDBACK];
            [buses[0][i] + left, buses[1][i] + right]
        })
    }

    fn strike_what_is_due(&mut self) {
        if self.now >= self.score.length {
            (self.now, self.next) = (self.now - self.score.length, 0);
        }
        while let Some(note) = self.score.notes.get(self.next).filter(|note| note.at <= self.now) {
            let part = &self.score.parts[note.part];
            for &layer in part.layers.iter().take(MOST_VOICES - self.voices.len()) {
                let pan = (part.pan + layer.pan).clamp(-1.0, 1.0);
                let shares = [(1.0 - pan).sqrt(), (1.0 + pan).sqrt(), part.echo];
                let seed = (self.next * MOST_VOICES + self.voices.len()) as u64;
                self.voices.push((Voice::new(layer, note.strike, seed), shares));
            }
            self.next += 1;
        }
    }
}
