//! Listens to gamepads on a thread of its own, so that a still menu need not poll for them.

use std::sync::mpsc::{Receiver, channel};

use ggez::input::gamepad::gilrs::{Axis, Button, EventType, GilrsBuilder};
use ggez::winit::event_loop::EventLoopProxy;

use crate::app::input::{Device, Signal};
use crate::profile::Control;

/// Each signal also wakes the window. Where the back end fails, none ever comes.
pub fn listen(window: EventLoopProxy<()>) -> Receiver<Signal> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let device = Device::Pad(event.id.into());
            let signals = match event.event {
                EventType::Disconnected => vec![Signal::Lost(device)],
                event => moves(event)
                    .map(|(control, value)| Signal::Moved(device, control, value))
                    .collect(),
            };
            for signal in signals {
                if sender.send(signal).is_err() || window.send_event(()).is_err() {
                    return;
                }
            }
        }
    });
    receiver
}

fn moves(event: EventType) -> impl Iterator<Item = (Control, f32)> {
    let named = match event {
        EventType::ButtonChanged(button, value, _) => vec![(button_name(button), value)],
        EventType::AxisChanged(axis, value, _) => halves(axis, value),
        _ => Vec::new(),
    };
    named.into_iter().filter_map(|(name, value)| Some((Control::named(&name)?, value)))
}

fn button_name(button: Button) -> String {
    match button {
        Button::LeftTrigger => "LeftBumper".into(),
        Button::RightTrigger => "RightBumper".into(),
        Button::LeftTrigger2 => "LeftTrigger".into(),
        Button::RightTrigger2 => "RightTrigger".into(),
        Button::LeftThumb => "LeftStick".into(),
        Button::RightThumb => "RightStick".into(),
        button => format!("{button:?}"),
    }
}

/// An axis is a control for each way that it can be pushed. Up is positive.
fn halves(axis: Axis, value: f32) -> Vec<(String, f32)> {
    let ways: &[&str] = match axis {
        Axis::LeftStickX => &["LeftStickRight", "LeftStickLeft"],
        Axis::LeftStickY => &["LeftStickUp", "LeftStickDown"],
        Axis::RightStickX => &["RightStickRight", "RightStickLeft"],
        Axis::RightStickY => &["RightStickUp", "RightStickDown"],
        // Triggers that are reported as axes may rest at −1, so only their upper half counts.
        Axis::LeftZ => &["LeftTrigger"],
        Axis::RightZ => &["RightTrigger"],
        _ => &[],
    };
    ways.iter()
        .zip([value, -value])
        .map(|(&name, value)| (name.to_owned(), value.max(0.0)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trigger_resting_at_minus_one_holds_nothing() {
        assert_eq!(halves(Axis::RightZ, -1.0), [("RightTrigger".to_owned(), 0.0)]);
        assert_eq!(halves(Axis::RightZ, 0.9), [("RightTrigger".to_owned(), 0.9)]);
    }

    #[test]
    fn stick_pushed_one_way_lets_go_of_the_other() {
        let pushed_left = [("LeftStickRight".to_owned(), 0.0), ("LeftStickLeft".to_owned(), 0.7)];
        assert_eq!(halves(Axis::LeftStickX, -0.7), pushed_left);
    }

    #[test]
    fn every_button_of_a_usual_pad_is_a_control() {
        use Button::*;
        let buttons =
            [South, East, North, West, LeftTrigger, LeftTrigger2, RightTrigger, RightTrigger2];
        let more = [Select, Start, LeftThumb, RightThumb, DPadUp, DPadDown, DPadLeft, DPadRight];
        for button in buttons.into_iter().chain(more) {
            assert!(Control::named(&button_name(button)).is_some(), "{button:?}");
        }
    }
}
