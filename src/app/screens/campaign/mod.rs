//! The campaign's map, with the ticket of the job that is chosen on it.

pub mod hangar;
mod logbook;
mod map;
mod ticket;

use std::cell::Cell;
use std::rc::Rc;

use egui::{Rect, pos2, vec2};
use hangar::Hangar;
use logbook::Logbook;
use map::{Map, Stop};
use ticket::Ticket;

use crate::app::Mission;
use crate::app::input::{Nav, Press};
use crate::app::mission::how_to_open;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{PROMPT_BAR, Page, medal};
use crate::audio::{Music, Sound, Tune};
use crate::i18n::Message;
use crate::level::Rank;
use crate::level::pack::Pack;
use crate::profile::{Control, Feat, Progress, Settings, Store};
use crate::render::style::{AMBER, GAP, MARGIN, WELL};
use crate::render::{Pen, logo, text};

/// The ticket's share of the screen's width, and its least and greatest width in points.
const TICKET: (f32, [f32; 2]) = (0.265, [232.0, 420.0]);
/// Each screen that the map leads to, with the key and the button that open it.
const ANNEXES: [(&str, [&str; 2]); 2] =
    [("hangar", ["KeyH", "North"]), ("logbook", ["KeyL", "West"])];

pub struct Campaign {
    settings: Store<Settings>,
    progress: Store<Progress>,
    crew: Rc<Cell<usize>>,
    /// The progress that `stops` were made from.
    known: Rc<Progress>,
    stops: Vec<Stop>,
    /// The index of the chosen level.
    at: usize,
    map: Map,
    ticket: Option<Ticket>,
}

impl Campaign {
    pub fn new(
        settings: Store<Settings>,
        progress: Store<Progress>,
        crew: Rc<Cell<usize>>,
    ) -> Self {
        let known = progress.get();
        let (stops, at) = (Stop::all(&known), known.next_level(Pack::campaign()).unwrap_or(0));
        Self { settings, progress, crew, known, stops, at, map: Map::default(), ticket: None }
    }

    /// Takes in the flights since the map was last shown. A first win on the main line moves on to the next job.
    fn refresh(&mut self) {
        let (progress, pack) = (self.progress.get(), Pack::campaign());
        if *progress != *self.known {
            if progress.wins(pack) > self.known.wins(pack) {
                self.at = progress.next_level(pack).unwrap_or(self.at);
            }
            (self.stops, self.known) = (Stop::all(&progress), progress);
        }
    }

    fn steer(&mut self, page: &mut Page) {
        let [across, down, chapters] =
            [[Nav::Left, Nav::Right], [Nav::Up, Nav::Down], [Nav::Previous, Nav::Next]]
                .map(|pair| page.focus.take_step(pair));
        let manifest = &Pack::campaign().manifest;
        let chapter = (manifest.chapter_of(self.at).0 - 1).checked_add_signed(chapters as isize);
        let leap = chapter.filter(|_| chapters != 0).and_then(|it| manifest.chapters().nth(it));
        let step = map::neighbour(&self.stops, self.at, vec2(across as f32, down as f32));
        if let Some(next) = leap.map(|levels| levels.start).or(step) {
            (self.at, page.cues.menu) = (next, Some(Sound::MenuMove));
        }
    }

    fn take_job(&self, page: &mut Page) -> Go {
        let pack = Pack::campaign();
        let refusal = self.stops[self.at].lock.map(|lock| how_to_open(pack, lock, page.words));
        let mission = Mission::in_pack(pack, self.at).for_crew(self.crew.get());
        match mission.filter(|_| refusal.is_none()) {
            Some(mission) => Go::to(mission.equipped(page.settings.hangar)),
            None => {
                page.tell(refusal.unwrap_or("crew-no-room".into()));
                Go::Stay
            }
        }
    }

    fn open(&self, annex: usize) -> Go {
        match annex {
            0 => Go::to(Hangar::new(self.settings.clone(), &self.known, Rc::clone(&self.crew))),
            _ => Go::to(Logbook::new(&self.known)),
        }
    }

