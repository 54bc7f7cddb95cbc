//! A rigid body: its pose, its last step and the forces on it.

use nalgebra::UnitComplex;

use super::{SUBSTEP, SUBSTEPS, Shape};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Convex, Vec2};

/// Tiles a substep: 480 tiles a second.
const MAX_SHIFT: f64 = 1.0;
/// Radians a substep: 48 a second.
pub(super) const MAX_TURN: f64 = 0.1;

/// A body's id in its [`World`](super::World). It may be reused after the body is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(super) u32);

/// A change of pose: a shift in tiles and a turn in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Motion {
    pub shift: Vec2,
    pub turn: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rest {
    /// Nearly still for this many ticks.
    Awake(u32),
    /// Asleep in the island with this number.
    Asleep(u32),
}

/// A rigid body. Angles are radians, clockwise.
#[derive(Clone, Debug)]
pub struct Body {
    pub(super) shape: Shape,
    pub(super) position: Vec2,
    pub(super) rotation: UnitComplex<f64>,
    /// The last substep's displacement (Verlet's summed form). Subtracting two poses would lose
    /// precision far from the origin.
    pub(super) step: Motion,
    pub(super) inverse_mass: f64,
    pub(super) inverse_inertia: f64,
    pub(super) friction: f64,
    pub(super) drag: f64,
    pub(super) force: Vec2,
    /// A sleeping body wakes when its force differs from this.
    pub(super) last_force: Vec2,
    /// Tiles travelled since its contacts were found.
    pub(super) travel_since_search: f64,
    /// Its speed at the start of the tick, in tiles a second.
    pub(super) pace: f64,
    /// Whether its contacts were found near a convex corner of the ground.
    pub(super) by_corner: bool,
    pub(super) rest: Rest,
    /// Whether it was changed from outside since the last tick.
    pub(super) disturbed: bool,
    pub(super) jammed: bool,
}

digest!(struct BodyId { 0 });
digest!(struct Motion { shift, turn });
digest!(enum Rest { 0: Awake(ticks), 1: Asleep(island) });
digest!(struct Body {
    shape, position, rotation, step, inverse_mass, inverse_inertia, friction, drag, force,
    last_force, travel_since_search, pace, by_corner, rest, disturbed, jammed
});

impl Body {
    /// A body that gravity, forces, contacts and cables move. Its friction is 0.6 and it has no drag.
    ///
    /// # Panics
    /// If `mass` is not positive.
    #[doc(alias = "dynamic")]
    pub fn free(shape: Shape, mass: f64) -> Self {
        assert!(mass > 0.0, "a free body needs a positive mass");
        Self {
            inverse_mass: 1.0 / mass,
            inverse_inertia: 1.0 / (mass * shape.gyration),
            ..Self::driven(shape)
        }
    }

    /// A body that goes only where [`drive_to`](Self::drive_to) takes it, carrying and pushing free
    /// bodies. It passes through the ground and through other driven bodies.
    #[doc(alias = "kinematic")]
    pub fn driven(shape: Shape) -> Self {
        Self {
            shape,
            position: Vec2::zeros(),
            rotation: UnitComplex::identity(),
            step: Motion::default(),
            inverse_mass: 0.0,
            inverse_inertia: 0.0,
            friction: 0.6,
            drag: 0.0,
            force: Vec2::zeros(),
            last_force: Vec2::zeros(),
            pace: 0.0,
            travel_since_search: f64::INFINITY,
            by_corner: false,
            rest: Rest::Awake(0),
            disturbed: false,
            jammed: false,
        }
    }

    /// This body with its centre of mass at `position`.
    #[must_use]
    pub fn at(self, position: Vec2) -> Self {
        Self { position, ..self }
    }

    /// This body turned to `angle`.
    #[must_use]
    pub fn turned(self, angle: f64) -> Self {
        Self { rotation: UnitComplex::new(angle), ..self }
    }

    /// This body with another coefficient of friction. A contact uses the geometric mean of its two
    /// sides, so it is frictionless if either side is.
    #[must_use]
    pub fn with_friction(self, friction: f64) -> Self {
        Self { friction, ..self }
    }

