//! Where a run is begun or resumed, over the table of the best.

use std::cell::Cell;
use std::rc::Rc;
use std::time::SystemTime;

use egui::{Color32, Rect, vec2};

use super::{ask_to_give_up, take_up};
use crate::app::input::Nav;
use crate::app::screens::designer::Prompt;
use crate::app::screens::{Cover, Go, Screen};
use crate::app::shared::Shared;
use crate::app::ui::style::{GAP, QUIET, ROW};
use crate::app::ui::{Page, Rows, text};
use crate::expedition::{Feat, Run, Seed};
use crate::i18n::Message;

/// How many of the best runs are listed.
pub const LISTED: usize = 10;
/// Points.
const BUTTON: f32 = 44.0;
const LINE: f32 = 30.0;
/// The heading of each column of the table, and the share of its width at which that ends.
const COLUMNS: [(&str, f32); 6] = [
    ("run-place", 0.07),
    ("run-depth", 0.21),
    ("points-total", 0.38),
    ("run-time", 0.54),
    ("run-seed", 0.74),
    ("run-crew", 1.0),
];

#[derive(Default)]
pub struct Camp {
    /// 0 for one pilot, and 1 for two.
    crew: usize,
    /// What the prompt over this screen was told.
    typed: Rc<Cell<Option<Seed>>>,
}

/// A run that has got anywhere is given up only after a question.
fn start(run: Run, shared: &mut Shared) -> Go {
    let Some(old) = shared.profile.expedition.run.clone().filter(|old| old.depth > 1) else {
        return Go::To(take_up(run, shared));
    };
    ask_to_give_up(old.depth, shared, move |shared| {
        shared.profile.expedition.change(|logbook| logbook.close(&old));
        Go::Swap(take_up(run.clone(), shared))
    })
}

impl Camp {
    fn ask_seed(&self, page: &Page) -> Go {
        let typed = Rc::clone(&self.typed);
        let answer = move |text: String, shared: &mut Shared| match Seed::typed(&text) {
            None => shared.notices.answer(shared.words.say("seed-empty")),
            seed => typed.set(seed),
        };
        Go::to(Prompt::new(page.say("seed-question"), String::new(), "fly", answer))
    }
}

impl Screen for Camp {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let prompts = [(Nav::Accept, "select"), (Nav::Back, "back")];
        let mut rows = Rows(page.sheet(&page.say("expedition"), 860.0, &prompts));
        text::plain(15.0).quiet().draw(
            page.painter(),
            rows.take(42.0),
            &page.say("expedition-note"),
        );
        let (mut go, mut seed) = (Go::Stay, self.typed.take());
        if let Some(run) = page.shared.profile.expedition.run.clone() {
            let label = page.say(Message::new("run-resume").with("depth", run.depth));
            if page.button(rows.take(BUTTON), &label) {
                go = Go::To(take_up(run, page.shared));
            }
        }
        let [fresh, daily, typed] = Rows::columns(rows.take(BUTTON));
        if page.button(fresh, &page.say("run-new")) {
            seed = Some(Seed::fresh());
        }
        if page.button(daily, &page.say("seed-of-the-day")) {
            seed = Some(Seed::of_the_day(SystemTime::now()));
        }
        if page.button(typed, &page.say("seed-type")) {
            go = self.ask_seed(page);
        }
        page.tabs(rows.take(34.0), ["crew-one", "crew-two"], &mut self.crew);
        rows.0.min.y += 2.0 * GAP;
        let run = show_table(page, rows).or(seed.map(|seed| Run::new(seed, self.crew + 1)));
        run.map_or(go, |run| start(run, page.shared))
    }
}

/// Returns a new run with the seed and the crew of one that was pressed.
fn show_table(page: &mut Page, mut rows: Rows) -> Option<Run> {
    let mut feats = page.shared.profile.expedition.table();
    feats.truncate(LISTED);
    let note = if feats.is_empty() { "runs-none" } else { "runs-note" };
    let (title, aside) = rows.take(28.0).split_left_right_at_fraction(0.4);
    text::bold(18.0).draw(page.painter(), title, &page.say("runs-best"));
    text::plain(13.0).quiet().right().draw(page.painter(), aside, &page.say(note));
    let height = (feats.len() + 1) as f32 * (LINE + GAP) - GAP;
    page.scroll("runs", rows.0, height, |page, mut rows| {
        feats.first()?;
        draw_line(page, rows.take(LINE), COLUMNS.map(|(name, _)| page.say(name)), QUIET);
        let mut pressed = None;
        for (place, feat) in (1..).zip(&feats) {
            let row = rows.take(LINE);
            let (hit, ink) = page.plate(row, ROW);
            draw_line(page, row, cells(page, place, feat), ink);
            pressed = pressed.or(hit.is_pressed.then(|| Run::new(feat.seed, feat.pilots)));
        }
        pressed
    })
}

fn cells(page: &Page, place: u32, feat: &Feat) -> [String; 6] {
    let (words, crew) = (&page.shared.words, if feat.pilots > 1 { "crew-two" } else { "crew-one" });
    let assisted = Message::new("won-assisted").with("level", page.say(crew));
    [
        place.to_string(),
        feat.depth.to_string(),
        words.number(feat.score),
        words.clock(feat.ticks),
        feat.seed.to_string(),
        page.say(if feat.assisted { assisted } else { crew.into() }),
    ]
}

fn draw_line(page: &Page, row: Rect, cells: [String; 6], ink: Color32) {
    let (row, mut left) = (row.shrink2(vec2(10.0, 0.0)), 0.0);
    for (cell, (_, right)) in cells.iter().zip(COLUMNS) {
        let [from, to] = [left, right].map(|share| row.left() + row.width() * share);
        let room = row.with_min_x(from + 2.0).with_max_x(to);
        text::plain(14.0).right().colour(ink).draw(page.painter(), room, cell);
        left = right;
    }
}
