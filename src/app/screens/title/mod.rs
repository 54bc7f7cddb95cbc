//! The first screen.

mod show;

use egui::{Rect, pos2};
use show::Show;

use super::credits::Credits;
use super::designer::Subject;
use super::expedition::Camp;
use super::levels::Levels;
use super::options::Options;
use super::replays::Replays;
use super::{Cover, Designer, Dialog, Flight, Go, Mission, Screen};
use crate::app::audio::{Music, Piece};
use crate::app::input::{Device, Nav, Press};
use crate::app::render::logo;
use crate::app::shared::Shared;
use crate::app::ui::style::{GAP, MARGIN};
use crate::app::ui::{Page, Rows, text};
use crate::level::BuiltIn;

/// Points.
const MENU_WIDTH: f32 = 400.0;
const ENTRY: f32 = 44.0;
const HEAD: f32 = 138.0;
const FOOT: f32 = 52.0;
const ENTRIES: f32 = 8.0;

/// The id of its label, and what it opens.
type Entry = (&'static str, fn(&Shared) -> Go);

#[derive(Default)]
pub struct Title {
    show: Show,
    /// It has looked for work that the designer was left with.
    has_looked: bool,
}

impl Title {
    fn stir(&mut self) {
        (self.show.is_wanted, self.show.is_resting) = (true, false);
    }
}

impl Screen for Title {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn music(&self, _: bool) -> Option<Music> {
        Some(Music { piece: Piece::Title, is_dipped: false })
    }

    fn scene(&mut self, page: &mut Page) {
        if page.ui.input(|input| input.pointer.is_moving()) {
            self.stir();
        }
        self.show.draw(page);
    }

    fn heed(&mut self, _: Press, _: &mut Shared) -> Option<Go> {
        self.stir();
        None
    }

    fn interrupt(&mut self, _: Device) -> Go {
        self.show.is_resting = true;
        Go::Stay
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if page.is_on_top()
            && !std::mem::replace(&mut self.has_looked, true)
            && let Some(offer) = Designer::recovery(page.shared, false)
        {
            return Go::to(offer);
        }
        let screen = page.screen();
        let left = (screen.width() * 0.055).min(72.0);
        let entry = ENTRY.min((screen.height() - HEAD - FOOT) / ENTRIES - GAP).floor();
        let height = HEAD + ENTRIES * (entry + GAP);
        let top = ((screen.height() - height - FOOT) * 0.5).max(MARGIN / 2.0);
        let mut rows = Rows(Rect::from_min_size(pos2(left, top), egui::vec2(MENU_WIDTH, height)));

        logo::draw(page.painter(), rows.take(84.0).translate(egui::vec2(14.0, 0.0)));
        text::plain(20.0).quiet().draw(
            page.painter(),
            rows.take(28.0).with_min_x(left + 14.0),
            &page.say("tagline"),
        );
        rows.take(8.0);
        page.menu_prompts(
            pos2(left + 14.0, screen.bottom() - 28.0),
            &[(Nav::Accept, "select"), (Nav::Back, "quit")],
        );

        let mut go = Go::Stay;
        if let Some(next) = page.shared.profile.progress.next_level()
            && let Some(mission) = Mission::built_in(next).for_crew(page.shared.crew)
        {
            let label =
                page.say(if BuiltIn::all().first() == Some(next) { "play" } else { "continue" });
            if page.entry(rows.take(entry), &label, &mission.title(&page.shared.words)) {
                go = Go::to(Flight::new(mission));
            }
        }
        let entries: [Entry; 7] = [
            ("levels", |shared| Go::to(Levels::new(shared))),
            ("expedition", |_| Go::to(Camp::default())),
            ("designer", |shared| Go::To(Designer::open(&Subject::New, shared))),
            ("replays", |shared| Go::to(Replays::new(shared))),
            ("options", |_| Go::to(Options::default())),
            ("credits", |_| Go::to(Credits)),
            ("quit", |_| Go::Quit),
        ];
        for (label, open) in entries {
            if page.entry(rows.take(entry), &page.say(label), "") {
                go = open(page.shared);
            }
        }
        go
    }

    fn back(&mut self, Shared { words, .. }: &mut Shared) -> Go {
        let dialog =
            Dialog::new(words.say("quit-question")).choice(words.say("quit"), false, |_| Go::Quit);
        Go::to(dialog.choice(words.say("cancel"), true, |_| Go::Back))
    }
}
