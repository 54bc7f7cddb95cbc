//! The still world that bodies collide with, seen as the faces on its outline.

use crate::geometry::{Aabb, Vec2, clockwise};

/// A straight stretch of the ground's outline. Going from start to end, the solid is on the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub(crate) ends: [Vec2; 2],
    /// A unit vector out of the solid.
    pub(crate) normal: Vec2,
    pub(crate) friction: f64,
    /// At each end that is an outward corner, the normal of the face beyond it. A body can catch
    /// only on such a corner, never on a seam or in a hollow.
    pub(crate) beyond: [Option<Vec2>; 2],
}

impl Face {
    /// The face from `ends[0]` to `ends[1]` of an outline that comes from `before` and goes on to
    /// `after`.
    pub fn new(before: Vec2, ends: [Vec2; 2], after: Vec2, friction: f64) -> Self {
        let [entry, along, exit] =
            [ends[0] - before, ends[1] - ends[0], after - ends[1]].map(|side| side.normalize());
        let normal = |side| -clockwise(side);
        let beyond = [
            (entry.perp(&along) > 0.0).then(|| normal(entry)),
            (along.perp(&exit) > 0.0).then(|| normal(exit)),
        ];
        Self { ends, normal: normal(along), friction, beyond }
    }

    /// The start and the end.
    pub fn ends(&self) -> [Vec2; 2] {
        self.ends
    }

    /// How far `point` is in front of the face's line.
    #[inline]
    pub(super) fn height(&self, point: Vec2) -> f64 {
        self.normal.dot(&(point - self.ends[0]))
    }

    /// How far `point` is from the nearest point of the face.
    pub(super) fn distance(&self, point: Vec2) -> f64 {
        let along = clockwise(self.normal);
        let length = along.dot(&(self.ends[1] - self.ends[0]));
        let nearest = self.ends[0] + along * along.dot(&(point - self.ends[0])).clamp(0.0, length);
        (point - nearest).norm()
    }
}

/// Where a ray meets the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How far along the ray, from 0 to 1.
    pub fraction: f64,
    /// The point on the outline.
    pub point: Vec2,
    /// A unit vector out of the solid.
    pub normal: Vec2,
}

/// Solid matter that does not move. [`Terrain`](crate::terrain::Terrain) is one.
pub trait Ground {
    /// Visits each face that touches `area` once, in an order that depends only on the ground. It
    /// may visit others too.
    fn faces(&self, area: Aabb, visit: impl FnMut(Face));

    /// Whether `point` is inside the solid.
    fn is_solid(&self, point: Vec2) -> bool;

    /// A number that grows with each change to the ground.
    fn revision(&self) -> u64 {
        0
    }

    /// Whether anything in `area` may have changed since `revision`.
    fn changed_since(&self, revision: u64, area: Aabb) -> bool {
        let _ = area;
        self.revision() != revision
    }

    /// Where the ray from `from` to `to` first enters the solid.
    fn cast(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        /// Tiles. Faces are this much longer to a ray, so that none slips between two of them.
        const LAP: f64 = 1e-9;

        let mut first: Option<Hit> = None;
        self.faces(Aabb::spanning(from, to).grown(LAP), |face| {
            let (start, end) = (face.height(from), face.height(to));
            if start < 0.0 || end >= 0.0 {
                return;
            }
            let fraction = start / (start - end);
            let point = from + (to - from) * fraction;
            if face.distance(point) <= LAP && first.is_none_or(|hit| fraction < hit.fraction) {
                first = Some(Hit { fraction, point, normal: face.normal });
            }
        });
        first
    }
}
