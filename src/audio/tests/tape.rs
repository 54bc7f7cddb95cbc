//! Records what a sound card would get from the mixer.

use kira::backend::{Backend, Renderer};

use crate::audio::Cues;
use crate::audio::bank::RATE;
use crate::audio::mixer::Mixer;
use crate::profile::Volume;

pub const FULL: Volume = Volume { master: 100, music: 100, effects: 100 };

/// A sound card that plays only when it is asked.
pub struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Mixer<Tape> {
    /// Left and right, over `frames` sixtieths of a second that each have these cues.
    pub fn record(&mut self, cues: &Cues, volume: Volume, frames: usize) -> [Vec<f32>; 2] {
        let mut tape = vec![0.0; frames * RATE / 60 * 2];
        for frame in tape.chunks_mut(RATE / 60 * 2) {
            self.play(cues, volume);
            let renderer = self.manager.backend_mut().0.as_mut().unwrap();
            renderer.on_start_processing();
            renderer.process(frame, 2);
        }
        [0, 1].map(|side| tape.iter().skip(side).step_by(2).copied().collect())
    }

    pub fn left(&mut self, cues: &Cues, volume: Volume, frames: usize) -> Vec<f32> {
        let [left, _] = self.record(cues, volume, frames);
        left
    }
}

pub fn mixer() -> Mixer<Tape> {
    Mixer::open().unwrap()
}
