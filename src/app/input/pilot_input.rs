//! Turns what the players hold into one input for each pilot and tick.

use super::holds::Holds;
use super::{Device, Devices, Press};
use crate::level::limits::PILOTS;
use crate::profile::{Command, Hardware, PilotCommand, Settings};
use crate::sim::{Action, Input, Sim};

#[derive(Debug)]
pub struct PilotInput {
    /// Presses that no tick has seen yet. They count even if already released.
    taps: Vec<(usize, Action)>,
    /// The last tick's input for each pilot.
    inputs: Vec<Input>,
    pub holds: Holds,
    /// Whether each pilot has given any flight input.
    pub has_flown: Vec<bool>,
}

impl PilotInput {
    pub fn new(pilots: usize) -> Self {
        Self {
            taps: Vec::new(),
            inputs: vec![Input::default(); pilots],
            holds: Holds::default(),
            has_flown: vec![false; pilots],
        }
    }

    /// Discards pending taps and holds.
    pub fn release(&mut self) {
        *self =
            Self { has_flown: std::mem::take(&mut self.has_flown), ..Self::new(self.inputs.len()) };
    }

    /// Records a press during a flight of `sim`, and returns its command.
    pub fn press(
        &mut self,
        press: Press,
        sim: &Sim,
        devices: &Devices,
        settings: &Settings,
    ) -> Option<PilotCommand> {
        let given @ (pilot, command) = self.command_of(press, devices, settings)?;
        match command {
            Command::Fly(Action::Scuttle) if sim.ship(pilot).can_fly() => self.holds.begin(given),
            Command::Fly(action)
                if !is_continuous(action) || !self.taps.contains(&(pilot, action)) =>
            {
                self.taps.push((pilot, action));
            }
            _ => {}
        }
        Some(given)
    }

    /// Whether any pilot holds `command`.
    pub fn is_down(&self, command: Command, devices: &Devices, settings: &Settings) -> bool {
        self.down(devices, settings).iter().any(|it| it.1 == command)
    }

    /// Whether `sim` is still waiting for the first flight input, which starts the flight.
    pub fn is_waiting(&self, sim: &Sim) -> bool {
        sim.tick() == 0 && self.is_idle()
    }

    pub fn is_idle(&self) -> bool {
        !self.inputs.iter().copied().any(is_flying)
    }

    fn down(&self, devices: &Devices, settings: &Settings) -> Vec<PilotCommand> {
        let pressed = devices.held().filter(|(_, held)| held.is_down);
        pressed.filter_map(|(press, _)| self.command_of(press, devices, settings)).collect()
    }

    /// The inputs for the next tick.
    pub fn read(&mut self, devices: &Devices, settings: &Settings) -> &[Input] {
        let mut inputs = vec![assists(settings); self.inputs.len()];
        let dead_zone = f64::from(settings.controls.dead_zone) / 100.0;
        for (press, held) in devices.held() {
            if let Some((pilot, Command::Fly(action))) = self.command_of(press, devices, settings)
                && action != Action::Scuttle
            {
                let travel = (f64::from(held.value) - dead_zone) / (1.0 - dead_zone);
                let strength =
                    if action.takes_strength() { travel } else { f64::from(held.is_down) };
                let input = &mut inputs[pilot];
                *input = input.with_strength(action, strength.max(input.strength(action)));
            }
        }
        self.holds.tick(&self.down(devices, settings));
        while let Some(pilot) = self.holds.take(Command::Fly(Action::Scuttle)) {
            self.taps.push((pilot, Action::Scuttle));
        }
        let mut served = Vec::new();
        self.taps.retain(|&(pilot, action)| {
            if served.contains(&(pilot, action)) {
                return true;
            }
            served.push((pilot, action));
            // The sim sees a second press only after a tick without the first.
            let must_wait = !is_continuous(action) && self.inputs[pilot].holds(action);
            if must_wait || !inputs[pilot].holds(action) {
                inputs[pilot] = inputs[pilot].with_strength(action, f64::from(!must_wait));
            }
            must_wait
        });
        let turn_rate = f64::from(settings.controls.turn_rate) / 100.0;
        for input in &mut inputs {
            for turn in [Action::Left, Action::Right] {
                *input = input.with_strength(turn, input.strength(turn) * turn_rate);
            }
        }
        self.has_flown.iter_mut().zip(&inputs).for_each(|(has, &input)| *has |= is_flying(input));
        self.inputs = inputs;
        &self.inputs
    }

    /// The pilot and command that a press maps to. A solo pilot gets every key set and every pad.
    pub fn command_of(
        &self,
        press: Press,
        devices: &Devices,
        settings: &Settings,
    ) -> Option<PilotCommand> {
        let is_solo = self.inputs.len() == 1;
        let (hardware, tables) = match press.device {
            Device::Keyboard => (Hardware::Keyboard, 0..PILOTS),
            Device::Touch => {
                let command = Command::ALL.into_iter().find(|it| it.word() == press.control.name());
                return Some((0, command?));
            }
            Device::Pad(_) if is_solo => (Hardware::Pad, 0..1),
            pad => (Hardware::Pad, devices.seat(pad).map(|seat| seat..seat + 1)?),
        };
        let mut commands = tables.flat_map(|pilot| Command::ALL.map(|command| (pilot, command)));
        let bindings = &settings.controls.bindings;
        let (pilot, command) =
            commands.find(|&it| bindings.of(it, hardware).contains(&press.control))?;
        Some((if is_solo { 0 } else { pilot }, command))
    }
}

/// Whether `action` applies for as long as it is held, rather than once per press.
fn is_continuous(action: Action) -> bool {
    !matches!(action, Action::Grapple | Action::RollLeft | Action::RollRight | Action::Scuttle)
}

/// Whether `input` has anything but assists.
fn is_flying(input: Input) -> bool {
    Command::ALL.iter().any(|&it| matches!(it, Command::Fly(action) if input.holds(action)))
}

fn assists(Settings { assists, .. }: &Settings) -> Input {
    let switches = [
        (Action::AssistLevel, assists.self_levelling),
        (Action::AssistLanding, assists.gentle_landings),
        (Action::AssistFuel, assists.endless_fuel),
        (Action::AssistHull, assists.no_damage),
    ];
    switches
        .into_iter()
        .filter(|&(_, on)| on)
        .fold(Input::default(), |input, (action, _)| input.with(action))
}
