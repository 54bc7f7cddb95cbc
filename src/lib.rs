//! Downhaul is a physics cave lander. This library is the game, and offers its engine for reuse:
//!
//! - [`geometry`], [`physics`] and [`terrain`] move rigid bodies through a map of tiles;
//! - [`level`] reads a level, and [`sim`] flies it by the game's rules.
//!
//! Lengths are tiles and times are seconds. x runs right and y runs down.

// These panic when their stream is closed or full. `platform::log` does not.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]
// Only the desktop build uses everything: a browser has no command line, and the smallest build no screens.
// The modules that only a browser builds turn these lints back on.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

#[cfg(feature = "game")]
mod audio;
#[cfg(feature = "desktop")]
mod desktop;
mod determinism;
pub mod geometry;
pub mod level;
pub mod physics;
mod platform;
#[cfg(feature = "game")]
mod render;
pub mod sim;
pub mod terrain;
#[cfg(test)]
mod tests;

#[cfg(feature = "game")]
mod app;
mod autopilot;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod designer;
mod expedition;
mod i18n;
mod preview;
mod profile;
mod replay;
#[cfg(all(target_family = "wasm", feature = "game"))]
mod web;

#[cfg(feature = "desktop")]
#[doc(hidden)]
pub use app::designer_frames;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run;
