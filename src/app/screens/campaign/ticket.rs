//! The job ticket beside the map: the place, the briefing, the load, the marks and the player's best.

use egui::{Rect, vec2};

use super::map::Stop;
use crate::app::Mission;
use crate::app::mission::how_to_open;
use crate::app::ui::{Page, Rows, icon, medal, paper};
use crate::designer::terms;
use crate::level::pack::Pack;
use crate::level::schema::Choice;
use crate::level::tuning::ticks;
use crate::level::{BuiltIn, Rank};
use crate::profile::{Best, Medal};
use crate::render::objects::Haul;
use crate::render::style::{FADED, GAP, Metal, PANEL, PAPER, PRINT, QUIET, STAMP};
use crate::render::{Pen, Poses, Scene, Scenery, Viewport, style, text};
use crate::sim::Sim;

/// Points: the board round the ticket, the button under it, and each row.
const BOARD: f32 = 9.0;
const BUTTON: f32 = 40.0;
const HEAD: f32 = 18.0;
const NAME: f32 = 34.0;
const BRIEFING: f32 = 76.0;
const GOODS: f32 = 56.0;
const MARKS: f32 = 62.0;
const BEST: f32 = 44.0;
/// The least and the greatest height of the picture.
const PICTURE: [f32; 2] = [90.0, 260.0];
/// Tiles across the picture.
const SIGHT: f32 = 22.0;
/// The largest size of the level's name.
const TITLE: f32 = 26.0;
const CAPTION: text::Type = text::label(10.5).colour(STAMP);

pub struct Ticket {
    pub level: &'static BuiltIn,
    haul: Haul,
    sim: Sim,
    scenery: Scenery,
}

impl Ticket {
    pub fn new(index: usize) -> Self {
        let level = BuiltIn::at(Pack::campaign(), index);
        Self {
            level,
            haul: Haul::of(level.level.draft()),
            sim: Sim::new(&level.level),
            scenery: Scenery::default(),
        }
    }

    /// Returns the place for its button. A low ticket has no picture, and a lower one no load either.
    pub fn draw(&self, page: &Page, column: Rect, stop: &Stop) -> Rect {
        let (painter, mission) = (page.painter(), Mission::built_in(self.level));
        let fixed = 3.0 * BOARD + BUTTON + 26.0 + HEAD + NAME + BRIEFING + MARKS + BEST + 5.0 * GAP;
        let spare = column.height() - fixed - GOODS - GAP;
        let board = column.shrink2(vec2(0.0, (spare - PICTURE[1]).max(0.0) / 2.0));
        style::plate(painter, board, Metal::STEEL);
        let button = board.shrink(BOARD).with_min_y(board.bottom() - BOARD - BUTTON);
        let sheet = board.shrink(BOARD).with_max_y(button.top() - GAP);
        paper::ticket(painter, sheet);
        paper::clip(painter, sheet.center_top() + vec2(0.0, 8.0), 0.75);

        let mut rows = Rows(sheet.shrink2(vec2(12.0, 14.0)));
        let (head, entry) = (rows.take(HEAD), &self.level.pack.manifest.entries[self.level.index]);
        let kind = match (entry.bonus, mission.pilots) {
            (false, _) => "ticket",
            (true, 1) => "stunt",
            (true, _) => "crew-two",
        };
        paper::letterhead(painter, head, &page.say(kind), &mission.ticket_number(page.words));
        painter.hline(head.x_range(), head.bottom() + 2.0, (1.5, PRINT));
        let name = mission.name(page.words);
        let fit = (head.width() / text::stencil(TITLE).width(painter, &name)).min(1.0);
        text::stencil((TITLE * fit).floor()).centred().colour(PRINT).draw(
            painter,
            rows.take(NAME),
            &name,
        );
        if spare > PICTURE[0] {
            self.draw_picture(page, rows.take(spare.min(PICTURE[1]) - GAP).shrink(3.0), stop);
        }
        let briefing = rows.take(BRIEFING + (spare + GOODS + GAP).min(0.0));
        match stop.lock {
            Some(lock) => page.write(
                text::bold(16.0).centred().colour(STAMP),
                briefing,
                how_to_open(self.level.pack, lock, page.words),
            ),
            None => self.draw_briefing(page, briefing),
        }
        if spare > 0.0 {
            self.draw_goods(page, rows.take(GOODS), stop);
        }
        let (rest, best) = rows.0.split_top_bottom_at_y(rows.0.bottom() - BEST + GAP);
        self.draw_marks(
            page,
            Rect::from_center_size(rest.center(), vec2(rest.width(), MARKS)),
            stop.rank(),
        );
        paper::perforation(
            painter,
            egui::pos2(sheet.left(), best.top()),
            egui::pos2(sheet.right(), best.top()),
        );
        self.draw_best(page, best.translate(vec2(0.0, 4.0)), stop);
        button
    }

