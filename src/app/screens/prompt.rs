//! A dialog that asks for a line of text.

use egui::{Id, Key, vec2};

use super::dialog;
use super::dialog::BUTTON;
use crate::app::input::Press;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows, Typing};
use crate::render::style::GAP;

type OnText = Box<dyn Fn(String, &mut Page) -> Go>;

pub struct Prompt {
    title: &'static str,
    text: String,
    /// The message id of the accept button's label.
    verb: &'static str,
    answer: OnText,
    typing: Typing,
}

impl Prompt {
    pub fn new(
        title: &'static str,
        text: String,
        verb: &'static str,
        answer: impl Fn(String, &mut Page) -> Go + 'static,
    ) -> Self {
        Self { title, text, verb, answer: Box::new(answer), typing: Typing::focused() }
    }
}

impl Screen for Prompt {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = dialog::frame(page, self.title, vec2(440.0, 2.0 * BUTTON + 2.0 * GAP));
        let pressed = |key| self.typing.is_on() && page.ui.input(|input| input.key_pressed(key));
        let (is_entered, is_escaped) = (pressed(Key::Enter), pressed(Key::Escape));
        let (_, typed) = self.typing.field(page, rows.take(BUTTON), Id::new("title"), &self.text);
        self.text = typed.unwrap_or(std::mem::take(&mut self.text));
        rows.0.min.y += GAP;
        let [accept, cancel] = Rows::columns(rows.take(BUTTON));
        if page.button(accept, self.verb) || is_entered {
            return (self.answer)(std::mem::take(&mut self.text), page);
        }
        if page.button(cancel, "cancel") || is_escaped { Go::Back } else { Go::Stay }
    }

    fn on_press(&mut self, press: Press, _: &mut Page) -> Option<Go> {
        self.typing.takes(press).then_some(Go::Stay)
    }
}
