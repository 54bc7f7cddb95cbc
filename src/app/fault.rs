//! What happens when the game panics: a report is written, unsaved work is kept, and the player is told.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use egui::{FullOutput, RawInput};

use super::game::Game;
use super::screens::{Dialog, Go, Title};
use crate::i18n::Message;
use crate::profile::files;
use crate::report::log;

/// The report of the last panic, if it could be written.
static REPORT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// From now on, a panic on any thread leaves a report in `folder`.
pub fn report_to(folder: &Path) {
    let (usual, folder) = (panic::take_hook(), folder.to_owned());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        let (path, version) = (files::unused(&folder, "report", "txt"), env!("CARGO_PKG_VERSION"));
        let report =
            format!("Downhaul {version} on {OS} {ARCH}\n{panic}\n\n{}", Backtrace::force_capture());
        let written = files::write(&path, report).ok().map(|()| path);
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
    pub fn frame_or_start_over(&mut self, input: RawInput, size: [u32; 2]) -> FullOutput {
        let again = RawInput { events: Vec::new(), ..input.clone() };
        panic::catch_unwind(AssertUnwindSafe(|| self.frame(input, size))).unwrap_or_else(|_| {
            let words = &self.shared.words;
            let text = match REPORT.lock().ok().and_then(|mut last| last.take()) {
                Some(path) => Message::new("fault-text").with("folder", path.display().to_string()),
                None => Message::new("fault-text-no-report"),
            };
            let dialog = Dialog::new(words.say("fault-title")).saying(words.say(text));
            let dialog = dialog.choice(words.say("leave-level"), true, |_| Go::Back);
            self.start_over(vec![Box::new(Title::default()), Box::new(dialog)]);
            self.frame(again, size)
        })
    }
}
