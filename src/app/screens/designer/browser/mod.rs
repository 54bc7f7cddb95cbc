//! Open: the levels and maps in a folder, with their pictures, to open, rename or delete.

mod listing;

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use egui::{Color32, Id, Key, Rect, StrokeKind, pos2, vec2};
use listing::{Entry, Listing, Source};

use super::field::Typing;
use super::prompt::Prompt;
use super::{Exit, Order, Subject, send, widgets};
use crate::app::input::{Nav, Press};
use crate::app::screens::levels::cause;
use crate::app::screens::{Cover, Dialog, Go, Screen};
use crate::app::shared::Shared;
use crate::app::ui::style::{AMBER, GAP, PANEL, QUIET, RAISED, RED, ROUNDING, ROW};
use crate::app::ui::{Page, Rows, text};
use crate::designer::Document;
use crate::i18n::Message;
use crate::profile::Hardware;
use crate::profile::files;

/// Points.
const LEAST_CARD: f32 = 190.0;
const CARD: f32 = 170.0;
const BETWEEN: f32 = 10.0;
const SCROLL_BAR: f32 = 14.0;

pub struct Browser {
    listing: Listing,
    /// The folder or file that is typed above the list.
    place: String,
    typing: Typing,
    /// The list is to be read again, since a screen over it may have changed a file.
    is_stale: bool,
    /// The first card has yet to take the focus.
    is_new: bool,
    post: Sender<Order>,
}

enum Wish {
    Open,
    Rename,
    Delete,
}

impl Browser {
    pub(super) fn new(shared: &Shared, post: Sender<Order>) -> Self {
        let listing = Listing::new(shared.profile.folders.levels(), shared);
        let place = listing.folder.display().to_string();
        Self { listing, place, typing: Typing::default(), is_stale: false, is_new: true, post }
    }

    fn go_to(&mut self, folder: PathBuf, shared: &Shared) -> Go {
        (self.place, self.is_new) = (folder.display().to_string(), true);
        self.listing = Listing::new(folder, shared);
        Go::Stay
    }

    fn open(&self, subject: Subject) -> Go {
        send(&self.post, Order::Leave(Exit::Open(subject)));
        Go::Back
    }

    /// Goes to a path as people type, paste or drop it.
    fn follow(&mut self, typed: &Path, shared: &mut Shared) -> Go {
        let home = typed.strip_prefix("~").ok().zip(std::env::home_dir());
        let path =
            self.listing.folder.join(home.map_or(typed.into(), |(rest, home)| home.join(rest)));
        if path.is_file() {
            return self.open(Subject::File(path));
        }
        if path.is_dir() || path == self.listing.folder {
            return self.go_to(path, shared);
        }
        shared.notices.answer(shared.words.say("no-such-place"));
        Go::Stay
    }

    fn show_place(&mut self, page: &mut Page, row: Rect) -> Go {
        let (field, buttons) = row.split_left_right_at_x(row.right() - 260.0);
        let is_entered =
            self.typing.is_on() && page.ui.input(|input| input.key_pressed(Key::Enter));
        let field = field.with_max_x(field.right() - GAP);
        page.painter().rect_stroke(field, widgets::ROUNDING, (1.0, RAISED), StrokeKind::Outside);
        if let (_, Some(typed)) = self.typing.field(page, field, Id::new("place"), &self.place) {
            self.place = typed;
        }
        self.typing.end_form();
        let [up, own] = Rows::columns(buttons);
        let is_up = widgets::button(page, up, &page.say("folder-up"), false);
        let is_own = widgets::button(page, own, &page.say("own-levels"), false);
        let dropped = page
            .ui
            .input(|input| input.raw.dropped_files.iter().find_map(|file| file.path.clone()));
        let typed = is_entered.then(|| self.place.trim().trim_matches(['"', '\'']).into());
        match self.listing.folder.parent() {
            Some(parent) if is_up => self.go_to(parent.to_owned(), page.shared),
            _ if is_own => self.go_to(page.shared.profile.folders.levels(), page.shared),
            _ => dropped.or(typed).map_or(Go::Stay, |path| self.follow(&path, page.shared)),
        }
    }

    fn grant(&mut self, wish: Wish, index: usize, shared: &mut Shared) -> Go {
        let (entry, words, post) = (&self.listing.entries[index], &shared.words, self.post.clone());
        let file = match &entry.source {
            Source::Folder(folder) => return self.go_to(folder.clone(), shared),
            Source::BuiltIn(level) => return self.open(Subject::Text(level.text.into())),
            Source::Level(file) | Source::Map(file) => file.clone(),
        };
        let title = entry.title().to_owned();
        self.is_stale = true;
        match wish {
            Wish::Open => self.open(Subject::File(file)),
            Wish::Rename => Go::to(Prompt::new(
                words.say("name-question"),
                title,
                "rename",
                move |name, shared| {
                    let renamed =
                        Document::open(&file).map_err(|report| cause(&report, &shared.words));
                    let renamed = renamed.and_then(|(mut document, _)| {
                        document
                            .rename(name)
                            .map(|()| Some(document.into()))
                            .map_err(|error| error.to_string())
                    });
                    report(renamed, &file, &post, shared);
                },
            )),
            Wish::Delete => {
                let body =
                    Message::new("delete-text").with("name", title).with("folder", files::DELETED);
                let dialog = Dialog::new(words.say("delete-question")).saying(words.say(body));
                let dialog = dialog.choice(words.say("action-delete"), false, move |shared| {
                    let deleted =
                        files::delete(&file).map(|()| None).map_err(|error| error.to_string());
                    report(deleted, &file, &post, shared);
                    Go::Back
                });
                Go::to(dialog.choice(words.say("cancel"), true, |_| Go::Back))
            }
        }
    }
}

