//! Custom kira effects, which run on the audio thread.

use std::f32::consts::TAU;

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// Keeps the bass out of the reverb, where it would boom.
#[derive(Default)]
pub struct BassCut(Frame);

impl Effect for BassCut {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        const CUTOFF_HERTZ: f32 = 250.0;
        /// Keeps both filters out of subnormal numbers in silence, which are very slow.
        const DENORMAL_GUARD: Frame = Frame { left: 1e-12, right: 1e-12 };

        for frame in frames {
            self.0 += (*frame + DENORMAL_GUARD - self.0) * (TAU * CUTOFF_HERTZ * dt as f32);
            *frame += DENORMAL_GUARD * 2.0 - self.0;
        }
    }
}

/// Turns the mix down just before a peak that would clip, with 64 samples of lookahead.
pub struct Limiter {
    lookahead: [Frame; 64],
    at: usize,
    peak: f32,
    gain: f32,
}

impl Limiter {
    const CEILING: f32 = 0.85;
    /// The time constant of a peak's decay, in seconds.
    const RELEASE: f32 = 0.2;

    pub fn new() -> Self {
        Self { lookahead: [Frame::ZERO; _], at: 0, peak: Self::CEILING, gain: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let (decay, attack) = (1.0 - dt as f32 / Self::RELEASE, 6.0 / self.lookahead.len() as f32);
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            self.peak = (self.peak * decay).max(peak).max(Self::CEILING);
            self.gain += (Self::CEILING / self.peak - self.gain) * attack;
            self.at = (self.at + 1) % self.lookahead.len();
            *frame = std::mem::replace(&mut self.lookahead[self.at], *frame) * self.gain;
        }
    }
}
