//! The library: the player's packs and levels, and then the built-in ones.

mod card;
mod pasted;
mod search;
mod source;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Event, Id, Rect, ViewportCommand, vec2};
pub use pasted::{offer, offer_pack};
use search::Search;
use source::{Card, Source};

use super::dialog::Dialog;
use crate::app::input::{Nav, Press};
use crate::app::mission::how_to_open;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Gallery, Page, Typing};
use crate::app::{Mission, Open};
use crate::designer::{Origin, terms};
use crate::i18n::Message;
use crate::level::ShipKind;
use crate::level::pack::Pack;
use crate::level::schema::Choice;
use crate::platform::IS_BROWSER;
use crate::profile::{Progress, ReplayFolder, Store};
use crate::render::style::{AMBER, RAISED, TIGHT_ROUNDING};
use crate::render::text;

/// Points.
const MIN_CARD_WIDTH: f32 = 250.0;
const SPACING: f32 = 12.0;
const HEADING: f32 = 38.0;
const NOTE: f32 = 44.0;
const SEARCH: f32 = 32.0;
const SCROLL_BAR: f32 = 14.0;
const BUTTON: egui::Vec2 = vec2(156.0, 36.0);
/// In a narrower list, the ship is chosen from the pause menu alone.
const SHIP_BUTTON_ROOM: f32 = 720.0;
/// Three columns let a chapter fill whole rows.
const MAX_COLUMNS: usize = 3;
/// Rows that Page Up and Page Down move by, among the player's own levels.
const PAGE_ROWS: usize = 10;

/// What a page of the library lists.
#[derive(Clone)]
pub enum Shelf {
    /// The player's folder, and then the built-in packs.
    Home(PathBuf),
    Folder(PathBuf),
    Pack(Arc<Pack>),
}

pub struct Levels {
    shelf: Shelf,
    progress: Store<Progress>,
    replays: ReplayFolder,
    crew: Rc<Cell<usize>>,
    /// The ship to fly where a level allows it. With none, each level has its own.
    ship: Option<ShipKind>,
    gallery: Gallery<Source, Card>,
    search: Search,
    typing: Typing,
    /// The focused card, and whether it has yet to claim the focus.
    at: usize,
    needs_focus: bool,
    /// The files need reading again, since a screen above the list may have saved some.
    is_stale: bool,
}

/// Positions relative to the list's top left.
#[derive(Default)]
struct CardLayout {
    /// Each with the index of its first card.
    headings: Vec<(usize, Rect)>,
    cards: Vec<Rect>,
    columns: usize,
    height: f32,
}

impl Levels {
    pub fn new(
        shelf: Shelf,
        progress: Store<Progress>,
        replays: ReplayFolder,
        crew: Rc<Cell<usize>>,
    ) -> Self {
        Self {
            shelf,
            progress,
            replays,
            crew,
            ship: None,
            gallery: Gallery::new([]),
            search: Search::default(),
            typing: Typing::default(),
            at: 0,
            needs_focus: true,
            is_stale: true,
        }
    }

    /// Lists the shelf again. The cards that have been read stay if the list is the same.
    fn list(&mut self, page: &Page) {
        let (own, packs) = match &self.shelf {
            Shelf::Home(folder) => {
                // The campaign has its map.
                let packs = Pack::all_built_in().iter().filter(|it| !it.is_campaign());
                (self.search.list(folder), packs.collect())
            }
            Shelf::Folder(folder) => (self.search.list(folder), Vec::new()),
            Shelf::Pack(pack) => (Vec::new(), vec![pack]),
        };
        if self.needs_focus && own.is_empty() {
            self.at =
                packs.first().and_then(|pack| self.progress.get().next_level(pack)).unwrap_or(0);
        }
        let packed = packs
            .into_iter()
            .flat_map(Source::in_pack)
            .filter(|it| self.search.admits(it, page.words));
        let all: Vec<_> = own.into_iter().chain(packed).collect();
        if !self.gallery.cards.iter().map(|(source, _)| source).eq(&all) {
            self.gallery = Gallery::new(all);
        }
    }

