//! What we add to kira, to run on the sound card's thread.

use std::f32::consts::TAU;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::sequencer::Sequencer;
use super::voice::BLOCK;

/// A band that fades in, and out again once it is told to.
pub struct Performance {
    band: Sequencer,
    block: [[f32; 2]; BLOCK],
    /// How much of the block has been played.
    played: usize,
    fade: f32,
    is_over: Arc<AtomicBool>,
}

/// Ends a [`Performance`] when it is dropped.
pub struct PlaybackHandle(Arc<AtomicBool>);

impl Drop for PlaybackHandle {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl SoundData for Sequencer {
    type Error = ();
    type Handle = PlaybackHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, PlaybackHandle), ()> {
        let is_over = Arc::default();
        let (baton, block) = (PlaybackHandle(Arc::clone(&is_over)), [[0.0; 2]; BLOCK]);
        Ok((Box::new(Performance { band: self, block, played: BLOCK, fade: 0.0, is_over }), baton))
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        /// Seconds. The old piece is nearly gone before the new is there, so their keys do not clash.
        const FADE_IN: f32 = 1.2;
        const FADE_OUT: f32 = -0.8;

        let slope =
            dt as f32 / if self.is_over.load(Ordering::Relaxed) { FADE_OUT } else { FADE_IN };
        for frame in out {
            if self.played == BLOCK {
                (self.block, self.played) = (self.band.next_block(dt), 0);
            }
            let [left, right] = self.block[self.played];
            (self.played, self.fade) = (self.played + 1, (self.fade + slope).clamp(0.0, 1.0));
            *frame = Frame::new(left, right) * (self.fade * self.fade);
        }
    }

    fn finished(&self) -> bool {
        self.fade == 0.0 && self.is_over.load(Ordering::Relaxed)
    }
}

/// Keeps the bass out of the reverb, where it would boom.
#[derive(Default)]
pub struct BassCut(Frame);

impl Effect for BassCut {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        const HERTZ: f32 = 250.0;
        /// Keeps both filters out of subnormal numbers in silence, which are very slow.
        const TRACE: Frame = Frame { left: 1e-12, right: 1e-12 };

        for frame in frames {
            self.0 += (*frame + TRACE - self.0) * (TAU * HERTZ * dt as f32);
            *frame += TRACE * 2.0 - self.0;
        }
    }
}

/// Turns the mix down just before a peak that would clip. It hears a peak 64 samples ahead.
pub struct Limiter {
    ahead: [Frame; 64],
    at: usize,
    peak: f32,
    gain: f32,
}

impl Limiter {
    const CEILING: f32 = 0.85;
    /// Seconds in which a peak is forgotten.
    const RELEASE: f32 = 0.2;

    pub fn new() -> Self {
        Self { ahead: [Frame::ZERO; _], at: 0, peak: Self::CEILING, gain: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let (kept, attack) = (1.0 - dt as f32 / Self::RELEASE, 6.0 / self.ahead.len() as f32);
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            self.peak = (self.peak * kept).max(peak).max(Self::CEILING);
            self.gain += (Self::CEILING / self.peak - self.gain) * attack;
            self.at = (self.at + 1) % self.ahead.len();
            *frame = std::mem::replace(&mut self.ahead[self.at], *frame) * self.gain;
        }
    }
}
