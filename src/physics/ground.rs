//! The static geometry that bodies collide with, as the faces of its outline.

use crate::geometry::{Aabb, Vec2, clockwise};

/// A segment of the ground's outline. From start to end, the solid is on the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub(crate) ends: [Vec2; 2],
    /// A unit vector out of the solid.
    pub(crate) normal: Vec2,
    pub(crate) friction: f64,
    pub(crate) junctions: [Junction; 2],
}

/// How the outline continues from an end of a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Junction {
    pub turn: Turn,
    /// Whether two solids touch here at a point, with a separate region of air behind it.
    pub pinched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    /// A convex corner, and the normal of the face beyond it. A body can catch on nothing else.
    Corner(Vec2),
    Straight,
    /// A concave corner, past which the face's line continues inside the solid.
    Hollow,
    /// A concave corner at a pinch, past which the face's line continues through air.
    Slit,
}

impl Face {
    /// The face from `ends[0]` to `ends[1]` of an outline that comes from `before` and goes on to
    /// `after`.
    pub fn new(before: Vec2, ends: [Vec2; 2], after: Vec2, friction: f64) -> Self {
        let [entry, along, exit] =
            [ends[0] - before, ends[1] - ends[0], after - ends[1]].map(|side| side.normalize());
        let normal = |side| -clockwise(side);
        let junction = |neighbour: Vec2, bend: f64| {
            let turn = match bend {
                0.0 => Turn::Straight,
                ..0.0 => Turn::Hollow,
                _ => Turn::Corner(normal(neighbour)),
            };
            Junction { turn, pinched: false }
        };
        let junctions = [junction(entry, entry.perp(&along)), junction(exit, along.perp(&exit))];
        Self { ends, normal: normal(along), friction, junctions }
    }

    /// The start and the end.
    pub fn ends(&self) -> [Vec2; 2] {
        self.ends
    }

    /// The ends, extended into the solid at concave corners. A body that slides into such a corner
    /// may be over no part of the face until it touches it.
    #[inline]
    pub(crate) fn lengthened(&self) -> [Vec2; 2] {
        /// Tiles. Less than the thinnest solid that tiles can put there.
        const REACH: f64 = 0.5;

        let past = |end: usize| if self.junctions[end].turn == Turn::Hollow { REACH } else { 0.0 };
        let along = clockwise(self.normal);
        [self.ends[0] - along * past(0), self.ends[1] + along * past(1)]
    }

    /// The convex corner at the face's end, and the next face's normal. Each corner ends one face.
    #[inline]
    pub(super) fn corner(&self) -> Option<(Vec2, Vec2)> {
        match self.junctions[1].turn {
            Turn::Corner(beyond) => Some((self.ends[1], beyond)),
            _ => None,
        }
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
pub struct Hit {
    /// How far along the ray, from 0 to 1.
    pub fraction: f64,
    /// The point on the outline.
    pub point: Vec2,
    /// A unit vector out of the solid.
    pub normal: Vec2,
}

/// Static geometry, such as [`Terrain`](crate::terrain::Terrain).
#[doc(alias = "StaticGeometry")]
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
        /// Tiles. Faces are extended by this much, so that no ray slips between two of them.
        const OVERLAP: f64 = 1e-9;

        let mut first: Option<Hit> = None;
        self.faces(Aabb::spanning(from, to).grown(OVERLAP), |face| {
            let (start, end) = (face.height(from), face.height(to));
            if start < 0.0 || end >= 0.0 {
                return;
            }
            let fraction = start / (start - end);
            let point = from + (to - from) * fraction;
            if face.distance(point) <= OVERLAP && first.is_none_or(|hit| fraction < hit.fraction) {
                first = Some(Hit { fraction, point, normal: face.normal });
            }
        });
        first
    }
}
