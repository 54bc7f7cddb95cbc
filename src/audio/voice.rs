//! The synthesiser: one oscillator through a filter and an envelope. Every instrument and every
//! effect is a few of these at once.

use std::f32::consts::{FRAC_1_SQRT_2, PI, TAU};

use libm::{exp2f, expf, sinf, tanf};
use serde::Deserialize;

use crate::determinism::random::Random;

/// Samples between updates of pitch, cutoff and envelope.
pub const BLOCK: usize = 64;
/// A voice ends when its envelope has fallen to this: 54 dB down.
const SILENCE_THRESHOLD: f32 = 0.002;
/// One full cycle in `u32` phase units.
const TURN: f32 = (1_u64 << 32) as f32;

/// What a [`Voice`] plays. `docs/contributors/sound.md` describes each field.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    wave: Waveform,
    pitch: f32,
    gain: f32,
    pub pan: f32,
    delay: f32,
    attack: f32,
    decay: f32,
    sustain: f32,
    release: f32,
    bend: [f32; 2],
    fm: [f32; 3],
    vibrato: [f32; 2],
    tremolo: [f32; 2],
    filter: Option<Pass>,
    cutoff: [f32; 3],
    q: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Waveform {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pass {
    Low,
    Band,
    High,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Waveform::Sine,
            pitch: 1.0,
            gain: 1.0,
            pan: 0.0,
            delay: 0.0,
            attack: 0.002,
            decay: 0.1,
            sustain: 0.0,
            release: f32::INFINITY,
            bend: [0.0, 1.0],
            fm: [1.0, 0.0, 1.0],
            vibrato: [0.0; 2],
            tremolo: [0.0; 2],
            filter: None,
            cutoff: [1000.0, 1000.0, 1.0],
            q: FRAC_1_SQRT_2,
        }
    }
}

/// A note for a voice to play.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub hertz: f32,
    pub gain: f32,
    /// Seconds until it is released.
    pub held: f32,
}

pub struct Voice {
    layer: Layer,
    strike: Strike,
    /// Seconds since the layer's delay ran out.
    age: f32,
    /// The phases of the oscillator and its modulator.
    phases: [u32; 2],
    /// The gain, and the depth of modulation, at the end of the last block.
    level: f32,
    depth: f32,
    /// The filter's two integrators.
    state: [f32; 2],
    noise: Random,
    pub has_ended: bool,
}

impl Voice {
    pub fn new(layer: Layer, strike: Strike, seed: u64) -> Self {
        Self {
            layer,
            strike,
            age: -layer.delay,
            phases: [0; 2],
            level: 0.0,
            depth: layer.fm[1],
            state: [0.0; 2],
            noise: Random::new(seed),
            has_ended: false,
        }
    }

    /// The next samples, which are `dt` seconds apart.
    pub fn next_block(&mut self, dt: f32) -> [f32; BLOCK] {
        let mut block = [0.0; BLOCK];
        self.age += dt * BLOCK as f32;
        if self.age > 0.0 {
            self.oscillate(&mut block, dt);
            self.filter(&mut block, dt);
            self.apply_envelope(&mut block);
        }
        block
    }

    /// The current value of an exponential decay with a time constant of `seconds`.
    fn decay_factor(&self, seconds: f32) -> f32 {
        expf(-self.age / seconds)
    }

