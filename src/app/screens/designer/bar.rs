//! The toolbar and the status bar.

use egui::{Rect, vec2};

use super::files::name_of;
use super::{Canvas, Requests};
use crate::app::ui::Page;
use crate::designer::{Editor, EditorAction, Selection, Tool};
use crate::i18n::Message;
use crate::physics::TICKS_PER_SECOND;
use crate::render::style::{AMBER, GAP};
use crate::render::text;

/// Buttons in display order, each with its rank. A narrow window keeps the lowest ranks, and the
/// rest remain on the command sheet.
const BUTTONS: [(EditorAction, u8); 13] = [
    (EditorAction::Close, 5),
    (EditorAction::New, 7),
    (EditorAction::Open, 4),
    (EditorAction::Save, 1),
    (EditorAction::Undo, 2),
    (EditorAction::Redo, 3),
    (EditorAction::Packs, 10),
    (EditorAction::Export, 11),
    (EditorAction::Share, 6),
    (EditorAction::Prove, 9),
    (EditorAction::Rate, 12),
    (EditorAction::Run, 8),
    (EditorAction::Help, 0),
];

pub fn show(page: &mut Page, rect: Rect, editor: &Editor, requests: &Requests) {
    let width = |action: EditorAction| {
        (text::bold(14.0).width(page.painter(), &page.say(action.entry().label)) + 20.0).max(60.0)
    };
    let playtest = rect.with_min_x(rect.right() - width(EditorAction::Playtest) - 30.0);
    let (title, room) = rect.split_left_right_at_x(rect.left() + (rect.width() * 0.165).round());
    let up_to = |last| BUTTONS.into_iter().filter(move |&(_, rank)| rank <= last);
    let fits = |&last: &u8| {
        up_to(last).map(|(action, _)| width(action) + GAP).sum::<f32>()
            < playtest.left() - room.left()
    };
    let last = (0..BUTTONS.len() as u8).rfind(fits).unwrap_or(0);
    let buttons: Vec<_> = up_to(last).map(|(action, _)| (action, width(action))).collect();

    let (face, name) = (text::bold(17.0), page.say(name_of(editor.draft())));
    let title = title.with_max_x(title.right() - 22.0);
    face.draw(page.painter(), title, &name);
    if editor.document().is_modified() {
        let end = face.width(page.painter(), &name).min(title.width());
        page.painter().circle_filled(title.left_center() + vec2(end + 9.0, 1.0), 3.5, AMBER);
    }
    let mut left = room.left();
    for (action, width) in buttons {
        requests.button(page, room.with_min_x(left).with_max_x(left + width), action, editor);
        left += width + GAP;
    }
    requests.button(page, playtest, EditorAction::Playtest, editor);
}

pub fn draw_status(page: &Page, rect: Rect, editor: &Editor, canvas: &Canvas) {
    let map = &editor.draft().map;
    let [x, y] = canvas.target();
    let facts = [
        Message::new("status-cell").with("x", x).with("y", y),
        Message::new("size-in-tiles").with("width", map.width()).with("height", map.height()),
        Message::new("per-cent").with("number", canvas.per_cent()),
    ];
    let (facts, face) = (facts.map(|fact| page.say(fact)).join("     "), text::plain(13.0).quiet());
    face.draw(page.painter(), rect, &facts);
    let room = rect.with_min_x(rect.left() + face.width(page.painter(), &facts) + 16.0);
    let advice = match (editor.tool(), editor.selection()) {
        _ if let Some(rehearsal) = &canvas.rehearsal => {
            let advice = Message::new("advice-running").with(
                "time",
                page.words.short_clock(rehearsal.ticks() / TICKS_PER_SECOND * TICKS_PER_SECOND),
            );
            return page.write(face.right(), room, advice);
        }
        _ if editor.flowing().is_some() => "advice-settling",
        (Tool::Select, Selection::Area(_)) => "advice-area",
        (Tool::Select, Selection::Object(_)) => "advice-object",
        (Tool::Select, Selection::Nothing) => "advice-select",
        (Tool::Cave, _) => "advice-cave",
        (Tool::Brush | Tool::Line | Tool::Box, _) => "advice-paint",
        (Tool::Pour, _) => "advice-pour",
        (Tool::Outline, _) => "advice-outline",
        (Tool::Wire, _) => "advice-wire",
        (Tool::Fill, _) => "advice-fill",
        (Tool::Erase, _) => "advice-erase",
        (Tool::Pick, _) => "advice-pick",
        (Tool::Place, _) => "advice-place",
    };
    page.write(face.right(), room, advice);
}
