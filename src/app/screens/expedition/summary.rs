//! The summary of a run that is over, or is past its last guardian.

use egui::{Rect, vec2};

use super::chart::{self, Chart};
use super::menu::{LISTED, start};
use super::reel::{Playback, Reel};
use super::{RunContext, is_settled, shop_items};
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog::BUTTON;
use crate::app::ui::{Page, Rows};
use crate::expedition::{Edition, Run, RunEnd, Seed};
use crate::i18n::Message;
use crate::platform::transfer;
use crate::render::style::{AMBER, GAP, GREEN, TEXT, WELL};
use crate::render::{style, text};

/// Points.
const WIDTH: f32 = 1000.0;
const VERDICT: f32 = 26.0;

pub struct Summary {
    run: Run,
    end: RunEnd,
    chart: Chart,
    runs: RunContext,
    /// The rank in the table of best runs, from 1.
    place: Option<usize>,
    playback: Option<Playback>,
    /// Where the last ten seconds play.
    window: Option<Rect>,
}

impl Summary {
    /// Enters `run` in the table, and ends it unless it may go on.
    pub fn record(run: Run, end: RunEnd, runs: &RunContext) -> Self {
        let place = runs.history.change(|history| {
            if end == RunEnd::Finished { history.enter(&run) } else { history.close(&run) }
        });
        Self {
            chart: Chart::new(&run, end != RunEnd::Finished),
            run,
            end,
            runs: runs.clone(),
            place: place.filter(|&place| place <= LISTED),
            playback: None,
            window: None,
        }
    }

    pub fn with_reel(self, reel: Reel) -> Self {
        Self { playback: reel.play(), ..self }
    }

    fn draw_figures(&self, page: &Page, room: Rect) {
        let (run, words) = (&self.run, page.words);
        let counted = (f64::from(run.score) * f64::from(page.motion(1.0..7.0))) as u32;
        let figures = [
            ("run-depth", words.number(run.depth)),
            ("points-total", words.number(counted)),
            ("run-time", words.clock(run.ticks)),
            ("run-ore", words.number(run.mined)),
            ("run-crates", words.number(run.crates)),
            ("run-downed", words.number(run.downed)),
            ("run-guardians", words.number(run.guardians)),
        ];
        style::panel(page.painter(), room);
        let (mut rows, height) =
            (Rows(room.shrink2(vec2(12.0, 3.0))), (room.height() - 6.0) / figures.len() as f32);
        for (index, (name, figure)) in figures.into_iter().enumerate() {
            let (left, right) = rows.take(height).split_left_right_at_fraction(0.55);
            rows.0.min.y -= GAP;
            page.write(text::caps((height * 0.7).min(16.0)).quiet(), left, name);
            let face = text::bold((height * 0.7).min(if index < 2 { 28.0 } else { 20.0 }));
            face.colour(if index < 2 { AMBER } else { TEXT }).right().draw(
                page.painter(),
                right,
                &figure,
            );
        }
    }

    /// One line for a friend, with a link to the seed where the game has an address.
    fn line(&self, page: &Page) -> String {
        let (run, code) = (&self.run, self.run.seed.code(self.run.edition));
        let line = Message::new(if run.is_finished() { "run-line-finished" } else { "run-line" });
        let line = line
            .with("depth", run.depth)
            .with("score", page.words.number(run.score))
            .with("seed", code.clone());
        page.say(line)
            + &transfer::address()
                .map(|address| format!(" {address}#seed={code}"))
                .unwrap_or_default()
    }
}

impl Screen for Summary {
    fn cover(&self) -> Cover {
        Cover::Scene
    }

    fn update(&mut self, page: &mut Page) {
        self.playback.iter_mut().for_each(|playback| playback.update(page));
    }

    fn draw(&self, page: &Page) {
        page.painter().rect_filled(page.screen(), 0, WELL);
        self.playback
            .iter()
            .zip(self.window)
            .for_each(|(playback, window)| playback.draw(page, window));
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let title = match self.end {
            RunEnd::NoShips => "lost",
            RunEnd::Overrun => "run-overrun",
            RunEnd::GivenUp => "run-given-up",
            RunEnd::Finished => "run-finished",
        };
        let (run, prompts) = (&self.run, [(Nav::Accept, "select"), (Nav::Back, "back")]);
        let mut rows = Rows(page.sheet(title, WIDTH, &prompts));
        let (verdict, tint) = match self.place {
            Some(1) => (Message::new("run-best-yet"), GREEN),
            Some(place) => (Message::new("run-placed").with("place", place), TEXT),
            None => (Message::new("run-unplaced"), TEXT),
        };
        let (left, right) = rows.take(VERDICT).split_left_right_at_fraction(0.68);
        page.write(text::plain(17.0).colour(tint), left, verdict);
        text::bold(15.0).quiet().right().draw(page.painter(), right, &run.seed.code(run.edition));

        let spare = rows.0.height() - BUTTON - 3.0 * GAP;
        let (chart, outfit) = ((spare * 0.24).min(chart::MAX_HEIGHT), (spare * 0.12).min(48.0));
        let (window, figures) =
            rows.take((spare - chart - outfit).min(400.0)).split_left_right_at_fraction(0.6);
        self.window = Some(window.with_max_x(window.right() - GAP));
        self.draw_figures(
            page,
            if self.playback.is_some() { figures } else { figures.union(window) },
        );
        if run.edition == Edition::One {
            shop_items::draw_outfit(page, rows.take(chart + outfit), run);
        } else {
            self.chart.draw(page.painter(), rows.take(chart));
            shop_items::draw_icons(page, rows.take(outfit), run);
        }

        let [first, second, copy] = Rows::columns(rows.take(BUTTON));
        let like =
            |edition, seed| Run::new(edition, seed, run.pilots).with_crew(run.ship, run.difficulty);
        let fresh = ("run-new", like(Edition::LATEST, Seed::fresh()));
        let choices = match self.end {
            RunEnd::Finished => [("run-go-on", run.clone()), fresh],
            _ => [fresh, ("run-same-seed", like(run.edition, run.seed))],
        };
        let mut go = Go::Stay;
        for (rect, (label, run)) in [first, second].into_iter().zip(choices) {
            if page.button(rect, label) && is_settled(page) {
                // A finished run is still under way, and is not replaced without a question.
                go = Go::Swap(if run.depth > 1 {
                    self.runs.resume(run)
                } else {
                    start(run, &self.runs)
                });
            }
        }
        if page.button(copy, "run-line-copy") {
            page.ui.copy_text(self.line(page));
            page.tell("run-line-copied");
        }
        go
    }
}
