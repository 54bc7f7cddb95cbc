//! What is held on the keyboard, the mouse and each pad.

use std::collections::BTreeMap;

use crate::level::limits::PILOTS;
use crate::profile::{Control, Hardware};

/// A stick or a trigger is pressed past the first and let go under the second. The gap keeps a
/// trembling thumb, or a worn stick, from pressing again.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Keyboard,
    Pad(usize),
}

/// What the window tells the game of its devices.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// A control is now held this far, from 0 to 1.
    Moved(Device, Control, f32),
    /// This is what is printed on a key.
    Printed(Control, String),
    /// A pad was unplugged or, for the desk, the window lost the focus.
    Lost(Device),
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
    /// It worked a menu, and does nothing more until it is pressed again.
    is_spent: bool,
}

#[derive(Debug, Default)]
pub struct Devices {
    held: BTreeMap<(Device, Control), Held>,
    /// Each pilot's pad. A pad takes the first free seat when it is first pressed.
    seats: [Option<Device>; PILOTS],
    /// What the prompts should show.
    pub last_used: Hardware,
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
        self.last_used = control.hardware();
        if device != Device::Keyboard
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

    /// Lets go of all that `device` held. A window out of focus hears no pad either.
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
