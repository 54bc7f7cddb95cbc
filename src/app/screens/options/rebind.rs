//! Waits for the control to bind. Only a new press counts, not one that was already held.

use egui::vec2;

use crate::app::input::{Nav, Press};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog;
use crate::app::ui::Page;
use crate::i18n::Message;
use crate::profile::{Control, Hardware, Moved, PilotCommand, Settings, Store};
use crate::render::style::{AMBER, ROUNDING, ROW};
use crate::render::text;

pub struct Rebind {
    pub pilot_command: PilotCommand,
    pub hardware: Hardware,
    pub slot: usize,
    pub settings: Store<Settings>,
}

impl Rebind {
    fn bind(&self, control: Control, page: &mut Page) -> Go {
        let moved = self
            .settings
            .change(|s| s.controls.bindings.bind(self.pilot_command, self.slot, control));
        if let Some(Moved { pilot_command: (pilot, command), now }) = moved {
            let message = Message::new(if pilot == self.pilot_command.0 {
                "binding-moved"
            } else {
                "binding-moved-pilot"
            })
            .with("taken", page.name_of(control))
            .with("action", page.words.say(command.word()))
            .with("number", pilot + 1)
            .with("now", page.name_of(now));
            page.tell(message);
        }
        Go::Back
    }
}

impl Screen for Rebind {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        let mut rows = dialog::frame(page, self.pilot_command.1.word(), vec2(440.0, 116.0));
        let well = rows.take(110.0);
        page.painter().rect(well, ROUNDING, ROW, (2.0, AMBER), egui::StrokeKind::Inside);
        let request = page.say(if self.hardware == Hardware::Keyboard {
            "press-a-key"
        } else {
            "press-a-button"
        });
        text::plain(18.0).centred().draw(page.painter(), well.shrink(12.0), &request);
        // The left button also clicks the Back prompt, so only a click inside the box binds it.
        match Control::named("MouseLeft")
            .filter(|_| self.hardware == Hardware::Keyboard && page.is_clicked(well))
        {
            Some(control) => self.bind(control, page),
            None => Go::Stay,
        }
    }

    fn on_press(&mut self, press: Press, page: &mut Page) -> Option<Go> {
        let control = press.control;
        page.devices.spend(press);
        let is_wanted = control.hardware() == self.hardware
            && !control.is_fixed()
            && control.name() != "MouseLeft";
        if is_wanted {
            return Some(self.bind(control, page));
        }
        Some(if Nav::of(control) == Some(Nav::Back) { Go::Back } else { Go::Stay })
    }

    fn interrupt(&mut self) -> Go {
        Go::Back
    }
}
