//! The guns of raiders and guardians, which run the same patterns as a level's blasters.

use serde::Deserialize;

use crate::geometry::{Vec2, bearing};
use crate::level::pattern::{Emitter, Program, Round};
use crate::sim::Sim;
use crate::sim::objects::blaster::millis;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct EnemyGun {
    emitter: Emitter,
    /// Whether the facing is relative to the line to the target instead of straight up.
    is_aimed: bool,
    /// The pattern clock, which runs only while the gun has a target.
    ticks: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    spawn: String,
    rotation: String,
    speed: String,
    facing: f64,
    aimed: bool,
}

impl TryFrom<Written> for EnemyGun {
    type Error = String;

    fn try_from(gun: Written) -> Result<Self, String> {
        let program = Program::parse(&gun.spawn, &gun.rotation, &gun.speed);
        let program = program.map_err(|(_, error)| error.message.to_string())?;
        Ok(Self { emitter: Emitter::new(program, gun.facing), is_aimed: gun.aimed, ticks: 0 })
    }
}

impl EnemyGun {
    /// Advances the pattern by one tick and fires any rounds that are due.
    pub(super) fn fire(&mut self, sim: &mut Sim, from: Vec2, target: Vec2) {
        self.ticks += 1;
        let aim = if self.is_aimed { bearing(target - from).to_degrees() } else { 0.0 };
        while let Some(round) = self.emitter.next_round(millis(self.ticks) as u64) {
            sim.discharge(from, Round { facing: round.facing + aim, ..round });
        }
    }
}