    fn oscillate(&mut self, block: &mut [f32; BLOCK], dt: f32) {
        let Layer { wave, pitch, bend, vibrato, fm: [ratio, index, fading], .. } = self.layer;
        // Vibrato fades in after the note starts, as a musician's does.
        let vibrato_offset =
            vibrato[1] * sinf(TAU * vibrato[0] * self.age) * (self.age * 3.0).min(1.0);
        let semitones = bend[0] * self.decay_factor(bend[1]) + vibrato_offset;
        let step = self.strike.hertz * pitch * exp2f(semitones / 12.0) * dt;
        match wave {
            Waveform::Noise => {
                // The same power in each hertz, whatever the sample rate.
                let scale = 2.0 / (dt * 48_000.0).sqrt();
                block.fill_with(|| (self.noise.share() as f32 - 0.5) * scale);
            }
            // Above the Nyquist frequency, the note would alias.
            _ if step >= 0.5 => {}
            Waveform::Sine if index > 0.0 => {
                let slope = (index * self.decay_factor(fading) - self.depth) / BLOCK as f32;
                let (mut depth, mut modulator) = (self.depth, self.phases[1]);
                let modulator_step = ((step * ratio).fract() * TURN) as u32;
                self.cycle(block, step, |phase| {
                    let shift = sine(modulator) * depth * (TURN / TAU);
                    (depth, modulator) = (depth + slope, modulator.wrapping_add(modulator_step));
                    sine(phase.wrapping_add(shift as i64 as u32))
                });
                (self.depth, self.phases[1]) = (depth, modulator);
            }
            Waveform::Sine => self.cycle(block, step, sine),
            Waveform::Triangle => self.cycle(block, step, triangle),
            Waveform::Saw => self.cycle(block, step, |phase| saw(phase, step)),
            Waveform::Square => {
                self.cycle(block, step, |phase| saw(phase, step) - saw(phase ^ (1 << 31), step));
            }
        }
    }

    fn cycle(&mut self, block: &mut [f32; BLOCK], step: f32, mut wave: impl FnMut(u32) -> f32) {
        let (step, mut phase) = ((step * TURN) as u32, self.phases[0]);
        for sample in block {
            *sample = wave(phase);
            phase = phase.wrapping_add(step);
        }
        self.phases[0] = phase;
    }

    /// A state-variable filter with trapezoidal integrators, which is stable while its cutoff moves.
    fn filter(&mut self, block: &mut [f32; BLOCK], dt: f32) {
        let Layer { filter: Some(pass), cutoff: [from, to, seconds], q, .. } = self.layer else {
            return;
        };
        let g = tanf(PI * ((to + (from - to) * self.decay_factor(seconds)) * dt).min(0.45));
        let (damping, [mut first, mut second]) = (1.0 / q, self.state);
        let scale = 1.0 / (1.0 + g * (g + damping));
        for sample in block {
            let band = scale * (first + g * (*sample - second));
            let low = second + g * band;
            (first, second) = (2.0 * band - first, 2.0 * low - second);
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => damping * band,
                Pass::High => *sample - damping * band - low,
            };
        }
        self.state = [first, second];
    }

    /// Applies the envelope. The gain ramps across each block, from and to zero, so no note clicks.
    fn apply_envelope(&mut self, block: &mut [f32; BLOCK]) {
        let Layer { attack, decay, sustain, release, tremolo, gain, .. } = self.layer;
        let fallen = |since: f32, seconds: f32| expf(-(self.age - since).max(0.0) / seconds);
        let envelope =
            (sustain + (1.0 - sustain) * fallen(attack, decay)) * fallen(self.strike.held, release);
        self.has_ended = envelope < SILENCE_THRESHOLD;
        let rise = (self.age / attack).min(1.0);
        let tremolo_gain = 1.0 - tremolo[1] * (0.5 - 0.5 * sinf(TAU * tremolo[0] * self.age));
        let level = if self.has_ended { 0.0 } else { gain * self.strike.gain * envelope };
        let level = level * rise * tremolo_gain;
        let slope = (level - self.level) / BLOCK as f32;
        let mut ramp = std::mem::replace(&mut self.level, level);
        for sample in block {
            ramp += slope;
            *sample *= ramp;
        }
    }
}

#[inline]
fn triangle(phase: u32) -> f32 {
    1.0 - (phase.wrapping_sub(1 << 30) as i32 as f32).abs() * (4.0 / TURN)
}

/// A polynomial approximation, whose error is 80 dB down.
#[inline]
fn sine(phase: u32) -> f32 {
    let x = triangle(phase);
    x * (1.570_627 - x * x * (0.643_229 - 0.072_71 * x * x))
}

/// The edge is smoothed over two samples (polyBLEP), or high notes would alias.
#[inline]
fn saw(phase: u32, step: f32) -> f32 {
    let from_edge = phase as i32 as f32 / TURN;
    let near = (1.0 - from_edge.abs() / step).max(0.0);
    2.0 * from_edge - (1.0 - near * near).copysign(from_edge)
}