/// Tells the designer what became of `file`, or the player why nothing did.
fn report(
    moved: Result<Option<Box<Document>>, String>,
    file: &Path,
    post: &Sender<Order>,
    shared: &mut Shared,
) {
    match moved {
        Ok(renamed) => send(post, Order::Moved(file.to_owned(), renamed)),
        Err(cause) => shared
            .notices
            .answer(shared.words.say(Message::new("not-changed").with("cause", cause))),
    }
}

impl Screen for Browser {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if page.is_on_top() && std::mem::take(&mut self.is_stale) {
            self.listing = Listing::new(self.listing.folder.clone(), page.shared);
        }
        let prompts = [
            (Nav::Accept, "action-open"),
            (Nav::Edit, "rename"),
            (Nav::Clear, "action-delete"),
            (Nav::Back, "back"),
        ];
        let mut rows = Rows(page.sheet(&page.say("action-open"), 1140.0, &prompts));
        let go = self.show_place(page, rows.take(32.0));
        let body = rows.0.with_min_y(rows.0.top() + GAP);
        let room = body.width() - SCROLL_BAR + BETWEEN;
        let columns = ((room / (LEAST_CARD + BETWEEN)) as usize).max(1);
        let pitch = vec2((room / columns as f32).floor(), CARD + BETWEEN);
        let height = self.listing.entries.len().div_ceil(columns) as f32 * pitch.y;
        if self.listing.entries.is_empty() {
            text::plain(16.0).centred().quiet().draw(
                page.painter(),
                body,
                &page.say("folder-empty"),
            );
        } else if std::mem::take(&mut self.is_new) {
            page.focus.claim();
        }

        let (mut in_view, mut wish) = (Vec::new(), None);
        page.scroll("cards", body, height, |page, rows| {
            for (index, entry) in self.listing.entries.iter().enumerate() {
                let corner =
                    rows.0.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
                let rect = Rect::from_min_size(corner, pitch - vec2(BETWEEN, BETWEEN));
                let hit = page.target(rect);
                let mut wished = hit.is_pressed.then_some(Wish::Open);
                if page.ui.is_rect_visible(rect) {
                    in_view.push(index);
                    draw_card(page, rect, entry, hit.is_focused);
                    if hit.is_focused && matches!(entry.source, Source::Level(_)) {
                        wished = show_chores(page, rect).or(wished);
                    }
                }
                wish = wish.take().or(wished.map(|wish| (wish, index)));
            }
        });
        self.listing.tend(page.ui.ctx(), &in_view);
        wish.map_or(go, |(wish, index)| self.grant(wish, index, page.shared))
    }

    fn heed(&mut self, press: Press, _: &mut Shared) -> Option<Go> {
        if press.control.hardware() == Hardware::Pad {
            self.typing.stop();
        }
        self.typing.is_on().then_some(Go::Stay)
    }
}

/// The small buttons on the card that has the focus.
fn show_chores(page: &mut Page, card: Rect) -> Option<Wish> {
    let chores = [(Nav::Edit, "rename", Wish::Rename), (Nav::Clear, "action-delete", Wish::Delete)];
    let row = card.shrink(12.0).with_max_y(card.top() + 36.0);
    let mut chores = Rows::columns::<2>(row).into_iter().zip(chores);
    let pressed = chores.by_ref().filter(|(rect, (nav, label, _))| page.chip(*rect, label, *nav));
    pressed.last().map(|(_, (.., wish))| wish)
}

fn draw_card(page: &Page, rect: Rect, entry: &Entry, is_focused: bool) {
    let (painter, edge) = (page.painter(), if is_focused { (3.0, AMBER) } else { (1.0, RAISED) });
    painter.rect(rect, ROUNDING, ROW, edge, StrokeKind::Inside);
    let (window, caption) = rect.shrink(8.0).split_top_bottom_at_y(rect.bottom() - 50.0);
    painter.rect_filled(window, 4, PANEL);
    match (&entry.contents, &entry.source) {
        (Some(Ok((_, picture))), _) => {
            let size = picture.size_vec2() * (window.size() / picture.size_vec2()).min_elem();
            let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            painter.image(
                picture.id(),
                Rect::from_center_size(window.center(), size),
                all,
                Color32::WHITE,
            );
        }
        (Some(Err(report)), _) => {
            let room = window.shrink(6.0).with_min_y(window.top() + 28.0);
            text::plain(13.0).centred().colour(RED).draw(
                painter,
                room,
                &cause(report, &page.shared.words),
            );
        }
        (None, Source::Folder(_)) => {
            let folder = Rect::from_center_size(window.center(), vec2(64.0, 44.0));
            painter.rect_filled(
                Rect::from_min_size(folder.min - vec2(0.0, 8.0), vec2(28.0, 16.0)),
                4,
                QUIET,
            );
            painter.rect_filled(folder, 4, QUIET);
        }
        (None, _) => {}
    }
    let (title, note) = caption.with_min_y(caption.top() + 3.0).split_top_bottom_at_fraction(0.55);
    text::bold(15.0).draw(painter, title, entry.title());
    let words = match entry.source {
        Source::BuiltIn(_) => page.say("opens-as-copy"),
        _ if entry.title() == entry.name => String::new(),
        _ => entry.name.clone(),
    };
    text::plain(12.0).quiet().draw(painter, note, &words);
}
