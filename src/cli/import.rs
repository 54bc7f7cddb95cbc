//! `downhaul import`

use std::path::PathBuf;

use clap::Args;

use super::source::problems_in;
use super::{Failure, Out, check_outputs};
use crate::level::import::{Imported, import};
use crate::platform::log;

/// Make a level from an XPilot block map or an orthogonal Tiled map
#[derive(Args)]
pub struct Import {
    /// A Tiled map, whose name ends in .tmx, or an XPilot map
    file: PathBuf,
    /// The level file to write
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// Make N × N tiles of each of theirs [default: what lets the ship through their narrowest passage]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    scale: Option<u16>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        check_outputs(&[&self.output], Some(&self.file), self.force)?;
        let Imported { draft, scale, notes } =
            import(&self.file, self.scale).map_err(problems_in(&self.file))?;
        out.write_file(&self.output, draft.to_text().as_bytes())?;
        notes.into_iter().for_each(log);
        let (name, width, height) = (self.output.display(), draft.map.width(), draft.map.height());
        out.summarise(format_args!("{name}: {width} × {height} tiles, at scale {scale}"))
    }
}
