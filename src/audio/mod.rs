//! Sound and music, all synthesised. Screens fill in [`Cues`], which are plain values, and the host
//! hands each frame's to the [`Speaker`].

mod bank;
mod cue;
mod filters;
pub mod flight_sounds;
mod mixer;
mod output;
mod score;
mod sequencer;
mod speaker;
mod voice;

pub use cue::{Cue, Cues, Music, Sound, Tune};
pub use speaker::Speaker;

/// The factor that makes a sound this many decibels louder.
fn gain_of(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

#[cfg(test)]
mod tests;
