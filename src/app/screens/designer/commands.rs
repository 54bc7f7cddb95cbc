//! Lists every command with its keys, as help and as a menu for commands that have no button.

use egui::{Key, Rect, vec2};

use super::{Request, Requests, shortcuts};
use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::designer::{ACTIONS, Category, Editor, EditorAction};
use crate::render::style::{AMBER, GAP, INK, QUIET};
use crate::render::text;

/// Points.
const MIN_COLUMN_WIDTH: f32 = 270.0;
const ENTRY: f32 = 28.0;
const HEADING: f32 = 26.0;
/// Message ids for actions that have no command: the name, and how to do it.
const GESTURES: [[&str; 2]; 6] = [
    ["gesture-pan", "gesture-pan-how"],
    ["gesture-zoom", "gesture-zoom-how"],
    ["gesture-opposite", "gesture-opposite-how"],
    ["gesture-pick", "gesture-pick-how"],
    ["gesture-nudge", "gesture-nudge-how"],
    ["gesture-zones", "gesture-zones-how"],
];

pub struct Commands {
    enabled: Vec<EditorAction>,
    requests: Requests,
}

impl Commands {
    pub(super) fn new(editor: &Editor, requests: Requests) -> Self {
        let actions = ACTIONS.iter().map(|entry| entry.action);
        Self { enabled: actions.filter(|action| action.is_enabled(editor)).collect(), requests }
    }

    fn show_entry(&self, page: &mut Page, rect: Rect, action: EditorAction) -> bool {
        let (hit, ink) = page.plate(rect);
        let is_enabled = self.enabled.contains(&action);
        let ink = if is_enabled || hit.is_focused { ink } else { QUIET };
        let keys = shortcuts::name(action, page.words);
        draw_line(
            page,
            rect,
            text::plain(15.0).colour(ink),
            [&page.say(action.entry().label), &keys],
            hit.is_focused,
        );
        hit.is_pressed && is_enabled
    }
}

impl Screen for Commands {
    fn cover(&self) -> Cover {
        Cover::Sheet
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let body =
            page.sheet("action-help", 1200.0, &[(Nav::Accept, "select"), (Nav::Back, "back")]);
        let columns = ((body.width() / MIN_COLUMN_WIDTH) as usize).max(1);
        let groups: Vec<_> = ACTIONS.chunk_by(|a, b| a.group == b.group).collect();
        let gesture_columns = columns / 2 + columns % 2;
        let lines = groups.iter().map(|group| group.len().div_ceil(columns)).sum::<usize>()
            + GESTURES.len().div_ceil(gesture_columns);
        let height = lines as f32 * (ENTRY + GAP) + (groups.len() + 1) as f32 * (HEADING + GAP);
        let chosen = page.scroll("commands", body, height, |page, mut rows| {
            let mut chosen = None;
            for group in groups {
                heading(page, &mut rows, title(group[0].group));
                for line in group.chunks(columns) {
                    for (rect, entry) in cells(rows.take(ENTRY), columns).zip(line) {
                        chosen = chosen
                            .or(self.show_entry(page, rect, entry.action).then_some(entry.action));
                    }
                }
            }
            heading(page, &mut rows, "group-gestures");
            for line in GESTURES.chunks(gesture_columns) {
                for (rect, ids) in cells(rows.take(ENTRY), gesture_columns).zip(line) {
                    // The row is focusable only so that the keys can scroll to it.
                    let (hit, ink) = page.plate(rect);
                    let [what, how] = ids.map(|id| page.say(id));
                    draw_line(
                        page,
                        rect,
                        text::plain(15.0).colour(ink),
                        [&what, &how],
                        hit.is_focused,
                    );
                }
            }
            chosen
        });
        match chosen {
            None if !page.ui.input(|input| input.key_pressed(Key::F1)) => return Go::Stay,
            None | Some(EditorAction::Help) => {}
            Some(action) => self.requests.push(Request::Act(action)),
        }
        Go::Back
    }
}

fn title(group: Category) -> &'static str {
    match group {
        Category::File => "group-file",
        Category::Edit => "group-edit",
        Category::Tools => "group-tools",
        Category::View => "group-view",
    }
}

fn heading(page: &Page, rows: &mut Rows, id: &'static str) {
    page.write(text::bold(16.0).colour(AMBER), rows.take(HEADING), id);
}

fn cells(row: Rect, columns: usize) -> impl Iterator<Item = Rect> {
    let pitch = (row.width() + GAP) / columns as f32;
    let first = row.with_max_x(row.left() + pitch - GAP);
    (0..columns).map(move |column| first.translate(vec2(pitch * column as f32, 0.0)))
}

fn draw_line(page: &Page, rect: Rect, face: text::Type, [name, keys]: [&str; 2], is_lit: bool) {
    let (inner, cap) = (rect.shrink2(vec2(10.0, 0.0)), text::bold(13.0).right());
    let split = inner.right() - cap.width(page.painter(), keys).min(inner.width() * 0.65);
    face.draw(page.painter(), inner.with_max_x(split - 8.0), name);
    cap.colour(if is_lit { INK } else { QUIET }).draw(
        page.painter(),
        inner.with_min_x(split),
        keys,
    );
}
