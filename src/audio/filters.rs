//! Custom kira sounds and effects, which run on the audio thread.

use std::f32::consts::TAU;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::sequencer::Sequencer;
use super::voice::BLOCK;

/// Plays a sequencer, fading in at the start and out when its handle is dropped.
pub struct Performance {
    sequencer: Sequencer,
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
        let (handle, block) = (PlaybackHandle(Arc::clone(&is_over)), [[0.0; 2]; BLOCK]);
        Ok((
            Box::new(Performance { sequencer: self, block, played: BLOCK, fade: 0.0, is_over }),
            handle,
        ))
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        /// Seconds. The old piece fades out before the new one is loud, so their keys do not clash.
        const FADE_IN: f32 = 1.2;
        const FADE_OUT: f32 = -0.8;

        let slope =
            dt as f32 / if self.is_over.load(Ordering::Relaxed) { FADE_OUT } else { FADE_IN };
        for frame in out {
            if self.played == BLOCK {
                (self.block, self.played) = (self.sequencer.next_block(dt), 0);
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