    fn layout(&self, width: f32) -> CardLayout {
        let columns =
            (((width + SPACING) / (MIN_CARD_WIDTH + SPACING)) as usize).clamp(1, MAX_COLUMNS);
        let pitch = ((width + SPACING) / columns as f32).floor();
        let size = vec2(pitch - SPACING, card::height(pitch - SPACING));
        let mut layout = CardLayout { columns, height: SEARCH, ..CardLayout::default() };
        for group in self.gallery.cards.chunk_by(|a, b| b.0.follows(&a.0)) {
            let heading = Rect::from_min_size(egui::pos2(0.0, layout.height), vec2(width, HEADING));
            layout.headings.push((layout.cards.len(), heading));
            let place = |index: usize| {
                vec2(
                    (index % columns) as f32 * pitch,
                    (index / columns) as f32 * (size.y + SPACING),
                )
            };
            layout.cards.extend(
                (0..group.len())
                    .map(|index| Rect::from_min_size(heading.left_bottom() + place(index), size)),
            );
            layout.height += HEADING + group.len().div_ceil(columns) as f32 * (size.y + SPACING);
        }
        layout.height += NOTE;
        layout
    }

    /// Reads the card's file again: it may have been edited while the list was open.
    fn open(&mut self, index: usize, page: &mut Page) -> Go {
        let (source, card) = &mut self.gallery.cards[index];
        if let Some(lock) = lock(source, &self.progress.get(), page) {
            page.tell(lock);
            return Go::Stay;
        }
        card.take_if(|_| source.path().is_some());
        let source = source.clone();
        let shelf = match (source.read(), &source) {
            (Err(cause), _) => return Go::to(Dialog::notice(source.name(page.words), cause)),
            (Ok(None), _) => Shelf::Folder(source.path().map(Into::into).unwrap_or_default()),
            (Ok(Some(Mission { place: Some((pack, _)), .. })), Source::Pack(_)) => {
                Shelf::Pack(pack)
            }
            (Ok(Some(mission)), _) => {
                let go =
                    mission.for_crew(self.crew.get()).map(|it| Go::to(it.preferring(self.ship)));
                return go.unwrap_or_else(|| {
                    page.tell("crew-no-room");
                    Go::Stay
                });
            }
        };
        let (progress, replays, crew) =
            (self.progress.clone(), self.replays.clone(), Rc::clone(&self.crew));
        Go::to(Self { ship: self.ship, ..Self::new(shelf, progress, replays, crew) })
    }

    /// The target card of Page Up or Page Down: the first under a heading, or `PAGE_ROWS` rows away if
    /// that is nearer. Up from the first card is the first that is built in.
    fn leap(&self, direction: i32, layout: &CardLayout) -> usize {
        let cards = &self.gallery.cards;
        let (at, rows) = (self.at.min(cards.len().saturating_sub(1)), PAGE_ROWS * layout.columns);
        let mut starts = layout.headings.iter().map(|&(first, _)| first);
        match direction {
            0 => at,
            ..0 if at == 0 => {
                cards.iter().position(|(source, _)| source.path().is_none()).unwrap_or(0)
            }
            ..0 => starts.rfind(|&it| it < at).unwrap_or(0).max(at.saturating_sub(rows)),
            1.. => {
                starts.find(|&it| it > at).unwrap_or(cards.len().saturating_sub(1)).min(at + rows)
            }
        }
    }

    /// A level of a pack is opened as a copy.
    fn origin(&self, index: usize) -> Option<Origin> {
        match &self.gallery.cards[index].0 {
            Source::Packed(pack, index) => {
                Some(Origin::Text(pack.levels[*index].text.as_str().into()))
            }
            Source::File(path) => Some(Origin::File(path.clone())),
            Source::Pack(_) | Source::Folder(_) => None,
        }
    }

