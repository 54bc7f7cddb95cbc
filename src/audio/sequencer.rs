//! Plays a score in a loop, synthesising in real time. So a piece starts with no wait, and its last
//! notes ring on into its first.

use super::polyphony::Polyphony;
use super::score::Score;
use super::stream::Generator;
use super::voice::BLOCK;

/// The echo's buffer is allocated up front, since the audio thread must not allocate.
const MAX_ECHO_SAMPLES: usize = 1 << 17;
/// The echo's delay in beats (a dotted quaver), and the fraction of each echo that repeats.
const ECHO_BEATS: f64 = 0.75;
const ECHO_FEEDBACK: f32 = 0.45;

pub struct Sequencer {
    score: Score,
    /// Seconds into the score, and the index of the next note.
    now: f64,
    next: usize,
    pub(super) voices: Polyphony,
    echo: Vec<[f32; 2]>,
    echo_at: usize,
}

impl Sequencer {
    pub fn new(score: Score) -> Self {
        let (voices, echo) = (Polyphony::new(), vec![[0.0; 2]; MAX_ECHO_SAMPLES]);
        Self { score, now: 0.0, next: 0, voices, echo, echo_at: 0 }
    }

    fn start_due_notes(&mut self) {
        if self.now >= self.score.length {
            (self.now, self.next) = (self.now - self.score.length, 0);
        }
        while let Some(note) = self.score.notes.get(self.next).filter(|note| note.at <= self.now) {
            let part = &self.score.parts[note.part];
            self.voices.start(&part.layers, note.strike, part.pan, part.echo);
            self.next += 1;
        }
    }
}

impl Generator for Sequencer {
    fn next_block(&mut self, dt: f64) -> [[f32; 2]; BLOCK] {
        self.start_due_notes();
        self.now += dt * BLOCK as f64;
        let buses = self.voices.next_block(dt as f32);

        let delay = ((ECHO_BEATS * self.score.beat / dt) as usize).min(MAX_ECHO_SAMPLES);
        std::array::from_fn(|i| {
            self.echo_at = if self.echo_at + 1 < delay { self.echo_at + 1 } else { 0 };
            let [left, right] = self.echo[self.echo_at];
            // The echo ping-pongs between the channels.
            self.echo[self.echo_at] = [buses[2][i] + right * ECHO_FEEDBACK, left * ECHO_FEEDBACK];
            [buses[0][i] + left, buses[1][i] + right]
        })
    }
}
