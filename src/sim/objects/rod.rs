//! A rod: a barrier of one leaf.

use super::barrier::{Leaf, Trigger};
use super::{Barrier, Wiring};
use crate::geometry::Aabb;
use crate::level::Rod;

pub(super) fn barrier(area: Aabb, rod: &Rod, wiring: Wiring) -> Barrier {
    let leaves = [Some(Leaf::new(area, rod.toward, 1.0)), None];
    Barrier::new(area, Trigger::Rod(rod.cycle, wiring), rod.speed, leaves)
}
