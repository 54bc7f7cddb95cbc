//! The designer's small controls. Here amber fills what is chosen, and rings what has the focus.

use egui::{Color32, Id, LayerId, Rect, StrokeKind, vec2};

use super::{Designer, Order};
use crate::app::shared::Shared;
use crate::app::ui::style::{AMBER, GAP, INK, QUIET, RAISED, TEXT};
use crate::app::ui::{Hit, Page, Rows, text};
use crate::designer::{Action, Chord};
use crate::i18n::Message;

pub const ROUNDING: u8 = 6;
/// Points.
pub const CONTROL: f32 = 28.0;
pub const PLATE: Color32 = Color32::from_rgb(0x1B, 0x26, 0x42);
/// What is typed into.
pub const WELL: Color32 = Color32::from_rgb(0x07, 0x0A, 0x14);
/// Seconds that the pointer rests before a tooltip comes.
const TIP_DELAY: f32 = 0.3;

pub fn ring(page: &Page, rect: Rect, hit: Hit) {
    if hit.is_focused && page.is_on_top() {
        page.painter().rect_stroke(rect, ROUNDING, (2.0, AMBER), StrokeKind::Inside);
    }
}

/// A control's plate. Returns whether it was pressed, and the colour for what is drawn on it.
pub fn plate(page: &mut Page, rect: Rect, is_chosen: bool) -> (bool, Color32) {
    let hit = page.target(rect);
    page.painter().rect_filled(rect, ROUNDING, if is_chosen { AMBER } else { PLATE });
    ring(page, rect, hit);
    if is_chosen && hit.is_focused {
        page.painter().rect_stroke(rect.shrink(2.0), ROUNDING - 2, (1.5, INK), StrokeKind::Inside);
    }
    (hit.is_pressed, if is_chosen { INK } else { TEXT })
}

pub fn button(page: &mut Page, rect: Rect, label: &str, is_chosen: bool) -> bool {
    let (is_pressed, ink) = plate(page, rect, is_chosen);
    caption(page, rect, label, is_chosen, ink);
    is_pressed
}

fn caption(page: &Page, rect: Rect, label: &str, is_bold: bool, ink: Color32) {
    let face = if is_bold { text::bold(14.0) } else { text::plain(14.0) };
    face.centred().colour(ink).draw(page.painter(), rect.shrink2(vec2(4.0, 0.0)), label);
}

pub fn heading(page: &Page, rows: &mut Rows, id: &'static str) {
    text::bold(12.0).quiet().draw(page.painter(), rows.take(16.0), &page.say(id));
}

/// Shows `words` under `rect` while the pointer rests on it.
pub fn tip(page: &Page, rect: Rect, words: impl FnOnce() -> String) {
    let (is_down, rest) =
        page.ui.input(|it| (it.pointer.any_down(), it.pointer.time_since_last_movement()));
    if is_down || !page.is_on_top() || !page.ui.rect_contains_pointer(rect) {
        return;
    }
    if rest < TIP_DELAY {
        return page.ui.request_repaint_after_secs(TIP_DELAY - rest);
    }
    let painter = page.ui.ctx().layer_painter(LayerId::new(egui::Order::Tooltip, Id::new("tip")));
    let galley = text::plain(13.0).wrap(&painter, &words(), 280.0, 5);
    let (size, room) = (galley.size() + vec2(16.0, 10.0), page.screen().shrink(GAP));
    let corner = (rect.left_bottom() + vec2(0.0, GAP)).min(room.max - size);
    painter.rect(
        Rect::from_min_size(corner, size),
        ROUNDING,
        WELL,
        (1.0, RAISED),
        StrokeKind::Inside,
    );
    painter.galley(corner + vec2(8.0, 5.0), galley, TEXT);
}

/// The keys for `action`, as they are written in the player's language.
pub fn shortcut(action: Action, shared: &Shared) -> String {
    let (Chord { command, shift, key }, words) = (action.entry().chords[0], &shared.words);
    let key = words.lookup(&format!("control-{key}"), Vec::new()).unwrap_or(key.to_owned());
    let command_id = if cfg!(target_os = "macos") { "with-command" } else { "with-ctrl" };
    let held = [(shift, "with-shift"), (command, command_id)].into_iter().filter(|held| held.0);
    held.fold(key, |key, (_, id)| words.say(Message::new(id).with("key", key)))
}

impl Designer {
    pub(super) fn action_button(
        &self,
        page: &mut Page,
        rect: Rect,
        action: Action,
        is_chosen: bool,
    ) {
        let label = page.say(action.entry().label);
        let (is_pressed, ink) = plate(page, rect, is_chosen);
        let ink = if action.is_enabled(&self.editor) { ink } else { QUIET.gamma_multiply(0.45) };
        let keys = (action == Action::Playtest).then(|| shortcut(action, page.shared));
        caption(
            page,
            rect,
            &keys.map_or(label.clone(), |keys| format!("{label}  {keys}")),
            is_chosen,
            ink,
        );
        tip(page, rect, || {
            page.say(
                Message::new("tooltip")
                    .with("name", label)
                    .with("keys", shortcut(action, page.shared)),
            )
        });
        if is_pressed {
            self.order(Order::Act(action));
        }
    }
}
