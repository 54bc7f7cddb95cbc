//! Downhaul is a physics cave lander. This library is the game, and offers its engine for reuse:
//!
//! - [`geometry`], [`physics`] and [`terrain`] move rigid bodies through a map of tiles;
//! - [`level`] reads a level, and [`sim`] flies it by the game's rules.
//!
//! Lengths are tiles and times are seconds. x runs right and y runs down.

// These panic when their stream is closed or full. `report::log` does not.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod geometry;
pub mod level;
pub mod physics;
pub mod sim;
pub mod terrain;

mod app;
mod autopilot;
mod cli;
mod designer;
mod dice;
mod digest;
mod emblem;
mod expedition;
mod hash;
mod i18n;
mod palette;
mod preview;
mod profile;
mod replay;
mod report;
mod share;
#[cfg(test)]
mod stored;
#[cfg(test)]
mod stress;
mod tuning;

#[doc(hidden)]
pub use app::designer_frames;
#[doc(hidden)]
pub use cli::run;
