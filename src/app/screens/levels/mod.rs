//! Level selection: the chapters, then the player's own levels.

mod card;
mod pasted;
mod source;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use egui::{Event, Rect, ViewportCommand, vec2};
pub use pasted::offer;
use source::{Card, LevelSource};

use super::dialog::Dialog;
use crate::app::Open;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Gallery, Page};
use crate::designer::{Origin, terms};
use crate::i18n::Message;
use crate::level::schema::Choice;
use crate::level::{BuiltIn, ShipKind};
use crate::profile::{Progress, ReplayFolder, Store};
use crate::render::style::AMBER;
use crate::render::text;

/// Points.
const MIN_CARD_WIDTH: f32 = 250.0;
const SPACING: f32 = 12.0;
const HEADING: f32 = 38.0;
const NOTE: f32 = 64.0;
const SCROLL_BAR: f32 = 14.0;
const BUTTON: egui::Vec2 = vec2(156.0, 36.0);
/// In a narrower list, the ship is chosen from the pause menu alone.
const SHIP_BUTTON_ROOM: f32 = 720.0;
/// Three columns let a chapter fill whole rows.
const MAX_COLUMNS: usize = 3;
/// Rows that Page Up and Page Down move by, among the player's own levels.
const PAGE_ROWS: usize = 10;

pub struct Levels {
    folder: PathBuf,
    progress: Store<Progress>,
    replays: ReplayFolder,
    crew: Rc<Cell<usize>>,
    /// The ship to fly where a level allows it. With none, each level has its own.
    ship: Option<ShipKind>,
    gallery: Gallery<LevelSource, Card>,
    /// The focused card, and whether it has yet to claim the focus.
    at: usize,
    needs_focus: bool,
    /// The folder needs reloading, since a screen above the list may have saved to it.
    is_stale: bool,
}

/// Positions relative to the list's top left.
#[derive(Default)]
struct CardLayout {
    headings: Vec<(Option<u32>, Rect)>,
    cards: Vec<Rect>,
    columns: usize,
    height: f32,
}

impl Levels {
    pub fn new(
        folder: PathBuf,
        progress: Store<Progress>,
        replays: ReplayFolder,
        crew: Rc<Cell<usize>>,
    ) -> Self {
        let next = progress.get().next_level().map(|level| level.id);
        let at = BuiltIn::all().iter().position(|level| Some(level.id) == next).unwrap_or(0);
        let gallery = Gallery::new(LevelSource::all(&folder));
        Self {
            folder,
            progress,
            replays,
            crew,
            ship: None,
            gallery,
            at,
            needs_focus: true,
            is_stale: false,
        }
    }

