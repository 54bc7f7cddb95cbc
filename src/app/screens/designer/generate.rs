//! A dialog that starts a level from a generated cavern.

use egui::{Id, vec2};

use super::Requests;
use crate::app::input::Press;
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog;
use crate::app::screens::dialog::BUTTON;
use crate::app::ui::{Page, Rows, Typing};
use crate::designer::Origin;
use crate::expedition::{Edition, Generate, LAST_DEPTH, Seed};
use crate::i18n::Message;
use crate::render::style::GAP;
use crate::render::text;

pub struct GenerateDialog {
    seed: String,
    depth: u32,
    typing: Typing,
    requests: Requests,
}

impl GenerateDialog {
    pub(super) fn new(requests: Requests) -> Self {
        Self {
            seed: Seed::fresh().code(Edition::LATEST),
            depth: 1,
            typing: Typing::default(),
            requests,
        }
    }

    fn generate(&self, page: &mut Page) -> Go {
        let (seed, edition) = match Seed::read(&self.seed) {
            Ok((seed, edition)) => (seed, edition.unwrap_or_default()),
            Err(cause) => {
                page.tell(cause);
                return Go::Stay;
            }
        };
        let text = Generate { edition, seed, depth: self.depth, way: 0 }.cavern().draft().to_text();
        self.requests.open(Origin::Text(text.into()))
    }
}

impl Screen for GenerateDialog {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = dialog::frame(page, "action-generate", vec2(440.0, 3.0 * (BUTTON + GAP)));
        let (name, field) = rows.take(BUTTON).split_left_right_at_fraction(0.4);
        page.write(text::plain(17.0), name.shrink2(vec2(14.0, 0.0)), "run-seed");
        if let (_, Some(typed)) = self.typing.field(page, field, Id::new("seed"), &self.seed) {
            self.seed = typed;
        }
        self.typing.end_form();
        let depths: Vec<_> = (1..=LAST_DEPTH).collect();
        page.stepper(rows.take(BUTTON), "run-depth", (&mut self.depth, &depths), |depth| {
            Message::new("at-depth").with("depth", depth)
        });
        rows.0.min.y += GAP;
        let [accept, cancel] = Rows::columns(rows.take(BUTTON));
        let go = if page.button(accept, "generate") { self.generate(page) } else { Go::Stay };
        if page.button(cancel, "cancel") { Go::Back } else { go }
    }

    fn on_press(&mut self, press: Press, _: &mut Page) -> Option<Go> {
        self.typing.takes(press).then_some(Go::Stay)
    }
}
