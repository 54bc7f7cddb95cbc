//! Switches: plates in the floor, which are on while a ship or a crate rests on them.

use crate::determinism::digest::digest;
use crate::geometry::Aabb;
use crate::level::Link;
use crate::physics::Body;
use crate::sim::{Event, Sim};

/// Tiles. A body presses a plate when it is this near the floor and overlaps it by this much.
const TOUCH: f64 = 0.08;
/// Tiles a second. A faster body does not press the plate.
const REST_SPEED: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Switch {
    /// The air tiles above the plate.
    pub area: Aabb,
    pub link: Link,
    pub is_on: bool,
    is_pressed: bool,
}

// The excluded fields are fixed by the level.
digest!(struct Switch { is_on, is_pressed } except { area, link });

impl Switch {
    pub(super) fn new(area: Aabb, link: Link) -> Self {
        Self { area, link, is_on: false, is_pressed: false }
    }

    pub(super) fn feel(&mut self, body: &Body) {
        let (plate, body_bounds) = (self.area, body.bounds());
        let overlap = plate.max.x.min(body_bounds.max.x) - plate.min.x.max(body_bounds.min.x);
        self.is_pressed |= overlap > TOUCH
            && (plate.max.y - body_bounds.max.y).abs() < TOUCH
            && body.velocity().norm() < REST_SPEED;
    }
}

pub(super) fn signal(sim: &mut Sim) {
    let signals = &mut sim.machinery.signals.0;
    signals.iter_mut().for_each(|signal| signal.switch = false);
    for switch in &mut sim.machinery.switches {
        let on = std::mem::take(&mut switch.is_pressed);
        if std::mem::replace(&mut switch.is_on, on) != on {
            sim.events.push(Event::Switched { at: switch.area.centre(), on });
        }
        signals[switch.link.0].switch |= on;
    }
}