    fn take_paste(&mut self, page: &mut Page) -> Option<Go> {
        let events = page.ui.input(|input| input.events.clone());
        let mut pastes = events.into_iter().filter(|_| page.is_on_top() && !self.typing.is_on());
        let text = pastes
            .find_map(|event| if let Event::Paste(text) = event { Some(text) } else { None })?;
        self.is_stale = true;
        Some(Go::To(Open::Code(text)))
    }

    fn show_buttons(&mut self, page: &mut Page, body: Rect) {
        let corner = egui::pos2(body.right() - SCROLL_BAR, page.sheet_head().center().y)
            - BUTTON * vec2(1.0, 0.5);
        let paste = Rect::from_min_size(corner, BUTTON);
        let crew = paste.translate(vec2(-BUTTON.x - SPACING, 0.0));
        let ship = self.ship.map_or("ship-of-level".into(), |ship| {
            Message::from(page.words.term(terms::word(ship.word())))
        });
        if body.width() > SHIP_BUTTON_ROOM
            && page.button(crew.translate(vec2(-BUTTON.x - SPACING, 0.0)), ship)
        {
            self.ship = ShipKind::ALL.get(self.ship.map_or(0, |ship| ship as usize + 1)).copied();
        }
        page.crew_button(crew, &self.crew);
        if page.button(paste, "paste-code") {
            page.ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    }

    /// Returns whether the query or the order changed.
    fn show_search(&mut self, page: &mut Page, row: Rect) -> bool {
        let (field, button) = row.split_left_right_at_x(row.right() - 1.4 * BUTTON.x);
        let field = field.with_max_x(field.right() - SPACING);
        page.painter().rect_filled(field.expand(1.0), TIGHT_ROUNDING, RAISED);
        let (_, typed) = self.typing.field(page, field, Id::new("search"), &self.search.query);
        self.typing.end_form();
        if self.search.query.is_empty() && !self.typing.is_on() {
            page.write(text::plain(14.0).quiet(), field.shrink2(vec2(8.0, 0.0)), "search-levels");
        }
        let is_reordered = !matches!(self.shelf, Shelf::Pack(_))
            && page.toggle(button, self.search.order.label(), false, true);
        if is_reordered {
            self.search.order = self.search.order.next();
        }
        typed.map(|typed| self.search.query = typed).is_some() || is_reordered
    }

    fn draw_heading(&self, page: &Page, rect: Rect, source: &Source) {
        let heading = match (source, &self.shelf) {
            (Source::Packed(pack, index), _) => {
                match (pack.manifest.chapter_of(*index).0, pack.chapter(*index, page.words)) {
                    (_, name) if name.is_empty() => pack.title(page.words),
                    (number, name) => {
                        let chapter = page
                            .say(Message::new("chapter").with("number", number).with("name", name));
                        if pack.built_in.is_some() {
                            format!("{} · {chapter}", pack.title(page.words))
                        } else {
                            chapter
                        }
                    }
                }
            }
            (_, Shelf::Folder(folder)) => Source::Folder(folder.clone()).name(page.words),
            _ => page.say("own-levels"),
        };
        let lock = lock(source, &self.progress.get(), page);
        let (left, right) =
            rect.split_left_right_at_fraction(if lock.is_some() { 0.55 } else { 1.0 });
        text::caps(19.0).colour(AMBER).draw(page.painter(), left, &heading);
        lock.into_iter().for_each(|lock| page.write(text::plain(15.0).right(), right, lock));
    }

    fn note(&self) -> Option<Message> {
        match &self.shelf {
            _ if self.gallery.cards.is_empty() && self.search.is_on() => Some("search-none".into()),
            Shelf::Home(_) | Shelf::Folder(_) if IS_BROWSER => {
                Some("own-levels-note-browser".into())
            }
            Shelf::Home(folder) | Shelf::Folder(folder) => {
                Some(Message::new("own-levels-note").with("folder", folder.display().to_string()))
            }
            Shelf::Pack(_) => None,
        }
    }
}

impl Screen for Levels {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if (page.is_on_top() || self.needs_focus) && std::mem::take(&mut self.is_stale) {
            self.gallery = Gallery::new([]);
            self.search.forget();
            self.list(page);
        }
        let prompts = [(Nav::Accept, "fly"), (Nav::Edit, "edit-level"), (Nav::Back, "back")];
        let body = page.sheet("levels", 1000.0, &prompts);
        self.show_buttons(page, body);
        let layout = self.layout(body.width() - SCROLL_BAR);
        let leap = page.focus.take_step([Nav::Previous, Nav::Next]);
        self.at = self.leap(leap, &layout);
        let claim = (std::mem::take(&mut self.needs_focus) || leap != 0).then_some(self.at);

