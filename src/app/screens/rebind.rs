//! Waits for the control to bind. Only a fresh press counts, and not what was already held.

use egui::vec2;

use super::{Cover, Go, Screen, dialog};
use crate::app::input::{Device, Nav, Press};
use crate::app::shared::Shared;
use crate::app::ui::style::{AMBER, ROUNDING, ROW};
use crate::app::ui::{Page, text};
use crate::i18n::Message;
use crate::profile::{Control, Hardware, Job, Moved};

pub struct Rebind {
    pub job: Job,
    pub hardware: Hardware,
    pub slot: usize,
}

impl Rebind {
    fn bind(&self, control: Control, shared: &mut Shared) -> Go {
        let moved = shared
            .profile
            .settings
            .change(|s| s.controls.bindings.bind(self.job, self.slot, control));
        if let Some(Moved { job: (pilot, command), now }) = moved {
            let message = Message::new(if pilot == self.job.0 {
                "binding-moved"
            } else {
                "binding-moved-pilot"
            })
            .with("taken", shared.label(control))
            .with("action", shared.words.say(command.word()))
            .with("number", pilot + 1)
            .with("now", shared.label(now));
            shared.notices.answer(shared.words.say(message));
        }
        Go::Back
    }
}

impl Screen for Rebind {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = dialog::frame(page, &page.say(self.job.1.word()), vec2(440.0, 116.0));
        let well = rows.take(110.0);
        page.painter().rect(well, ROUNDING, ROW, (2.0, AMBER), egui::StrokeKind::Inside);
        let request = page.say(if self.hardware == Hardware::Desk {
            "press-a-key"
        } else {
            "press-a-button"
        });
        text::plain(18.0).centred().draw(page.painter(), well.shrink(12.0), &request);
        // The left button also works the Back prompt, so it is bound only by a click in the well.
        match Control::named("MouseLeft")
            .filter(|_| self.hardware == Hardware::Desk && page.is_clicked(well))
        {
            Some(control) => self.bind(control, page.shared),
            None => Go::Stay,
        }
    }

    fn heed(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        let control = press.control;
        shared.devices.spend(press);
        let is_wanted = control.hardware() == self.hardware
            && !control.is_fixed()
            && control.name() != "MouseLeft";
        if is_wanted {
            return Some(self.bind(control, shared));
        }
        Some(if Nav::of(control) == Some(Nav::Back) { Go::Back } else { Go::Stay })
    }

    fn interrupt(&mut self, _: Device) -> Go {
        Go::Back
    }
}
