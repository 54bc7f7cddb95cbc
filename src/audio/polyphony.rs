//! The voices that are sounding in a piece or a bed, and their sum.

use super::voice::{BLOCK, Layer, Strike, Voice};

/// Room for these is allocated up front, since the audio thread must not allocate.
const MAX_VOICES: usize = 64;

pub struct Polyphony {
    /// Each voice with its left, right and echo gains.
    voices: Vec<(Voice, [f32; 3])>,
    /// Gives each voice its own noise.
    seed: u64,
}

impl Polyphony {
    pub fn new() -> Self {
        Self { voices: Vec::with_capacity(MAX_VOICES), seed: 0 }
    }

    /// How many more voices can sound at once.
    pub fn free(&self) -> usize {
        MAX_VOICES - self.voices.len()
    }

    /// Starts a voice for each layer, as far as there is room.
    pub fn start(&mut self, layers: &[Layer], strike: Strike, pan: f32, echo: f32) {
        for &layer in layers.iter().take(self.free()) {
            let pan = (pan + layer.pan).clamp(-1.0, 1.0);
            let gains = [(1.0 - pan).sqrt(), (1.0 + pan).sqrt(), echo];
            self.seed += 1;
            self.voices.push((Voice::new(layer, strike, self.seed), gains));
        }
    }

    /// The next samples of the left, right and echo buses, which are `dt` seconds apart.
    pub fn next_block(&mut self, dt: f32) -> [[f32; BLOCK]; 3] {
        let mut buses = [[0.0; BLOCK]; 3];
        for (voice, gains) in &mut self.voices {
            let block = voice.next_block(dt);
            for (bus, &gain) in buses.iter_mut().zip(&*gains) {
                bus.iter_mut().zip(&block).for_each(|(sum, sample)| *sum += sample * gain);
            }
        }
        self.voices.retain(|(voice, _)| !voice.has_ended);
        buses
    }
}
