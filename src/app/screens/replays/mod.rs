//! The list of replays. A file is read only when its row comes into view.

mod watch;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, vec2};
pub use watch::Watch;

use super::{Cover, Dialog, Flight, Go, Mission, Screen};
use crate::app::input::Nav;
use crate::app::shared::Shared;
use crate::app::ui::style::{GAP, QUIET, ROW};
use crate::app::ui::{Page, text};
use crate::i18n::{Message, Translator};
use crate::replay::{Replay, Shelf};
use crate::sim::Outcome;

/// Points.
const ENTRY: f32 = 56.0;
const NOTE: f32 = 64.0;

struct Entry {
    path: PathBuf,
    shelf: Option<Shelf>,
    /// Its title, and the lines under it and beside it.
    words: Option<[String; 3]>,
}

pub struct Replays {
    entries: Vec<Entry>,
}

impl Replays {
    pub fn new(shared: &Shared) -> Self {
        let entries = shared.replays.list().into_iter();
        Self { entries: entries.map(|(path, shelf)| Entry { path, shelf, words: None }).collect() }
    }
}

impl Entry {
    fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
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
            self.shelf.map_or_else(|| self.file_name(), |_| words.say("ghost-best")),
            words.say(Message::new(ending).with("time", words.clock(replay.ticks()))),
        ]
    }

    fn open(&self, words: &Translator) -> Dialog {
        let [title, _, ending] = self.describe(words);
        let replay = match Replay::read(&self.path) {
            Ok(replay) => Arc::new(replay),
            Err(cause) => {
                return Dialog::new(title).saying(words.say(cause)).choice(
                    words.say("back"),
                    true,
                    |_| Go::Back,
                );
            }
        };
        let (watched, raced) = (Arc::clone(&replay), Arc::clone(&replay));
        Dialog::new(title)
            .saying(ending)
            .choice(words.say("watch"), true, move |_| {
                Go::Swap(Box::new(Watch::new(Arc::clone(&watched))))
            })
            .choice(words.say("replay-race"), false, move |_| {
                Go::Swap(Box::new(Flight::new(
                    Mission::of(&raced).against(Some(Arc::clone(&raced))),
                )))
            })
            .choice(words.say("replay-save"), false, move |shared| {
                save(&replay, shared);
                Go::Back
            })
    }
}

impl Screen for Replays {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let body = page.sheet(
            &page.say("replays"),
            780.0,
            &[(Nav::Accept, "select"), (Nav::Back, "back")],
        );
        let height = self.entries.len() as f32 * (ENTRY + GAP) + NOTE + 46.0;
        page.scroll("replays", body, height, |page, mut rows| {
            let mut go = Go::Stay;
            for entry in &mut self.entries {
                let rect = rows.take(ENTRY);
                let (hit, ink) = page.plate(rect, ROW);
                if hit.is_pressed {
                    go = Go::to(entry.open(&page.shared.words));
                }
                if page.ui.is_rect_visible(rect) {
                    let words =
                        entry.words.take().unwrap_or_else(|| entry.describe(&page.shared.words));
                    draw(page, rect, entry.words.insert(words), ink, hit.is_focused);
                }
            }
            let note = Message::new("replays-note")
                .with("folder", page.shared.replays.folder().display().to_string());
            text::plain(14.0).quiet().draw(page.painter(), rows.take(NOTE), &page.say(note));
            let button = rows.take(40.0);
            if page.button(button.with_max_x(button.left() + 200.0), &page.say("back")) {
                Go::Back
            } else {
                go
            }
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

/// Saves `replay` under a name of its own, and tells the player where.
pub fn save(replay: &Replay, shared: &mut Shared) {
    let saved = shared.replays.save(replay);
    let notice =
        saved.map(|path| Message::new("replay-saved").with("file", path.display().to_string()));
    shared.notices.answer(shared.words.say(notice.unwrap_or_else(|cause| cause)));
}
