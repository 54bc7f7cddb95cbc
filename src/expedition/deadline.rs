//! The time that a race, a rescue or an escape allows.

use super::flow_field::over_depot;
use super::{Contract, Way};
use crate::geometry::Vec2;
use crate::level::tuning::ticks;
use crate::sim::Sim;

/// Tiles a second along the course that just make it, at the least danger, and what each step of danger adds.
const RACE_PACE: [f64; 2] = [3.6, 0.35];
const RESCUE_PACE: [f64; 2] = [3.9, 0.4];
/// Seconds for getting under way, and for each miner to board.
const GRACE: f64 = 8.0;

/// The ticks that `way` allows, once the moment has come to start its clock. A race's starts at its first
/// ring, and an escape's when its exit opens, so that the prize can be fetched before.
pub fn begin(way: &Way, sim: &Sim) -> Option<u32> {
    let (machinery, start) = (sim.machinery(), over_depot(sim));
    let (course, pace, stops): (Vec<Vec2>, _, _) = match way.contract {
        Contract::Race if machinery.rings_passed > 0 => {
            (machinery.fixtures.rings.iter().map(|it| it.centre).collect(), RACE_PACE, 1)
        }
        Contract::Escape => (vec![start, sim.open_exits().next()?.area.centre()], RACE_PACE, 1),
        Contract::Rescue => {
            let miners: Vec<_> =
                sim.bodies().filter(|it| it.is_cargo).map(|it| it.pose.position).collect();
            ([&[start][..], &miners, &[start]].concat(), RESCUE_PACE, 1 + miners.len())
        }
        _ => return None,
    };
    let length = |points: &[Vec2]| points.array_windows().map(|[a, b]| (b - a).norm()).sum::<f64>();
    let legs = course
        .array_windows()
        .map(|&[from, to]| length(&sim.way(from, &[to]).unwrap_or(vec![from, to])));
    Some(ticks(
        legs.sum::<f64>() / (pace[0] + pace[1] * f64::from(way.danger - 1)) + GRACE * stops as f64,
    ))
}
