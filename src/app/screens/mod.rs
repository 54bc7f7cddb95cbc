//! Each screen of the game, and the stack that holds them.

mod controls;
mod credits;
mod designer;
mod dialog;
mod ending;
pub(super) mod expedition;
mod flight;
mod levels;
mod map;
mod mission;
mod options;
mod pause;
mod rebind;
mod replays;
mod results;
mod seek;
mod stack;
mod title;
pub(super) mod video;

pub use designer::Designer;
pub use dialog::Dialog;
pub use flight::Flight;
pub use mission::Mission;
pub use replays::Watch;
pub use stack::{Cover, Go, Screen, Stack};
pub use title::Title;
