//! The ore at the bottom of pools.

use super::Loot;
use super::flow_field::over_depot;
use crate::geometry::{Vec2, vec2};
use crate::level::{Object, ObjectKind};
use crate::sim::Sim;

/// The least width and depth of a pool with a hoard, and its least distance from the depot, in tiles. A
/// nearer one is the cistern of a trap.
const MIN_POOL: [f64; 2] = [8.0, 3.0];
const HALL_RADIUS: f64 = 24.0;

/// Puts a hoard on the bed of each pool that is deep enough to have to be entered for it.
pub fn sink(sim: &mut Sim) {
    let level = sim.level().clone();
    let pools = level.draft().objects.iter().filter(|it| matches!(it.kind, ObjectKind::Pool(_)));
    for area in pools
        .map(Object::area)
        .filter(|area| area.size().x >= MIN_POOL[0] && area.size().y >= MIN_POOL[1])
    {
        let surface = vec2(area.centre().x, area.min.y);
        let bed = sim
            .obstacle(surface, surface + Vec2::y() * (area.size().y + 0.1))
            .map(|hit| hit.point - Vec2::y() * 0.7);
        let is_open = sim.sees(surface, surface - Vec2::y() * 4.0)
            && (surface - over_depot(sim)).norm() > HALL_RADIUS;
        bed.filter(|bed| is_open && bed.y > surface.y + 1.5)
            .into_iter()
            .for_each(|bed| sim.drop_goods(bed, Loot::Hoard.goods()));
    }
}
