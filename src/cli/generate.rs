//! `downhaul generate`

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Args, value_parser};

use super::{Failure, Out, check_outputs};
use crate::expedition::{self, Edition};

/// Make a new cavern to haul in
#[derive(Args)]
pub struct Generate {
    /// The same seed, depth and edition always give the same file
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Deeper caverns are larger and more dangerous; in edition 1, 0 is a bare one of 90 × 56 tiles
    #[arg(long, value_name = "N", default_value_t = 1)]
    depth: u32,
    /// The edition of the generator
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u32).try_map(Edition::try_from))]
    edition: Edition,
    /// Which of the ways to that depth, in edition 2
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=3))]
    way: u8,
    /// The level file to write
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Generate {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        check_outputs(&[&self.output], None, self.force)?;
        let Self { edition, depth, .. } = self;
        let (seed, way) = (self.seed.into(), usize::from(self.way - 1));
        let ways = edition.way_count(seed, depth);
        if way >= ways {
            return Err(Failure::Refused(format!(
                "there is no way {} to depth {depth} of this seed: it has {ways}",
                self.way
            )));
        }
        let level = expedition::Generate { edition, seed, depth, way }.cavern();
        out.write_file(&self.output, level.draft().to_text().as_bytes())?;
        let (name, width, height) =
            (self.output.display(), level.map().width(), level.map().height());
        out.summarise(format_args!("{name}: {width} × {height} tiles"))
    }
}
