//! A dialog that asks for a line of text.

use egui::{Id, Key, vec2};

use super::field::Typing;
use crate::app::input::Press;
use crate::app::screens::dialog::{self, BUTTON};
use crate::app::screens::{Cover, Go, Screen};
use crate::app::shared::Shared;
use crate::app::ui::style::GAP;
use crate::app::ui::{Page, Rows};
use crate::profile::Hardware;

type Answer = Box<dyn Fn(String, &mut Shared)>;

pub struct Prompt {
    title: String,
    text: String,
    /// The id of the word on the button that accepts it.
    verb: &'static str,
    answer: Answer,
    typing: Typing,
}

impl Prompt {
    pub fn new(
        title: String,
        text: String,
        verb: &'static str,
        answer: impl Fn(String, &mut Shared) + 'static,
    ) -> Self {
        Self { title, text, verb, answer: Box::new(answer), typing: Typing::at_once() }
    }
}

impl Screen for Prompt {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = dialog::frame(page, &self.title, vec2(440.0, 2.0 * BUTTON + 2.0 * GAP));
        let pressed = |key| self.typing.is_on() && page.ui.input(|input| input.key_pressed(key));
        let (is_entered, is_escaped) = (pressed(Key::Enter), pressed(Key::Escape));
        let (_, typed) = self.typing.field(page, rows.take(BUTTON), Id::new("title"), &self.text);
        self.text = typed.unwrap_or(std::mem::take(&mut self.text));
        rows.0.min.y += GAP;
        let [accept, cancel] = Rows::columns(rows.take(BUTTON));
        if page.button(accept, &page.say(self.verb)) || is_entered {
            (self.answer)(std::mem::take(&mut self.text), page.shared);
            return Go::Back;
        }
        if page.button(cancel, &page.say("cancel")) || is_escaped { Go::Back } else { Go::Stay }
    }

    fn heed(&mut self, press: Press, _: &mut Shared) -> Option<Go> {
        if press.control.hardware() == Hardware::Pad {
            self.typing.stop();
        }
        self.typing.is_on().then_some(Go::Stay)
    }
}
