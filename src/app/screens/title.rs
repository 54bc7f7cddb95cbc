//! The first screen.

use egui::{Color32, Mesh, Rect, pos2};

use super::credits::Credits;
use super::designer::Subject;
use super::levels::Levels;
use super::options::Options;
use super::{Cover, Designer, Dialog, Flight, Go, Mission, Screen};
use crate::app::audio::{Music, Piece};
use crate::app::input::Nav;
use crate::app::render::{Cavern, Scenery, View, cargo, logo, pad, ship};
use crate::app::shared::Shared;
use crate::app::ui::style::{GAP, MARGIN};
use crate::app::ui::{Page, Rows, text};
use crate::geometry::{Vec2, vec2};
use crate::level::{BuiltIn, CrateKind, Level};
use crate::terrain::{centre_of, corner_of};

/// Where the ship and its load are in the picture, and how they are turned.
const SHIP: (Vec2, f64) = (vec2(30.0, 6.6), 0.42);
const LOAD: (Vec2, f64) = (vec2(26.2, 10.0), 0.84);
/// Points.
const MENU_WIDTH: f32 = 400.0;
const ENTRY: f32 = 42.0;

/// The id of its label, and what it opens.
type Entry = (&'static str, fn(&Shared) -> Go);

/// Its picture stands still, so that a game left at the title costs nothing.
pub struct Title {
    level: Level,
    cavern: Cavern,
    /// It has looked for work that the designer was left with.
    has_looked: bool,
}

impl Default for Title {
    fn default() -> Self {
        let level = Level::parse(include_str!("../../../resources/title.toml"));
        Self {
            level: level.expect("the tests open the title"),
            cavern: Cavern::default(),
            has_looked: false,
        }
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
        let (painter, rect, draft) = (page.painter(), page.screen(), self.level.draft());
        let size = corner_of([draft.map.width(), draft.map.height()]);
        let scale = (rect.width() / size.x as f32).max(rect.height() / size.y as f32);
        // A narrow window loses the left of the picture, which the menu covers anyway.
        let centre = vec2(size.x - f64::from(rect.width() / scale) / 2.0, size.y / 2.0 - 0.5);
        let view = &View { rect, centre, scale };
        let pads = draft.pads().map(|(kind, area)| pad::light(kind, area));
        let lights: Vec<_> = pads.chain([ship::flame_light(SHIP.0, SHIP.1, 1.0)]).collect();
        self.cavern.draw(
            painter,
            view,
            &draft.map,
            &lights,
            Scenery::new(draft.theme, page.shared),
        );
        for (kind, area) in
            draft.pads().filter(|(_, area)| view.place(area.min).x > MENU_WIDTH + 64.0)
        {
            pad::draw(painter, view, kind, area, &page.shared.words);
        }
        for (kind, cell) in draft.crates() {
            cargo::draw(&view.pen(painter, centre_of(cell), 0.0), kind);
        }
        ship::draw_cable(painter, view, &[SHIP.0, LOAD.0], Vec2::zeros());
        cargo::draw(&view.pen(painter, LOAD.0, LOAD.1), CrateKind::Standard);
        let pen = &view.pen(painter, SHIP.0, SHIP.1);
        ship::draw_flame(pen, 1.0, 0.8, 2.0);
        ship::draw(pen, 0);

        let mut shade = Mesh::default();
        for (step, (x, alpha)) in (0..).zip([(0.0, 246), (380.0, 238), (520.0, 170), (700.0, 0)]) {
            for y in [rect.top(), rect.bottom()] {
                shade.colored_vertex(pos2(x, y), Color32::from_rgba_unmultiplied(5, 7, 16, alpha));
            }
            shade.indices.extend(
                [0, 1, 2, 1, 2, 3].into_iter().filter(|_| step > 0).map(|i| 2 * step - 2 + i),
            );
        }
        painter.add(shade);
    }

    fn show(&mut self, page: &mut Page) -> Go {
        if !std::mem::replace(&mut self.has_looked, true)
            && let Some(offer) = Designer::recovery(page.shared, false)
        {
            return Go::to(offer);
        }
        let screen = page.screen();
        let left = (screen.width() * 0.055).min(72.0);
        let height = 6.0 * (ENTRY + GAP) + 150.0;
        let top = ((screen.height() - height) * 0.4).max(MARGIN / 2.0);
        let mut rows = Rows(Rect::from_min_size(pos2(left, top), egui::vec2(MENU_WIDTH, height)));

        logo::draw(page.painter(), rows.take(84.0).translate(egui::vec2(14.0, 0.0)));
        text::plain(20.0).quiet().draw(
            page.painter(),
            rows.take(28.0).with_min_x(left + 14.0),
            &page.say("tagline"),
        );
        rows.take(14.0);
        page.menu_prompts(
            pos2(left + 14.0, screen.bottom() - 28.0),
            &[(Nav::Accept, "select"), (Nav::Back, "quit")],
        );

        let mut go = Go::Stay;
        if let Some(next) = page.shared.profile.progress.next_level() {
            let label =
                page.say(if BuiltIn::all().first() == Some(next) { "play" } else { "continue" });
            let mission = Mission::built_in(next);
            if page.entry(rows.take(ENTRY), &label, &mission.title(&page.shared.words)) {
                go = Go::to(Flight::new(mission));
            }
        }
        let entries: [Entry; 5] = [
            ("levels", |shared| Go::to(Levels::new(shared))),
            ("designer", |shared| Go::To(Designer::open(&Subject::New, shared))),
            ("options", |_| Go::to(Options::default())),
            ("credits", |_| Go::to(Credits)),
            ("quit", |_| Go::Quit),
        ];
        for (label, open) in entries {
            if page.entry(rows.take(ENTRY), &page.say(label), "") {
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
