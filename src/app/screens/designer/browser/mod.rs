//! The Open screen: a folder's levels and maps, with pictures, to open, rename or delete.

mod listing;

use std::path::{Path, PathBuf};

use egui::{Id, Key, Rect, StrokeKind, vec2};
use listing::{Card, Listed, ListedKind};

use super::{Request, Requests};
use crate::app::input::{Nav, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog::Dialog;
use crate::app::screens::prompt::Prompt;
use crate::app::ui::{Gallery, Page, Rows, Typing, icon};
use crate::designer::{Document, Origin};
use crate::i18n::{Message, Translator};
use crate::level::pack;
use crate::platform::{IS_BROWSER, file_names, storage};
use crate::render::style::{GAP, RAISED, RED};
use crate::render::{style, text};

/// Points.
const MIN_CARD_WIDTH: f32 = 190.0;
const CARD_HEIGHT: f32 = 170.0;
const SPACING: f32 = 10.0;
const SCROLL_BAR: f32 = 14.0;

pub struct Browser {
    /// The player's levels folder. Its listing includes the built-in levels.
    home: PathBuf,
    folder: PathBuf,
    gallery: Gallery<Listed, Card>,
    /// The path typed above the list.
    address: String,
    typing: Typing,
    /// The list needs reloading, since a screen above it may have changed a file.
    is_stale: bool,
    /// The first card has yet to take the focus.
    is_new: bool,
    requests: Requests,
}

#[derive(Clone, Copy, PartialEq)]
enum FileAction {
    Open,
    Rename,
    Delete,
}

impl Browser {
    pub fn new(home: PathBuf, requests: Requests, words: &Translator) -> Self {
        let (gallery, address) = (listing::list(&home, Some(words)), home.display().to_string());
        Self {
            folder: home.clone(),
            home,
            gallery,
            address,
            typing: Typing::default(),
            is_stale: false,
            is_new: true,
            requests,
        }
    }

    /// One that begins with the examples alone.
    pub fn of_examples(home: PathBuf, requests: Requests, words: &Translator) -> Self {
        Self { gallery: listing::examples(words), ..Self::new(home, requests, words) }
    }

    fn go_to(&mut self, folder: PathBuf, page: &Page) -> Go {
        (self.address, self.is_new, self.is_stale) = (folder.display().to_string(), true, true);
        self.folder = folder;
        page.ui.request_repaint();
        Go::Stay
    }

    /// Opens a typed, pasted or dropped path.
    fn follow(&mut self, typed: &Path, page: &mut Page) -> Go {
        let path = self.folder.join(storage::expand_home(typed));
        if storage::is_file(&path) {
            return self.requests.open(Origin::File(path));
        }
        if storage::is_folder(&path) || path == self.folder {
            return self.go_to(path, page);
        }
        page.tell("no-such-place");
        Go::Stay
    }

    fn show_path(&mut self, page: &mut Page, row: Rect) -> Go {
        let (field, buttons) = row.split_left_right_at_x(row.right() - 260.0);
        let is_entered =
            self.typing.is_on() && page.ui.input(|input| input.key_pressed(Key::Enter));
        let field = field.with_max_x(field.right() - GAP);
        page.painter().rect_stroke(
            field,
            style::TIGHT_ROUNDING,
            (1.0, RAISED),
            StrokeKind::Outside,
        );
        if let (_, Some(typed)) = self.typing.field(page, field, Id::new("place"), &self.address) {
            self.address = typed;
        }
        self.typing.end_form();
        let [up, own] = Rows::columns(buttons);
        // A browser's own files are only copies: the player's real ones are behind its picker.
        let is_up =
            page.toggle(up, if IS_BROWSER { "open-file" } else { "folder-up" }, false, true);
        let is_own = page.toggle(own, "own-levels", false, true);
        let dropped = page
            .ui
            .input(|input| input.raw.dropped_files.iter().find_map(|file| file.path.clone()));
        let typed = is_entered.then(|| self.address.trim().trim_matches(['"', '\'']).into());
        match self.folder.parent() {
            _ if is_up && IS_BROWSER => Go::pick_file(),
            Some(parent) if is_up => self.go_to(parent.to_owned(), page),
            _ if is_own => self.go_to(self.home.clone(), page),
            _ => dropped.or(typed).map_or(Go::Stay, |path| self.follow(&path, page)),
        }
    }

    fn act(&mut self, action: FileAction, index: usize, page: &Page) -> Go {
        let ((listed, card), requests) = (&self.gallery.cards[index], self.requests.clone());
        let (file, title) = match (&listed.kind, action) {
            (ListedKind::Folder(folder), _) => return self.go_to(folder.clone(), page),
            (ListedKind::Level(file), FileAction::Rename | FileAction::Delete) => {
                (file.clone(), listed.title(card).to_owned())
            }
            _ => return listed.origin().map_or(Go::Stay, |origin| requests.open(origin)),
        };
        self.is_stale = true;
        let moved = file.clone();
        let finish = move |page: &mut Page, result: Result<Option<Box<Document>>, Message>| {
            match result {
                Ok(renamed) => requests.push(Request::Moved(moved.clone(), renamed)),
                Err(cause) => page.tell(Message::new("not-changed").with("cause", cause)),
            }
            Go::Back
        };
        if action == FileAction::Rename {
            let rename = move |name| {
                let (mut document, _) = Document::open(&file).map_err(|report| report.summary())?;
                document.rename(name).map_err(|error| error.to_string())?;
                Ok(Some(document.into()))
            };
            return Go::to(Prompt::new("name-question", title, "rename", move |name, page| {
                finish(page, rename(name))
            }));
        }
        if pack::is_in_pack(&file) {
            return Go::to(Dialog::notice("pack", "pack-take-out-first"));
        }
        let body =
            Message::new("delete-text").with("name", title).with("folder", file_names::DELETED);
        let delete = move |page: &mut Page| {
            finish(
                page,
                file_names::delete(&file).map(|()| None).map_err(|error| error.to_string().into()),
            )
        };
        Go::to(
            Dialog::new("delete-question")
                .with_body(body)
                .choice("action-delete", false, delete)
                .or_cancel(),
        )
    }
}

impl Screen for Browser {
    fn takes_files(&self) -> bool {
        true
    }

    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if page.is_on_top() && std::mem::take(&mut self.is_stale) {
            self.gallery =
                listing::list(&self.folder, (self.folder == self.home).then_some(page.words));
        }
        let prompts = [
            (Nav::Accept, "action-open"),
            (Nav::Edit, "rename"),
            (Nav::Clear, "action-delete"),
            (Nav::Back, "back"),
        ];
        let mut rows = Rows(page.sheet("action-open", 1140.0, &prompts));
        let go = self.show_path(page, rows.take(32.0));
        let body = rows.0.with_min_y(rows.0.top() + GAP);
        let room = body.width() - SCROLL_BAR + SPACING;
        let columns = ((room / (MIN_CARD_WIDTH + SPACING)) as usize).max(1);
        let pitch = vec2((room / columns as f32).floor(), CARD_HEIGHT + SPACING);
        let height = self.gallery.cards.len().div_ceil(columns) as f32 * pitch.y;
        if self.gallery.cards.is_empty() {
            page.write(text::plain(16.0).centred().quiet(), body, "folder-empty");
        } else if !self.is_stale && std::mem::take(&mut self.is_new) {
            page.focus.claim();
        }

        let (mut in_view, mut action) = (Vec::new(), None);
        page.scroll("cards", body, height, |page, rows| {
            for (index, entry) in self.gallery.cards.iter().enumerate() {
                let corner =
                    rows.0.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
                let rect = Rect::from_min_size(corner, pitch - vec2(SPACING, SPACING));
                let hit = page.target(rect);
                let mut chosen = hit.is_pressed.then_some(FileAction::Open);
                if page.ui.is_rect_visible(rect) {
                    in_view.push(index);
                    draw_card(page, rect, entry, hit.is_focused);
                    if hit.is_focused && matches!(entry.0.kind, ListedKind::Level(_)) {
                        chosen = show_chips(page, rect).or(chosen);
                    }
                }
                action = action.take().or(chosen.map(|action| (action, index)));
            }
        });
        self.gallery.poll(page.ui.ctx(), &in_view, Listed::load);
        action.map_or(go, |(action, index)| self.act(action, index, page))
    }

    fn on_press(&mut self, press: Press, _: &mut Page) -> Option<Go> {
        self.typing.takes(press).then_some(Go::Stay)
    }
}

