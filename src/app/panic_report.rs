//! Panic handling: writes a report, saves unsaved work and tells the player.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use egui::{FullOutput, RawInput};

use super::game::Game;
use super::screen::Go;
use super::screens::dialog::Dialog;
use crate::i18n::Message;
use crate::platform::{file_names, log, storage};

/// The path of the last panic's report, if it could be written.
static REPORT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Installs a hook that writes a report to `folder` for a panic on any thread.
pub fn report_to(folder: &Path) {
    let (previous_hook, folder) = (panic::take_hook(), folder.to_owned());
    panic::set_hook(Box::new(move |panic| {
        previous_hook(panic);
        let (path, version) =
            (file_names::unused(&folder, "report", "txt"), env!("CARGO_PKG_VERSION"));
        let report =
            format!("Downhaul {version} on {OS} {ARCH}\n{panic}\n\n{}", Backtrace::force_capture());
        let written = storage::write(&path, report).ok().map(|()| path);
        written
            .iter()
            .for_each(|path| log(format_args!("There is a report in {}", path.display())));
        if let Ok(mut last) = REPORT.lock() {
            *last = written;
        }
    }));
}

impl Game {
    /// Runs a frame. If that panics, the game starts over with a dialog that says so.
    pub fn frame_or_recover(&mut self, input: RawInput, size: [u32; 2]) -> FullOutput {
        let retry_input = RawInput { events: Vec::new(), ..input.clone() };
        panic::catch_unwind(AssertUnwindSafe(|| self.frame(input, size))).unwrap_or_else(|_| {
            let text = match REPORT.lock().ok().and_then(|mut last| last.take()) {
                Some(path) => Message::new("fault-text").with("folder", path.display().to_string()),
                None => Message::new("fault-text-no-report"),
            };
            self.start_over();
            self.go(Go::to(Dialog::new("fault-title").with_body(text).choice(
                "leave-level",
                true,
                |_| Go::Back,
            )));
            self.frame(retry_input, size)
        })
    }
}
