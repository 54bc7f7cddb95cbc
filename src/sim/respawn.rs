//! Where a new ship stands: on its pad or, if something has been left there, as near as is clear.

use std::collections::{BTreeSet, VecDeque};

use nalgebra::UnitComplex;

use super::proximity::swept_bounds;
use super::{Correction, Sim};
use crate::geometry::{Aabb, Convex, Vec2, vec2};
use crate::level::tuning::ship as tuning;
use crate::physics::Ground;
use crate::terrain::{Cell, Side, corner_of};

/// Tiles. A ship that is no deeper than this in anything is clear of it.
const SKIN: f64 = 0.02;
/// Tiles between the places that are tried.
const STEP: f64 = 0.25;
/// How many are tried from one pad: as many as fill a hall 16 tiles square.
const MOST_TRIED: usize = 4096;

/// The place for a ship whose pad is at `home`, unless there is no room near that or the start.
pub(super) fn place(sim: &mut Sim, home: Vec2) -> Option<Vec2> {
    let usual = beside_pad(sim, home);
    if fits(sim, usual) && is_vacant(sim, usual) {
        return Some(usual);
    }
    sim.correction = Some(Correction::Revival);
    let start = sim.level.draft().spawn_points(1);
    [home].into_iter().chain(start).find_map(|pad| search(sim, pad))
}

/// The first of nine places on and around the pad that is roughly clear, or else the pad.
fn beside_pad(sim: &Sim, home: Vec2) -> Vec2 {
    let is_clear = |&spot: &Vec2| {
        let mut corners =
            tuning::HULL.iter().chain(&tuning::LEGS).map(|corner| spot + corner * 0.99);
        sim.movers().all(|(_, body)| (sim.world[body].position() - spot).norm() >= tuning::WIDTH)
            && !sim.machinery.blocks(Aabb::around(spot, tuning::HEIGHT - tuning::FEET))
            && corners.all(|corner| sim.terrain.cast(home, corner).is_none())
    };
    let steps =
        [0.0, 1.0, 2.0].into_iter().flat_map(|up| [0.0, -1.0, 1.0].map(|aside| vec2(aside, -up)));
    steps.map(|step| home + step * tuning::SPACING).find(is_clear).unwrap_or(home)
}

/// The nearest clear place that a ship could fly to from `pad`, if no crate or ship were in its way.
fn search(sim: &Sim, pad: Vec2) -> Option<Vec2> {
    let place = |step: Cell| pad + corner_of(step) * STEP;
    let (mut seen, mut frontier) = (BTreeSet::from([[0, 0]]), VecDeque::from([([0, 0], false)]));
    while let Some((step, has_fitted)) = frontier.pop_front().filter(|_| seen.len() < MOST_TRIED) {
        let (at, fits) = (place(step), fits(sim, place(step)));
        if fits && is_vacant(sim, at) {
            return Some(at);
        }
        // A ship may have landed askew, or a rod be out over the pad: the way out of that is open.
        if fits || !has_fitted && !sim.terrain.is_solid(at) {
            let next = Side::ALL.map(|side| side.of(step)).into_iter();
            frontier.extend(next.filter(|&next| seen.insert(next)).map(|next| (next, fits)));
        }
    }
    None
}

fn parts(at: Vec2) -> [Convex; 2] {
    [&tuning::HULL[..], &tuning::LEGS]
        .map(|corners| Convex::from_clockwise(corners).placed(at, UnitComplex::identity()))
}

/// Whether a ship `at` a place is clear of rock, gates and rods.
fn fits(sim: &Sim, at: Vec2) -> bool {
    let (parts, area) = (parts(at), Aabb::around(at, tuning::HEIGHT));
    let mut is_clear = !sim.terrain.is_solid(at);
    let mut meet =
        |corners: &[Vec2]| is_clear &= parts.iter().all(|it| it.overlap(corners) <= SKIN);
    sim.terrain.faces(area, |face| meet(&face.ends()));
    sim.machinery.barriers_near(area, |barrier| {
        barrier.solids().for_each(|solid| meet(&solid.corners()));
    });
    is_clear
}

/// Whether it is clear of crates and other ships.
fn is_vacant(sim: &Sim, at: Vec2) -> bool {
    let (own, area) = (parts(at), Aabb::around(at, tuning::HEIGHT));
    let near =
        sim.movers().map(|(_, id)| &sim.world[id]).filter(|it| swept_bounds(it).overlaps(&area));
    let mut others = near.flat_map(|body| body.parts());
    others.all(|other| own.iter().all(|part| part.overlap(other.corners()) <= SKIN))
}
