//! The places from which each kind of errand can be done.

use super::clearance::ClearanceMap;
use super::errand::{Crew, Errand};
use super::lattice::{Spot, point_of, spot_near, spots_around};
use super::load::Load;
use super::manoeuvre::gunnery;
use super::vehicle::Vehicle;
use crate::geometry::{Aabb, Vec2, clockwise, vec2};
use crate::level::tuning::{blast, cargo, grapple, ship};
use crate::physics::Ground;
use crate::sim::Sim;

/// The best height above a crate to hook it from, in tiles, for the shortest cable.
const HOOK_HEIGHT: f64 = 2.9;
/// Tiles. A crate is dropped no further than this.
const LONGEST_DROP: f64 = 40.0;
/// Tiles between a landing ship and the load that it has set down.
const LOAD_GAP: f64 = 1.6;
/// The longest range to shoot from, in tiles.
const GUN_RANGE: f64 = 14.0;

/// A candidate end point for a route.
#[derive(Clone, Debug)]
pub struct Destination {
    pub spot: Spot,
    /// How much worse this destination is than an ideal one, in tiles of detour.
    pub cost: f64,
    /// The exact points that are flown after the spot.
    pub tail: Vec<Vec2>,
}

impl Destination {
    fn exactly(point: Vec2, cost: f64) -> Self {
        Self { spot: spot_near(point), cost, tail: vec![point] }
    }
}

pub fn of(
    errand: Errand,
    sim: &Sim,
    clearance: &ClearanceMap,
    vehicle: &Vehicle,
) -> Vec<Destination> {
    let mut destinations = match errand {
        Errand::Fly(point) => near(point, 1.0).collect(),
        Errand::Swing(area) => near(area.centre(), 2.0).collect(),
        Errand::Hover(point, _) => spots_around(point, 1.0)
            .map(|spot| Destination {
                spot,
                ..Destination::exactly(point, 20.0 * (point_of(spot) - point).norm())
            })
            .collect(),
        Errand::Land(area) | Errand::Collect { site: area, .. } => {
            landing_positions(area, clearance, vehicle)
        }
        Errand::Hook { load, aside } => hook_positions(load, aside, sim, clearance, vehicle),
        Errand::Shoot(point) => firing_positions(point, sim, clearance, vehicle),
        Errand::Put(area) => {
            let over = |(x, cost): (f64, f64)| {
                let rest = vec2(x, area.max.y - cargo::SIZE / 2.0);
                let taken = clearance.room_among_bodies(rest) < clearance.room(rest).min(0.4);
                above(
                    rest,
                    vehicle.load_depth() + 0.02,
                    cost + if taken { 50.0 } else { 0.0 },
                    sim,
                    clearance,
                    vehicle,
                )
            };
            across(area, 0.5).flat_map(over).collect()
        }
        Errand::Drop(point) => above(point, 0.0, 0.0, sim, clearance, vehicle).collect(),
        Errand::Throw(_)
        | Errand::Strike(_)
        | Errand::Pull(_)
        | Errand::Wait(_)
        | Errand::Revive => Vec::new(),
    };
    destinations
        .retain(|destination: &Destination| vehicle.fits(clearance, point_of(destination.spot)));
    destinations
}

fn hook_positions(
    load: Load,
    aside: f64,
    sim: &Sim,
    clearance: &ClearanceMap,
    vehicle: &Vehicle,
) -> Vec<Destination> {
    let rests = &clearance.forecast.rests;
    let at = rests[load.body].point(sim.hooks_of(load.body)[load.hook]);
    let height = HOOK_HEIGHT.max(vehicle.cable - 0.5) * if load.rises(sim) { -1.0 } else { 1.0 };
    let best = at - vehicle.down * height - clockwise(vehicle.down) * aside;
    // Where a pilot cannot choose, the hook takes the nearest.
    let has_choice = sim.level().draft().format.rules().hook_choice;
    let others = sim
        .crates_left()
        .filter(|&other| other != load.body && !has_choice)
        .map(|other| rests[other].position);
    let others: Vec<_> =
        others.filter(|other| (other - at).norm() < 2.0 * grapple::REACH).collect();
    let is_aimed = |point: Vec2| {
        let sees =
            |to| sim.terrain().cast(point, to).is_none() && clearance.room_along(point, to) > 0.05;
        let distance = (point - at).norm();
        distance < grapple::REACH - 0.1
            && vehicle.fits(clearance, point)
            && sees(at)
            && !others.iter().any(|&other| (other - point).norm() < distance + 0.05 && sees(other))
    };
    let destination = |spot| {
        // A crate is easier to lift than to drag, so vertical error costs less than sideways error.
        let off = point_of(spot) - best;
        let cost = 6.0 * off.perp(&vehicle.down).abs() + 4.0 * off.dot(&vehicle.down).abs();
        Destination {
            spot,
            cost: cost + 30.0 * clearance.forecast.danger(point_of(spot)),
            tail: Vec::new(),
        }
    };
    spots_around(at, grapple::REACH)
        .filter(|&spot| is_aimed(point_of(spot)))
        .map(destination)
        .collect()
}

