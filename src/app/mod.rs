//! The game's user interface. It turns device events into egui shapes and sound cues, so it can be
//! tested with no display.

#[cfg(feature = "desktop")]
mod bench;
pub mod display;
mod game;
mod hud;
pub mod input;
mod links_and_drops;
mod mission;
pub mod panic_report;
mod playtest;
mod quality;
mod router;
mod screen;
mod screens;
mod session;
mod stack;
mod thumb_controls;
mod touch;
mod ui;

#[cfg(feature = "desktop")]
pub use bench::designer_frames;
pub use game::Game;
pub use mission::Mission;
pub use screen::Open;
pub use session::Tracer;

#[cfg(test)]
mod tests;
