//! `downhaul edit`

use clap::Args;

use super::Failure;
use super::source::Source;
use crate::app;
use crate::designer::{Document, new_level};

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
        let tracer = self.trace.then(super::play::tracer);
        let Some(source) = self.level else {
            return Ok(app::edit((new_level(), Vec::new()), tracer)?);
        };
        let opened = match source.file() {
            Some(file) => Document::open(file),
            None => {
                source.text().and_then(|text| Document::parse(&text)).map(|it| (it, Vec::new()))
            }
        };
        Ok(app::edit(opened.map_err(|report| source.failure(report))?, tracer)?)
    }
}
