//! Text fields. A field shows plain text until it is pressed, and then captures the keyboard.

use egui::text::{CCursor, CCursorRange};
use egui::{FontId, Frame, Id, Key, Rect, StrokeKind, TextEdit, UiBuilder, vec2};

use super::{Interaction, Page};
use crate::app::input::Press;
use crate::profile::Hardware;
use crate::render::style::{CONTROL, CYAN, TEXT, TIGHT_ROUNDING, WELL};
use crate::render::text;

/// Points.
const FONT_SIZE: f32 = 14.0;
const INSET: egui::Vec2 = vec2(8.0, 5.0);
/// Maximum number of characters in a field.
const MAX_CHARS: usize = 1000;

/// Tracks which field, if any, has the keyboard.
#[derive(Default)]
pub struct Typing {
    open: Option<Editing>,
    /// The next field drawn takes the keyboard.
    opens_next: bool,
}

struct Editing {
    id: Id,
    text: String,
    is_new: bool,
}

impl Typing {
    /// Gives the keyboard to the first field.
    pub fn focused() -> Self {
        Self { open: None, opens_next: true }
    }

    pub fn is_on(&self) -> bool {
        self.open.is_some()
    }

    pub fn stop(&mut self) {
        self.open = None;
    }

    /// Whether an open field consumes `press`. A pad press closes the field.
    pub fn takes(&mut self, press: Press) -> bool {
        if press.control.hardware() == Hardware::Pad {
            self.stop();
        }
        self.is_on()
    }

    /// Ends a form, so that Tab in its last field goes nowhere.
    pub fn end_form(&mut self) {
        self.opens_next = false;
    }

    /// How tall a field of `width` must be to wrap `shown`.
    pub fn height(page: &Page, width: f32, shown: &str) -> f32 {
        let galley = text::plain(FONT_SIZE).wrap(page.painter(), shown, width - 2.0 * INSET.x, 60);
        (galley.size().y + 2.0 * INSET.y).max(CONTROL).ceil()
    }

    /// Returns the field's input state, and its text if that changed in this frame.
    pub fn field(
        &mut self,
        page: &mut Page,
        rect: Rect,
        id: Id,
        shown: &str,
    ) -> (Interaction, Option<String>) {
        self.any_field(page, rect, id, (shown, false))
    }

    /// A field that wraps its text. [`Self::height`] gives its height.
    pub fn wrapping_field(
        &mut self,
        page: &mut Page,
        rect: Rect,
        id: Id,
        shown: &str,
    ) -> Option<String> {
        self.any_field(page, rect, id, (shown, true)).1
    }

    fn any_field(
        &mut self,
        page: &mut Page,
        rect: Rect,
        id: Id,
        (shown, wraps): (&str, bool),
    ) -> (Interaction, Option<String>) {
        let opens_next = std::mem::take(&mut self.opens_next);
        if opens_next {
            page.focus.claim();
        }
        let hit = page.target(rect);
        page.painter().rect_filled(rect, TIGHT_ROUNDING, WELL);
        let inner = rect.shrink2(INSET);
        if let Some(open) = self.open.as_mut().filter(|open| open.id == id && page.is_on_top()) {
            page.painter().rect_stroke(rect, TIGHT_ROUNDING, (1.5, CYAN), StrokeKind::Inside);
            let (typed, has_focus) = open.edit(page, inner, wraps);
            let [tab, enter] =
                [Key::Tab, Key::Enter].map(|key| page.ui.input(|it| it.key_pressed(key)));
            if tab || enter || !has_focus {
                (self.open, self.opens_next) = (None, tab);
                page.ui.request_repaint();
            }
            return (Interaction { is_focused: false, is_pressed: false }, typed);
        }

        page.ring(rect, hit);
        let face = text::plain(FONT_SIZE);
        if wraps {
            let galley = face.wrap(page.painter(), shown, inner.width(), 60);
            page.painter().galley(inner.min, galley, TEXT);
        } else {
            face.draw(page.painter(), inner, shown);
        }
        if (hit.is_pressed || opens_next) && page.devices.last_used == Hardware::Keyboard {
            self.open = Some(Editing { id, text: shown.to_owned(), is_new: true });
            page.ui.request_repaint();
        }
        (hit, None)
    }
}

impl Editing {
    /// Returns the text if it changed, and whether the field still has the keyboard.
    fn edit(&mut self, page: &mut Page, rect: Rect, wraps: bool) -> (Option<String>, bool) {
        let (id, context) = (page.ui.id().with(self.id), page.ui.ctx().clone());
        if std::mem::take(&mut self.is_new) {
            // Typing replaces the text of a single-line field, and appends to a wrapping one.
            let end = CCursor::new(self.text.chars().count());
            let range = CCursorRange::two(if wraps { end } else { CCursor::new(0) }, end);
            let mut state = egui::text_edit::TextEditState::default();
            state.cursor.set_char_range(Some(range));
            state.store(&context, id);
            context.memory_mut(|memory| memory.request_focus(id));
        }
        let line = text::plain(FONT_SIZE).wrap(page.painter(), "0", rect.width(), 1).size().y;
        let rect = if wraps {
            rect
        } else {
            Rect::from_center_size(rect.center(), vec2(rect.width(), line))
        };
        let limit = MAX_CHARS.max(self.text.len());
        let edit = if wraps { TextEdit::multiline } else { TextEdit::singleline }(&mut self.text)
            .id(id)
            .font(FontId::proportional(FONT_SIZE))
            .text_color(TEXT)
            .frame(Frame::NONE)
            .margin(0)
            .char_limit(limit)
            .return_key(None)
            .desired_rows(1)
            .desired_width(rect.width())
            .min_size(rect.size());
        let response = page.ui.new_child(UiBuilder::new().max_rect(rect)).add(edit);
        let has_focus = context.memory(|memory| memory.has_focus(id));
        (response.changed().then(|| self.text.clone()), has_focus)
    }
}
