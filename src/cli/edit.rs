//! `downhaul edit`

use clap::Args;

use super::Failure;
use super::source::Source;
use crate::app::Open;
use crate::designer::{Origin, new_level};
use crate::desktop;
use crate::level::import;

/// Open the level designer
#[derive(Args)]
pub struct Edit {
    /// A level file, a map to import, the id of a built-in level, or a share code [default: a new level]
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
        let first = match self.level {
            Some(ref source)
                if let Some(map) = source.file().filter(|it| import::has_choices(it)) =>
            {
                import::Source::read(map).map_err(|report| source.failure(report))?;
                Open::File(map.into())
            }
            level => {
                Open::Document(level.map_or_else(|| Ok((new_level(), Vec::new())), open)?.into())
            }
        };
        let screens = vec![first, Open::Recovery { replaces: true }];
        Ok(desktop::run(screens, self.trace.then(super::play::tracer))?)
    }
}