    /// Returns the annex whose prompt was clicked.
    fn show_bar(&self, page: &mut Page) -> Option<usize> {
        let (mut bar, mut clicked) = (page.prompt_bar(&[(Nav::Back, "back")]), None);
        for (annex, (label, controls)) in ANNEXES.into_iter().enumerate() {
            let control = controls
                .into_iter()
                .filter_map(Control::named)
                .find(|it| it.hardware() == page.devices.last_used);
            let key = control.map(|it| page.name_of(it)).unwrap_or_default();
            let prompt = page.prompt(bar.left_center(), &key, &page.say(label));
            clicked = clicked.or(page.is_clicked(prompt.expand(6.0)).then_some(annex));
            bar.min.x = prompt.right() + 20.0;
        }
        if bar.width() > 520.0 {
            bar.min.x = page.menu_prompts(bar.left_center(), &[(Nav::Next, "next-place")]);
        }
        if bar.width() > 260.0 {
            let all = Pack::campaign().manifest.main_line().count();
            let done = Message::new("jobs-done")
                .with("count", self.known.wins(Pack::campaign()))
                .with("all", all);
            page.write(text::label(14.0).right().colour(AMBER), bar, done);
        }
        clicked
    }

    /// The company's mark, over the count of each rank and of relics.
    fn draw_tally(&self, page: &Page, corner: egui::Pos2, scale: f32) {
        let (painter, face) = (page.painter(), text::bold(14.0 * scale));
        logo::draw(
            painter,
            Rect::from_min_size(corner, vec2(220.0, 50.0) * scale),
            &page.say("window-title"),
            &page.say("company"),
        );
        let counts = Rank::ALL.into_iter().rev().map(|rank| {
            (Some(rank), self.stops.iter().filter(|it| it.rank() == Some(rank)).count())
        });
        for (column, (rank, count)) in
            (0_u8..).zip(counts.chain([(None, self.known.count(Feat::Relics))]))
        {
            let at = corner + vec2(10.0 + 44.0 * f32::from(column), 70.0) * scale;
            match rank {
                Some(rank) => medal::draw_rank(painter, at, 9.0 * scale, rank),
                None => Pen::upright(painter, at, 20.0 * scale).sprite("relic"),
            }
            face.draw(
                painter,
                Rect::from_min_size(at + vec2(12.0, -10.0) * scale, vec2(22.0, 20.0) * scale),
                &count.to_string(),
            );
        }
    }
}

impl Screen for Campaign {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, _: bool) -> Option<Music> {
        Some(Music { piece: Tune::Title, is_ducked: false })
    }

    fn update(&mut self, page: &mut Page) {
        self.refresh();
        self.map.update(page, areas(page).0, &self.stops, self.at);
    }

    fn draw(&self, page: &Page) {
        page.painter().rect_filled(page.screen(), 0, WELL);
        self.map.draw_picture(page);
    }

    fn show(&mut self, page: &mut Page) -> Go {
        self.steer(page);
        let clicked = self.map.show_route(page, &self.stops, self.at);
        if let Some((corner, scale)) = self.map.corner() {
            self.draw_tally(page, corner, scale);
        }
        let is_confirmed = clicked == Some(self.at);
        self.at = clicked.unwrap_or(self.at);
        self.ticket.take_if(|it| it.level.index != self.at);
        let ticket = self.ticket.get_or_insert_with(|| Ticket::new(self.at));
        let button = ticket.draw(page, areas(page).1, &self.stops[self.at]);
        let is_taken = page.button(button, "take-job") || is_confirmed;
        match self.show_bar(page) {
            Some(annex) => self.open(annex),
            None if is_taken => self.take_job(page),
            None => Go::Stay,
        }
    }

    fn on_press(&mut self, press: Press, page: &mut Page) -> Option<Go> {
        if press.control.name() == "Tab" {
            (self.at, page.cues.menu) = ((self.at + 1) % self.stops.len(), Some(Sound::MenuMove));
            return Some(Go::Stay);
        }
        Some(self.open(
            ANNEXES.iter().position(|(_, controls)| controls.contains(&press.control.name()))?,
        ))
    }
}

/// Those of the map and of the ticket.
fn areas(page: &Page) -> (Rect, Rect) {
    let screen = page.screen();
    let (share, [least, most]) = TICKET;
    let corner = pos2(
        screen.right() - (screen.width() * share).clamp(least, most),
        screen.bottom() - PROMPT_BAR,
    );
    let column = Rect::from_min_max(pos2(corner.x, 0.0), pos2(screen.right(), corner.y));
    (Rect::from_min_max(screen.min, corner), column.shrink(GAP).with_min_y(MARGIN))
}
