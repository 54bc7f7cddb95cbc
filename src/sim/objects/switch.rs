//! Switches: plates in the floor, which are on while a ship or a crate rests on them.

use crate::determinism::digest::digest;
use crate::geometry::Aabb;
use crate::level::Link;
use crate::physics::Body;
use crate::sim::proximity::bounds;
use crate::sim::{Event, Sim};

/// Tiles. A body bears on a plate when it is this near the floor, and overlaps it by this much.
const TOUCH: f64 = 0.08;
/// Tiles a second. Anything faster is only passing.
const REST_SPEED: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Switch {
    /// The air above it.
    pub area: Aabb,
    pub link: Link,
    pub is_on: bool,
    is_laden: bool,
}

// The level fixes what is left out.
digest!(struct Switch { is_on, is_laden } except { area, link });

impl Switch {
    pub(super) fn new(area: Aabb, link: Link) -> Self {
        Self { area, link, is_on: false, is_laden: false }
    }

    pub(super) fn feel(&mut self, body: &Body) {
        let (own, body_at) = (self.area, bounds(body));
        let overlap = own.max.x.min(body_at.max.x) - own.min.x.max(body_at.min.x);
        self.is_laden |= overlap > TOUCH
            && (own.max.y - body_at.max.y).abs() < TOUCH
            && body.velocity().norm() < REST_SPEED;
    }
}

pub(super) fn signal(sim: &mut Sim) {
    let signals = &mut sim.machinery.signals.0;
    signals.iter_mut().for_each(|signal| signal.switch = false);
    for switch in &mut sim.machinery.switches {
        let on = std::mem::take(&mut switch.is_laden);
        if std::mem::replace(&mut switch.is_on, on) != on {
            sim.events.push(Event::Switched { at: switch.area.centre(), on });
        }
        signals[switch.link.0].switch |= on;
    }
}
