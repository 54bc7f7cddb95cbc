//! Listens to gamepads in the background, so that an idle menu need not poll for them.

use ggez::input::gamepad::gilrs::{Axis, Button, EventType, Gamepad, GilrsBuilder, MappingSource};

use crate::app::input::{Device, DeviceEvent};
use crate::platform::Job;
use crate::profile::Control;

/// The USB vendors whose Linux drivers name the face buttons by position: Sony and Nintendo.
const POSITIONAL_VENDORS: [u16; 2] = [0x054C, 0x057E];
/// Linux's event type for an axis, which gilrs keeps in the upper half of a code.
const EV_ABS: u32 = 3;

/// Corrections to gilrs's guessed layout for a pad that has no mapping.
#[derive(Clone, Copy, Default)]
struct Quirks {
    /// Xbox drivers call the left button north, and the top one west.
    swaps_north_and_west: bool,
    /// With a right stick on other axes, the Z axes are triggers that rest at −1.
    has_z_triggers: bool,
}

/// Passes pad events to `send`. If the back end fails to start, no events are sent.
pub fn listen(send: impl Fn(DeviceEvent) + Send + 'static) -> Job<()> {
    Job::spawn(move |job| {
        // gilrs's filters would add their dead zone to the player's.
        let builder = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false);
        let Ok(mut pads) = builder.build() else { return };
        while !job.is_cancelled() {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let (device, quirks) =
                (Device::Pad(event.id.into()), Quirks::of(&pads.gamepad(event.id)));
            let moves = match event.event {
                EventType::Disconnected => {
                    send(DeviceEvent::Lost(device));
                    continue;
                }
                EventType::ButtonChanged(button, value, code) => {
                    let is_axis = cfg!(target_os = "linux") && code.into_u32() >> 16 == EV_ABS;
                    quirks.button(button, value, is_axis)
                }
                EventType::AxisChanged(axis, value, _) => quirks.axis(axis, value),
                _ => continue,
            };
            for (name, value) in moves {
                Control::named(&name)
                    .into_iter()
                    .for_each(|it| send(DeviceEvent::Moved(device, it, value)));
            }
        }
    })
}

impl Quirks {
    fn of(pad: &Gamepad) -> Self {
        let is_guessed = cfg!(target_os = "linux") && pad.mapping_source() == MappingSource::Driver;
        let is_positional = pad.vendor_id().is_some_and(|it| POSITIONAL_VENDORS.contains(&it));
        Self {
            swaps_north_and_west: is_guessed && !is_positional,
            has_z_triggers: pad.axis_code(Axis::RightStickX).is_some(),
        }
    }

    /// The controls that a button moves, by name, and how far each is held.
    fn button(self, button: Button, value: f32, is_axis: bool) -> Vec<(String, f32)> {
        let button = match button {
            // gilrs maps a whole axis of such a D-pad to one of its buttons, which then rests at 0.5.
            Button::DPadLeft | Button::DPadRight if is_axis => {
                return self.axis(Axis::DPadX, 2.0 * value - 1.0);
            }
            Button::DPadUp | Button::DPadDown if is_axis => {
                return self.axis(Axis::DPadY, 1.0 - 2.0 * value);
            }
            Button::North if self.swaps_north_and_west => Button::West,
            Button::West if self.swaps_north_and_west => Button::North,
            button => button,
        };
        vec![(button_name(button), value)]
    }

    /// Splits an axis into one control per direction. Up is positive.
    fn axis(self, axis: Axis, value: f32) -> Vec<(String, f32)> {
        let trigger = if self.has_z_triggers { value.midpoint(1.0) } else { value };
        let (directions, value): (&[&str], _) = match axis {
            Axis::LeftStickX => (&["LeftStickRight", "LeftStickLeft"], value),
            Axis::LeftStickY => (&["LeftStickUp", "LeftStickDown"], value),
            Axis::RightStickX => (&["RightStickRight", "RightStickLeft"], value),
            Axis::RightStickY => (&["RightStickUp", "RightStickDown"], value),
            Axis::DPadX => (&["DPadRight", "DPadLeft"], value),
            Axis::DPadY => (&["DPadUp", "DPadDown"], value),
            Axis::LeftZ => (&["LeftTrigger"], trigger),
            Axis::RightZ => (&["RightTrigger"], trigger),
            Axis::Unknown => (&[], value),
        };
        directions
            .iter()
            .zip([value, -value])
            .map(|(&name, value)| (name.to_owned(), value.max(0.0)))
            .collect()
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    const XBOX: Quirks = Quirks { swaps_north_and_west: true, has_z_triggers: true };

    fn held(moves: Vec<(String, f32)>) -> String {
        moves.iter().map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn trigger_on_an_axis_has_its_whole_travel() {
        let travel = [-1.0, -0.5, 1.0].map(|value| held(XBOX.axis(Axis::RightZ, value)));
        assert_eq!(travel, ["RightTrigger 0", "RightTrigger 0.25", "RightTrigger 1"]);
        assert_eq!(held(Quirks::default().axis(Axis::RightZ, 0.0)), "RightTrigger 0");
    }

    #[test]
    fn x_of_an_unknown_xbox_pad_is_the_left_button() {
        assert_eq!(held(XBOX.button(Button::North, 1.0, false)), "West 1");
    }

    #[test]
    fn d_pad_on_an_axis_goes_both_ways_and_lets_go_at_rest() {
        let moves = [0.0, 0.5].map(|value| XBOX.button(Button::DPadUp, value, true));
        assert_eq!(moves.map(|it| [it[0].1, it[1].1]), [[1.0, 0.0], [0.0, 0.0]]);
    }

    #[test]
    fn stick_pushed_one_way_lets_go_of_the_other() {
        assert_eq!(held(XBOX.axis(Axis::LeftStickX, -0.7)), "LeftStickRight 0, LeftStickLeft 0.7");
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
