//! Sound and music, all synthesised. Screens fill in [`Cues`], which are plain values, and the host
//! hands each frame's to a mixer.

mod bank;
mod bed;
mod cue;
mod filters;
pub mod flight_sounds;
mod mixer;
#[cfg(feature = "desktop")]
mod output;
mod polyphony;
mod reverb;
mod score;
mod sequencer;
#[cfg(feature = "desktop")]
mod speaker;
mod stream;
#[cfg(target_family = "wasm")]
mod synth;
mod voice;

use std::time::Duration;

pub use cue::{Cue, Cues, Music, Place, Sound, Tune};
use kira::Tween;
#[cfg(feature = "desktop")]
pub use speaker::Speaker;
#[cfg(target_family = "wasm")]
pub use synth::Synth;

/// The factor that makes a sound this many decibels louder.
fn gain_of(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

fn tween(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}

#[cfg(test)]
mod tests;
