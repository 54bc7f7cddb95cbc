//! A joint between two bodies, or between a body and the ground.

use super::joint_rows::ROLES;
use super::slots::{Slots, id};
use super::{Body, BodyId};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;

id!(
    /// A joint's id in its [`World`](super::World). Once the joint is removed, it names no other.
    JointId
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Hinge,
    Weld,
    /// A unit vector, in the other body's frame.
    Slider(Vec2),
    /// The fixed points that it runs over, if any.
    Rope(Option<[Vec2; 2]>),
    Spring {
        stiffness: f64,
        damping: f64,
    },
}

/// A joint that holds a body to another, or to the ground if the other is `None`. Its points are
/// given in the world, as the bodies stand when it is [added](super::World::join).
///
/// Its *travel* is what it leaves free: a hinge's radians clockwise and a slider's tiles along its
/// axis, each of the body against the other and from 0, or the tiles that a rope or a spring spans.
/// Bodies that a hinge, a weld or a slider joins do not collide with each other.
#[derive(Clone, Debug)]
pub struct Joint {
    pub(super) kind: Kind,
    pub(super) body: BodyId,
    pub(super) other: Option<BodyId>,
    /// Its point on each side: in the world until it is added, and then in that side's frame.
    pub(super) anchors: [Vec2; 2],
    /// The body's angle from the other when it was added, and how far that has changed.
    pub(super) first_angle: f64,
    pub(super) angle: f64,
    pub(super) travel: f64,
    /// The length of a rope, or of a spring at rest.
    pub(super) length: Option<f64>,
    pub(super) limits: [f64; 2],
    /// The motor's speed, and its greatest force.
    pub(super) motor: (f64, f64),
    pub(super) friction: f64,
    pub(super) strength: f64,
    /// Its force on the body in the last substep.
    pub(super) reaction: Vec2,
    /// The recent mean of its force, if it can break.
    pub(super) strain: f64,
    /// The last substep's impulses, as mass × tiles.
    pub(super) pin_impulse: Vec2,
    pub(super) row_impulses: [f64; ROLES],
    /// Whether its motor turns, or would: it is on and has force to spare.
    pub(super) is_driving: bool,
    pub(super) broken: bool,
    /// Whether it was changed from outside since the last tick.
    pub(super) disturbed: bool,
}

digest!(enum Kind {
    0: Hinge, 1: Weld, 2: Slider(axis), 3: Rope(over), 4: Spring { stiffness, damping }
});
digest!(struct Joint {
    kind, body, other, anchors, first_angle, angle, travel, length, limits, motor, friction, strength,
    reaction, strain, pin_impulse, row_impulses, is_driving, broken, disturbed
});

impl Joint {
    /// A joint that lets the body turn about `at`.
    #[doc(alias = "revolute")]
    pub fn hinge(body: BodyId, other: Option<BodyId>, at: Vec2) -> Self {
        Self::new(Kind::Hinge, body, other, [at; 2])
    }

    /// A joint that holds the body rigidly at `at`.
    pub fn weld(body: BodyId, other: Option<BodyId>, at: Vec2) -> Self {
        Self::new(Kind::Weld, body, other, [at; 2])
    }

    /// A joint that lets the body move along `axis`, without turning.
    ///
    /// # Panics
    /// If `axis` is zero.
    #[doc(alias = "prismatic")]
    pub fn slider(body: BodyId, other: Option<BodyId>, axis: Vec2) -> Self {
        let axis = axis.try_normalize(0.0).expect("a slider's axis has a direction");
        Self::new(Kind::Slider(axis), body, other, [Vec2::zeros(); 2])
    }

    /// A taut rope from a point of the body to a point of the other. Unlike a
    /// [`Cable`](super::Cable), it passes through the ground.
    pub fn rope(body: BodyId, other: Option<BodyId>, ends: [Vec2; 2]) -> Self {
        Self::new(Kind::Rope(None), body, other, ends)
    }

    /// A taut rope that runs from the body over two fixed points in turn, and on to the other.
    #[doc(alias = "pulley")]
    pub fn rope_over(
        body: BodyId,
        other: Option<BodyId>,
        ends: [Vec2; 2],
        over: [Vec2; 2],
    ) -> Self {
        Self::new(Kind::Rope(Some(over)), body, other, ends)
    }

    /// A spring at rest. `stiffness` is its force for each tile of stretch, and `damping` for each
    /// tile a second.
    pub fn spring(
        body: BodyId,
        other: Option<BodyId>,
        ends: [Vec2; 2],
        stiffness: f64,
        damping: f64,
    ) -> Self {
        Self::new(Kind::Spring { stiffness, damping }, body, other, ends)
    }

