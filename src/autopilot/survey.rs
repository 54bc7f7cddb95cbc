//! What a ship can reach, by which a trick is judged.

use std::collections::VecDeque;

use super::clearance::ClearanceMap;
use super::lattice::{Lattice, point_of, spots_around};
use super::vehicle::ship_radius;
use crate::geometry::Vec2;
use crate::level::tuning::grapple;
use crate::physics::Ground;
use crate::sim::{BodyView, Sim};
use crate::terrain::cells_around;

/// The most spots that are flooded: 100,000 tiles of open air.
const MAX_SPOTS: usize = 400_000;
/// Spots. Less of a gain in room is only a thing that has shifted.
const MIN_GAIN: usize = 40;
/// Tiles that a jointed part or a load out of reach must move, and that all the liquid must move on average.
const MIN_MOVE: f64 = 1.2;
const MIN_FLOW: f64 = 0.3;

pub struct Survey {
    open: Lattice<bool>,
    spots: usize,
    /// For each body that is loose, or that is still and could be of use.
    bodies: Vec<Option<Sighting>>,
    liquid: Vec2,
    lasting: Vec<i32>,
    delivered: u32,
}

#[derive(Clone, Copy)]
struct Sighting {
    at: Vec2,
    /// Whether it lies loose and still, where a hook can take it.
    is_at_hand: bool,
}

impl Survey {
    pub fn of(sim: &Sim, clearance: &ClearanceMap) -> Self {
        let (mut open, mut spots, radius) =
            (clearance.lattice::<bool>(), 0, ship_radius(sim.level().draft().ship()));
        let near = |at: Vec2| {
            spots_around(at, 1.0).filter(move |&it| sim.terrain().cast(at, point_of(it)).is_none())
        };
        let mut pending: VecDeque<_> =
            sim.ships().flat_map(|ship| near(ship.pose.position)).collect();
        while let Some(spot @ [x, y]) = pending.pop_front().filter(|_| spots < MAX_SPOTS) {
            if !open.get(spot) && clearance.room(point_of(spot)) >= radius {
                open.set(spot, true);
                spots += 1;
                pending.extend(cells_around([x, y], 1).filter(|&it| !open.get(it)));
            }
        }
        let liquid = sim.liquid_centre();
        let mut survey = Self {
            open,
            spots,
            bodies: Vec::new(),
            liquid,
            lasting: sim.lasting_changes(),
            delivered: sim.tally().delivered,
        };
        let sighting = |body: BodyView| {
            let at = body.present()?.position;
            let has_hook = !sim.hooks_of(body.index).is_empty();
            let is_loose =
                has_hook && !sim.is_jointed(body.index) && !clearance.control.is_cancelled();
            let is_still = sim.crate_is_still(body.index);
            let is_at_hand = is_loose && is_still && survey.can_hook(sim, at);
            (is_loose || is_still && (has_hook || body.is_cargo))
                .then_some(Sighting { at, is_at_hand })
        };
        survey.bodies = sim.bodies().map(sighting).collect();
        survey
    }

    pub fn reaches(&self, point: Vec2) -> bool {
        spots_around(point, 0.5).any(|spot| self.open.get(spot))
    }

    pub fn can_hook(&self, sim: &Sim, at: Vec2) -> bool {
        let sees = |from: Vec2| (from - at).norm() < grapple::REACH - 0.1 && sim.sees(from, at);
        spots_around(at, grapple::REACH).any(|spot| self.open.get(spot) && sees(point_of(spot)))
    }

    /// Whether anything that could help has changed since `before`. To move a loose thing that was in
    /// reach anyway is no such change.
    pub fn improves_on(&self, before: &Self) -> bool {
        let has_moved = |(now, then): (&Option<Sighting>, &Option<Sighting>)| {
            now.zip(*then).is_some_and(|(now, then)| {
                !then.is_at_hand && (now.is_at_hand || (now.at - then.at).norm() > MIN_MOVE)
            })
        };
        self.spots > before.spots + MIN_GAIN
            || self.delivered > before.delivered
            || self.lasting != before.lasting
            || (self.liquid - before.liquid).norm() > MIN_FLOW
            || self.bodies.iter().zip(&before.bodies).any(has_moved)
    }
}
