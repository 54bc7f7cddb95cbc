//! Maps controls to commands. No control has two commands, and every command has a control.

use std::collections::BTreeMap;

use super::{Control, Hardware};
use crate::level::limits::PILOTS;
use crate::sim::Action;

/// An action that a pilot can bind a control to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Command {
    Fly(Action),
    Restart,
    Rewind,
    Map,
}

impl Command {
    pub const ALL: [Self; 13] = [
        Self::Fly(Action::Thrust),
        Self::Fly(Action::Left),
        Self::Fly(Action::Right),
        Self::Fly(Action::Grapple),
        Self::Fly(Action::ReelIn),
        Self::Fly(Action::ReelOut),
        Self::Fly(Action::Fire),
        Self::Fly(Action::RollLeft),
        Self::Fly(Action::RollRight),
        Self::Fly(Action::Scuttle),
        Self::Restart,
        Self::Rewind,
        Self::Map,
    ];

    /// The command's name in settings and hints.
    pub fn word(self) -> &'static str {
        match self {
            Self::Fly(action) => action.word(),
            Self::Restart => "restart",
            Self::Rewind => "rewind",
            Self::Map => "map",
        }
    }
}

/// A pilot's index and a command.
pub type PilotCommand = (usize, Command);

/// A full layout for one pilot: the controls for each of [`Command::ALL`], with alternatives joined
/// by `+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// The message id of the preset's name.
    pub name: &'static str,
    pub hardware: Hardware,
    layout: &'static str,
}

impl Preset {
    const WASD: Self = Self::keyboard(
        "preset-wasd",
        "KeyW KeyA KeyD Space+KeyS KeyQ KeyE KeyF KeyC KeyV KeyX KeyR KeyZ Tab",
    );
    const ARROWS: Self = Self::keyboard(
        "preset-arrows",
        "ArrowUp ArrowLeft ArrowRight ArrowDown+Enter Comma Period KeyM Semicolon Quote \
         Delete Backspace Slash ShiftRight",
    );
    const STICK: Self = Self::pad(
        "preset-stick",
        "RightTrigger LeftStickLeft LeftStickRight South LeftBumper RightBumper LeftTrigger \
         RightStickLeft RightStickRight North Select DPadDown DPadUp",
    );
    pub const ALL: [Self; 6] = [
        Self::WASD,
        Self::ARROWS,
        Self::keyboard(
            "preset-two-hands",
            "KeyK KeyA KeyD KeyJ+Space KeyW KeyS KeyL KeyQ KeyE KeyX KeyR KeyZ Tab",
        ),
        Self::keyboard(
            "preset-mouse",
            "MouseLeft KeyA KeyD MouseRight+Space KeyW KeyS KeyF+MouseMiddle KeyQ KeyE \
             KeyX KeyR KeyZ Tab",
        ),
        Self::STICK,
        Self::pad(
            "preset-buttons",
            "South DPadLeft DPadRight West DPadUp DPadDown RightTrigger LeftBumper RightBumper \
             North Select LeftTrigger RightStick",
        ),
    ];

    const fn keyboard(name: &'static str, layout: &'static str) -> Self {
        Self { name, hardware: Hardware::Keyboard, layout }
    }

    const fn pad(name: &'static str, layout: &'static str) -> Self {
        Self { name, hardware: Hardware::Pad, layout }
    }

    fn table(self) -> Table {
        let controls = |names: &str| names.split('+').filter_map(Control::named).collect();
        Command::ALL.into_iter().zip(self.layout.split(' ').map(controls)).collect()
    }
}

/// One pilot's controls on one kind of hardware.
pub(super) type Table = BTreeMap<Command, Vec<Control>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    /// By hardware, then by pilot.
    tables: [[Table; PILOTS]; 2],
}

/// A command that lost a control to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moved {
    pub pilot_command: PilotCommand,
    /// The control that the command has now: swapped in, left over, or a spare.
    pub now: Control,
}

impl Default for Bindings {
    fn default() -> Self {
        let presets = [[Preset::WASD, Preset::ARROWS], [Preset::STICK; PILOTS]];
        Self { tables: presets.map(|hardware| hardware.map(Preset::table)) }
    }
}

impl Hardware {
    /// How many controls a command can have on this hardware.
    pub fn slots(self) -> usize {
        if self == Self::Keyboard { 2 } else { 1 }
    }
}

