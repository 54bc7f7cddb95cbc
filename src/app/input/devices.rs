//! What is held on the keyboard, the mouse and each pad.

use std::collections::BTreeMap;

use crate::level::limits::PILOTS;
use crate::profile::{Control, Hardware};

/// Press and release thresholds for a stick or trigger. The hysteresis stops a trembling thumb or a
/// worn stick from pressing again.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Keyboard,
    Pad(usize),
    Touch,
}

/// Input that the window passes to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// A control's new value, from 0 to 1.
    Moved(Device, Control, f32),
    /// The label of a key in the current keyboard layout.
    KeyLabel(Control, String),
    /// A pad was unplugged or, for the keyboard, the window lost the focus.
    Lost(Device),
}

impl DeviceEvent {
    /// The label of a key that types `text`.
    pub fn printed(control: Control, text: &str) -> Self {
        // ß has no single capital.
        let capital = Some(text.to_uppercase()).filter(|it| it.chars().count() == 1);
        Self::KeyLabel(control, capital.unwrap_or_else(|| text.into()))
    }
}

/// A control that has just gone down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub device: Device,
    pub control: Control,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Held {
    pub value: f32,
    pub is_down: bool,
    /// The press was consumed by a menu. The control is ignored until it is pressed again.
    is_spent: bool,
}

#[derive(Debug, Default)]
pub struct Devices {
    held: BTreeMap<(Device, Control), Held>,
    /// Each pilot's pad. A pad takes the first free seat when it is first pressed.
    seats: [Option<Device>; PILOTS],
    /// Decides whether prompts show keys or pad buttons.
    pub last_used: Hardware,
    /// Whether a finger has been used since any key or button.
    pub is_touch: bool,
}

impl Devices {
    pub fn feed(&mut self, device: Device, control: Control, value: f32) -> Option<Press> {
        let held = self.held.entry((device, control)).or_default();
        let was_down = held.is_down;
        (held.value, held.is_down) = (value, value >= if was_down { RELEASED } else { PRESSED });
        held.is_spent &= held.is_down;
        if was_down || !held.is_down {
            return None;
        }
        (self.last_used, self.is_touch) = (control.hardware(), device == Device::Touch);
        if matches!(device, Device::Pad(_))
            && self.seat(device).is_none()
            && let Some(seat) = self.seats.iter_mut().find(|seat| seat.is_none())
        {
            *seat = Some(device);
        }
        Some(Press { device, control })
    }

    pub fn spend(&mut self, press: Press) {
        self.held.entry((press.device, press.control)).or_default().is_spent = true;
    }

    /// Releases all of `device`'s controls. Losing the keyboard focus releases the pads too.
    pub fn lose(&mut self, device: Device) {
        self.held.retain(|&(holder, _), _| holder != device && device != Device::Keyboard);
        if let Some(seat) = self.seat(device) {
            (self.seats[seat], self.last_used) = (None, Hardware::Keyboard);
        }
    }

    pub fn seat(&self, pad: Device) -> Option<usize> {
        self.seats.iter().position(|&seat| seat == Some(pad))
    }

    pub fn held(&self) -> impl Iterator<Item = (Press, Held)> {
        let live = self.held.iter().filter(|(_, held)| held.value > 0.0 && !held.is_spent);
        live.map(|(&(device, control), &held)| (Press { device, control }, held))
    }
}
