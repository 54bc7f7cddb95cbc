//! A kira sound that is synthesised as it plays, on the audio thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::voice::BLOCK;

/// Seconds. The old piece fades out before the new one is loud, so their keys do not clash.
const FADE_IN: f32 = 1.2;
const FADE_OUT: f32 = 0.8;

/// An endless source of samples.
pub trait Generator: Send + 'static {
    /// The next samples, left and right, which are `dt` seconds apart.
    fn next_block(&mut self, dt: f64) -> [[f32; 2]; BLOCK];
}

/// Plays a generator, fading in at the start and out when its handle is dropped.
pub struct Stream<G> {
    generator: G,
    block: [[f32; 2]; BLOCK],
    /// How much of the block has been played.
    played: usize,
    fade: f32,
    is_over: Arc<AtomicBool>,
}

/// Ends a [`Stream`] when it is dropped.
pub struct StreamHandle(Arc<AtomicBool>);

impl Drop for StreamHandle {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<G> Stream<G> {
    pub fn new(generator: G) -> Self {
        let block = [[0.0; 2]; BLOCK];
        Self { generator, block, played: BLOCK, fade: 0.0, is_over: Arc::default() }
    }
}

impl<G: Generator> SoundData for Stream<G> {
    type Error = ();
    type Handle = StreamHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, StreamHandle), ()> {
        let handle = StreamHandle(Arc::clone(&self.is_over));
        Ok((Box::new(self), handle))
    }
}

impl<G: Generator> Sound for Stream<G> {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let slope =
            dt as f32 / if self.is_over.load(Ordering::Relaxed) { -FADE_OUT } else { FADE_IN };
        for frame in out {
            if self.played == BLOCK {
                (self.block, self.played) = (self.generator.next_block(dt), 0);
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