        let progress = self.progress.get();
        let (mut in_view, mut pressed, mut edited) = (Vec::new(), None, None);
        let is_changed = page.scroll("cards", body, layout.height, |page, rows| {
            let corner = rows.0.min.to_vec2();
            let search = Rect::from_min_size(rows.0.min, vec2(body.width() - SCROLL_BAR, SEARCH));
            let is_changed = self.show_search(page, search);
            for (first, rect) in
                layout.headings.iter().map(|&(first, it)| (first, it.translate(corner)))
            {
                if page.ui.is_rect_visible(rect) {
                    self.draw_heading(page, rect, &self.gallery.cards[first].0);
                }
            }
            for (index, rect) in layout.cards.iter().map(|rect| rect.translate(corner)).enumerate()
            {
                if claim == Some(index) {
                    page.focus.claim();
                }
                let hit = page.target(rect);
                self.at = if hit.is_focused && claim.is_none() { index } else { self.at };
                pressed = pressed.or(hit.is_pressed.then_some(index));
                if page.ui.is_rect_visible(rect) {
                    in_view.push(index);
                    let (entry, standing) =
                        (&self.gallery.cards[index], (&*progress, self.crew.get(), self.ship));
                    card::draw(page, rect, entry, standing, hit.is_focused);
                    if lock(&entry.0, &progress, page).is_some() {
                        card::draw_lock(page, rect);
                    }
                }
                let chip =
                    Rect::from_min_size(rect.right_top() + vec2(-116.0, 42.0), vec2(92.0, 26.0));
                if let Some(origin) = hit.is_focused.then(|| self.origin(index)).flatten() {
                    edited = page.chip(chip, "edit-level", Nav::Edit).then_some(origin);
                }
            }
            let foot = rows.0.with_min_y(rows.0.bottom() - NOTE);
            self.note()
                .into_iter()
                .for_each(|note| page.write(text::plain(14.0).quiet(), foot, note));
            is_changed
        });
        let replays = self.replays.clone();
        self.gallery
            .poll(page.ui.ctx(), &in_view, move |source, context| source.load(context, &replays));
        self.is_stale |= edited.is_some();
        let go = match (edited, pressed) {
            (Some(origin), _) => Go::To(Open::Designer(origin)),
            (_, Some(index)) => self.open(index, page),
            _ => self.take_paste(page).unwrap_or(Go::Stay),
        };
        if self.search.poll(page.ui.ctx()) || is_changed {
            self.list(page);
            page.ui.request_repaint();
        }
        go
    }

    fn on_press(&mut self, press: Press, _: &mut Page) -> Option<Go> {
        self.typing.takes(press).then_some(Go::Stay)
    }
}

/// The message that says how to open a level of a pack, if it is locked.
fn lock(source: &Source, progress: &Progress, page: &Page) -> Option<Message> {
    let Source::Packed(pack, index) = source else { return None };
    Some(how_to_open(pack, progress.lock(pack, *index)?, page.words))
}