/// The small buttons on the card that has the focus.
fn show_chips(page: &mut Page, card: Rect) -> Option<FileAction> {
    let chips = [
        (Nav::Edit, "rename", FileAction::Rename),
        (Nav::Clear, "action-delete", FileAction::Delete),
    ];
    let row = card.shrink(12.0).with_max_y(card.top() + 36.0);
    let mut chips = Rows::columns::<2>(row).into_iter().zip(chips);
    let pressed = chips.by_ref().filter(|(rect, (nav, label, _))| page.chip(*rect, label, *nav));
    pressed.last().map(|(_, (.., action))| action)
}

fn draw_card(page: &Page, rect: Rect, (listed, card): &(Listed, Option<Card>), is_focused: bool) {
    let (painter, (window, caption)) = (page.painter(), page.card(rect, 50.0, is_focused));
    match (card.as_ref().and_then(Option::as_ref), &listed.kind) {
        (Some(Ok((_, picture))), _) => page.picture(window, picture),
        (Some(Err(report)), _) => {
            let room = window.shrink(6.0).with_min_y(window.top() + 28.0);
            page.write(text::plain(13.0).centred().colour(RED), room, report.summary());
        }
        (None, ListedKind::Folder(_)) => icon::folder(painter, window.center()),
        (None, _) => {}
    }
    let (title, note) = caption.with_min_y(caption.top() + 3.0).split_top_bottom_at_fraction(0.55);
    text::bold(15.0).draw(painter, title, listed.title(card));
    let words = match listed.kind {
        ListedKind::BuiltIn(_) => page.say("opens-as-copy"),
        _ if listed.title(card) == listed.name => String::new(),
        _ => listed.name.clone(),
    };
    text::plain(12.0).quiet().draw(painter, note, &words);
}
