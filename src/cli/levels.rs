//! `downhaul levels`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde_json::json;

use super::pack::faults_in;
use super::{Failure, print_json};
use crate::level::pack::Pack;

/// List the built-in levels, or those of a pack
#[derive(Args)]
pub struct Levels {
    /// A .downhaul file, or a folder of levels
    pack: Option<PathBuf>,
    /// Print one JSON array
    #[arg(long)]
    json: bool,
}

impl Levels {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let packs = match &self.pack {
            Some(path) => vec![Arc::new(Pack::read(path).map_err(faults_in(path))?)],
            None => Pack::all_built_in().to_vec(),
        };
        let levels = packs.iter().flat_map(|pack| {
            let levels = pack.manifest.entries.iter().zip(&pack.levels).enumerate();
            levels.map(move |(index, (entry, it))| (pack, index, &entry.id, &it.level))
        });
        if self.json {
            let entries = levels.map(|(pack, _, id, level)| {
                let (pack, draft) = (pack.built_in.unwrap_or(&pack.manifest.title), level.draft());
                json!({"id": id, "name": draft.name, "pilots": draft.pilots, "pack": pack})
            });
            return Ok(print_json(out, &entries.collect::<Vec<_>>())?);
        }
        let width = levels.clone().map(|(.., id, _)| id.chars().count()).max().unwrap_or(0);
        for (pack, index, id, level) in levels {
            writeln!(out, "{id:width$}  {:3}  {}", pack.number(index), level.name())?;
        }
        Ok(())
    }
}
