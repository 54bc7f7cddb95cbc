//! What a won flight's ticket says: its medals and its points.

use std::ops::Range;

use egui::{Rect, vec2};

use super::clipboard::Clipboard;
use crate::app::ui::{Page, Rows, medal};
use crate::designer::terms;
use crate::i18n::Message;
use crate::level::schema::Choice;
use crate::level::{MedalMarks, Rank};
use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Medal, Record};
use crate::render::style::{FADED, PAPER, PRINT, STAMP};
use crate::render::text;
use crate::sim::Tally;

/// The beats that a medal takes to fall.
const FALL: f32 = 1.6;

#[derive(Clone)]
pub struct Win {
    pub tally: Tally,
    pub marks: MedalMarks,
    /// The seconds for each [`Rank`].
    pub ranks: [f64; 4],
    pub record: Record,
    pub best_before: Option<Record>,
    pub is_assisted: bool,
}

impl Win {
    fn has(&self, medal: Medal) -> bool {
        self.record.has(medal) || medal == Medal::Time && self.record.rank(self.ranks).is_some()
    }

    /// Each medal that was won, and the beats in which it falls.
    pub fn falls(&self) -> impl Iterator<Item = (Medal, Range<f32>)> {
        let won = Medal::ALL.into_iter().filter(|&medal| self.has(medal));
        won.zip(0_u8..).map(|(medal, turn)| {
            let start = 1.0 + FALL * f32::from(turn);
            (medal, start..start + FALL)
        })
    }

    pub fn draw(&self, page: &Page, board: &Clipboard) {
        let [medals, points] = Rows::columns(board.body);
        let gutter = 14.0 * board.scale;
        page.painter().vline(points.left(), points.y_range(), (1.0, FADED));
        self.draw_points(page, board, points.with_min_x(points.left() + gutter));
        self.draw_total(page, board, board.stub.with_min_x(points.left() + gutter));
        self.draw_medals(page, board, medals);
    }

    fn medal_lines(&self, page: &Page, medal: Medal) -> [Message; 2] {
        let Self { tally, marks, best_before, .. } = self;
        match medal {
            Medal::Time => {
                let is_best = best_before.as_ref().is_some_and(|best| tally.ticks < best.ticks);
                let result = Message::new(if is_best { "result-best-time" } else { "result-time" });
                let won = self.record.rank(self.ranks);
                let next = Rank::ALL.into_iter().find(|&rank| Some(rank) > won);
                let name = |rank: Rank| page.words.term(terms::word(rank.word()));
                let shown = next.unwrap_or(Rank::Ace);
                let mark = (self.ranks[shown as usize] * f64::from(TICKS_PER_SECOND)) as u32;
                let mark = Message::new("medal-time")
                    .with("rank", name(shown))
                    .with("time", page.words.short_clock(mark));
                [
                    result.with("time", page.words.clock(tally.ticks)),
                    match won.filter(|_| next.is_some()) {
                        Some(won) => {
                            Message::new("medal-rank").with("rank", name(won)).with("next", mark)
                        }
                        None => mark,
                    },
                ]
            }
            Medal::Fuel => [
                Message::new("result-fuel").with("seconds", tally.burn),
                Message::new("medal-fuel").with("seconds", marks.fuel),
            ],
            Medal::Hull => [
                Message::new(if tally.damaged { "result-damaged" } else { "result-unharmed" }),
                Message::new("medal-hull"),
            ],
        }
    }

