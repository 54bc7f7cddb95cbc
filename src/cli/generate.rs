//! `downhaul generate`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::{Failure, write_file};
use crate::expedition::cavern;

/// Make a new cavern to haul in
#[derive(Args)]
pub struct Generate {
    /// The same seed and depth always give the same file
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Deeper caverns are larger and more dangerous; 0 is a bare one of 90 × 56 tiles
    #[arg(long, value_name = "N", default_value_t = 1)]
    depth: u32,
    /// The level file to write
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Generate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let level = cavern::generate(self.seed, self.depth);
        write_file(&self.output, level.draft().to_text().as_bytes(), self.force)?;
        let (name, width, height) =
            (self.output.display(), level.map().width(), level.map().height());
        Ok(writeln!(out, "{name}: {width} × {height} tiles")?)
    }
}
