//! A sluice: a barrier of one leaf. `barrier.rs` has how it moves and jams.

use super::Barrier;
use super::barrier::{Leaf, Trigger};
use crate::geometry::Aabb;
use crate::level::Link;
use crate::level::objects::Sluice;

pub(super) fn barrier(area: Aabb, sluice: &Sluice, link: Link) -> Barrier {
    let leaves = [Some(Leaf::new(area, sluice.toward, 1.0)), None];
    Barrier::new(area, Trigger::Sluice(link, sluice.runs), sluice.speed, leaves)
}
