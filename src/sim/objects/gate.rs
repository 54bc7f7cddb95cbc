//! A gate: a barrier of two leaves that meet in the middle. `barrier.rs` has how it moves and jams.

use super::Barrier;
use super::barrier::{Leaf, Trigger};
use crate::geometry::Aabb;
use crate::level::{Direction, Gate, Link, Opens};

pub(super) fn barrier(area: Aabb, gate: &Gate, link: Option<Link>) -> Barrier {
    let trigger = match (gate.opens, link) {
        (Opens::Near, _) => Trigger::Sensor { range: gate.range, toward: None },
        (Opens::OneWay, _) => Trigger::Sensor { range: gate.range, toward: Some(gate.toward) },
        (Opens::Key, Some(link)) => Trigger::Key(link),
        (Opens::Switch, Some(link)) => Trigger::Switch(link),
        _ => Trigger::Timer(gate.cycle),
    };
    let ways = if gate.is_upright() {
        [Direction::Down, Direction::Up]
    } else {
        [Direction::Right, Direction::Left]
    };
    Barrier::new(area, trigger, gate.speed, ways.map(|way| Some(Leaf::new(area, way, 0.5))))
}
