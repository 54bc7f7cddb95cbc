//! A patrol's route: a closed Catmull–Rom spline through the centres of its tiles.
//!
//! Each leg takes a share of the lap in proportion to its length. Through only two tiles the
//! tangents vanish, and the patrol eases to a stop at each end.

use super::Drone;
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};
use crate::terrain::{Cell, centre_of, corner_of};

#[derive(Debug)]
pub struct PatrolPath {
    /// The first stop is repeated as the last.
    stops: Vec<Stop>,
    /// Seconds.
    lap: f64,
    phase: f64,
}

#[derive(Clone, Copy, Debug)]
struct Stop {
    position: Vec2,
    /// Tiles from the first stop, in straight lines.
    along: f64,
    tangent: Vec2,
}

digest!(struct PatrolPath { stops, lap, phase });
digest!(struct Stop { position, along, tangent });

impl PatrolPath {
    pub fn new(at: Cell, drone: &Drone) -> Self {
        let home = centre_of(at);
        let mut points = vec![home];
        points.extend(drone.path.iter().map(|&cell| home + corner_of(cell)).chain([home]));
        points.dedup();
        let (legs, mut along) = (points.len() - 1, 0.0);
        let stop = |index: usize| {
            let position = points[index];
            let [before, after] =
                [index + legs.max(1) - 1, index + 1].map(|i| points[i % legs.max(1)]);
            let [behind, ahead] = [position - before, after - position].map(|leg| leg.norm());
            let tangent = (after - before) / (behind + ahead).max(1.0);
            let stop = Stop { position, along, tangent };
            along += ahead;
            stop
        };
        Self { stops: (0..=legs).map(stop).collect(), lap: drone.lap, phase: drone.phase }
    }

    /// Where the patrol is, `seconds` into the level.
    pub fn at(&self, seconds: f64) -> Vec2 {
        let laps = (seconds + self.phase) / self.lap;
        self.point((laps - f64::from(laps as u32)) * self.length())
    }

    /// Points along the whole path, about `spacing` tiles apart.
    pub fn trace(&self, spacing: f64) -> impl Iterator<Item = Vec2> {
        const MAX_POINTS: f64 = 1000.0;
        let count = (self.length() / spacing).ceil().clamp(1.0, MAX_POINTS);
        (0..count as u32).map(move |index| self.point(self.length() * f64::from(index) / count))
    }

    /// A box that holds the whole path.
    pub fn bounds(&self) -> Aabb {
        let stops = self.stops.iter().map(|stop| stop.position);
        let bounds = stops.fold(Aabb::around(self.stops[0].position, 0.0), Aabb::including);
        // No leg bows out by more than a quarter of its length.
        bounds.grown(bounds.size().norm() / 4.0)
    }

    fn length(&self) -> f64 {
        self.stops[self.stops.len() - 1].along
    }

    fn point(&self, along: f64) -> Vec2 {
        let next = self.stops.partition_point(|stop| stop.along <= along).max(1);
        let (from, Some(to)) = (self.stops[next - 1], self.stops.get(next)) else {
            return self.stops[0].position;
        };
        let length = to.along - from.along;
        let t = (along - from.along) / length;
        let bulge = (from.tangent * (1.0 - t) - to.tangent * t) * (length * t * (1.0 - t));
        from.position.lerp(&to.position, t * t * (3.0 - 2.0 * t)) + bulge
    }
}
