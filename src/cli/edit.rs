//! `downhaul edit`

use clap::Args;

use super::Failure;
use super::source::Source;
use crate::app::Open;
use crate::designer::{Origin, new_level};
use crate::desktop;

/// Open the level designer
#[derive(Args)]
pub struct Edit {
    /// A level file, an XPilot or Tiled map, the id of a built-in level, or a share code [default: a new level]
    level: Option<Source>,
    /// Print the state after every tick of a playtest
    #[arg(long)]
    trace: bool,
}

impl Edit {
    pub fn run(self) -> Result<(), Failure> {
        let open = |source: Source| {
            let origin = source.file().map_or_else(
                || source.text().map(|text| Origin::Text(text.into())),
                |file| Ok(Origin::File(file.into())),
            );
            origin.and_then(|origin| origin.open()).map_err(|report| source.failure(report))
        };
        let opened = self.level.map_or_else(|| Ok((new_level(), Vec::new())), open)?;
        let screens = vec![Open::Document(opened.into()), Open::Recovery { replaces: true }];
        Ok(desktop::run(screens, self.trace.then(super::play::tracer))?)
    }
}
