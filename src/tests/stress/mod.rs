//! Seeded abuse of the readers, the sim and the files. `DOWNHAUL_STRESS=25` makes each run 25 times as long.

mod flights;
mod joints_and_liquids;
mod kills;
mod readers;

use std::env;

pub use readers::mutated;

pub fn rounds(usual: u64) -> std::ops::Range<u64> {
    0..usual * env::var("DOWNHAUL_STRESS").map_or(1, |times| times.parse().unwrap())
}