    fn draw_medals(&self, page: &Page, board: &Clipboard, area: Rect) {
        let radius = 25.0 * board.scale;
        let place = |medal: Medal| {
            let down = (f32::from(medal as u8) + 0.5) * area.height() / 3.0;
            area.left_top() + vec2(1.15 * radius, down)
        };
        for medal in Medal::ALL {
            let (at, [result, mark]) = (place(medal), self.medal_lines(page, medal));
            let empty = FADED.lerp_to_gamma(PAPER, 0.3);
            medal::draw_empty(page.painter(), at, 0.92 * radius, medal, empty);
            let (across, half) = (at.x + 1.6 * radius..=area.right(), board.points(22.0));
            let lines = Rect::from_x_y_ranges(across, at.y - half..=at.y + half);
            let (top, bottom) = lines.split_top_bottom_at_fraction(0.55);
            let ink = if self.has(medal) { PRINT } else { FADED };
            page.write(text::bold(board.points(18.0)).colour(ink), top, result);
            page.write(text::plain(board.points(14.0)).colour(FADED), bottom, mark);
        }
        for (medal, beats) in self.falls() {
            let (landing, mut painter) = (page.motion(beats), page.painter().clone());
            let height = 1.0 - landing * landing;
            painter.multiply_opacity((2.0 * landing).min(1.0));
            let at = place(medal) - vec2(0.0, radius * height);
            let radius = radius * (1.0 + 1.4 * height);
            match self.record.rank(self.ranks).filter(|_| medal == Medal::Time) {
                Some(rank) => medal::draw_rank(&painter, at, radius, rank),
                None => medal::draw(&painter, at, radius, medal),
            }
        }
    }

    fn draw_points(&self, page: &Page, board: &Clipboard, area: Rect) {
        let (tally, number) = (self.tally, |points| page.words.number(points));
        let mut lines = vec![
            (
                Message::new("points-cargo").with("count", tally.delivered),
                number(tally.cargo_points),
            ),
            ("points-time".into(), number(tally.time_points)),
            ("points-fuel".into(), number(tally.fuel_points)),
            ("points-lives".into(), number(tally.life_points)),
        ];
        if tally.delivered == 0 {
            lines.remove(0);
        }
        if tally.ring_points > 0 {
            lines.insert(0, ("points-rings".into(), number(tally.ring_points)));
        }
        if tally.has_relic {
            lines.push(("points-relic".into(), page.say("points-found")));
        }
        if tally.drone_points > 0 {
            lines.push(("points-drones".into(), number(tally.drone_points)));
        }
        if tally.forfeit > 0 {
            let lost = Message::new("points-lost").with("points", number(tally.forfeit));
            lines.push(("points-returned".into(), page.say(lost)));
        }
        let (size, pitch) = (board.points(16.0), area.height() / lines.len() as f32);
        for (place, (name, points)) in lines.into_iter().enumerate() {
            let top = area.top() + pitch * place as f32;
            let row = area.with_min_y(top).with_max_y(top + pitch);
            if place > 0 {
                page.painter().hline(row.x_range(), top, (1.0, FADED.lerp_to_gamma(PAPER, 0.7)));
            }
            let (left, right) = row.split_left_right_at_fraction(0.72);
            page.write(text::plain(size).colour(PRINT), left, name);
            text::bold(size).right().colour(PRINT).draw(page.painter(), right, &points);
        }
    }

    fn draw_total(&self, page: &Page, board: &Clipboard, area: Rect) {
        let (score, label) = (self.tally.score(), text::label(board.points(13.0)).colour(STAMP));
        let share = if self.best_before.is_some() { 0.66 } else { 1.0 };
        let (total, under) = area.split_top_bottom_at_fraction(share);
        let (name, figure) = total.split_left_right_at_fraction(0.36);
        let counted = (score as f32 * page.motion(1.0..6.0)) as u32;
        page.write(label, name, "points-total");
        let face = text::bold((38.0 * board.scale).round()).right().colour(PRINT);
        face.draw(page.painter(), figure, &page.words.number(counted));
        match &self.best_before {
            Some(best) if best.score < score => page.write(label.right(), under, "points-new-best"),
            Some(best) => {
                let face = text::plain(board.points(15.0)).colour(FADED);
                let (name, figure) = under.split_left_right_at_fraction(0.62);
                page.write(face, name, "points-best");
                face.right().draw(page.painter(), figure, &page.words.number(best.score));
            }
            None => {}
        }
    }
}
