//! Sound and music, all synthesised. Screens fill in [`Cues`], which are plain values, and the host
//! hands each frame's to the [`Speaker`].

mod bank;
mod bed;
mod cue;
mod filters;
pub mod flight_sounds;
mod mixer;
mod output;
mod polyphony;
mod reverb;
mod score;
mod sequencer;
mod speaker;
mod stream;
mod voice;

use std::time::Duration;

pub use cue::{Cue, Cues, Music, Place, Sound, Tune};
use kira::Tween;
pub use speaker::Speaker;

/// The factor that makes a sound this many decibels louder.
fn gain_of(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

fn tween(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}

#[cfg(test)]
mod tests;
