//! Turns what the players hold into one input for each pilot and tick.

use super::{Device, Devices, Press};
use crate::profile::{Command, Hardware, Job, Settings};
use crate::sim::{Action, Input};
use crate::tuning::limit::PILOTS;

#[derive(Debug)]
pub struct Cockpit {
    /// Presses that no tick has seen yet. They count even if they were let go since.
    taps: Vec<(usize, Action)>,
    /// One for each pilot who flies.
    inputs: Vec<Input>,
}

impl Cockpit {
    pub fn new(pilots: usize) -> Self {
        Self { taps: Vec::new(), inputs: vec![Input::default(); pilots] }
    }

    /// Notes a press, and returns the command that it gives.
    pub fn press(
        &mut self,
        press: Press,
        devices: &Devices,
        settings: &Settings,
    ) -> Option<Command> {
        let (pilot, command) = self.job(press, devices, settings)?;
        if let Command::Fly(action) = command
            && (!is_level(action) || !self.taps.contains(&(pilot, action)))
        {
            self.taps.push((pilot, action));
        }
        Some(command)
    }

    /// Whether any pilot holds `command`.
    pub fn holds(&self, command: Command, devices: &Devices, settings: &Settings) -> bool {
        let mut pressed = devices.held().filter(|(_, held)| held.is_down);
        pressed.any(|(press, _)| {
            self.job(press, devices, settings).is_some_and(|job| job.1 == command)
        })
    }

    /// The inputs for the next tick.
    pub fn read(&mut self, devices: &Devices, settings: &Settings) -> &[Input] {
        let mut inputs = vec![assists(settings); self.inputs.len()];
        let dead_zone = f64::from(settings.controls.dead_zone) / 100.0;
        for (press, held) in devices.held() {
            if let Some((pilot, Command::Fly(action))) = self.job(press, devices, settings) {
                let travel = (f64::from(held.value) - dead_zone) / (1.0 - dead_zone);
                let strength =
                    if action.takes_strength() { travel } else { f64::from(held.is_down) };
                let input = &mut inputs[pilot];
                *input = input.with_strength(action, strength.max(input.strength(action)));
            }
        }
        let mut served = Vec::new();
        self.taps.retain(|&(pilot, action)| {
            if served.contains(&(pilot, action)) {
                return true;
            }
            served.push((pilot, action));
            // The sim sees a second press only after a tick without the first.
            let must_wait = !is_level(action) && self.inputs[pilot].holds(action);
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
        self.inputs = inputs;
        &self.inputs
    }

    /// Whose command a control gives. When one flies alone, every set of keys and every pad is theirs.
    fn job(&self, press: Press, devices: &Devices, settings: &Settings) -> Option<Job> {
        let is_alone = self.inputs.len() == 1;
        let (hardware, tables) = match press.device {
            Device::Desk => (Hardware::Desk, 0..PILOTS),
            Device::Pad(_) if is_alone => (Hardware::Pad, 0..1),
            pad => (Hardware::Pad, devices.seat(pad).map(|seat| seat..seat + 1)?),
        };
        let mut jobs = tables.flat_map(|pilot| Command::ALL.map(|command| (pilot, command)));
        let bindings = &settings.controls.bindings;
        let (pilot, command) =
            jobs.find(|&job| bindings.of(job, hardware).contains(&press.control))?;
        Some((if is_alone { 0 } else { pilot }, command))
    }
}

/// Whether `action` works for as long as it is held, and not once for each press.
fn is_level(action: Action) -> bool {
    !matches!(action, Action::Grapple | Action::RollLeft | Action::RollRight | Action::Scuttle)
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
