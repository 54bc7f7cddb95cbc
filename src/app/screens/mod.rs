//! The screens. They open each other by name, through [`Open`](super::Open).

mod ascent;
pub mod campaign;
pub mod credits;
pub mod designer;
pub mod dialog;
pub mod ending;
pub mod expedition;
pub mod flight;
pub mod levels;
pub mod map;
pub mod options;
pub mod prompt;
pub mod replays;
pub mod story;
pub mod title;
