//! A dialog that starts a level from a generated cavern.

use std::sync::mpsc::Sender;

use egui::{Id, vec2};

use super::field::Typing;
use super::{Exit, Order, Subject, send};
use crate::app::input::Press;
use crate::app::screens::dialog::{self, BUTTON};
use crate::app::screens::{Cover, Go, Screen};
use crate::app::shared::Shared;
use crate::app::ui::style::GAP;
use crate::app::ui::{Page, Rows, text};
use crate::expedition::Edition;
use crate::expedition::{Seed, cavern};
use crate::i18n::Message;
use crate::profile::Hardware;

pub struct Seeding {
    seed: String,
    depth: u32,
    typing: Typing,
    post: Sender<Order>,
}

impl Seeding {
    pub(super) fn new(post: Sender<Order>) -> Self {
        Self { seed: Seed::fresh().to_string(), depth: 1, typing: Typing::default(), post }
    }

    fn generate(&self, shared: &mut Shared) -> Go {
        let Some(seed) = Seed::typed(&self.seed) else {
            shared.notices.answer(shared.words.say("seed-empty"));
            return Go::Stay;
        };
        let text = Edition::LATEST.cavern(seed.number(), self.depth).draft().to_text();
        send(&self.post, Order::Leave(Exit::Open(Subject::Text(text.into()))));
        Go::Back
    }
}

impl Screen for Seeding {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows =
            dialog::frame(page, &page.say("action-generate"), vec2(440.0, 3.0 * (BUTTON + GAP)));
        let (name, field) = rows.take(BUTTON).split_left_right_at_fraction(0.4);
        text::plain(17.0).draw(
            page.painter(),
            name.shrink2(vec2(14.0, 0.0)),
            &page.say("run-seed"),
        );
        if let (_, Some(typed)) = self.typing.field(page, field, Id::new("seed"), &self.seed) {
            self.seed = typed;
        }
        self.typing.end_form();
        let depths: Vec<_> = (1..=cavern::HARDEST).collect();
        page.stepper(rows.take(BUTTON), "run-depth", (&mut self.depth, &depths), |depth| {
            Message::new("at-depth").with("depth", depth)
        });
        rows.0.min.y += GAP;
        let [accept, cancel] = Rows::columns(rows.take(BUTTON));
        let go = if page.button(accept, &page.say("generate")) {
            self.generate(page.shared)
        } else {
            Go::Stay
        };
        if page.button(cancel, &page.say("cancel")) { Go::Back } else { go }
    }

    fn heed(&mut self, press: Press, _: &mut Shared) -> Option<Go> {
        if press.control.hardware() == Hardware::Pad {
            self.typing.stop();
        }
        self.typing.is_on().then_some(Go::Stay)
    }
}
