//! Where a ship respawns: on its pad or, if that is blocked, at the nearest clear position.

use std::collections::{BTreeSet, VecDeque};

use nalgebra::UnitComplex;

use super::proximity::swept_bounds;
use super::{Correction, Sim};
use crate::geometry::{Aabb, Convex, Vec2, vec2};
use crate::level::tuning::ship as tuning;
use crate::physics::Ground;
use crate::terrain::{Cell, Side, corner_of};

/// Tiles. A ship that overlaps something by no more than this counts as clear of it.
const SKIN: f64 = 0.02;
/// Tiles between candidate positions.
const STEP: f64 = 0.25;
/// The most candidates tried from one pad: enough to fill a room 16 tiles square.
const MAX_TRIED: usize = 4096;

/// The respawn position for the pad at `home`, or `None` if neither it nor the start has room.
pub(super) fn place(sim: &mut Sim, home: Vec2) -> Option<Vec2> {
    let preferred = beside_pad(sim, home);
    if fits(sim, preferred) && is_vacant(sim, preferred) {
        return Some(preferred);
    }
    sim.correction = Some(Correction::Revival);
    let start = sim.level.draft().spawn_points(1);
    [home].into_iter().chain(start).find_map(|pad| search(sim, pad))
}

/// The first of nine positions on and around the pad that is roughly clear, or else the pad.
fn beside_pad(sim: &Sim, home: Vec2) -> Vec2 {
    let spec = sim.ship_spec();
    let is_clear = |&spot: &Vec2| {
        let mut corners = spec.hull.iter().chain(&spec.legs).map(|corner| spot + corner * 0.99);
        sim.movers().all(|(_, body)| (sim.world[body].position() - spot).norm() >= spec.width)
            && !sim.machinery.blocks(Aabb::around(spot, tuning::HEIGHT - tuning::FEET))
            && corners.all(|corner| sim.terrain.cast(home, corner).is_none())
    };
    let steps =
        [0.0, 1.0, 2.0].into_iter().flat_map(|up| [0.0, -1.0, 1.0].map(|aside| vec2(aside, -up)));
    steps.map(|step| home + step * spec.spacing).find(is_clear).unwrap_or(home)
}

/// The nearest clear position that a ship could fly to from `pad`, through crates and ships.
fn search(sim: &Sim, pad: Vec2) -> Option<Vec2> {
    let place = |step: Cell| pad + corner_of(step) * STEP;
    let (mut seen, mut frontier) = (BTreeSet::from([[0, 0]]), VecDeque::from([([0, 0], false)]));
    while let Some((step, has_fitted)) = frontier.pop_front().filter(|_| seen.len() < MAX_TRIED) {
        let (at, fits) = (place(step), fits(sim, place(step)));
        if fits && is_vacant(sim, at) {
            return Some(at);
        }
        // The search may start blocked: the ship landed askew, or a rod is out over the pad.
        if fits || !has_fitted && !sim.terrain.is_solid(at) {
            let next = Side::ALL.map(|side| side.of(step)).into_iter();
            frontier.extend(next.filter(|&next| seen.insert(next)).map(|next| (next, fits)));
        }
    }
    None
}

fn parts(sim: &Sim, at: Vec2) -> [Convex; 2] {
    sim.ship_spec().parts().map(|part| part.placed(at, UnitComplex::identity()))
}

/// Whether a ship at this position is clear of rock, gates and rods.
fn fits(sim: &Sim, at: Vec2) -> bool {
    let (parts, area) = (parts(sim, at), Aabb::around(at, tuning::HEIGHT));
    let mut is_clear = !sim.terrain.is_solid(at);
    let mut check_overlap =
        |corners: &[Vec2]| is_clear &= parts.iter().all(|it| it.overlap(corners) <= SKIN);
    sim.terrain.faces(area, |face| check_overlap(&face.ends()));
    sim.machinery.barriers_near(area, |barrier| {
        barrier.solids().for_each(|solid| check_overlap(&solid.corners()));
    });
    is_clear
}

/// Whether a ship at this position is clear of bodies and other ships.
fn is_vacant(sim: &Sim, at: Vec2) -> bool {
    let (own, area) = (parts(sim, at), Aabb::around(at, tuning::HEIGHT));
    let mut near =
        sim.movers().map(|(_, id)| &sim.world[id]).filter(|it| swept_bounds(it).overlaps(&area));
    near.all(|body| own.iter().all(|part| body.overlap(part) <= SKIN))
}