/// Firing positions: with room to hop, outside any blast, and needing little turning.
fn firing_positions(
    point: Vec2,
    sim: &Sim,
    clearance: &ClearanceMap,
    vehicle: &Vehicle,
) -> Vec<Destination> {
    let targets = gunnery::targets(sim, point);
    let is_bomb = !targets.is_empty() && !sim.terrain().is_solid(targets[0]);
    let destination = |spot| {
        let (at, distance) = (point_of(spot), (point_of(spot) - point).norm());
        if !vehicle.fits(clearance, at) || is_bomb && distance < blast::CRATE_RADIUS + 2.0 {
            return None;
        }
        let hidden =
            targets.iter().filter(|&&target| !gunnery::is_exposed(sim, at, target)).count();
        let tightness = 3.0 - clearance.room(at + vehicle.down * 0.5);
        let steepness = 1.0 + (point - at).dot(&vehicle.down) / distance.max(1.0);
        let cost = 15.0 * tightness
            + 5.0 * steepness
            + 3.0 * (distance - 4.5).abs()
            + 10.0 * hidden as f64;
        (hidden < targets.len().max(1)).then_some(Destination { spot, cost, tail: Vec::new() })
    };
    spots_around(point, GUN_RANGE).filter_map(destination).collect()
}

fn near(point: Vec2, radius: f64) -> impl Iterator<Item = Destination> {
    let destination = move |spot| Destination {
        spot,
        cost: 20.0 * (point_of(spot) - point).norm(),
        tail: Vec::new(),
    };
    spots_around(point, radius).map(destination)
}

/// The x positions along an area, `inset` from its ends, each with a cost for being near an end.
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
    cost: f64,
    sim: &Sim,
    clearance: &ClearanceMap,
    vehicle: &Vehicle,
) -> impl Iterator<Item = Destination> {
    // Even where gravity runs along the floor, the ship has to stay above the floor.
    let up = -vec2(vehicle.down.x, vehicle.down.y.max(0.4)).normalize();
    let roof = sim.terrain().cast(point, point + up * LONGEST_DROP);
    let (best, max_height) =
        (vehicle.hang(vehicle.cable) + clear, roof.map_or(1.0, |hit| hit.fraction) * LONGEST_DROP);
    let lowest = vehicle.hang(vehicle.short_cable) + clear;
    let heights = (2..(max_height * 2.0) as i32).map(|half| f64::from(half) / 2.0);
    heights.take_while(move |height| clearance.room(point + up * *height) > 0.1).map(
        move |height| {
            let off = (height - best)
                .max((best - height) * if height > lowest { 1.0 } else { 4.0 })
                + (height - grapple::LONGEST).max(0.0) * 8.0;
            // Over a shaft the load has to come to rest in the open, before it is lowered in.
            let at = point + up * height;
            let [_, load] = vehicle.margins(clearance, at);
            Destination::exactly(at, cost + 4.0 * off + 400.0 * (0.3 - load).clamp(0.0, 0.3))
        },
    )
}

fn landing_positions(area: Aabb, clearance: &ClearanceMap, vehicle: &Vehicle) -> Vec<Destination> {
    let floor = area.max.y;
    let inset = if vehicle.crew == Crew::Tandem { 1.5 } else { 0.5 };
    let mut destinations = Vec::new();
    for (x, cost) in across(area, inset) {
        let (low, standing) = (vec2(x, floor - 1.0), vec2(x, floor - ship::FEET + 0.1));
        if !vehicle.fits(clearance, low) {
            continue;
        }
        let cost =
            cost + 60.0 * (vehicle.ship_radius() - clearance.room_among_bodies(low)).max(0.0);
        let mut add = |from: Vec2, cost, tail: &[Vec2]| {
            if clearance.room_along(from, low) >= vehicle.ship_radius() {
                destinations.push(Destination {
                    spot: spot_near(from),
                    cost,
                    tail: [tail, &[standing]].concat(),
                });
            }
        };
        add(low, cost + 40.0, &[]);
        match (vehicle.load.filter(|_| !vehicle.rises), vehicle.crew) {
            (None, _) => add(vec2(x, floor - 2.0), cost, &[]),
            (_, Crew::Tandem) => add(vec2(x, floor - 3.5), cost, &[]),
            (_, Crew::One(_)) => {
                for load in [x - LOAD_GAP, x + LOAD_GAP] {
                    let cost = cost + if area.contains(vec2(load, floor)) { 0.0 } else { 10.0 };
                    let tail = [vec2(load, floor - 2.3), vec2(x, floor - 1.6)];
                    add(vec2(load, floor - 3.5), cost, &tail);
                }
            }
        }
    }
    destinations
}
