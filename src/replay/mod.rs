//! A recorded flight: its level, its inputs, a check of each tick, and a track that can still be
//! watched when the inputs no longer give the same flight.

mod file;
mod playback;
mod proof;
#[cfg(test)]
mod tests;
mod track;

#[cfg(test)]
pub use file::pack;
#[cfg(test)]
pub use file::unpack;
pub use playback::Playback;
use serde::{Deserialize, Serialize};
pub use track::Track;

use crate::level::{Level, limits};
use crate::sim::{Action, Correction, Input, Inputs, Outcome, Sim, TickInputs};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub level: Level,
    pub pilots: usize,
    pub help: Help,
    /// The outcome after the last tick.
    pub outcome: Outcome,
    checksum: u64,
    inputs: Vec<TickInputs>,
    /// 16 bits of each tick's checksum: enough to find the first tick that differs.
    checks: Vec<u16>,
    pub track: Track,
}

/// Assists that the sim does not see. Those that it does see are recorded as inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Help {
    pub autopilot: bool,
    pub rewind: bool,
    pub flight_path: bool,
    /// The lowest game speed, in per cent, if the game was slowed.
    pub speed: Option<u32>,
}

/// Where the inputs of a replay no longer give the flight that was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// The first tick that differs.
    pub tick: u32,
    /// The since-fixed bug that the recorded flight hit at that tick, if that is the cause.
    pub cause: Option<Correction>,
}

impl Help {
    pub const AUTOPILOT: Self =
        Self { autopilot: true, rewind: false, flight_path: false, speed: None };
}

impl Replay {
    /// An empty replay of `sim`, which must be at its start.
    pub fn new(sim: &Sim) -> Self {
        Self {
            level: sim.level().clone(),
            pilots: sim.pilots(),
            help: Help::default(),
            outcome: sim.outcome(),
            checksum: sim.checksum(),
            inputs: Vec::new(),
            checks: Vec::new(),
            track: Track::new(sim),
        }
    }

    /// Records `inputs`, flown from the start until they end or the level is won or lost.
    pub fn fly(level: &Level, pilots: usize, inputs: &Inputs, help: Help) -> Self {
        let mut sim = Sim::with_pilots(level, pilots);
        let mut replay = Self { help, ..Self::new(&sim) };
        for held in inputs.ticks() {
            sim.step(held);
            if !replay.record(&sim, held) {
                break;
            }
        }
        replay
    }

    /// Records the same inputs again, in `level` and with this version of the game.
    pub fn flown_in(&self, level: &Level) -> Self {
        Self::fly(level, self.pilots, &self.inputs(), self.help)
    }

    /// Records the tick just flown with `held`. Returns false after a win, a loss or the tick limit.
    pub fn record(&mut self, sim: &Sim, held: &[Input]) -> bool {
        if self.outcome != Outcome::Flying || self.ticks() >= limits::REPLAY_TICKS {
            return false;
        }
        (self.outcome, self.checksum) = (sim.outcome(), sim.checksum());
        self.inputs.push(std::array::from_fn(|pilot| held.get(pilot).copied().unwrap_or_default()));
        self.checks.push(check(self.checksum));
        self.track.note(sim);
        true
    }

    /// Discards every tick after `sim`, which is an earlier state of this flight.
    pub fn rewind_to(&mut self, sim: &Sim) {
        (self.outcome, self.checksum, self.help.rewind) = (sim.outcome(), sim.checksum(), true);
        self.inputs.truncate(sim.tick() as usize);
        self.checks.truncate(sim.tick() as usize);
        self.track.cut_after(sim.tick());
    }

    pub fn start(&self) -> Sim {
        Sim::with_pilots(&self.level, self.pilots)
    }

    pub fn ticks(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// The inputs for the tick after `tick`.
    pub fn held_after(&self, tick: u32) -> TickInputs {
        self.inputs.get(tick as usize).copied().unwrap_or_default()
    }

    pub fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        self.inputs.iter().for_each(|crew| inputs.push(&crew[..self.pilots]));
        inputs
    }

    pub fn is_assisted(&self) -> bool {
        self.help != Help::default() || self.uses_assist_inputs()
    }

    /// Whether the replay proves that its level can be won under the ordinary rules.
    pub fn is_proof(&self) -> bool {
        self.outcome == Outcome::Won && !self.uses_assist_inputs()
    }

    /// Flies the inputs again. Returns the final state, and the first divergence from the recording.
    pub fn verify(&self) -> (Sim, Option<Divergence>) {
        let (mut sim, mut divergence) = (self.start(), None);
        for held in &self.inputs {
            sim.step(held);
            divergence = divergence.or_else(|| self.divergence_at(&sim));
        }
        let end_matches = (sim.checksum(), sim.outcome()) == (self.checksum, self.outcome);
        let divergence =
            divergence.or((!end_matches).then_some(Divergence { tick: sim.tick(), cause: None }));
        (sim, divergence)
    }

    /// The divergence, if `sim` differs from the recording at its tick.
    fn divergence_at(&self, sim: &Sim) -> Option<Divergence> {
        let &recorded = self.checks.get((sim.tick() as usize).checked_sub(1)?)?;
        (recorded != check(sim.checksum()))
            .then(|| Divergence { tick: sim.tick(), cause: sim.correction() })
    }

    fn uses_assist_inputs(&self) -> bool {
        let assists =
            [Action::AssistLevel, Action::AssistLanding, Action::AssistFuel, Action::AssistHull];
        self.inputs
            .as_flattened()
            .iter()
            .any(|input| assists.iter().any(|&assist| input.holds(assist)))
    }
}

/// The top bits, which are the ones that FNV mixes best.
fn check(checksum: u64) -> u16 {
    (checksum >> 48) as u16
}
