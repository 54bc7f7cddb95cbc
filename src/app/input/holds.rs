//! Destructive commands, which need their control to be held for a moment.

use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Command, PilotCommand};

const HOLD_TICKS: u32 = TICKS_PER_SECOND * 3 / 5;
/// How long a released hold stays visible, so that a tap shows that holding is needed.
const LINGER_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Debug, Default)]
pub struct Holds(Vec<Hold>);

#[derive(Debug)]
struct Hold {
    pilot_command: PilotCommand,
    /// Ticks that the control was held, and ticks since its release.
    held: u32,
    released: u32,
}

impl Holds {
    pub fn begin(&mut self, pilot_command: PilotCommand) {
        self.0.retain(|hold| hold.pilot_command.0 != pilot_command.0);
        self.0.push(Hold { pilot_command, held: 0, released: 0 });
    }

    /// Counts a tick in which these commands are `down`.
    pub(super) fn tick(&mut self, down: &[PilotCommand]) {
        self.0.retain_mut(|hold| {
            let is_held = hold.released == 0 && down.contains(&hold.pilot_command);
            *(if is_held { &mut hold.held } else { &mut hold.released }) += 1;
            hold.released < LINGER_TICKS
        });
    }

    /// Removes a completed hold of `command`, and returns its pilot.
    pub fn take(&mut self, command: Command) -> Option<usize> {
        let index =
            self.0.iter().position(|it| it.pilot_command.1 == command && it.held >= HOLD_TICKS)?;
        Some(self.0.remove(index).pilot_command.0)
    }

    /// Each hold, and how full its ring is, from 0 to 1.
    pub fn progress(&self) -> impl Iterator<Item = (PilotCommand, f32)> {
        let share =
            |hold: &Hold| hold.held.saturating_sub(2 * hold.released) as f32 / HOLD_TICKS as f32;
        self.0.iter().map(move |hold| (hold.pilot_command, share(hold)))
    }
}
