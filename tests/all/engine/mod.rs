//! The engine alone: `geometry`, `physics` and `terrain`.

mod cable;
mod discs;
mod driven;
mod edits;
mod fast;
mod flight;
mod handles;
mod joints;
mod maps;
mod polygons;
mod pulleys;
mod resting;
pub mod scene;
mod seams;
mod sleep;
mod soak;
mod works;
