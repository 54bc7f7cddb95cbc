//! The engine alone: `geometry`, `physics` and `terrain`.

mod cable;
mod driven;
mod edits;
mod fast;
mod flight;
mod maps;
mod resting;
pub mod scene;
mod seams;
mod sleep;
mod soak;