    fn draw_picture(&self, page: &Page, rect: Rect, stop: &Stop) {
        let painter = page.painter();
        paper::mount(painter, rect);
        if stop.lock.is_some() {
            painter.rect_filled(rect, 0, PANEL);
            return icon::padlock(painter, rect.center(), 1.0, QUIET);
        }
        let scale = (rect.width() / SIGHT).max(Scenery::MIN_SCALE);
        let centre = self.haul.position
            - crate::geometry::Vec2::y() * f64::from(rect.height() / scale / 6.0);
        let scene = Scene { sim: &self.sim, poses: &Poses::of(&self.sim) };
        let look = page.look(self.level.level.draft());
        scene.paint_unlabelled(
            &painter.with_clip_rect(rect),
            &Viewport { rect, centre, scale },
            (&self.scenery, look),
            |_| {},
        );
        page.tags(rect, self.level.difficulty(), None);
    }

    /// The level's first line of radio.
    fn draw_briefing(&self, page: &Page, rect: Rect) {
        let draft = self.level.level.draft();
        let Some(radio) = draft.radio_lines().next() else { return };
        let (portrait, name) = match radio.speaker.as_str() {
            "Wren" => ("voice-wren", draft.say(&radio.speaker, page.words)),
            "Keeper" => ("voice-keeper", draft.say(&radio.speaker, page.words)),
            _ => ("voice-dispatch", page.say("hud-dispatch")),
        };
        let side = if rect.width() > 240.0 { 56.0 } else { 0.0 };
        Pen::upright(page.painter(), rect.left_center() + vec2(25.0, 0.0), 0.62 * side)
            .sprite(portrait);
        let (caption, line) =
            rect.with_min_x(rect.left() + side).split_top_bottom_at_y(rect.top() + 12.0);
        CAPTION.draw(page.painter(), caption, &name);
        text::plain(13.5).colour(PRINT).draw(
            page.painter(),
            line,
            &draft.say(&radio.text, page.words),
        );
    }

    fn draw_goods(&self, page: &Page, row: Rect, stop: &Stop) {
        let (painter, [cargo, relic]) = (page.painter(), Rows::columns(row));
        [row.top(), row.bottom()].into_iter().for_each(|y| {
            _ = painter.hline(row.x_range(), y, (1.0, FADED.lerp_to_gamma(PAPER, 0.5)))
        });
        let pen =
            |cell: Rect, scale| Pen::upright(painter, cell.left_center() + vec2(19.0, 0.0), scale);
        let has_relic = stop.has_relic();
        self.haul.draw(&pen(cargo, 36.0 / self.haul.size()));
        if has_relic { pen(relic, 34.0) } else { pen(relic, 34.0).tinted(FADED).faded(0.4) }
            .sprite("relic");
        let found =
            if has_relic { self.level.note("relic", page.words) } else { page.say("relic-hidden") };
        for (cell, caption, name) in [
            (cargo, "ticket-cargo", self.level.note("cargo", page.words)),
            (relic, "points-relic", found),
        ] {
            let (top, bottom) =
                cell.with_min_x(cell.left() + 43.0).split_top_bottom_at_fraction(0.34);
            page.write(CAPTION, top.translate(vec2(0.0, 3.0)), caption);
            text::bold(13.0).colour(PRINT).draw(painter, bottom, &name);
        }
    }

    fn draw_marks(&self, page: &Page, row: Rect, won: Option<Rank>) {
        let (painter, marks) = (page.painter(), self.level.level.draft().rank_marks());
        for (cell, rank) in Rows::columns::<4>(row).into_iter().zip(Rank::ALL) {
            let at = cell.center_top() + vec2(0.0, 14.0);
            if won >= Some(rank) {
                medal::draw_rank(painter, at, 13.0, rank);
            } else {
                medal::draw_empty(painter, at, 12.0, Medal::Time, FADED);
            }
            let (name, time) =
                cell.with_min_y(cell.top() + 30.0).split_top_bottom_at_fraction(0.42);
            text::label(10.5).centred().colour(FADED).draw(
                painter,
                name,
                &page.words.term(terms::word(rank.word())),
            );
            text::bold(14.0).centred().colour(PRINT).draw(
                painter,
                time,
                &page.words.short_clock(ticks(marks[rank as usize])),
            );
        }
    }

    fn draw_best(&self, page: &Page, row: Rect, stop: &Stop) {
        let Some(Best { record: best, is_assisted, .. }) = &stop.best else {
            return page.write(text::plain(15.0).centred().colour(FADED), row, "level-unflown");
        };
        let (painter, (own, stamp)) = (page.painter(), row.split_left_right_at_fraction(0.56));
        let (caption, time) = own.split_top_bottom_at_fraction(0.32);
        page.write(CAPTION, caption, if *is_assisted { "level-assisted" } else { "points-best" });
        text::bold(20.0).colour(PRINT).draw(painter, time, &page.words.clock(best.ticks));
        let medals = [Medal::Hull, Medal::Fuel]
            .into_iter()
            .filter(|&it| best.has(it) && own.width() > 130.0);
        for (place, medal) in (0_u8..).zip(medals) {
            medal::draw(
                painter,
                time.right_center() - vec2(16.0 + 24.0 * f32::from(place), 0.0),
                9.5,
                medal,
            );
        }
        paper::stamp(painter, stamp, &page.say("won"), 1.0);
    }
}
