//! How many copies of a sim a search may hold, so that it stays under 300 MB on any level.

use crate::sim::Sim;

/// Bytes for the copies. The rest is for routes, and for the sims that are being stepped.
const BUDGET: f64 = 110e6;
/// Bytes of a copy: with nothing in it, and for each body, bullet, machine and square tile of liquid.
const BASE: f64 = 8000.0;
const BODY: f64 = 1500.0;
const BULLET: f64 = 100.0;
const MACHINE: f64 = 300.0;
const LIQUID: f64 = 1000.0;
/// Bytes of a clearance map for each tile, at most.
const TILE: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Allowance {
    /// Snapshots from earlier stages that a rollout may restart from.
    pub look_back: usize,
    /// Snapshots that one search of rollouts keeps.
    pub kept: usize,
    /// Rollouts that are flown at once. It does not depend on the machine, and so neither does a flight.
    pub batch: usize,
    /// Forks that are kept to backtrack to.
    pub forks: usize,
}

impl Allowance {
    pub fn for_sim(sim: &Sim) -> Self {
        let (map, draft) = (sim.terrain().tiles(), sim.level().draft());
        let bullets = sim.bullets().len().max(200 * sim.machinery().blasters.len());
        let bytes = BASE
            + BODY * sim.bodies().len() as f64
            + BULLET * bullets as f64
            + MACHINE * draft.objects.len() as f64
            + LIQUID * sim.liquids().total();
        let copies = (BUDGET / bytes) as usize;
        let look_back = (copies / 100).clamp(1, 30);
        let fork = bytes * (look_back + 1) as f64 + TILE * f64::from(map.width() * map.height());
        Self {
            look_back,
            kept: (copies / 4).clamp(1, 2000),
            batch: (copies / 32).clamp(1, 8),
            forks: ((BUDGET / 2.0 / fork) as usize).clamp(2, 200),
        }
    }
}
