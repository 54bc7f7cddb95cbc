//! The designer with no window, for `benches/designer.rs`.

use std::path::Path;

use egui::{Event, RawInput};

use super::{Game, Open};
use crate::designer::Document;
use crate::level::Report;
use crate::profile::{Folders, Profile};

/// Opens the designer on `level` at 1280 × 720, with the player's files in `home`. The returned
/// closure runs one frame, from events to tessellation. Only `benches/designer.rs` uses this
/// function, and it may change in any release.
///
/// # Errors
/// If the level cannot be read.
pub fn designer_frames(level: &str, home: &Path) -> Result<impl FnMut(Vec<Event>) + use<>, Report> {
    let screens = vec![Open::Document((Document::parse(level)?, Vec::new()).into())];
    let (mut game, mut time) =
        (Game::new(Profile::open(Folders::under(home)), Vec::new(), None, screens), 0.0);
    Ok(move |events| {
        time += 1.0 / 60.0;
        let input = RawInput { time: Some(time), events, ..RawInput::default() };
        let output = game.frame(input, [1280, 720]);
        std::hint::black_box(game.egui.tessellate(output.shapes, output.pixels_per_point));
    })
}
