//! A modal panel with a title, a message and a list of choices.

use std::io;
use std::path::PathBuf;

use egui::{Rect, vec2};

use crate::app::input::Nav;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::ui::{Page, Rows};
use crate::i18n::Message;
use crate::platform::file_names;
use crate::render::style::{AMBER, GAP, MARGIN};
use crate::render::{style, text};

/// Points.
const WIDTH: f32 = 440.0;
const PADDING: f32 = 18.0;
const TITLE: f32 = 42.0;
const FOOTER: f32 = 30.0;
pub const BUTTON: f32 = 40.0;

type Answer = Box<dyn Fn(&mut Page) -> Go>;

pub struct Dialog {
    title: Message,
    body: Message,
    labels: Vec<Message>,
    answers: Vec<Answer>,
    /// The initially focused choice.
    focus: Option<usize>,
}

impl Dialog {
    pub fn new(title: impl Into<Message>) -> Self {
        Self {
            title: title.into(),
            body: String::new().into(),
            labels: Vec::new(),
            answers: Vec::new(),
            focus: None,
        }
    }

    /// A dialog with only a message and a Back button.
    pub fn notice(title: impl Into<Message>, body: impl Into<Message>) -> Self {
        Self::new(title).with_body(body).choice("back", true, |_| Go::Back)
    }

    pub fn with_body(self, body: impl Into<Message>) -> Self {
        Self { body: body.into(), ..self }
    }

    /// Adds a choice. If it `is_current`, the focus starts on it.
    pub fn choice(
        mut self,
        label: impl Into<Message>,
        is_current: bool,
        answer: impl Fn(&mut Page) -> Go + 'static,
    ) -> Self {
        self.focus = self.focus.or(is_current.then_some(self.labels.len()));
        self.labels.push(label.into());
        self.answers.push(Box::new(answer));
        self
    }

    /// Adds Cancel, which has the focus unless another choice has.
    pub fn or_cancel(self) -> Self {
        self.choice("cancel", true, |_| Go::Back)
    }
}

impl Screen for Dialog {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let chosen =
            menu(page, self.title.clone(), self.body.clone(), &self.labels, self.focus.take());
        chosen.map_or(Go::Stay, |index| self.answers[index](page))
    }
}

/// Draws a dialog, and returns which of `labels` was pressed.
pub fn menu(
    page: &mut Page,
    title: impl Into<Message>,
    body: impl Into<Message>,
    labels: &[impl Clone + Into<Message>],
    focus: Option<usize>,
) -> Option<usize> {
    let (face, body) = (text::plain(16.0).centred(), &page.say(body));
    let body =
        (!body.is_empty()).then(|| face.wrap(page.painter(), body, WIDTH - 2.0 * PADDING, 8));
    let list = labels.len() as f32 * (BUTTON + GAP) - GAP;
    let body_height = body.as_ref().map_or(0.0, |body| body.size().y + 3.0 * GAP);
    let mut rows = frame(page, title, vec2(WIDTH, body_height + list));
    if let Some(body) = body {
        let rect = rows.take(body_height - GAP);
        face.place(page.painter(), rect.with_max_y(rect.bottom() - 2.0 * GAP), body);
    }
    page.scroll("choices", rows.0, list, |page, mut rows| {
        let mut chosen = None;
        for (index, label) in labels.iter().enumerate() {
            if focus == Some(index) {
                page.focus.claim();
            }
            chosen = chosen.or(page.button(rows.take(BUTTON), label.clone()).then_some(index));
        }
        chosen
    })
}

/// Draws a centred panel, and returns its content area: `size`, or as much as fits.
pub fn frame(page: &mut Page, title: impl Into<Message>, size: egui::Vec2) -> Rows {
    let screen = page.screen().shrink(MARGIN / 2.0);
    let size = (size + vec2(0.0, 2.0 * PADDING + TITLE + GAP + FOOTER)).min(screen.size());
    let panel = Rect::from_center_size(screen.center().round(), size);
    style::panel(page.painter(), panel);
    style::rivets(page.painter(), panel, 2.4);
    let stripe = panel.shrink2(vec2(PADDING, 0.0)).with_min_y(panel.top() + 6.0);
    style::hazard(page.painter(), stripe.with_max_y(stripe.top() + 6.0), AMBER);
    let inner = panel.shrink(PADDING);
    page.menu_prompts(inner.left_bottom() - vec2(0.0, 6.0), &[(Nav::Back, "back")]);
    let mut rows = Rows(inner.with_max_y(inner.bottom() - FOOTER + 0.5));
    page.write(text::stencil(27.0).centred(), rows.take(TITLE), title);
    rows
}

/// What to tell the player after saving a file.
pub fn saved(result: io::Result<PathBuf>) -> Message {
    match result {
        Ok(file) => Message::new("saved").with("file", file_names::of(&file)),
        Err(error) => Message::new("not-changed").with("cause", error.to_string()),
    }
}
