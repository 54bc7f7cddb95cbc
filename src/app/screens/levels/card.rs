//! One level, pack or folder in the list, as a job ticket: its picture, its name and the player's best.

use egui::{Color32, Rect, StrokeKind, vec2};

use super::source::{Card, Loaded, Source};
use crate::app::ui::{Page, Rows, icon, medal, paper};
use crate::i18n::Message;
use crate::level::ShipKind;
use crate::preview::palette::ThemeColours;
use crate::profile::{LevelProgress, Medal, Progress};
use crate::render::style::{AMBER, FADED, PANEL, PAPER, PRINT, QUIET, ROUNDING, STAMP, colour};
use crate::render::{Pen, style, text};

/// Points: the board that shows round the ticket, the ticket's margin, and its rows.
const BOARD: f32 = 7.0;
const INSET: f32 = 11.0;
const LETTERHEAD: f32 = 17.0;
const NAME: f32 = 26.0;
const STANDING: f32 = 38.0;
/// Everything but the picture.
const TRIM: f32 = 128.0;
/// Over a ticket that is locked. In linear light this halves its brightness.
const SHADE: Color32 = Color32::from_black_alpha(190);

pub fn height(width: f32) -> f32 {
    ((width - 2.0 * (BOARD + INSET)) * 0.46).round() + TRIM
}

pub fn draw(
    page: &Page,
    rect: Rect,
    (source, card): &(Source, Option<Card>),
    (progress, crew, ship): (&Progress, usize, Option<ShipKind>),
    is_focused: bool,
) {
    let (painter, words, ticket) = (page.painter(), page.words, rect.shrink(BOARD));
    if is_focused {
        style::hazard(painter, rect.shrink(1.0), AMBER);
        painter.rect_stroke(rect, ROUNDING, (2.0, AMBER), StrokeKind::Inside);
    } else {
        style::panel(painter, rect);
    }
    paper::ticket(painter, ticket);
    let mut rows = Rows(ticket.shrink2(vec2(INSET, 5.0)));
    let (head, window) = (rows.take(LETTERHEAD), rows.take(rect.height() - TRIM));
    let (name, foot) = (rows.take(NAME), rows.take(STANDING).translate(vec2(0.0, -2.0)));
    paper::perforation(
        painter,
        name.left_bottom() + vec2(0.0, 2.0),
        name.right_bottom() + vec2(0.0, 2.0),
    );
    paper::mount(painter, window);

    let Some(Ok(Some(Loaded { mission, picture, is_proven }))) = card else {
        painter.rect_filled(window, 0, PANEL);
        text::bold(17.0).centred().colour(PRINT).draw(painter, name, &source.name(words));
        if matches!(source, Source::Folder(_)) {
            icon::folder(painter, window.center());
        }
        if let Some(Err(cause)) = card {
            page.write(text::plain(14.0).centred(), window.shrink(8.0), cause.clone());
            page.write(text::bold(14.0).centred().colour(STAMP), foot, "level-broken");
        }
        return;
    };
    painter.rect_filled(window, 0, colour(ThemeColours::of(mission.level.draft().theme).deep));
    page.picture(window, picture);
    let pack =
        mission.place.as_ref().map(|(pack, _)| pack).filter(|_| matches!(source, Source::Pack(_)));
    let title = Some(pack.map_or_else(|| mission.name(words), |it| it.title(words)))
        .filter(|title| !title.trim().is_empty());
    let title = title.unwrap_or_else(|| source.name(words));
    text::stencil(21.0).centred().colour(PRINT).draw(painter, name, &title);
    let author = Some(pack.map_or(mission.author(), |it| it.manifest.author.trim()))
        .filter(|it| !it.is_empty());
    let author = author.map(|name| Message::new("by-author").with("name", name));
    if let Some(pack) = pack {
        paper::letterhead(
            painter,
            head,
            &page.say(author.unwrap_or("ticket".into())),
            &page.say("pack"),
        );
        let wins = Message::new("ending-levels").with("count", progress.wins(pack));
        return page.write(
            text::plain(14.0).centred().colour(PRINT),
            foot,
            wins.with("all", pack.manifest.main_line().count()),
        );
    }
    let draft = mission.level.draft();
    let difficulty = draft.difficulty.or_else(|| mission.built_in?.difficulty());
    page.tags(window, difficulty, is_proven.then(|| "proven".into()));

    let standing =
        mission.clone().for_crew(crew).map(|it| progress.standing(&it.preferring(ship).key()));
    let is_assisted =
        standing.as_ref().is_some_and(|it| it.best.is_none() && it.assisted.is_some());
    let kind = page.say(if is_assisted {
        "level-assisted".into()
    } else {
        author.unwrap_or("ticket".into())
    });
    paper::letterhead(painter, head, &kind, &mission.ticket_number(words));
    if let Some(standing) = standing {
        draw_standing(page, foot, &standing, draft.rank_marks());
    }
}

pub fn draw_lock(page: &Page, rect: Rect) {
    page.painter().rect_filled(rect.shrink(BOARD - 1.0), 0, SHADE);
    icon::padlock(page.painter(), rect.center() - vec2(0.0, NAME), 1.0, QUIET);
}

fn draw_standing(page: &Page, row: Rect, standing: &LevelProgress, ranks: [f64; 4]) {
    let (painter, words) = (page.painter(), page.words);

    let record = standing.best.as_ref().or(standing.assisted.as_ref());
    for (place, medal) in (0_u8..).zip(Medal::ALL) {
        let at = row.left_center() + vec2(12.0 + 27.0 * f32::from(place), 0.0);
        if let Some(rank) = record.filter(|_| medal == Medal::Time).and_then(|it| it.rank(ranks)) {
            medal::draw_rank(painter, at, 11.5, rank);
        } else if record.is_some_and(|record| record.has(medal)) {
            medal::draw(painter, at, 11.5, medal);
        } else {
            medal::draw_empty(painter, at, 11.0, medal, FADED.lerp_to_gamma(PAPER, 0.3));
        }
    }
    let room = row.with_min_x(row.left() + 88.0);
    let Some(record) = record else {
        let note = if standing.skipped { "level-skipped" } else { "level-unflown" };
        return page.write(text::plain(14.0).colour(FADED).right(), room, note);
    };
    if record.has_relic() {
        Pen::upright(painter, row.right_top() - vec2(10.0, 46.0), 24.0).sprite("relic");
    }
    let (best, stamp) = room.split_left_right_at_x(room.left() + 62.0);
    let (time, score) = best.split_top_bottom_at_fraction(0.55);
    text::bold(15.0).colour(PRINT).draw(painter, time, &words.clock(record.ticks));
    text::plain(13.0).colour(FADED).draw(painter, score, &words.number(record.score));
    paper::stamp(painter, stamp.shrink2(vec2(0.0, 2.0)), &page.say("won"), 1.0);
}