    fn new(kind: Kind, body: BodyId, other: Option<BodyId>, anchors: [Vec2; 2]) -> Self {
        Self {
            kind,
            body,
            other,
            anchors,
            first_angle: 0.0,
            angle: 0.0,
            travel: 0.0,
            length: None,
            limits: [f64::NEG_INFINITY, f64::INFINITY],
            motor: (0.0, 0.0),
            friction: 0.0,
            strength: f64::INFINITY,
            reaction: Vec2::zeros(),
            strain: 0.0,
            pin_impulse: Vec2::zeros(),
            row_impulses: [0.0; ROLES],
            is_driving: false,
            broken: false,
            disturbed: true,
        }
    }

    /// This rope with another length, or this spring with another length at rest.
    #[must_use]
    pub fn with_length(self, length: f64) -> Self {
        Self { length: Some(length), ..self }
    }

    /// This joint with its travel kept between `least` and `most`.
    #[must_use]
    pub fn with_limits(self, least: f64, most: f64) -> Self {
        Self { limits: [least.min(most), least.max(most)], ..self }
    }

    /// This joint with a motor; see [`set_motor`](Self::set_motor).
    #[must_use]
    pub fn with_motor(mut self, speed: f64, force: f64) -> Self {
        self.set_motor(speed, force);
        self
    }

    /// This joint resisting travel with up to `force`, which is a torque in a hinge.
    #[must_use]
    pub fn with_friction(self, force: f64) -> Self {
        Self { friction: force.abs(), ..self }
    }

    /// This joint parting for good when its force, averaged over a twentieth of a second, passes
    /// `force`.
    #[must_use]
    pub fn breaking_at(self, force: f64) -> Self {
        Self { strength: force.abs(), ..self }
    }

    /// Drives the travel at `speed` a second with up to `force`, which is a torque in a hinge. With
    /// no speed the motor is a brake, and with no force it is off.
    pub fn set_motor(&mut self, speed: f64, force: f64) {
        let motor = (speed, force.abs());
        self.disturbed |= motor != self.motor;
        self.motor = motor;
    }

    /// The travel after the last tick. A hinge's counts whole turns.
    pub fn travel(&self) -> f64 {
        self.travel
    }

    /// The force with which it holds the body.
    pub fn force(&self) -> Vec2 {
        self.reaction
    }

    /// Whether it has parted, by force or by the removal of a body. It then holds nothing.
    pub fn is_broken(&self) -> bool {
        self.broken
    }

    /// The body, and the other if there is one.
    pub(super) fn bodies(&self) -> impl Iterator<Item = BodyId> + use<> {
        std::iter::once(self.body).chain(self.other)
    }

    pub(super) fn is_pinned(&self) -> bool {
        matches!(self.kind, Kind::Hinge | Kind::Weld)
    }

    /// Whether it is more than a pin.
    #[inline]
    pub(super) fn has_rows(&self) -> bool {
        !matches!(self.kind, Kind::Hinge | Kind::Rope(None))
            || self.motor.1 + self.friction > 0.0
            || self.limits != [f64::NEG_INFINITY, f64::INFINITY]
    }

    /// Whether its bodies pass through each other.
    pub(super) fn is_rigid(&self) -> bool {
        matches!(self.kind, Kind::Hinge | Kind::Weld | Kind::Slider(_))
    }

    /// Where each anchor is in the world.
    pub(super) fn points(&self, bodies: &Slots<Body>) -> [Vec2; 2] {
        let other = self.other.map_or(self.anchors[1], |id| bodies[id.0].point(self.anchors[1]));
        [bodies[self.body.0].point(self.anchors[0]), other]
    }

    /// The body's angle from the other, from −2π to 2π.
    pub(super) fn relative_angle(&self, bodies: &Slots<Body>) -> f64 {
        bodies[self.body.0].angle() - self.other.map_or(0.0, |id| bodies[id.0].angle())
    }

    /// Fixes the anchors to the bodies as they stand.
    pub(super) fn attach(&mut self, bodies: &Slots<Body>) {
        let (body, other) = (&bodies[self.body.0], self.other.map(|id| &bodies[id.0]));
        let [from, to] = self.anchors;
        match &mut self.kind {
            // Through the centre of mass, a slider's three constraints do not disturb each other.
            Kind::Slider(axis) => {
                self.anchors = [body.position; 2];
                *axis = other.map_or(*axis, |other| other.rotation.inverse() * *axis);
            }
            Kind::Rope(Some([near, far])) => {
                self.travel = (from - *near).norm() + (*near - *far).norm() + (to - *far).norm();
            }
            _ => self.travel = (to - from).norm(),
        }
        if !self.is_rigid() {
            self.length.get_or_insert(self.travel);
        }
        self.first_angle = self.relative_angle(bodies);
        for (anchor, side) in self.anchors.iter_mut().zip([Some(body), other]) {
            *anchor = side.map_or(*anchor, |it| it.rotation.inverse() * (*anchor - it.position));
        }
    }
}
