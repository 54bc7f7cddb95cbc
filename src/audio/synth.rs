//! The mixer with no device: whoever owns it asks for samples. A browser's worker does.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use super::Cues;
use super::mixer::Mixer;
use crate::profile::Volume;

/// Samples a second.
const RATE: u32 = 48_000;

pub struct Synth(Mixer<OnDemand>);

struct OnDemand(Option<Renderer>);

impl Backend for OnDemand {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Synth {
    pub fn new() -> Self {
        Self(Mixer::open().expect("it needs no device"))
    }

    pub fn play(&mut self, cues: &Cues, volume: Volume) {
        self.0.play(cues, volume);
    }

    /// The next `frames` of sound, as interleaved stereo.
    pub fn render(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * frames];
        if let Some(renderer) = &mut self.0.manager.backend_mut().0 {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
        }
        samples
    }
}
