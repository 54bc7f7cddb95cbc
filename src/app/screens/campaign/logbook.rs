//! The logbook: what has been hauled in the campaign, and the relics that were found.

use egui::{Rect, vec2};

use crate::app::Mission;
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows, medal, paper};
use crate::i18n::Message;
use crate::level::BuiltIn;
use crate::level::pack::Pack;
use crate::profile::{Best, Progress};
use crate::render::objects::Haul;
use crate::render::style::{AMBER, FADED, GAP, PRINT, STAMP};
use crate::render::{Pen, text};

/// Points.
const SUMMARY: f32 = 30.0;
const ROW: f32 = 92.0;
const PICTURE: f32 = 84.0;
/// What a mass of 1 weighs.
const TONNES: f64 = 2.0;

pub struct Logbook {
    /// Each level that has been won.
    entries: Vec<(&'static BuiltIn, Haul, Best)>,
}

impl Logbook {
    pub fn new(progress: &Progress) -> Self {
        let entries = Pack::campaign().levels.iter().enumerate().filter_map(|(index, packed)| {
            let best = progress.best_of(packed)?;
            Some((BuiltIn::at(Pack::campaign(), index), Haul::of(packed.level.draft()), best))
        });
        Self { entries: entries.collect() }
    }

    fn summary(&self) -> Message {
        if self.entries.is_empty() {
            return "logbook-empty".into();
        }
        Message::new("logbook-summary")
            .with("count", self.entries.len())
            .with("all", Pack::campaign().levels.len())
            .with("tonnes", TONNES * self.entries.iter().map(|it| it.1.mass).sum::<f64>())
            .with("relics", self.entries.iter().filter(|it| it.2.has_relic).count())
    }
}

impl Screen for Logbook {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut body = Rows(page.sheet("logbook", 860.0, &[(Nav::Back, "back")]));
        page.write(text::bold(16.0).colour(AMBER), body.take(SUMMARY), self.summary());
        page.scroll(
            "logbook",
            body.0,
            self.entries.len() as f32 * (ROW + GAP),
            |page, mut rows| {
                for entry in &self.entries {
                    let row = rows.take(ROW);
                    let is_focused = page.target(row).is_focused;
                    if page.ui.is_rect_visible(row) {
                        page.card_plate(row, is_focused);
                        draw_entry(page, row.shrink(4.0), entry);
                    }
                }
            },
        );
        Go::Stay
    }
}

fn draw_entry(page: &Page, row: Rect, (level, haul, best): &(&'static BuiltIn, Haul, Best)) {
    let (painter, words) = (page.painter(), page.words);
    paper::ticket(painter, row);
    let (picture, rest) = row.shrink2(vec2(6.0, 5.0)).split_left_right_at_x(row.left() + PICTURE);
    haul.draw(&Pen::upright(
        painter,
        picture.center() - vec2(2.0, 2.0),
        0.74 * PICTURE / haul.size(),
    ));
    let (story, record) = rest.split_left_right_at_fraction(0.68);
    let mut rows = Rows(story);
    text::label(10.5).colour(STAMP).draw(
        painter,
        rows.take(11.0),
        &Mission::built_in(level).title(words),
    );
    text::bold(17.0).colour(PRINT).draw(painter, rows.take(14.0), &level.note("cargo", words));
    text::plain(13.5).colour(FADED).draw(
        painter,
        rows.0.translate(vec2(0.0, -3.0)),
        &level.note("log", words),
    );

    let (time, relic) = record.with_min_x(record.left() + 36.0).split_top_bottom_at_fraction(0.42);
    let beside = |rect: Rect| rect.left_center() - vec2(17.0, 0.0);
    text::bold(16.0).colour(PRINT).draw(painter, time, &words.clock(best.record.ticks));
    if let Some(rank) = best.rank {
        medal::draw_rank(painter, beside(time), 11.0, rank);
    }
    if best.has_relic {
        Pen::upright(painter, beside(relic), 26.0).sprite("relic");
        text::plain(13.5).colour(PRINT).draw(painter, relic, &level.note("relic", words));
    }
}
