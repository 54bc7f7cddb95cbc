//! The list of replays. A file is read only when its row comes into view.

mod viewer;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, vec2};
pub use viewer::ReplayViewer;

use super::dialog::Dialog;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::app::{Mission, Open};
use crate::i18n::{Message, Translator};
use crate::platform::{IS_BROWSER, file_names};
use crate::profile::{ReplayFolder, ReplayKind};
use crate::render::style::{GAP, QUIET};
use crate::render::text;
use crate::replay::Replay;
use crate::sim::Outcome;

/// Points.
const ENTRY: f32 = 56.0;
const NOTE: f32 = 64.0;

struct ReplayRow {
    path: PathBuf,
    kind: Option<ReplayKind>,
    /// The title, the text below it and the text beside it.
    words: Option<[String; 3]>,
}

pub struct Replays {
    folder: ReplayFolder,
    entries: Vec<ReplayRow>,
}

impl Replays {
    pub fn new(folder: ReplayFolder) -> Self {
        let entries = folder.list().into_iter();
        Self {
            entries: entries.map(|(path, kind)| ReplayRow { path, kind, words: None }).collect(),
            folder,
        }
    }
}

impl ReplayRow {
    fn file_name(&self) -> String {
        file_names::of(&self.path)
    }

    fn describe(&self, words: &Translator) -> [String; 3] {
        let replay = match Replay::read(&self.path) {
            Ok(replay) => replay,
            Err(cause) => return [self.file_name(), words.say(cause), String::new()],
        };
        let ending = match replay.outcome {
            Outcome::Won if replay.help.autopilot => "replay-by-autopilot",
            Outcome::Won if replay.is_assisted() => "replay-won-assisted",
            Outcome::Won => "replay-won",
            Outcome::Lost => "replay-lost",
            Outcome::Flying => "replay-unfinished",
        };
        [
            Mission::of(&replay).title(words),
            self.kind.map_or_else(|| self.file_name(), |_| words.say("ghost-best")),
            words.say(Message::new(ending).with("time", words.clock(replay.ticks()))),
        ]
    }

    fn open(&self, words: &Translator, folder: ReplayFolder) -> Dialog {
        let [title, _, ending] = self.describe(words);
        match Replay::read(&self.path) {
            Ok(replay) => add_choices(Dialog::new(title).with_body(ending), replay, folder),
            Err(cause) => Dialog::notice(title, cause),
        }
    }
}

/// What can be done with a replay from outside the folder.
pub fn choices(replay: Replay, folder: ReplayFolder) -> Dialog {
    add_choices(Dialog::new(replay.level.name().to_owned()), replay, folder)
}

fn add_choices(dialog: Dialog, replay: Replay, folder: ReplayFolder) -> Dialog {
    let replay = Arc::new(replay);
    let ([watched, saved], race) = (
        [0; 2].map(|_| Arc::clone(&replay)),
        Mission::of(&replay).against(Some(Arc::clone(&replay))),
    );
    dialog
        .choice("watch", true, move |_| Go::Swap(Open::Replay(Arc::clone(&watched))))
        .choice("replay-race", false, move |_| Go::swap(race.clone()))
        .choice("replay-save", false, move |page| {
            page.tell(folder.save_and_describe(&saved));
            Go::Back
        })
        .choice("export", false, move |page| {
            page.export(
                &format!("{}.{}", file_names::stem(replay.level.name()), Replay::EXTENSION),
                replay.to_bytes(),
            );
            Go::Back
        })
}

impl Screen for Replays {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let body = page.sheet("replays", 780.0, &[(Nav::Accept, "select"), (Nav::Back, "back")]);
        let height = self.entries.len() as f32 * (ENTRY + GAP) + NOTE + 46.0;
        page.scroll("replays", body, height, |page, mut rows| {
            let mut go = Go::Stay;
            for entry in &mut self.entries {
                let rect = rows.take(ENTRY);
                let (hit, ink) = page.plate(rect);
                if hit.is_pressed {
                    go = Go::to(entry.open(page.words, self.folder.clone()));
                }
                if page.ui.is_rect_visible(rect) {
                    let words = entry.words.take().unwrap_or_else(|| entry.describe(page.words));
                    draw(page, rect, entry.words.insert(words), ink, hit.is_focused);
                }
            }
            let note = Message::new("replays-note")
                .with("folder", self.folder.folder().display().to_string());
            let note = if IS_BROWSER { "replays-note-browser".into() } else { note };
            page.write(text::plain(14.0).quiet(), rows.take(NOTE), note);
            let [back, open, _] = Rows::columns(rows.take(40.0));
            if page.button(back, "back") {
                go = Go::Back;
            }
            if page.button(open, "open-file") {
                go = Go::pick_file();
            }
            go
        })
    }
}

fn draw(
    page: &Page,
    rect: Rect,
    [title, under, beside]: &[String; 3],
    ink: egui::Color32,
    is_focused: bool,
) {
    let (top, bottom) = rect.shrink2(vec2(14.0, 5.0)).split_top_bottom_at_fraction(0.55);
    let (left, right) = top.split_left_right_at_fraction(0.55);
    text::bold(17.0).colour(ink).draw(page.painter(), left, title);
    text::plain(15.0).right().colour(ink).draw(page.painter(), right, beside);
    let quiet = if is_focused && page.is_on_top() { ink } else { QUIET };
    text::plain(13.0).colour(quiet).draw(page.painter(), bottom, under);
}
