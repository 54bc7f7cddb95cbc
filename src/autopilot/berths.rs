//! The places from which each kind of errand can be done.

use super::chart::{Chart, Spot, point_of, spot_near, spots_around};
use super::errand::{Crew, Errand};
use super::rig::{Rig, SHIP_RADIUS};
use crate::geometry::{Aabb, Vec2, clockwise, vec2};
use crate::physics::Ground;
use crate::sim::{Sim, Target};
use crate::tuning::{cargo, grapple, ship};

/// Tiles above a crate from which it is best hooked.
const HOOK_HEIGHT: f64 = 2.9;
/// Tiles. A crate is dropped no further than this.
const LONGEST_DROP: f64 = 40.0;
/// Tiles from a ship that lands to the load that it has set down.
const BESIDE: f64 = 1.6;

/// One way to end a route.
#[derive(Clone, Debug)]
pub struct Berth {
    pub spot: Spot,
    /// How many tiles of detour a perfect berth is worth in place of this one.
    pub toll: f64,
    /// The exact points that are flown after the spot.
    pub tail: Vec<Vec2>,
}

impl Berth {
    fn exactly(point: Vec2, toll: f64) -> Self {
        Self { spot: spot_near(point), toll, tail: vec![point] }
    }
}

pub fn of(errand: Errand, sim: &Sim, chart: &Chart, rig: &Rig) -> Vec<Berth> {
    let mut berths = match errand {
        Errand::Fly(point) => near(point, 1.0).collect(),
        Errand::Swing(area) => near(area.centre(), 2.0).collect(),
        Errand::Land(area) => landings(area, chart, rig),
        Errand::Hook { cargo, aside } => {
            let at = sim.crate_at(cargo).position;
            let best = at - rig.down * HOOK_HEIGHT - clockwise(rig.down) * aside;
            let in_reach = spots_around(at, grapple::REACH).filter(|&spot| {
                let point = point_of(spot);
                (point - at).norm() < grapple::REACH - 0.1
                    && rig.fits(chart, point)
                    && sim.aim(point) == Target::Crate(cargo)
            });
            let berth = |spot| {
                // A crate is easier to lift than to drag, so height matters less than being over it.
                let off = point_of(spot) - best;
                let toll = 6.0 * off.perp(&rig.down).abs() + 4.0 * off.dot(&rig.down).abs();
                Berth { spot, toll, tail: Vec::new() }
            };
            in_reach.map(berth).collect()
        }
        Errand::Put(area) => {
            let over = |(x, toll): (f64, f64)| {
                let rest = vec2(x, area.max.y - cargo::SIZE / 2.0);
                let taken = chart.elbow_room(rest) < chart.room(rest).min(0.4);
                above(rest, 0.5, toll + if taken { 50.0 } else { 0.0 }, sim, rig)
            };
            across(area, 0.5).flat_map(over).collect()
        }
        Errand::Drop(point) => above(point, 0.0, 0.0, sim, rig).collect(),
        Errand::Throw(_) | Errand::Wait(_) | Errand::Revive => Vec::new(),
    };
    berths.retain(|berth: &Berth| rig.fits(chart, point_of(berth.spot)));
    berths
}

fn near(point: Vec2, radius: f64) -> impl Iterator<Item = Berth> {
    let berth =
        move |spot| Berth { spot, toll: 20.0 * (point_of(spot) - point).norm(), tail: Vec::new() };
    spots_around(point, radius).map(berth)
}

/// The places along an area, `inset` from its ends, each with a toll for being near one.
fn across(area: Aabb, inset: f64) -> impl Iterator<Item = (f64, f64)> {
    let halves = (area.size().x * 2.0) as i32;
    (0..=halves).filter_map(move |half| {
        let x = area.min.x + f64::from(half) / 2.0;
        let inside = (x - area.min.x).min(area.max.x - x);
        (inside >= inset).then_some((x, 5.0 * (2.0 - inside).max(0.0)))
    })
}

/// The places from which a load, hanging at least `clear` above `point`, can be lowered to it.
fn above(point: Vec2, clear: f64, toll: f64, sim: &Sim, rig: &Rig) -> impl Iterator<Item = Berth> {
    // Where gravity runs along the floor, the ship still has to keep off it.
    let up = -vec2(rig.down.x, rig.down.y.max(0.4)).normalize();
    let roof = sim.terrain.cast(point, point + up * LONGEST_DROP);
    let (best, most) = (rig.hang() + clear, roof.map_or(1.0, |hit| hit.fraction) * LONGEST_DROP);
    let heights = (2..(most * 2.0) as i32).map(|half| f64::from(half) / 2.0);
    heights.map(move |height| {
        let off =
            (height - best).max((best - height) * 4.0) + (height - grapple::LONGEST).max(0.0) * 8.0;
        Berth::exactly(point + up * height, toll + 4.0 * off)
    })
}

fn landings(area: Aabb, chart: &Chart, rig: &Rig) -> Vec<Berth> {
    let floor = area.max.y;
    let inset = if rig.crew == Crew::Tandem { 1.5 } else { 0.5 };
    let mut berths = Vec::new();
    for (x, toll) in across(area, inset) {
        let (low, standing) = (vec2(x, floor - 1.0), vec2(x, floor - ship::FEET + 0.1));
        if !rig.fits(chart, low) {
            continue;
        }
        let toll = toll + 60.0 * (SHIP_RADIUS - chart.elbow_room(low)).max(0.0);
        let mut add = |from: Vec2, toll, tail: &[Vec2]| {
            if chart.room_along(from, low) >= SHIP_RADIUS {
                berths.push(Berth {
                    spot: spot_near(from),
                    toll,
                    tail: [tail, &[standing]].concat(),
                });
            }
        };
        add(low, toll + 40.0, &[]);
        match (rig.load, rig.crew) {
            (None, _) => add(vec2(x, floor - 2.0), toll, &[]),
            (_, Crew::Tandem) => add(vec2(x, floor - 3.5), toll, &[]),
            (_, Crew::One(_)) => {
                for load in [x - BESIDE, x + BESIDE] {
                    let toll = toll + if area.contains(vec2(load, floor)) { 0.0 } else { 10.0 };
                    let tail = [vec2(load, floor - 2.3), vec2(x, floor - 1.6)];
                    add(vec2(load, floor - 3.5), toll, &tail);
                }
            }
        }
    }
    berths
}
