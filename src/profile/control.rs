//! The keys, buttons and stick directions that can be bound, under their names in `settings.toml`.

/// Physical keys, by their W3C `code` names. Letters come first, so they are the first spares.
const KEYS: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO \
    KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 \
    Digit5 Digit6 Digit7 Digit8 Digit9 Backquote Backslash BracketLeft BracketRight Comma Equal \
    Minus Period Quote Semicolon Slash IntlBackslash IntlRo IntlYen ArrowUp ArrowDown ArrowLeft \
    ArrowRight Space Enter Tab Backspace Escape CapsLock ShiftLeft ShiftRight ControlLeft \
    ControlRight AltLeft AltRight ContextMenu Insert Delete Home End PageUp PageDown Numpad0 \
    Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd \
    NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";
const MOUSE: &str = "MouseLeft MouseRight MouseMiddle MouseBack MouseForward";
const PAD: &str = "South West North LeftBumper RightBumper LeftTrigger RightTrigger Select \
    DPadUp DPadDown DPadLeft DPadRight LeftStick RightStick LeftStickUp LeftStickDown \
    LeftStickLeft LeftStickRight RightStickUp RightStickDown RightStickLeft RightStickRight \
    East Start";
/// These pause, go back, or show the timings or the colliders, whatever the bindings are.
const FIXED: [&str; 5] = ["Escape", "F2", "F3", "East", "Start"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Control(&'static str);

/// The kind of device that a control is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hardware {
    /// The keyboard and the mouse.
    #[default]
    Keyboard,
    Pad,
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        [KEYS, MOUSE, PAD].into_iter().flat_map(str::split_whitespace).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|control| control.0.eq_ignore_ascii_case(name.trim()))
    }

    /// A touch screen's control for `command`. It cannot be bound, so it is not among [`Self::all`].
    pub fn of_thumb(command: super::Command) -> Self {
        Self(command.word())
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn hardware(self) -> Hardware {
        if PAD.split_whitespace().any(|name| name == self.0) {
            Hardware::Pad
        } else {
            Hardware::Keyboard
        }
    }

    pub fn is_mouse(self) -> bool {
        self.0.starts_with("Mouse")
    }

    pub fn is_fixed(self) -> bool {
        FIXED.contains(&self.0)
    }
}
