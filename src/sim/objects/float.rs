//! Float switches, which are on while liquid covers them.

use crate::determinism::digest::digest;
use crate::geometry::Vec2;
use crate::level::Link;
use crate::level::tuning::liquid as tuning;
use crate::sim::{Event, Sim};

#[derive(Clone, Copy, Debug)]
pub struct Float {
    pub position: Vec2,
    pub link: Link,
    pub is_on: bool,
}

// The excluded fields are fixed by the level.
digest!(struct Float { is_on } except { position, link });

pub(super) fn signal(sim: &mut Sim) {
    for float in &mut sim.machinery.floats {
        let fill: f64 = sim.liquids.sample(float.position).fill.iter().sum();
        let on = fill > tuning::FLOAT[usize::from(float.is_on)];
        if std::mem::replace(&mut float.is_on, on) != on {
            sim.events.push(Event::Switched { at: float.position, on });
        }
        sim.machinery.signals.0[float.link.0].switch |= on;
    }
}
