//! What text fields and shortcuts need: keys by what is printed on them, text, and the clipboard.

use egui::{Event, FullOutput, ImeEvent, Key, Modifiers, OutputCommand, ViewportCommand};
use ggez::winit::event::{Ime, KeyEvent};
use ggez::winit::keyboard::{self, ModifiersState, PhysicalKey};

use crate::report::log;

pub struct Typing {
    pub modifiers: Modifiers,
    /// It must live on: under X11, what was copied is served by the program that copied it.
    clipboard: Option<arboard::Clipboard>,
}

impl Default for Typing {
    fn default() -> Self {
        Self { modifiers: Modifiers::NONE, clipboard: arboard::Clipboard::new().ok() }
    }
}

impl Typing {
    pub fn hold(&mut self, held: ModifiersState) {
        let is_mac = cfg!(target_os = "macos");
        self.modifiers = Modifiers {
            alt: held.alt_key(),
            ctrl: held.control_key(),
            shift: held.shift_key(),
            mac_cmd: is_mac && held.super_key(),
            command: if is_mac { held.super_key() } else { held.control_key() },
        };
    }

    pub fn key(&mut self, event: &KeyEvent, events: &mut Vec<Event>) {
        let (modifiers, pressed) = (self.modifiers, event.state.is_pressed());
        // Windows reports AltGr, which types letters, as Ctrl and Alt.
        let is_command = modifiers.command && !modifiers.alt;
        match key_of(event) {
            Some(Key::V) if is_command && pressed => events.push(self.paste()),
            Some(key) => {
                let (physical_key, repeat) = (None, event.repeat);
                events.push(Event::Key { key, physical_key, pressed, repeat, modifiers });
                events.extend(match key {
                    Key::C if is_command && pressed => Some(Event::Copy),
                    Key::X if is_command && pressed => Some(Event::Cut),
                    _ => None,
                });
            }
            None => {}
        }
        let text = event.text.as_ref().filter(|text| !text.contains(char::is_control));
        let text = text.filter(|_| pressed && !is_command);
        events.extend(text.map(|text| Event::Text(text.to_string())));
    }

    /// Copies what a frame asked to, and returns the paste that it asked for.
    pub fn serve(&mut self, output: &FullOutput) -> Option<Event> {
        for command in &output.platform_output.commands {
            if let (OutputCommand::CopyText(text), Some(clipboard)) = (command, &mut self.clipboard)
                && let Err(error) = clipboard.set_text(text)
            {
                log(format_args!("warning: cannot copy: {error}"));
            }
        }
        let mut commands = output.viewport_output.values().flat_map(|window| &window.commands);
        commands.any(|command| *command == ViewportCommand::RequestPaste).then(|| self.paste())
    }

    fn paste(&mut self) -> Event {
        let text = self.clipboard.as_mut().and_then(|clipboard| clipboard.get_text().ok());
        Event::Paste(text.unwrap_or_default().replace("\r\n", "\n"))
    }
}

/// What an input method, or a dead key, has composed so far.
pub fn composed(event: Ime) -> Option<ImeEvent> {
    match event {
        Ime::Preedit(text, cursor) => {
            let letters = |byte: usize| text.get(..byte).map(|before| before.chars().count());
            let active_range_chars =
                cursor.and_then(|(from, to)| Some(letters(from)?..letters(to)?));
            Some(ImeEvent::Preedit { text, active_range_chars })
        }
        Ime::Commit(text) => Some(ImeEvent::Commit(text)),
        Ime::Enabled | Ime::Disabled => None,
    }
}

/// The key by its letter or, on a layout with other letters than Latin ones, by its place.
fn key_of(event: &KeyEvent) -> Option<Key> {
    let printed = match &event.logical_key {
        keyboard::Key::Character(text) => Key::from_name(text),
        keyboard::Key::Named(name) => Key::from_name(&format!("{name:?}")),
        _ => None,
    };
    printed.or_else(|| {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        Key::from_name(format!("{code:?}").trim_start_matches("Key"))
    })
}
