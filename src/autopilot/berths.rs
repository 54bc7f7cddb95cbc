//! The places from which each kind of errand can be done.

use super::chart::{Chart, Spot, point_of, spot_near, spots_around};
use super::errand::{Crew, Errand};
use super::job::gunnery;
use super::rig::{Rig, SHIP_RADIUS};
use crate::geometry::{Aabb, Vec2, clockwise, vec2};
use crate::physics::Ground;
use crate::sim::Sim;
use crate::tuning::{blast, cargo, grapple, ship};

/// Tiles above a crate from which it is best hooked.
const HOOK_HEIGHT: f64 = 2.9;
/// Tiles. A crate is dropped no further than this.
const LONGEST_DROP: f64 = 40.0;
/// Tiles from a ship that lands to the load that it has set down.
const BESIDE: f64 = 1.6;
/// Tiles from which a shot is taken at the most.
const GUN_RANGE: f64 = 14.0;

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
        Errand::Hook { cargo, aside } => hookings(cargo, aside, sim, chart, rig),
        Errand::Shoot(point) => ranges(point, sim, chart, rig),
        Errand::Put(area) => {
            let over = |(x, toll): (f64, f64)| {
                let rest = vec2(x, area.max.y - cargo::SIZE / 2.0);
                let taken = chart.elbow_room(rest) < chart.room(rest).min(0.4);
                above(rest, 0.5, toll + if taken { 50.0 } else { 0.0 }, sim, chart, rig)
            };
            across(area, 0.5).flat_map(over).collect()
        }
        Errand::Drop(point) => above(point, 0.0, 0.0, sim, chart, rig).collect(),
        Errand::Throw(_) | Errand::Wait(_) | Errand::Revive => Vec::new(),
    };
    berths.retain(|berth: &Berth| rig.fits(chart, point_of(berth.spot)));
    berths
}

fn hookings(cargo: usize, aside: f64, sim: &Sim, chart: &Chart, rig: &Rig) -> Vec<Berth> {
    let rests = &chart.forecast.rests;
    let at = rests[cargo];
    let best = at - rig.down * HOOK_HEIGHT - clockwise(rig.down) * aside;
    let rivals = sim.crates_left().filter(|&other| other != cargo).map(|other| rests[other]);
    let rivals: Vec<_> =
        rivals.filter(|rival| (rival - at).norm() < 2.0 * grapple::REACH).collect();
    let is_aimed = |point: Vec2| {
        let sees = |to| sim.terrain.cast(point, to).is_none() && chart.room_along(point, to) > 0.05;
        let far = (point - at).norm();
        far < grapple::REACH - 0.1
            && rig.fits(chart, point)
            && sees(at)
            && !rivals.iter().any(|&rival| (rival - point).norm() < far + 0.05 && sees(rival))
    };
    let berth = |spot| {
        // A crate is easier to lift than to drag, so height matters less than being over it.
        let off = point_of(spot) - best;
        let toll = 6.0 * off.perp(&rig.down).abs() + 4.0 * off.dot(&rig.down).abs();
        Berth { spot, toll: toll + 30.0 * chart.forecast.danger(point_of(spot)), tail: Vec::new() }
    };
    spots_around(at, grapple::REACH).filter(|&spot| is_aimed(point_of(spot))).map(berth).collect()
}

/// The places to shoot from: with room to hop, out of a blast, and with little turning to do.
fn ranges(point: Vec2, sim: &Sim, chart: &Chart, rig: &Rig) -> Vec<Berth> {
    let targets = gunnery::targets(sim, point);
    let is_bomb = !targets.is_empty() && !sim.terrain.is_solid(targets[0]);
    let berth = |spot| {
        let (at, far) = (point_of(spot), (point_of(spot) - point).norm());
        if !rig.fits(chart, at) || is_bomb && far < blast::CRATE_RADIUS + 2.0 {
            return None;
        }
        let hidden =
            targets.iter().filter(|&&target| !gunnery::is_exposed(sim, at, target)).count();
        let cramp = 3.0 - chart.room(at + rig.down * 0.5);
        let steepness = 1.0 + (point - at).dot(&rig.down) / far.max(1.0);
        let toll = 15.0 * cramp + 5.0 * steepness + 3.0 * (far - 4.5).abs() + 10.0 * hidden as f64;
        (hidden < targets.len().max(1)).then_some(Berth { spot, toll, tail: Vec::new() })
    };
    spots_around(point, GUN_RANGE).filter_map(berth).collect()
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
fn above(
    point: Vec2,
    clear: f64,
    toll: f64,
    sim: &Sim,
    chart: &Chart,
    rig: &Rig,
) -> impl Iterator<Item = Berth> {
    // Where gravity runs along the floor, the ship still has to keep off it.
    let up = -vec2(rig.down.x, rig.down.y.max(0.4)).normalize();
    let roof = sim.terrain.cast(point, point + up * LONGEST_DROP);
    let (best, most) = (rig.hang() + clear, roof.map_or(1.0, |hit| hit.fraction) * LONGEST_DROP);
    let heights = (2..(most * 2.0) as i32).map(|half| f64::from(half) / 2.0);
    heights.take_while(move |height| chart.room(point + up * *height) > 0.1).map(move |height| {
        let off =
            (height - best).max((best - height) * 4.0) + (height - grapple::LONGEST).max(0.0) * 8.0;
        // Over a shaft the load has to come to rest in the open, before it is lowered in.
        let at = point + up * height;
        let [_, load] = rig.margins(chart, at);
        Berth::exactly(at, toll + 4.0 * off + 400.0 * (0.3 - load).clamp(0.0, 0.3))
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
