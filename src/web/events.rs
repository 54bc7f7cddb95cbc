//! Gives the page's events to egui, and its keys and buttons to the game.

use std::path::PathBuf;

use egui::{DroppedFile, Event, Key, Modifiers, PointerButton, RawInput, TouchPhase, Vec2};
use serde::Deserialize;

use crate::app::Game;
use crate::app::input::{Device, DeviceEvent};
use crate::profile::Control;

/// In the order of the bits of a pointer event's `buttons`.
const BUTTONS: [(&str, PointerButton); 5] = [
    ("MouseLeft", PointerButton::Primary),
    ("MouseRight", PointerButton::Secondary),
    ("MouseMiddle", PointerButton::Middle),
    ("MouseBack", PointerButton::Extra1),
    ("MouseForward", PointerButton::Extra2),
];

#[derive(Deserialize)]
pub struct FrameInput {
    pub seconds: f64,
    /// The canvas's pixels.
    pub size: [u32; 2],
    /// Each should be a [`PageEvent`]. Browsers and their extensions send odd ones, which are skipped.
    events: Vec<serde_json::Value>,
}

/// A place is a share of the canvas's width and of its height.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum PageEvent {
    /// `code` is where the key is, and `key` what it types.
    Key {
        code: String,
        key: String,
        is_down: bool,
        is_repeat: bool,
        modifiers: HeldKeys,
    },
    Text {
        text: String,
    },
    Paste {
        text: String,
    },
    Mouse {
        at: [f32; 2],
        buttons: u8,
    },
    Wheel {
        delta: [f32; 2],
    },
    Touch {
        finger: i64,
        phase: String,
        at: [f32; 2],
    },
    Pad {
        pad: usize,
        control: String,
        value: f32,
    },
    PadLost {
        pad: usize,
    },
    Blur,
    Files {
        paths: Vec<PathBuf>,
    },
    Link {
        fragment: String,
    },
    NotStored {
        is_full: bool,
    },
    NoClipboard,
}

#[derive(Deserialize)]
struct HeldKeys {
    shift: bool,
    alt: bool,
    /// Ctrl or Command.
    command: bool,
}

#[derive(Default)]
pub struct PageInput {
    modifiers: Modifiers,
    buttons: u8,
}

impl PageInput {
    pub fn take(
        &mut self,
        FrameInput { seconds, size, events }: FrameInput,
        game: &mut Game,
    ) -> RawInput {
        let points = Vec2::from(size.map(|side| side as f32)) / game.pixels_per_point(size);
        let mut input = RawInput { time: Some(seconds), ..RawInput::default() };
        events
            .into_iter()
            .filter_map(|event| serde_json::from_value(event).ok())
            .for_each(|event| self.on_event(event, points, &mut input, game));
        RawInput { modifiers: self.modifiers, ..input }
    }

    fn on_event(&mut self, event: PageEvent, points: Vec2, input: &mut RawInput, game: &mut Game) {
        let (events, place) =
            (&mut input.events, |at: [f32; 2]| (Vec2::from(at) * points).to_pos2());
        match event {
            PageEvent::Key {
                code,
                key,
                is_down,
                is_repeat,
                modifiers: HeldKeys { shift, alt, command },
            } => {
                self.modifiers = Modifiers { shift, alt, command, ctrl: command, mac_cmd: false };
                self.type_key(&code, &key, is_down, events);
                if !is_repeat {
                    self.label_key(&code, &key, game);
                    moved(game, Device::Keyboard, &code, is_down.into());
                }
            }
            PageEvent::Text { text } => events.push(Event::Text(text)),
            PageEvent::Paste { text } => events.push(Event::Paste(text.replace("\r\n", "\n"))),
            PageEvent::Mouse { at, buttons } => {
                events.push(Event::PointerMoved(place(at)));
                let changed = std::mem::replace(&mut self.buttons, buttons) ^ buttons;
                for (bit, (name, button)) in
                    (0..).zip(BUTTONS).filter(|(bit, _)| changed >> bit & 1 == 1)
                {
                    let pressed = buttons >> bit & 1 == 1;
                    events.push(Event::PointerButton {
                        pos: place(at),
                        button,
                        pressed,
                        modifiers: self.modifiers,
                    });
                    moved(game, Device::Keyboard, name, pressed.into());
                }
            }
            PageEvent::Wheel { delta } => events.push(Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta: Vec2::from(delta) / 2.0,
                phase: TouchPhase::Move,
                modifiers: self.modifiers,
            }),
            PageEvent::Touch { finger, phase, at } => {
                let phase = match &*phase {
                    "down" => TouchPhase::Start,
                    "move" => TouchPhase::Move,
                    "up" => TouchPhase::End,
                    _ => TouchPhase::Cancel,
                };
                let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(finger as u64));
                events.push(Event::Touch { device_id, id, phase, pos: place(at), force: None });
            }
            PageEvent::Pad { pad, control, value } => {
                moved(game, Device::Pad(pad), &control, value)
            }
            PageEvent::PadLost { pad } => game.on_device(DeviceEvent::Lost(Device::Pad(pad))),
            PageEvent::Blur => {
                self.modifiers = Modifiers::NONE;
                game.on_device(DeviceEvent::Lost(Device::Keyboard));
            }
            PageEvent::Files { paths } => {
                let file = |path| DroppedFile { path: Some(path), ..DroppedFile::default() };
                input.dropped_files.extend(paths.into_iter().map(file));
            }
            PageEvent::Link { fragment } => game.follow_link(&fragment),
            PageEvent::NotStored { is_full } => {
                game.notices
                    .queue(if is_full { "storage-full" } else { "storage-forbidden" }.into());
            }
            PageEvent::NoClipboard => game.notices.answer("clipboard-refused".into()),
        }
    }

    fn type_key(&self, code: &str, typed: &str, pressed: bool, events: &mut Vec<Event>) {
        let (physical_key, modifiers) =
            (Key::from_name(code.trim_start_matches("Key")), self.modifiers);
        // Where a layout has no Latin letters, shortcuts go by position.
        let Some(key) = Key::from_name(typed).or(physical_key) else { return };
        match key {
            Key::C if pressed && modifiers.command => events.push(Event::Copy),
            Key::X if pressed && modifiers.command => events.push(Event::Cut),
            // The page sends the paste itself.
            Key::V if modifiers.command => return,
            _ => {}
        }
        events.push(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
    }

    fn label_key(&self, code: &str, typed: &str, game: &mut Game) {
        if let Some(control) =
            Control::named(code).filter(|_| self.modifiers.is_none() && typed.chars().count() == 1)
        {
            game.on_device(DeviceEvent::printed(control, typed));
        }
    }
}

fn moved(game: &mut Game, device: Device, name: &str, value: f32) {
    if let Some(control) = Control::named(name) {
        game.on_device(DeviceEvent::Moved(device, control, value));
    }
}
