//! `downhaul import`

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::source::problems_in;
use super::{Failure, Out, check_outputs};
use crate::i18n::Message;
use crate::level::import::{Imported, MAX_WIDTH, Options, Source, listing};
use crate::level::{Problem, pack};
use crate::platform::log;

/// Make a level from a Tiled map, an LDtk project, a PNG picture or an XPilot map
#[derive(Args)]
pub struct Import {
    /// The map or the picture
    file: PathBuf,
    /// The level file to write, or a .downhaul pack for all the levels of an LDtk project
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// Make N × N tiles of each of theirs [default: what lets the ship through their narrowest passage]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    scale: Option<u16>,
    /// A layer, a group or an IntGrid value that is rock. Repeat it for more [default: chosen by their names and properties]
    #[arg(long, value_name = "LAYER")]
    rock: Vec<String>,
    /// Take only this level of an LDtk project
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Trace a picture as smooth outlines, and not as tiles
    #[arg(long)]
    smooth: bool,
    /// Make a picture this many tiles wide [default: one for each pixel of a small one, else 120 on its longer side]
    #[arg(long, value_name = "TILES", value_parser = value_parser!(u16).range(8..=i64::from(MAX_WIDTH)))]
    width: Option<u16>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        check_outputs(&[&self.output], Some(&self.file), self.force)?;
        let source = Source::read(&self.file).map_err(problems_in(&self.file))?;
        let refused = |cause: Message| problems_in(&self.file)(Problem::error(cause).into());
        let rock = Some(self.rock.clone()).filter(|names| !names.is_empty());
        let options =
            Options { scale: self.scale, rock, width: self.width, is_smooth: self.smooth };
        let (name, levels) = (self.output.display(), source.levels());
        let chosen = self
            .level
            .as_ref()
            .map(|level| source.find_level(level))
            .transpose()
            .map_err(refused)?;
        if pack::is_archive(&self.output) {
            let indices = chosen.map_or(0..levels.len(), |index| index..index + 1);
            let (files, notes) = source.import_pack(indices, &options).map_err(refused)?;
            out.write_file(&self.output, &files.to_archive()?)?;
            notes.into_iter().for_each(log);
            return out.summarise(format_args!(
                "{name}: {} of {} levels",
                files.texts.len(),
                levels.len()
            ));
        }
        if let Some(cause) = listing("import-several-levels", &levels)
            .filter(|_| chosen.is_none() && levels.len() > 1)
        {
            return Err(refused(cause));
        }
        let Imported { draft, scale, notes } =
            source.import(chosen.unwrap_or(0), &options).map_err(refused)?;
        out.write_file(&self.output, draft.to_text().as_bytes())?;
        notes.into_iter().for_each(log);
        let (width, height) = (draft.map.width(), draft.map.height());
        out.summarise(format_args!("{name}: {width} × {height} tiles, at scale {scale}"))
    }
}
