//! `downhaul import`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::source::problems_in;
use super::{Failure, write_file};
use crate::level::import::{Imported, import};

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
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let Imported { draft, scale, notes } =
            import(&self.file, self.scale).map_err(problems_in(&self.file))?;
        write_file(&self.output, draft.to_text().as_bytes(), self.force)?;
        for note in notes {
            eprintln!("{note}");
        }
        let (name, width, height) = (self.output.display(), draft.map.width(), draft.map.height());
        Ok(writeln!(out, "{name}: {width} × {height} tiles, at scale {scale}")?)
    }
}
