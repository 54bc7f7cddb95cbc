//! Platforms: driven decks that go from stop to stop and back.

use crate::determinism::digest::digest;
use crate::geometry::Vec2;
use crate::level::assembly::Platform;
use crate::level::tuning::mechanism::{PLATFORM_ACCELERATION, PLATFORM_WAIT};
use crate::physics::TICK;
use crate::sim::Sim;

/// How far a platform has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Journey {
    /// The legs that it has finished, counted out and back.
    legs: usize,
    /// Tiles a second.
    pub speed: f64,
    /// Seconds that it has stood at its stop.
    waited: f64,
}

digest!(struct Journey { legs, speed, waited });

pub(super) fn drive(sim: &mut Sim) {
    for index in 0..sim.journeys.len() {
        let platform = &sim.assembly.platforms[index];
        let Some(id) = sim.bodies[sim.body_index(platform.part)].presence.body() else { continue };
        let (body, journey) = (&mut sim.world[id], &mut sim.journeys[index]);
        let left = stop(platform, journey.legs + 1) - body.position();
        let top_speed =
            if sim.machinery.signals.powers(platform.wiring) { platform.speed } else { 0.0 };
        let braking_speed = (2.0 * PLATFORM_ACCELERATION * left.norm()).sqrt();
        let change = PLATFORM_ACCELERATION * TICK;
        let speed = if body.is_jammed() { 0.0 } else { journey.speed };
        journey.speed = top_speed.clamp(speed - change, speed + change).min(braking_speed);
        if left.norm() > 1e-6 {
            body.drive_to(body.position() + left.cap_magnitude(journey.speed * TICK), 0.0);
        } else if journey.waited < PLATFORM_WAIT {
            (journey.waited, journey.speed) = (journey.waited + TICK, 0.0);
        } else {
            *journey = Journey {
                legs: (journey.legs + 1) % (2 * platform.stops.len() - 2),
                ..Journey::default()
            };
        }
    }
}

/// Where a platform is after this many legs.
fn stop(Platform { stops, .. }: &Platform, legs: usize) -> Vec2 {
    let last = stops.len() - 1;
    stops[last - (legs % (2 * last)).abs_diff(last)]
}
