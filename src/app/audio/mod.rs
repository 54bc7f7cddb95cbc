//! Sound and music, all synthesised. Screens fill in [`Cues`], which are plain values, and the
//! window hands each frame's to the [`Speaker`].

mod band;
mod bank;
mod cue;
mod mixer;
mod score;
mod speaker;
mod stages;
mod voice;

pub use cue::{Cue, Cues, Music, Piece, Sound};
pub use speaker::Speaker;

/// The factor that makes a sound this many decibels louder.
fn gain_of(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

#[cfg(test)]
mod tests;
