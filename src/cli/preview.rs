//! `downhaul preview`

use std::path::PathBuf;

use clap::Args;

use super::source::Source;
use super::{Failure, Out, check_outputs};
use crate::geometry::Vec2;
use crate::level::{Depth, Draft, examine};
use crate::preview;

/// The picture's maximum side, in pixels: one for each tile of the largest level, plus the border.
const MAX_SIDE: u32 = crate::level::limits::MAP_SIDE as u32 + 2;

/// Draw a whole level as a PNG picture
#[derive(Args)]
pub struct Preview {
    /// A level file, the id of a built-in level, or a share code
    level: Source,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Preview {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        check_outputs(&[&self.output], self.level.file(), self.force)?;
        let problems = |report| self.level.failure(report);
        // A level with errors can still be previewed.
        let (draft, report) = examine(&self.level.text().map_err(problems)?, Depth::Errors);
        let Some(draft) = draft else { return Err(problems(report)) };
        out.write_file(&self.output, &png(&draft, &[])?)?;
        if report.has_errors() { Err(problems(report)) } else { Ok(()) }
    }
}

/// The picture of a level, with the tracks of any ships.
pub fn png(draft: &Draft, tracks: &[Vec<Vec2>]) -> Result<Vec<u8>, Failure> {
    let bare = preview::draw(draft, [MAX_SIDE; 2]);
    let picture = tracks.iter().fold(bare, |picture, track| preview::trace(picture, draft, track));
    picture.encode_png().map_err(|error| Failure::Refused(error.to_string()))
}
