//! One level in the list: its picture, its name and the player's best.

use egui::{Color32, Rect, StrokeKind, TextureHandle, pos2, vec2};

use super::shelf::{Card, Loaded, Origin};
use crate::app::screens::Mission;
use crate::app::ui::style::{AMBER, CYAN, PANEL, QUIET, RAISED, RED, ROUNDING, ROW, colour};
use crate::app::ui::{Page, Rows, icon, text};
use crate::i18n::{Message, Translator};
use crate::level::Report;
use crate::palette::Tones;
use crate::profile::Medal;

/// Points under the picture.
const CAPTION: f32 = 78.0;
const INSET: f32 = 8.0;

pub fn height(width: f32) -> f32 {
    ((width - 2.0 * INSET) * 9.0 / 16.0).round() + INSET + CAPTION
}

pub fn draw(page: &Page, rect: Rect, card: &Card, is_focused: bool) {
    let edge = if is_focused { (3.0, AMBER) } else { (1.0, RAISED) };
    page.painter().rect(rect, ROUNDING, ROW, edge, StrokeKind::Inside);
    let (window, caption) = rect.shrink(INSET).split_top_bottom_at_y(rect.bottom() - CAPTION);
    let mut caption = Rows(caption.shrink2(vec2(4.0, 2.0)));
    let (name, words) = (caption.take(28.0), &page.shared.words);
    page.painter().rect_filled(window, 4, PANEL);
    let title = match &card.contents {
        Some(Ok(Loaded { mission, picture, is_proven })) => {
            draw_picture(page, window, picture, Tones::of(mission.level.draft().theme));
            if card
                .origin
                .chapter()
                .is_some_and(|chapter| super::lock(chapter, page.shared).is_some())
            {
                page.painter().rect_filled(window, 0, PANEL.gamma_multiply(0.93));
                icon::padlock(page.painter(), window.center(), QUIET);
            } else if let Some(mission) = mission.clone().for_crew(page.shared.crew) {
                draw_standing(page, caption.take(32.0), &mission, *is_proven);
            }
            Some(mission.title(words)).filter(|title| !title.trim().is_empty())
        }
        Some(Err(report)) => {
            text::plain(14.0).centred().draw(
                page.painter(),
                window.shrink(8.0),
                &cause(report, words),
            );
            text::bold(14.0).colour(RED).draw(
                page.painter(),
                caption.take(32.0),
                &page.say("level-broken"),
            );
            None
        }
        None => None,
    };
    text::bold(17.0).draw(
        page.painter(),
        name,
        &title.unwrap_or_else(|| name_of(&card.origin, words)),
    );
}

/// What to call a level without reading it.
pub fn name_of(origin: &Origin, words: &Translator) -> String {
    match origin {
        Origin::BuiltIn(level) => Mission::built_in(level).title(words),
        Origin::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
    }
}

/// The first thing that is wrong with a level.
pub fn cause(report: &Report, words: &Translator) -> String {
    let Some(problem) = report.problems().first() else { return String::new() };
    let cause = words.say(problem.message.clone());
    match problem.place() {
        Some([line, _]) => {
            words.say(Message::new("level-fault").with("line", line).with("cause", cause))
        }
        None => cause,
    }
}

fn draw_picture(page: &Page, window: Rect, picture: &TextureHandle, tones: Tones) {
    let size = picture.size_vec2() * (window.size() / picture.size_vec2()).min_elem();
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    page.painter().rect_filled(window, 0, colour(tones.deep));
    page.painter().image(
        picture.id(),
        Rect::from_center_size(window.center(), size),
        whole,
        Color32::WHITE,
    );
}

fn draw_standing(page: &Page, row: Rect, mission: &Mission, is_proven: bool) {
    let (painter, words) = (page.painter(), &page.shared.words);
    let standing = page.shared.profile.progress.standing(&mission.key());
    let record = standing.best.as_ref().or(standing.assisted.as_ref());
    for (place, medal) in (0_u8..).zip(Medal::ALL) {
        let at = row.left_center() + vec2(12.0 + 27.0 * f32::from(place), 0.0);
        icon::medal(painter, at, 12.0, medal, record.is_some_and(|record| record.has(medal)));
    }
    let room = row.with_min_x(row.left() + 86.0);
    let Some(record) = record else {
        let note = match () {
            () if standing.skipped => "level-skipped",
            () if is_proven => "proven",
            () => "level-unflown",
        };
        return text::plain(13.0).quiet().right().draw(painter, room, &page.say(note));
    };
    let best = Message::new("level-best")
        .with("time", words.clock(record.ticks))
        .with("score", words.number(record.score));
    let (top, bottom) = room.expand2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.5);
    text::plain(14.0).right().draw(
        painter,
        if standing.best.is_some() { room } else { top },
        &page.say(best),
    );
    if standing.best.is_none() {
        text::plain(12.0).right().colour(CYAN).draw(painter, bottom, &page.say("level-assisted"));
    }
}