impl Bindings {
    /// The controls of `pilot_command` on `hardware`: at least one.
    pub fn of(&self, (pilot, command): PilotCommand, hardware: Hardware) -> &[Control] {
        &self.tables[hardware as usize][pilot][&command]
    }

    /// Puts `control` in a slot of `pilot_command`. A command that had `control` gets the slot's
    /// old control or, if it would be left with none, a spare.
    pub fn bind(
        &mut self,
        pilot_command: PilotCommand,
        slot: usize,
        control: Control,
    ) -> Option<Moved> {
        let hardware = control.hardware();
        let holder = self.holder(pilot_command.0, control);
        if let Some((_, other_slot)) = holder.filter(|&(other, _)| other == pilot_command) {
            let own = self.slots(pilot_command, hardware);
            let slot = slot.min(own.len() - 1);
            own.swap(slot, other_slot);
            return None;
        }
        let own = self.slots(pilot_command, hardware);
        let displaced = own.get_mut(slot).map(|old| std::mem::replace(old, control));
        if displaced.is_none() {
            own.push(control);
        }
        let (other, other_slot) = holder?;
        let theirs = self.slots(other, hardware);
        theirs.splice(other_slot..=other_slot, displaced);
        if theirs.is_empty() {
            self.give_spare(other, hardware, []);
        }
        Some(Moved { pilot_command: other, now: displaced.unwrap_or(self.of(other, hardware)[0]) })
    }

    /// Empties a slot, unless it holds the command's last control.
    pub fn clear(&mut self, pilot_command: PilotCommand, hardware: Hardware, slot: usize) {
        let own = self.slots(pilot_command, hardware);
        if own.len() > 1 && slot < own.len() {
            own.remove(slot);
        }
    }

    pub fn apply(&mut self, pilot: usize, preset: Preset) {
        self.assign(pilot, preset.hardware, preset.table());
    }

    /// Gives a pilot's commands exactly these controls. A command that loses its last control gets
    /// one that was freed.
    pub(super) fn assign(&mut self, pilot: usize, hardware: Hardware, table: Table) {
        let mut freed = Vec::new();
        for (command, controls) in table {
            for &control in &controls {
                if let Some((other, slot)) = self.holder(pilot, control) {
                    self.slots(other, hardware).remove(slot);
                }
            }
            let old = std::mem::replace(self.slots((pilot, command), hardware), controls);
            freed.extend(old.into_iter().map(|control| (command, control)));
        }
        let unbound: Vec<_> = pilot_commands()
            .filter(|&pilot_command| self.of(pilot_command, hardware).is_empty())
            .collect();
        for pilot_command in unbound {
            // Prefer the control freed from the same command, so that two pilots simply swap.
            freed.sort_by_key(|&(command, _)| command != pilot_command.1);
            self.give_spare(pilot_command, hardware, freed.iter().map(|&(_, control)| control));
        }
    }

    /// Gives `pilot_command` the first of `preferred` that is free, or else any control that is.
    fn give_spare(
        &mut self,
        pilot_command: PilotCommand,
        hardware: Hardware,
        preferred: impl IntoIterator<Item = Control>,
    ) {
        let spares = preferred.into_iter().chain(Control::all());
        let mut spares = spares.filter(|spare| spare.hardware() == hardware && !spare.is_fixed());
        let spare = spares.find(|&spare| self.holder(pilot_command.0, spare).is_none());
        self.slots(pilot_command, hardware).extend(spare);
    }

    /// The command and slot that `pilot` would take `control` from. Pilots share the keyboard, but
    /// each has a pad.
    fn holder(&self, pilot: usize, control: Control) -> Option<(PilotCommand, usize)> {
        let hardware = control.hardware();
        pilot_commands()
            .filter(|pilot_command| hardware == Hardware::Keyboard || pilot_command.0 == pilot)
            .find_map(|pilot_command| {
                Some((
                    pilot_command,
                    self.of(pilot_command, hardware).iter().position(|&bound| bound == control)?,
                ))
            })
    }

    fn slots(&mut self, (pilot, command): PilotCommand, hardware: Hardware) -> &mut Vec<Control> {
        self.tables[hardware as usize][pilot].entry(command).or_default()
    }
}

pub(super) fn pilot_commands() -> impl Iterator<Item = PilotCommand> {
    (0..PILOTS).flat_map(|pilot| Command::ALL.map(|command| (pilot, command)))
}
