//! The summary of a finished run.

use egui::vec2;

use super::menu::LISTED;
use super::{RunContext, is_settled, shop_items};
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog::BUTTON;
use crate::app::ui::{Page, Rows};
use crate::expedition::{Run, RunEnd, Seed};
use crate::i18n::Message;
use crate::render::style::{AMBER, GAP, GREEN, TEXT};
use crate::render::{style, text};

pub struct Summary {
    run: Run,
    end: RunEnd,
    runs: RunContext,
    /// The rank in the table of best runs, from 1.
    place: Option<usize>,
}

impl Summary {
    /// Ends `run`, and enters it in the table.
    pub fn record(run: Run, end: RunEnd, runs: &RunContext) -> Self {
        let place = runs.history.change(|history| history.close(&run));
        Self { run, end, runs: runs.clone(), place: place.filter(|&place| place <= LISTED) }
    }

    fn draw_figures(&self, page: &Page, rows: &mut Rows) {
        let (run, words) = (&self.run, page.words);
        let counted = (f64::from(run.score) * f64::from(page.motion(1.0..7.0))) as u32;
        let figures = [
            ("run-depth", words.number(run.depth)),
            ("points-total", words.number(counted)),
            ("run-time", words.clock(run.ticks)),
            ("run-seed", run.seed.to_string()),
            ("run-crates", words.number(run.crates)),
            ("run-downed", words.number(run.downed)),
            ("run-guardians", words.number(run.guardians)),
            ("run-ore", words.number(run.mined)),
        ];
        let height = (rows.0.height() * 0.2).min(92.0);
        let cells = [(); 2].map(|()| Rows::columns::<4>(rows.take(height)));
        for (index, (cell, (name, figure))) in cells.into_iter().flatten().zip(figures).enumerate()
        {
            style::panel(page.painter(), cell);
            style::rivets(page.painter(), cell, 1.5);
            let (top, bottom) = cell.shrink2(vec2(10.0, 8.0)).split_top_bottom_at_fraction(0.36);
            page.write(text::caps(14.0).quiet().centred(), top, name);
            let face = if index < 2 { text::bold(30.0).colour(AMBER) } else { text::bold(20.0) };
            face.centred().draw(page.painter(), bottom, &figure);
        }
    }
}

pub fn copy_seed(run: &Run, page: &mut Page) -> Go {
    page.ui.copy_text(run.seed.to_string());
    page.tell("seed-copied");
    Go::Stay
}

impl Screen for Summary {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let title = match self.end {
            RunEnd::NoShips => "lost",
            RunEnd::Overrun => "run-overrun",
            RunEnd::GivenUp => "run-given-up",
        };
        let prompts = [(Nav::Accept, "select"), (Nav::Back, "back")];
        let mut rows = Rows(page.sheet(title, 860.0, &prompts));
        let (verdict, tint) = match self.place {
            Some(1) => (Message::new("run-best-yet"), GREEN),
            Some(place) => (Message::new("run-placed").with("place", place), TEXT),
            None => (Message::new("run-unplaced"), TEXT),
        };
        page.write(text::plain(18.0).colour(tint), rows.take(32.0), verdict);
        self.draw_figures(page, &mut rows);
        rows.0.min.y += GAP;
        let [fresh, again, copy] = Rows::columns(rows.take(BUTTON));
        let seeds = [(fresh, "run-new", Seed::fresh()), (again, "run-same-seed", self.run.seed)];
        let mut go = Go::Stay;
        for (rect, label, seed) in seeds {
            if page.button(rect, label) && is_settled(page) {
                go = Go::Swap(self.runs.resume(Run::new(seed, self.run.pilots)));
            }
        }
        if page.button(copy, "seed-copy") {
            go = copy_seed(&self.run, page);
        }
        rows.0.min.y += GAP;
        shop_items::draw_outfit(page, rows.0, &self.run);
        go
    }
}
