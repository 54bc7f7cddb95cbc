//! The game as a player meets it, with no window: signals go in, and the words drawn are read back.

mod campaign;
mod classic;
mod controls;
mod designer;
mod expedition;
mod flight;
mod guidance;
pub mod harness;
mod hud;
mod library;
mod links_and_touch;
mod machines;
mod menus;
mod replays;
mod results;
mod sound;
mod stress;
pub mod tour;
mod world;
