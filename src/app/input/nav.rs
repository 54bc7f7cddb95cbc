//! Menu controls. They are fixed, so that no binding can lock a player out.

use super::{Devices, Press};
use crate::profile::{Control, Hardware};

/// Seconds before a held direction repeats, and between repeats.
const FIRST_REPEAT: f64 = 0.4;
const REPEAT: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    /// Previous page, or zoom out.
    Previous,
    Next,
    Clear,
    /// Edits or renames the focused item.
    Edit,
}

/// The first control of each kind of hardware is the one that prompts show.
const CONTROLS: [(Nav, &str); 10] = [
    (Nav::Up, "ArrowUp KeyW DPadUp LeftStickUp"),
    (Nav::Down, "ArrowDown KeyS Tab DPadDown LeftStickDown"),
    (Nav::Left, "ArrowLeft KeyA DPadLeft LeftStickLeft"),
    (Nav::Right, "ArrowRight KeyD DPadRight LeftStickRight"),
    (Nav::Accept, "Enter NumpadEnter Space South"),
    (Nav::Back, "Escape MouseBack East Start"),
    (Nav::Previous, "KeyQ PageUp Minus NumpadSubtract LeftBumper"),
    (Nav::Next, "KeyE PageDown Equal NumpadAdd RightBumper"),
    (Nav::Clear, "Delete Backspace West"),
    (Nav::Edit, "F2 North"),
];

impl Nav {
    pub fn of(control: Control) -> Option<Self> {
        let has = |names: &str| names.split(' ').any(|name| name == control.name());
        CONTROLS.into_iter().find(|(_, names)| has(names)).map(|(nav, _)| nav)
    }

    pub fn control(self, hardware: Hardware) -> Option<Control> {
        let mut controls = CONTROLS[self as usize].1.split(' ').filter_map(Control::named);
        controls.find(|control| control.hardware() == hardware)
    }

    pub fn repeats(self) -> bool {
        !matches!(self, Self::Accept | Self::Back | Self::Clear | Self::Edit)
    }

    pub fn is_held(self, devices: &Devices) -> bool {
        devices.held().any(|(press, held)| held.is_down && Self::of(press.control) == Some(self))
    }
}

/// Repeats a held direction, at the same rate for keys and pads.
#[derive(Debug, Default)]
pub struct Repeater(Option<(Press, f64)>);

impl Repeater {
    pub fn start(&mut self, press: Press, now: f64) {
        self.0 = Some((press, now + FIRST_REPEAT));
    }

    pub fn due(&mut self, devices: &Devices, now: f64) -> Option<Nav> {
        self.0 =
            self.0.filter(|&(press, _)| devices.held().any(|(p, held)| p == press && held.is_down));
        let (press, time) = self.0.as_mut().filter(|(_, time)| now >= *time)?;
        *time = now + REPEAT;
        Nav::of(press.control)
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }
}
