//! A rigid body: its pose, its last step and the forces on it.

use nalgebra::UnitComplex;

use super::liquid::Soak;
use super::slots::id;
use super::{Liquid, SUBSTEP, SUBSTEPS, Shape};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Convex, Vec2, cast_at_disc, clockwise};

/// Tiles a substep: 480 tiles a second.
const MAX_SHIFT: f64 = 1.0;
/// Radians a substep: 48 a second.
pub(super) const MAX_TURN: f64 = 0.1;

id!(
    /// A body's id in its [`World`](super::World). Once the body is removed, it names no other.
    BodyId
);

/// A change of pose: a shift in tiles and a turn in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Motion {
    pub shift: Vec2,
    pub turn: f64,
}

impl Motion {
    #[inline]
    pub fn scaled(self, by: f64) -> Self {
        Self { shift: self.shift * by, turn: self.turn * by }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self { shift: self.shift + other.shift, turn: self.turn + other.turn }
    }

    /// `arm` after the turn. The series is good to a millionth for all that one tick can turn.
    #[inline]
    pub fn rotate(self, arm: Vec2) -> Vec2 {
        let (t, s) = (self.turn, self.turn * self.turn);
        // Nearly every turn is small enough for fewer terms.
        if s < 0.001 {
            return arm * (1.0 + s * (-0.5 + s * (1.0 / 24.0)))
                + clockwise(arm) * (t * (1.0 - s * (1.0 / 6.0)));
        }
        let cos = 1.0 + s * (-0.5 + s * (1.0 / 24.0 + s * (-1.0 / 720.0 + s * (1.0 / 40_320.0))));
        let sin = t * (1.0 + s * (-1.0 / 6.0 + s * (1.0 / 120.0 + s * (-1.0 / 5040.0))));
        arm * cos + clockwise(arm) * sin
    }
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
    /// The displacement in one [`SUBSTEP`] (Verlet's summed form). Subtracting two poses would lose
    /// precision far from the origin.
    pub(super) step: Motion,
    pub(super) inverse_mass: f64,
    pub(super) inverse_inertia: f64,
    pub(super) friction: f64,
    pub(super) bounce: f64,
    /// The greatest torque against rolling, for a unit load.
    pub(super) rolling_arm: f64,
    pub(super) drag: f64,
    pub(super) spin_drag: f64,
    pub(super) gravity_scale: f64,
    pub(super) force: Vec2,
    pub(super) torque: f64,
    /// A sleeping body wakes when its force and torque differ from these.
    pub(super) last_load: (Vec2, f64),
    /// Where a joint pins it to the ground, which it may overlap around that point.
    pub(super) socket: Option<Vec2>,
    pub(super) is_pulley: bool,
    pub(super) is_watertight: bool,
    /// The fraction of its shape that displaces liquid.
    pub(super) displacement: f64,
    /// `None` while it is dry.
    pub(super) soak: Option<Soak>,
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

digest!(struct Motion { shift, turn });
digest!(enum Rest { 0: Awake(ticks), 1: Asleep(island) });
digest!(struct Body {
    shape, position, rotation, step, inverse_mass, inverse_inertia, friction, bounce, rolling_arm,
    drag, spin_drag, gravity_scale, force, torque, last_load, socket, is_pulley, is_watertight, displacement, soak,
    travel_since_search, pace, by_corner, rest, disturbed, jammed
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
            bounce: 0.0,
            rolling_arm: 0.0,
            drag: 0.0,
            spin_drag: 0.0,
            gravity_scale: 1.0,
            force: Vec2::zeros(),
            torque: 0.0,
            last_load: (Vec2::zeros(), 0.0),
            socket: None,
            is_pulley: false,
            is_watertight: false,
            displacement: 1.0,
            soak: None,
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

    /// This body losing `drag` of its spin each second.
    #[must_use]
    pub fn with_spin_drag(self, drag: f64) -> Self {
        Self { spin_drag: drag, ..self }
    }

    /// This body rebounding at `bounce` times the speed of a collision. A contact uses the greater
    /// of its two sides.
    #[must_use]
    #[doc(alias = "restitution")]
    pub fn with_bounce(self, bounce: f64) -> Self {
        Self { bounce, ..self }
    }

    /// This body with a coefficient of rolling resistance: the steepest gradient that it rests on,
    /// if it is a disc.
    #[must_use]
    pub fn with_rolling_resistance(self, resistance: f64) -> Self {
        Self { rolling_arm: resistance * self.shape.radius, ..self }
    }

    /// This body feeling `scale` times the world's gravity. Below zero it rises.
    #[must_use]
    pub fn with_gravity_scale(self, scale: f64) -> Self {
        Self { gravity_scale: scale, ..self }
    }

    /// This body as one that cables wrap round and bear on. They pass through any other.
    #[must_use]
    pub fn pulley(self) -> Self {
        Self { is_pulley: true, ..self }
    }

    /// This body as one that holds liquid back, as a bucket or a dam does. Any other floats more
    /// truly, since liquid passes through it.
    #[must_use]
    pub fn watertight(self) -> Self {
        Self { is_watertight: true, ..self }
    }

    /// This body buoyed up by only a `share` of its shape, as a lattice of girders is.
    pub(crate) fn with_displacement(self, share: f64) -> Self {
        Self { displacement: share, ..self }
    }

    /// The fraction of the body that is in a kind of liquid.
    pub fn immersion(&self, kind: Liquid) -> f64 {
        self.soak.map_or(0.0, |soak| soak.immersion[kind as usize])
    }

    /// The force of liquid on it: the weight of what it holds, or its buoyancy and drag.
    pub(crate) fn liquid_force(&self) -> Vec2 {
        self.soak.map(|soak| soak.force).unwrap_or_default()
    }

    /// The shape, about the centre of mass.
    pub fn shape(&self) -> &Shape {
        &self.shape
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

    /// Where `point` is in the world, given from the centre of mass of the unturned body.
    pub fn point(&self, point: Vec2) -> Vec2 {
        self.position + self.rotation * point
    }

    /// The velocity of the body at `point` of the world.
    pub(crate) fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity() + clockwise(point - self.position) * self.spin()
    }

    /// The moment of inertia, which is infinite for a driven body.
    pub fn inertia(&self) -> f64 {
        1.0 / self.inverse_inertia
    }

    /// The smallest box that holds the body.
    pub fn bounds(&self) -> Aabb {
        let core = Aabb::around(self.position, self.shape.disc_radius().unwrap_or(0.0));
        self.parts().fold(core, |all, part| all.joined(part.bounds()))
    }

    /// How far its farthest point is from its centre of mass.
    pub(crate) fn radius(&self) -> f64 {
        self.shape.radius
    }

    /// The fraction of the way from `from` to `to` at which a ray is first inside the body.
    pub(crate) fn cast(&self, from: Vec2, to: Vec2) -> Option<f64> {
        match self.shape.disc_radius() {
            Some(radius) => cast_at_disc(self.position, radius, from, to),
            None => self.parts().filter_map(|part| part.cast(from, to)).min_by(f64::total_cmp),
        }
    }

    /// The point of the body nearest to `point`.
    pub(crate) fn nearest(&self, point: Vec2) -> Vec2 {
        let distance = |other: &Vec2| (other - point).norm_squared();
        let points = self.parts().map(|part| part.nearest(point));
        points.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_else(|| {
            self.position + (point - self.position).cap_magnitude(self.shape.radius)
        })
    }

    /// The penetration depth against `polygon`. Negative if they are apart.
    pub(crate) fn overlap(&self, polygon: &Convex) -> f64 {
        let depths = self.parts().map(|part| polygon.overlap(part.corners()));
        depths.reduce(f64::max).unwrap_or_else(|| {
            self.shape.radius - (polygon.nearest(self.position) - self.position).norm()
        })
    }

    /// The convex parts, in world coordinates. A disc has none.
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

    /// Adds a force at `point` of the world, for the next tick.
    #[doc(alias = "apply_force_at")]
    pub fn push_at(&mut self, force: Vec2, point: Vec2) {
        self.force += force;
        self.torque += (point - self.position).perp(&force);
    }

    /// Changes the velocity and the spin at once, by an impulse at `point` of the world.
    pub fn apply_impulse(&mut self, impulse: Vec2, point: Vec2) {
        let shift = impulse * self.inverse_mass;
        let turn = (point - self.position).perp(&impulse) * self.inverse_inertia;
        self.set_step(self.step.plus(Motion { shift, turn }.scaled(SUBSTEP)));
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

    /// Replaces the liquid's load. A sleeping body keeps the old one, unless they differ enough to wake it.
    pub(super) fn soak_in(&mut self, soak: Option<Soak>) {
        /// Tiles/s².
        const NOTICED: f64 = 0.05;

        if self.is_asleep() {
            let [old, new] =
                [self.soak, soak].map(|it| it.map(|it| (it.force, it.torque)).unwrap_or_default());
            let change = Motion {
                shift: (new.0 - old.0) * self.inverse_mass,
                turn: (new.1 - old.1) * self.inverse_inertia,
            };
            if self.extent_of(change) < NOTICED {
                self.soak = soak.map(|soak| Soak { force: old.0, torque: old.1, ..soak });
                return;
            }
            self.disturbed = true;
        }
        self.soak = soak;
    }

    /// Gives an awake body an impulse and an angular impulse, which do not keep it from sleeping.
    pub(super) fn nudge(&mut self, impulse: Vec2, angular: f64) {
        if !self.is_asleep() && !self.is_driven() {
            let change =
                Motion { shift: impulse * self.inverse_mass, turn: angular * self.inverse_inertia };
            self.step = self.step.plus(change.scaled(SUBSTEP));
        }
    }

    /// Makes it a driven body that stands still.
    pub(super) fn freeze(&mut self) {
        (self.inverse_mass, self.inverse_inertia, self.step) = (0.0, 0.0, Motion::default());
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

    /// What gravity and its force give a free body, in tiles/s².
    #[inline]
    pub(super) fn acceleration(&self, gravity: Vec2) -> Vec2 {
        gravity * self.gravity_scale + self.force * self.inverse_mass
    }

    /// An upper bound on how far `motion` moves the body's outline.
    #[inline]
    pub(super) fn sweep_of(&self, motion: Motion) -> f64 {
        motion.shift.x.abs() + motion.shift.y.abs() + motion.turn.abs() * self.shape.swing_radius()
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