    /// This body losing `drag` of its speed each second.
    #[must_use]
    pub fn with_drag(self, drag: f64) -> Self {
        Self { drag, ..self }
    }

    /// The position of the centre of mass.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The angle, from −π to π.
    pub fn angle(&self) -> f64 {
        libm::atan2(self.rotation.im, self.rotation.re)
    }

    /// The velocity, in tiles a second.
    pub fn velocity(&self) -> Vec2 {
        self.step.shift / SUBSTEP
    }

    /// The angular velocity, in radians a second.
    #[doc(alias = "angular_velocity")]
    pub fn spin(&self) -> f64 {
        self.step.turn / SUBSTEP
    }

    /// The mass, which is infinite for a driven body.
    pub fn mass(&self) -> f64 {
        1.0 / self.inverse_mass
    }

    /// Whether the body is asleep, and so costs nothing until it is disturbed.
    pub fn is_asleep(&self) -> bool {
        matches!(self.rest, Rest::Asleep(_))
    }

    /// Whether this driven body stopped in the last tick to avoid crushing a body.
    pub fn is_jammed(&self) -> bool {
        self.jammed
    }

    /// The convex parts, in world coordinates.
    pub fn parts(&self) -> impl Iterator<Item = Convex> {
        self.shape.parts().iter().map(|part| part.placed(self.position, self.rotation))
    }

    /// Sets the velocity, in tiles a second.
    pub fn set_velocity(&mut self, velocity: Vec2) {
        self.set_step(Motion { shift: velocity * SUBSTEP, ..self.step });
    }

    /// Sets the spin, in radians a second.
    pub fn set_spin(&mut self, spin: f64) {
        self.set_step(Motion { turn: spin * SUBSTEP, ..self.step });
    }

    /// Adds a force at the centre of mass, for the next tick.
    #[doc(alias = "apply_force")]
    pub fn push(&mut self, force: Vec2) {
        self.force += force;
    }

    /// Makes a driven body reach this pose by the end of the next tick, unless it jams. It then
    /// stays there until it is driven again.
    pub fn drive_to(&mut self, position: Vec2, angle: f64) {
        let turn = self.rotation.angle_to(&UnitComplex::new(angle));
        let substeps = f64::from(SUBSTEPS);
        self.set_step(Motion {
            shift: (position - self.position) / substeps,
            turn: turn / substeps,
        });
    }

    /// Replaces a driven body's shape, for one that telescopes.
    pub(crate) fn reshape(&mut self, shape: Shape) {
        (self.shape, self.disturbed) = (shape, true);
    }

    /// Teleports a driven body, with no sweep and no push.
    pub(crate) fn move_to(&mut self, position: Vec2) {
        (self.position, self.disturbed) = (position, true);
    }

    fn set_step(&mut self, step: Motion) {
        self.disturbed |= step != self.step;
        self.step = step;
    }

    #[inline]
    pub(super) fn limit_speed(&mut self) {
        if self.step.shift.norm_squared() > MAX_SHIFT * MAX_SHIFT {
            self.step.shift.set_magnitude(MAX_SHIFT);
        }
        self.step.turn = self.step.turn.clamp(-MAX_TURN, MAX_TURN);
    }

    #[inline]
    pub(super) fn is_driven(&self) -> bool {
        self.inverse_mass == 0.0
    }

    /// Whether the solver has to move it.
    #[inline]
    pub(super) fn is_active(&self) -> bool {
        if self.is_driven() { self.step != Motion::default() } else { !self.is_asleep() }
    }

    /// An upper bound on how far `motion` moves any point of the body.
    #[inline]
    pub(super) fn extent_of(&self, motion: Motion) -> f64 {
        motion.shift.x.abs() + motion.shift.y.abs() + motion.turn.abs() * self.shape.radius
    }

    /// A box that holds the body at any angle.
    #[inline]
    pub(super) fn rough_bounds(&self) -> Aabb {
        Aabb::around(self.position, self.shape.radius)
    }

    /// The values in format 1's checksum.
    pub(crate) fn state(&self) -> [f64; 7] {
        let Motion { shift, turn } = self.step;
        [
            self.position.x,
            self.position.y,
            self.rotation.re,
            self.rotation.im,
            shift.x,
            shift.y,
            turn,
        ]
    }
}