    fn layout(&self, width: f32) -> CardLayout {
        let columns =
            (((width + SPACING) / (MIN_CARD_WIDTH + SPACING)) as usize).clamp(1, MAX_COLUMNS);
        let pitch = ((width + SPACING) / columns as f32).floor();
        let size = vec2(pitch - SPACING, card::height(pitch - SPACING));
        let mut layout = CardLayout { columns, ..CardLayout::default() };
        let mut groups: Vec<_> =
            self.gallery.cards.chunk_by(|a, b| a.0.chapter() == b.0.chapter()).collect();
        if groups.last().is_none_or(|group| group[0].0.chapter().is_some()) {
            groups.push(&[]);
        }
        for group in groups {
            let heading = Rect::from_min_size(egui::pos2(0.0, layout.height), vec2(width, HEADING));
            layout.headings.push((group.first().and_then(|card| card.0.chapter()), heading));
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

    /// Reads the level again: its file may have been edited while the list was open.
    fn open(&mut self, index: usize, page: &mut Page) -> Go {
        let (source, card) = &mut self.gallery.cards[index];
        if let Some(lock) = source.chapter().and_then(|chapter| lock(chapter, &self.progress.get()))
        {
            page.tell(lock);
            return Go::Stay;
        }
        card.take_if(|_| source.chapter().is_none());
        match source.read().map(|mission| mission.for_crew(self.crew.get())) {
            Ok(Some(mission)) => Go::to(mission.preferring(self.ship)),
            Ok(None) => {
                page.tell("crew-no-room");
                Go::Stay
            }
            Err(report) => {
                Go::to(Dialog::notice(card::name_of(source, page.words), report.summary()))
            }
        }
    }

    /// The target card of Page Up or Page Down: the start of a chapter, or `PAGE_ROWS` rows away.
    fn leap(&self, direction: i32, columns: usize) -> usize {
        let chapter = |index: usize| self.gallery.cards[index].0.chapter();
        let last = self.gallery.cards.len() - 1;
        let first_of =
            |index: usize| (0..=index).find(|&it| chapter(it) == chapter(index)).unwrap_or(0);
        let (at, rows) = (self.at.min(last), PAGE_ROWS * columns);
        match (direction, chapter(at)) {
            (0, _) => at,
            (..0, _) if at == first_of(at) => first_of(at.saturating_sub(1)),
            (..0, _) => at.saturating_sub(rows).max(first_of(at)),
            (_, None) => (at + rows).min(last),
            (_, now) => (at..=last).find(|&it| chapter(it) != now).unwrap_or(at),
        }
    }

    /// A built-in level is opened as a copy.
    fn edit(&mut self, index: usize) -> Go {
        self.is_stale = true;
        let origin = match &self.gallery.cards[index].0 {
            LevelSource::BuiltIn(level) => Origin::Text(level.text.into()),
            LevelSource::File(path) => Origin::File(path.clone()),
        };
        Go::To(Open::Designer(origin))
    }

    fn take_paste(&mut self, page: &mut Page) -> Option<Go> {
        let events = page.ui.input(|input| input.events.clone());
        let mut pastes = events.into_iter().filter(|_| page.is_on_top());
        let text = pastes
            .find_map(|event| if let Event::Paste(text) = event { Some(text) } else { None })?;
        self.is_stale = true;
        Some(Go::To(Open::Code(text)))
    }
}

impl Screen for Levels {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if page.is_on_top() && std::mem::take(&mut self.is_stale) {
            self.gallery = Gallery::new(LevelSource::all(&self.folder));
        }
        let prompts = [(Nav::Accept, "fly"), (Nav::Edit, "edit-level"), (Nav::Back, "back")];
        let body = page.sheet("levels", 1000.0, &prompts);
        let corner = egui::pos2(body.right() - SCROLL_BAR, page.sheet_head().center().y)
            - BUTTON * vec2(1.0, 0.5);
        let (paste, is_solo) = (Rect::from_min_size(corner, BUTTON), self.crew.get() == 1);
        let crew = paste.translate(vec2(-BUTTON.x - SPACING, 0.0));
        let ship = self.ship.map_or("ship-of-level".into(), |ship| {
            Message::from(page.words.term(terms::word(ship.word())))
        });
        if body.width() > SHIP_BUTTON_ROOM
            && page.button(crew.translate(vec2(-BUTTON.x - SPACING, 0.0)), ship)
        {
            self.ship = ShipKind::ALL.get(self.ship.map_or(0, |ship| ship as usize + 1)).copied();
        }
        if page.button(crew, if is_solo { "crew-one" } else { "crew-two" }) {
            self.crew.set(if is_solo { 2 } else { 1 });
        }
        if page.button(paste, "paste-code") {
            page.ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        let layout = self.layout(body.width() - SCROLL_BAR);
        let leap = page.focus.take_step([Nav::Previous, Nav::Next]);
        self.at = self.leap(leap, layout.columns);
        let claim = (std::mem::take(&mut self.needs_focus) || leap != 0).then_some(self.at);

        let progress = self.progress.get();
        let (mut in_view, mut pressed, mut edited) = (Vec::new(), None, None);
        page.scroll("cards", body, layout.height, |page, rows| {
            let corner = rows.0.min.to_vec2();
            for &(chapter, rect) in &layout.headings {
                text::caps(19.0).colour(AMBER).draw(
                    page.painter(),
                    rect.translate(corner),
                    &heading(page, chapter),
                );
                if let Some(lock) = chapter.and_then(|chapter| lock(chapter, &progress)) {
                    let (_, right) = rect.translate(corner).split_left_right_at_fraction(0.55);
                    page.write(text::plain(15.0).right(), right, lock);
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
                    card::draw(
                        page,
                        rect,
                        &self.gallery.cards[index],
                        (&progress, self.crew.get(), self.ship),
                        hit.is_focused,
                    );
                }
                let chip =
                    Rect::from_min_size(rect.right_top() + vec2(-116.0, 42.0), vec2(92.0, 26.0));
                if hit.is_focused && page.chip(chip, "edit-level", Nav::Edit) {
                    edited = Some(index);
                }
            }
            let folder = self.folder.display().to_string();
            let note = page.say(Message::new("own-levels-note").with("folder", folder));
            text::plain(14.0).quiet().draw(
                page.painter(),
                rows.0.with_min_y(rows.0.bottom() - NOTE),
                &note,
            );
        });
        let replays = self.replays.clone();
        self.gallery
            .poll(page.ui.ctx(), &in_view, move |source, context| source.load(context, &replays));
        match (edited, pressed) {
            (Some(index), _) => self.edit(index),
            (_, Some(index)) => self.open(index, page),
            _ => self.take_paste(page).unwrap_or(Go::Stay),
        }
    }
}

/// The message that says how to unlock `chapter`, if it is locked.
fn lock(chapter: u32, progress: &Progress) -> Option<Message> {
    let lacking = progress.wins_lacking(chapter);
    (lacking > 0).then(|| Message::new("chapter-shut").with("count", lacking))
}

fn heading(page: &Page, chapter: Option<u32>) -> String {
    let Some(number) = chapter else { return page.say("own-levels") };
    let name = page.words.lookup(&format!("chapter-{number}"), Vec::new()).unwrap_or_default();
    page.say(Message::new("chapter").with("number", number).with("name", name))
}
