//! One level in the list: its picture, its name and the player's best.

use egui::{Rect, vec2};

use super::source::{Card, LevelSource, Loaded};
use crate::app::Mission;
use crate::app::ui::{Page, Rows, icon};
use crate::i18n::{Message, Translator};
use crate::preview::palette::ThemeColours;
use crate::profile::{LevelProgress, Medal, Progress};
use crate::render::style::{CYAN, PANEL, QUIET, RED, colour};
use crate::render::text;

/// Points under the picture.
const CAPTION: f32 = 78.0;
const INSET: f32 = 8.0;

pub fn height(width: f32) -> f32 {
    ((width - 2.0 * INSET) * 9.0 / 16.0).round() + INSET + CAPTION
}

pub fn draw(
    page: &Page,
    rect: Rect,
    (source, card): &(LevelSource, Option<Card>),
    (progress, crew): (&Progress, usize),
    is_focused: bool,
) {
    let (window, caption) = page.card(rect, CAPTION, is_focused);
    let mut caption = Rows(caption.shrink2(vec2(4.0, 2.0)));
    let (name, words) = (caption.take(28.0), page.words);
    let title = match card {
        Some(Ok(Loaded { mission, picture, is_proven })) => {
            page.painter().rect_filled(
                window,
                0,
                colour(ThemeColours::of(mission.level.draft().theme).deep),
            );
            page.picture(window, picture);
            if source.chapter().is_some_and(|chapter| progress.wins_lacking(chapter) > 0) {
                page.painter().rect_filled(window, 0, PANEL.gamma_multiply(0.93));
                icon::padlock(page.painter(), window.center(), QUIET);
            } else if let Some(mission) = mission.clone().for_crew(crew) {
                draw_standing(
                    page,
                    caption.take(32.0),
                    &progress.standing(&mission.key()),
                    *is_proven,
                );
            }
            Some(mission.title(words)).filter(|title| !title.trim().is_empty())
        }
        Some(Err(report)) => {
            page.write(text::plain(14.0).centred(), window.shrink(8.0), report.summary());
            page.write(text::bold(14.0).colour(RED), caption.take(32.0), "level-broken");
            None
        }
        None => None,
    };
    text::bold(17.0).draw(page.painter(), name, &title.unwrap_or_else(|| name_of(source, words)));
}

/// The name to show before a level is read.
pub fn name_of(origin: &LevelSource, words: &Translator) -> String {
    match origin {
        LevelSource::BuiltIn(level) => Mission::built_in(level).title(words),
        LevelSource::File(path) => {
            path.file_name().unwrap_or_default().to_string_lossy().into_owned()
        }
    }
}

fn draw_standing(page: &Page, row: Rect, standing: &LevelProgress, is_proven: bool) {
    let (painter, words) = (page.painter(), page.words);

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
        return page.write(text::plain(13.0).quiet().right(), room, note);
    };
    let best = Message::new("level-best")
        .with("time", words.clock(record.ticks))
        .with("score", words.number(record.score));
    let (top, bottom) = room.expand2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(0.5);
    page.write(text::plain(14.0).right(), if standing.best.is_some() { room } else { top }, best);
    if standing.best.is_none() {
        page.write(text::plain(12.0).right().colour(CYAN), bottom, "level-assisted");
    }
}
