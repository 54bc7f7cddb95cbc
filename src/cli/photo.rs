//! `downhaul photo`

use std::path::PathBuf;

use clap::Args;

use super::sim::Flight;
use super::{Failure, Out, check_outputs};
use crate::desktop;
use crate::i18n::Library;
use crate::profile::Video;
use crate::render::{Look, Photographer};

/// Draw a moment of a flight as the game shows it, with no window and no HUD
#[derive(Args)]
pub struct Photo {
    #[command(flatten)]
    flight: Flight,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Its width in pixels. The height is 9/16 of that
    #[arg(long, default_value_t = 1280, value_parser = clap::value_parser!(u16).range(320..=3840))]
    width: u16,
    /// Draw at low quality
    #[arg(long)]
    low: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Photo {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        check_outputs(&[&self.output], self.flight.args.level.file(), self.force)?;
        let (mut sim, inputs) = self.flight.load()?;
        let photographer = Photographer::new(&sim, [self.width, self.width * 9 / 16]);
        let (mut photographer, mut held) =
            (photographer.ok_or(desktop::Error::NoGpu)?, inputs.ticks());
        while let Some(next) = self.flight.next(&sim, &mut held) {
            sim.step(next);
            photographer.follow(&sim);
        }
        let look = Look::new(sim.level().draft(), &Video::default(), !self.low);
        let library = Library::built_in();
        let (picture, _) =
            photographer.take(&sim, look, &library.translator(&library.choose(None)));
        let png = picture.encode_png().map_err(|error| Failure::Refused(error.to_string()))?;
        out.write_file(&self.output, &png)
    }
}
