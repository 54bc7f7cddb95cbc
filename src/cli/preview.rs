//! `downhaul preview`

use std::fs::OpenOptions;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::source::{Source, problems_in};
use crate::level::{Depth, examine};
use crate::preview;

/// Pixels: one for each tile of the largest level, and its border.
const MOST_SIDE: u32 = crate::tuning::limit::MAP_SIDE as u32 + 2;

/// Draw a whole level as a PNG picture
#[derive(Args)]
pub struct Preview {
    /// A level file, or the id of a built-in level
    level: Source,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Preview {
    pub fn run(self) -> Result<(), Failure> {
        let problems = problems_in(&self.level.0);
        // A level that cannot be flown yet can still be looked at.
        let (draft, report) = examine(&self.level.text().map_err(&problems)?, Depth::Errors);
        let picture = preview::draw(&draft.ok_or_else(|| problems(report))?, [MOST_SIDE; 2]);
        let png = picture.encode_png().map_err(|error| Failure::Refused(error.to_string()))?;

        let file = OpenOptions::new()
            .write(true)
            .create(true)
            .truncate(true)
            .create_new(!self.force)
            .open(&self.output);
        file.and_then(|mut file| file.write_all(&png)).map_err(|error| {
            let name = self.output.display();
            Failure::Refused(match error.kind() {
                ErrorKind::AlreadyExists => format!("{name} exists; add `--force` to replace it"),
                _ => format!("cannot write {name}: {error}"),
            })
        })
    }
}
