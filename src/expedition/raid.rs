//! The waves that attack the depot: which are picked, and where and when each enemy spawns.

use super::Run;
use super::content::{Enemy, Pools, Wave, grown};
use super::swarm::Swarm;
use crate::determinism::random::Random;
use crate::geometry::Vec2;
use crate::physics::TICK;
use crate::sim::Sim;

/// The ideal path cost from the depot to the hauler's start, in tiles.
const HAULER_DISTANCE: f64 = 70.0;
/// A wave stops growing this many depths after its first. Its enemies still get tougher.
const MAX_GROWTH: u32 = 30;
/// Seconds past its patience for which the last wave may hang back before it leaves.
const LINGERING: f64 = 40.0;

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
    rifts: Vec<Vec2>,
    /// Seconds between spawns.
    gap: f64,
    /// The enemies still to spawn, in reverse order.
    enemies: Vec<&'static Enemy>,
}

impl Raid {
    pub(super) fn new(run: &Run, swarm: &Swarm) -> Self {
        let table = &swarm.pools.waves;
        let (depth, random) = (run.depth, &mut run.seed.random(run.depth, "raid"));
        let mut pool: Vec<_> = table.all.iter().filter(|wave| wave.comes_at(depth)).collect();
        let mut waves = Vec::<DrawnWave>::new();
        for _ in table.rounds.iter().filter(|&&from| from <= depth) {
            let Some(wave) = random.draw(&mut pool) else { break };
            // A wave from one side comes from a new one.
            let used: Vec<_> =
                waves.iter().filter(|_| table.sides == 1).map(|it| it.rifts[0]).collect();
            waves.push(DrawnWave::new(
                wave,
                swarm.pools,
                run.threat() + 1,
                swarm.rifts(&used),
                random,
            ));
        }
        let hauler_from = table
            .hauler
            .as_ref()
            .map(|_| swarm.flow_field.best(|spot| spot.fitness(HAULER_DISTANCE)));
        Self { waves, index: 0, wait: table.warning, hauler_from }
    }

    /// The current wave, from 1, and the number of waves.
    pub fn progress(&self) -> [usize; 2] {
        [self.index + 1, self.waves.len()]
    }

    /// Where enemies are about to spawn.
    pub fn rifts(&self) -> &[Vec2] {
        Some(&self.waves[self.index])
            .filter(|wave| !wave.enemies.is_empty())
            .map_or(&[], |wave| &wave.rifts)
    }

    /// Returns whether the raid is over.
    pub(super) fn step(&mut self, sim: &mut Sim, swarm: &mut Swarm) -> bool {
        self.wait -= TICK;
        let table = &swarm.pools.waves;
        let is_last = self.index + 1 == self.waves.len();
        let (wave, is_beaten) = (&mut self.waves[self.index], swarm.raiders.is_empty());
        if let Some(kind) = wave.enemies.pop_if(|_| self.wait <= 0.0) {
            swarm.spawn(sim, kind, wave.rifts[wave.enemies.len() % wave.rifts.len()]);
            self.wait = if wave.enemies.is_empty() { table.patience } else { wave.gap };
            // The hauler starts late enough to meet the next wave.
            if let Some(from) = self.hauler_from.take_if(|_| wave.enemies.is_empty()) {
                swarm.send_hauler(sim, from);
            }
        } else if wave.enemies.is_empty() && is_last {
            return is_beaten || self.wait < -LINGERING && swarm.withdraw(sim);
        } else if wave.enemies.is_empty() && (is_beaten || self.wait <= 0.0) {
            (self.index, self.wait) = (self.index + 1, table.lull);
        }
        false
    }
}

impl DrawnWave {
    /// A deeper wave has more enemies in the same time.
    fn new(
        wave: &Wave,
        pools: &'static Pools,
        depth: u32,
        rifts: Vec<Vec2>,
        random: &mut Random,
    ) -> Self {
        let growth = (depth - wave.from).min(MAX_GROWTH);
        let many = |(kind, &count): (&String, _)| {
            std::iter::repeat_n(
                &pools.enemies[kind],
                grown(count, pools.waves.more_by_depth, growth) as usize,
            )
        };
        let mut enemies: Vec<_> = wave.enemies.iter().flat_map(many).collect();
        let gap = wave.gap * f64::from(wave.enemies.values().sum::<u32>()) / enemies.len() as f64;
        Self { rifts, gap, enemies: std::iter::from_fn(|| random.draw(&mut enemies)).collect() }
    }
}
