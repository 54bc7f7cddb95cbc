//! The engine alone: `geometry`, `physics` and `terrain`.

mod basin;
mod cable;
mod discs;
mod driven;
mod edits;
mod fast;
mod flight;
mod floating;
mod handles;
mod joints;
mod liquids;
mod maps;
mod polygons;
mod pulleys;
mod resting;
pub mod scene;
mod seams;
mod sleep;
mod soak;
mod works;
