//! The game as a player meets it. Only `window` names ggez; the rest turns signals into egui
//! shapes, and so is tested with no display.

mod audio;
mod bench;
mod fault;
mod game;
mod input;
mod render;
mod screens;
mod shared;
mod ui;
mod window;

pub use bench::designer_frames;
use game::Game;
pub use screens::Mission;
use screens::{Designer, Flight, Screen, Title, Watch};
use shared::Shared;
pub use shared::Tracer;

use crate::designer::Document;
use crate::i18n::Message;
use crate::profile::{Folders, Profile};
use crate::replay::Replay;

/// Why the game cannot start or go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no folder for your settings; set DOWNHAUL_HOME to one")]
    NoHome,
    #[error("cannot open a window: there is no display")]
    NoDisplay,
    #[error("cannot draw: there is no working Vulkan, Metal or DirectX 12 driver")]
    NoGpu,
    #[error("the window failed: {0}")]
    Window(String),
}

/// Runs the game until the player quits: from the title, or straight into a flight.
pub fn run(flight: Option<Mission>, tracer: Option<Tracer>) -> Result<(), Error> {
    let shared = open_profile(tracer)?;
    window::run(Game::new(shared, opening(flight)))
}

/// Runs the game from a replay.
pub fn watch(replay: Replay) -> Result<(), Error> {
    let mut screens = opening(None);
    screens.push(Box::new(Watch::new(replay.into())));
    window::run(Game::new(open_profile(None)?, screens))
}

/// Runs the game from the designer, on a level and what its importer had to say.
pub fn edit(level: (Document, Vec<Message>), tracer: Option<Tracer>) -> Result<(), Error> {
    let shared = open_profile(tracer)?;
    let screens = editing(level, &shared);
    window::run(Game::new(shared, screens))
}

fn open_profile(tracer: Option<Tracer>) -> Result<Shared, Error> {
    let profile = Profile::open(Folders::of_user().ok_or(Error::NoHome)?);
    fault::report_to(&profile.folders.reports());
    let mut shared = Shared::new(profile, sys_locale::get_locales().collect());
    shared.tracer = tracer;
    Ok(shared)
}

fn editing(level: (Document, Vec<Message>), shared: &Shared) -> Vec<Box<dyn Screen>> {
    let mut screens = opening(None);
    screens.push(Box::new(Designer::new(level, shared)));
    screens.extend(Designer::recovery(shared, true).map(|offer| Box::new(offer) as _));
    screens
}

fn opening(flight: Option<Mission>) -> Vec<Box<dyn Screen>> {
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::default())];
    screens.extend(flight.map(|mission| Box::new(Flight::new(mission)) as _));
    screens
}

#[cfg(test)]
mod tests;
