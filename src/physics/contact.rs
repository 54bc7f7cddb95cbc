//! Contacts that persist between ticks, and collision events.

use super::sat::Manifold;
use super::slots::Slots;
use super::{Body, BodyId, SUBSTEP, both};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;

/// Tiles. A point inherits the impulse of an old point within this distance.
const SAME_POINT: f64 = 0.25;
/// The cosine of the most that a normal may turn and still inherit impulses.
const SAME_NORMAL: f64 = 0.9;
/// Tiles. A gap this small counts as a touch.
const TOUCH: f64 = 0.01;

/// A free body at or near another body, or the ground.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub(super) body: BodyId,
    pub(super) other: Option<BodyId>,
    /// From the other toward the body.
    pub(super) normal: Vec2,
    pub(super) friction: f64,
    pub(super) points: [Point; 2],
    /// How many of `points` are real.
    pub(super) count: usize,
    /// The last substep's friction impulse.
    pub(super) grip: f64,
    /// The last substep's torque against rolling.
    pub(super) roll: f64,
    /// The speed of a collision that has yet to rebound, in tiles a substep.
    pub(super) impact: f64,
    /// The centres' closing speed when the contact was found, in tiles a substep.
    pub(super) closing: f64,
    /// Whether it applied a normal impulse in the last run.
    pub(super) pressed: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Point {
    /// From the centre of the body, and of the other, to the point.
    pub arms: [Vec2; 2],
    pub gap: f64,
    /// The last substep's impulse, as mass × tiles.
    pub impulse: f64,
}

digest!(struct Contact { body, other, normal, friction, points, count, grip, roll, impact, closing, pressed });
digest!(struct Point { arms, gap, impulse });

/// A collision in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias("ContactEvent", "Collision"))]
pub struct Knock {
    /// A free body.
    pub body: BodyId,
    /// The other body, or `None` for the ground.
    pub other: Option<BodyId>,
    /// The point of impact.
    pub point: Vec2,
    /// A unit vector from the other toward the body.
    pub normal: Vec2,
    /// How fast their centres were closing along the normal, in tiles a second.
    pub speed: f64,
}

impl Contact {
    /// The free body.
    pub fn body(&self) -> BodyId {
        self.body
    }

    /// The other body, or `None` for the ground.
    pub fn other(&self) -> Option<BodyId> {
        self.other
    }

    /// A unit vector from the other toward the body.
    pub fn normal(&self) -> Vec2 {
        self.normal
    }

    /// Whether the two touch, and are not merely near.
    pub fn is_touching(&self) -> bool {
        self.gap() < TOUCH
    }

    /// The least distance between the two, negative in an overlap.
    pub fn gap(&self) -> f64 {
        self.points[..self.count].iter().map(|point| point.gap).fold(f64::INFINITY, f64::min)
    }

    /// The one or two points of contact, from the body's centre of mass.
    pub fn arms(&self) -> impl Iterator<Item = Vec2> {
        self.points[..self.count].iter().map(|point| point.arms[0])
    }

    #[inline]
    pub(super) fn new(
        (id, body): (BodyId, &Body),
        other: Option<(BodyId, &Body)>,
        other_friction: f64,
        manifold: &Manifold,
    ) -> Self {
        let (centre, shift) =
            other.map_or_else(Default::default, |(_, b)| (b.position, b.step.shift));
        let points = both(|i| {
            manifold.points[i].map_or_else(Point::default, |meeting| Point {
                arms: [meeting.own - body.position, meeting.other - centre],
                gap: meeting.gap,
                impulse: 0.0,
            })
        });
        Self {
            body: id,
            other: other.map(|(id, _)| id),
            normal: manifold.normal,
            friction: (body.friction * other_friction).sqrt(),
            points,
            count: 1 + usize::from(manifold.points[1].is_some()),
            grip: 0.0,
            roll: 0.0,
            impact: 0.0,
            closing: manifold.normal.dot(&(shift - body.step.shift)),
            pressed: false,
        }
    }

    /// The sort key of contacts. A body's contacts with the ground come last.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        Self::key_of(self.body, self.other)
    }

    #[inline]
    pub(super) fn key_of(body: BodyId, other: Option<BodyId>) -> u64 {
        u64::from(body.0) << 32 | u64::from(other.map_or(u32::MAX, |other| other.0))
    }

    /// Takes the impulses of the nearby points of `old`. Matching by distance survives a change of
    /// reference face, and a slide from one face to the next.
    #[inline]
    pub(super) fn inherit(&mut self, old: &mut Contact) {
        if self.normal.dot(&old.normal) < SAME_NORMAL {
            return;
        }
        let apart = |new: usize, was: usize| {
            (self.points[new].arms[0] - old.points[was].arms[0]).norm_squared()
        };
        let crossed = match (self.count, old.count) {
            (1, 1) => false,
            (1, _) => apart(0, 1) < apart(0, 0),
            (_, 1) => apart(1, 0) < apart(0, 0),
            _ => apart(0, 1) + apart(1, 0) < apart(0, 0) + apart(1, 1),
        };
        let near = both(|new| apart(new, new ^ usize::from(crossed)) < SAME_POINT * SAME_POINT);
        for new in (0..self.count).filter(|&new| near[new]) {
            let was = &mut old.points[new ^ usize::from(crossed)];
            self.points[new].impulse += std::mem::take(&mut was.impulse);
            self.grip += std::mem::take(&mut old.grip);
            self.roll += std::mem::take(&mut old.roll);
            self.impact += std::mem::take(&mut old.impact);
        }
    }

    /// Clears the stored impulses.
    pub(super) fn relax(&mut self) {
        (self.grip, self.roll) = (0.0, 0.0);
        self.points.iter_mut().for_each(|point| point.impulse = 0.0);
    }

    /// Call on a contact found again in mid-substep. If it is already pushing, its collision has
    /// been reported, and any remaining speed is only the solver's residual.
    #[inline]
    pub(super) fn resume(&mut self) {
        if self.points.iter().any(|point| point.impulse > 0.0) {
            self.closing = 0.0;
        }
    }

    /// The collision that this contact resolved, if any.
    #[inline]
    pub(super) fn take_knock(&mut self, bodies: &Slots<Body>) -> Option<Knock> {
        /// Tiles a second. Anything slower is resting or settling.
        const MIN_SPEED: f64 = 0.25;

        let closing = std::mem::take(&mut self.closing);
        (self.pressed && closing > MIN_SPEED * SUBSTEP).then(|| Knock {
            body: self.body,
            other: self.other,
            point: bodies[self.body.0].position + self.points[0].arms[0],
            normal: self.normal,
            speed: closing / SUBSTEP,
        })
    }
}
