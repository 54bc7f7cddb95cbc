//! The waves that attack the depot: which are picked, and where and when each enemy spawns.

use super::Run;
use super::content::{ENEMIES, Enemy, WAVES, Wave, grown};
use super::flow_field::{FlowCell, FlowField};
use super::swarm::Swarm;
use crate::determinism::random::Random;
use crate::geometry::Vec2;
use crate::physics::TICK;
use crate::sim::Sim;
use crate::terrain::centre_of;

/// The ideal path cost from the depot to a rift, and to the hauler's start, in tiles.
const RIFT_DISTANCE: f64 = 40.0;
const HAULER_DISTANCE: f64 = 70.0;
/// The distance between rifts beyond which more is no better, in tiles.
const RIFT_SPACING: f64 = 30.0;
/// A wave stops growing this many depths after its first. Its enemies still get tougher.
const MAX_GROWTH: u32 = 30;

#[derive(Clone, Debug)]
pub struct Raid {
    waves: Vec<DrawnWave>,
    /// The wave that is spawning, or is about to.
    index: usize,
    /// Seconds until the next enemy or, once the wave has all spawned, at most until the next wave.
    wait: f64,
    hauler_from: Option<Vec2>,
}

/// A wave picked from the pool and scaled to the depth.
#[derive(Clone, Debug)]
struct DrawnWave {
    rift: Vec2,
    /// Seconds between spawns.
    gap: f64,
    /// The enemies still to spawn, in reverse order.
    enemies: Vec<&'static Enemy>,
}

impl Raid {
    pub(super) fn new(run: &Run, flow_field: &FlowField) -> Self {
        let (depth, random) = (run.depth, &mut run.seed.random(run.depth, "raid"));
        let mut pool: Vec<_> = WAVES.all.iter().filter(|wave| wave.comes_at(depth)).collect();
        let mut waves = Vec::<DrawnWave>::new();
        for _ in WAVES.rounds.iter().filter(|&&from| from <= depth) {
            let Some(wave) = random.draw(&mut pool) else { break };
            let rift = flow_field.best(|spot| {
                let gaps = waves.iter().map(|it| (it.rift - centre_of(spot.cell)).norm());
                gaps.fold(RIFT_SPACING, f64::min) / 2.0 + fitness(spot, RIFT_DISTANCE)
            });
            waves.push(DrawnWave::new(wave, depth, rift, random));
        }
        let hauler_from = Some(flow_field.best(|spot| fitness(spot, HAULER_DISTANCE)));
        Self { waves, index: 0, wait: WAVES.warning, hauler_from }
    }

    /// The current wave, from 1, and the number of waves.
    pub fn progress(&self) -> [usize; 2] {
        [self.index + 1, self.waves.len()]
    }

    /// Where enemies are about to spawn.
    pub fn rift(&self) -> Option<Vec2> {
        Some(&self.waves[self.index]).filter(|wave| !wave.enemies.is_empty()).map(|wave| wave.rift)
    }

    /// Returns whether the raid is over.
    pub(super) fn step(&mut self, sim: &mut Sim, swarm: &mut Swarm) -> bool {
        self.wait -= TICK;
        let is_last = self.index + 1 == self.waves.len();
        let (wave, is_beaten) = (&mut self.waves[self.index], swarm.raiders.is_empty());
        if let Some(kind) = wave.enemies.pop_if(|_| self.wait <= 0.0) {
            swarm.spawn(sim, kind, wave.rift);
            self.wait = if wave.enemies.is_empty() { WAVES.patience } else { wave.gap };
            // The hauler starts late enough to meet the next wave.
            if let Some(from) = self.hauler_from.take_if(|_| wave.enemies.is_empty()) {
                swarm.send_hauler(sim, from);
            }
        } else if wave.enemies.is_empty() && is_last {
            return is_beaten;
        } else if wave.enemies.is_empty() && (is_beaten || self.wait <= 0.0) {
            (self.index, self.wait) = (self.index + 1, WAVES.lull);
        }
        false
    }
}

impl DrawnWave {
    /// A deeper wave has more enemies in the same time.
    fn new(wave: &Wave, depth: u32, rift: Vec2, random: &mut Random) -> Self {
        let growth = (depth - wave.from).min(MAX_GROWTH);
        let many = |(kind, &count): (&String, _)| {
            std::iter::repeat_n(&ENEMIES[kind], grown(count, WAVES.more_by_depth, growth) as usize)
        };
        let mut enemies: Vec<_> = wave.enemies.iter().flat_map(many).collect();
        let gap = wave.gap * f64::from(wave.enemies.values().sum::<u32>()) / enemies.len() as f64;
        Self { rift, gap, enemies: std::iter::from_fn(|| random.draw(&mut enemies)).collect() }
    }
}

/// Scores a spawn point: highest in open space at `distance` from the depot.
fn fitness(spot: &FlowCell, distance: f64) -> f64 {
    20.0 * f64::from(spot.room.min(3)) - (spot.far - distance).abs()
}
