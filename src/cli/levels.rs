//! `downhaul levels`

use std::io::Write;

use clap::Args;
use serde_json::json;

use super::{Failure, print_json};
use crate::level::BuiltIn;

/// List the built-in levels
#[derive(Args)]
pub struct Levels {
    /// Print one JSON array
    #[arg(long)]
    json: bool,
}

impl Levels {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let levels = BuiltIn::all();
        if self.json {
            let entry = |it: &BuiltIn| {
                let pack = if it.is_example() { "examples" } else { "campaign" };
                json!({"id": it.id, "name": it.level.name(), "pilots": it.level.pilots(), "pack": pack})
            };
            return Ok(print_json(out, &levels.iter().map(entry).collect::<Vec<_>>())?);
        }
        let width = levels.iter().map(|level| level.id.len()).max().unwrap_or(0);
        for BuiltIn { id, chapter, number, level, .. } in levels {
            writeln!(out, "{id:width$}  {chapter}-{number}  {}", level.name())?;
        }
        Ok(())
    }
}
