//! The scalar constraints of a joint: all but the pin of a hinge, a weld or a straight rope.

use std::f64::consts::TAU;

use super::body::Motion;
use super::joint::Kind;
use super::joint_solver::Inertia;
use super::matrix::Matrix;
use super::slots::Slots;
use super::{Body, Joint, both};
use crate::geometry::{Vec2, clockwise};

pub(super) const ROLES: usize = 6;
/// Tiles or radians. The most of a row's drift that one tick mends.
const MAX_MEND: f64 = 0.03;

/// What a row does, in the order of solving: the last holds best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Motor,
    Friction,
    /// Keeps a weld or a slider from turning.
    Lock,
    /// Keeps a slider on its line, or a spring near its length.
    Guide,
    Lower,
    Upper,
}

/// A measure of two poses, such as the angle between them, and its gradient.
#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    value: f64,
    linear: [Vec2; 2],
    angular: [f64; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    role: Role,
    /// The motor's travel in a substep, the limit, or the spring's length.
    goal: f64,
    /// A spring's give for a unit impulse, and the fraction of its stretch that a substep takes up.
    softness: f64,
    recovery: f64,
    bounds: [f64; 2],
    impulse: f64,
    axis: Axis,
    mass: f64,
    /// What the coming move should add to the axis, along its gradient.
    target: f64,
}

/// A joint's geometry at the start of a run.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rig {
    pub places: [usize; 2],
    kind: Kind,
    centres: [Vec2; 2],
    arms: [Vec2; 2],
    angle: f64,
}

impl Rig {
    pub fn of(joint: &Joint, places: [usize; 2], bodies: &Slots<Body>) -> Self {
        let (other, points) = (joint.other.map(|id| &bodies[id.0]), joint.points(bodies));
        let centres = [bodies[joint.body.0].position, other.map_or(points[1], Body::position)];
        let kind = match (joint.kind, other) {
            (Kind::Slider(axis), Some(other)) => Kind::Slider(other.rotation * axis),
            (kind, _) => kind,
        };
        // The sum of past turns gives the whole turns, and the poses give the rest.
        let unseen = joint.relative_angle(bodies) - joint.first_angle - joint.angle;
        let angle = joint.angle + libm::remainder(unseen, TAU);
        Self { places, kind, centres, arms: both(|side| points[side] - centres[side]), angle }
    }

    fn motions(&self, all: &[Motion]) -> [Motion; 2] {
        both(|side| all[self.places[side]])
    }

    /// The angle between the bodies, and the joint's travel, after they have `moved`.
    pub fn measure(&self, moved: &[Motion], inertias: &[Inertia]) -> (f64, f64) {
        let moved = self.motions(moved);
        (self.angle + moved[0].turn - moved[1].turn, self.axis(Role::Motor, moved, inertias).value)
    }

    fn axis(&self, role: Role, moved: [Motion; 2], inertias: &[Inertia]) -> Axis {
        let arms = both(|side| moved[side].rotate(self.arms[side]));
        let points = both(|side| self.centres[side] + moved[side].shift + arms[side]);
        let angle = self.angle + moved[0].turn - moved[1].turn;
        let pulling = |value: f64, linear: [Vec2; 2]| Axis {
            value,
            linear,
            angular: both(|side| arms[side].perp(&linear[side])),
        };
        let span = |from: Vec2, to: Vec2| {
            let length = (to - from).norm();
            (length, if length > 0.0 { (to - from) / length } else { Vec2::zeros() })
        };
        match (self.kind, role) {
            // A torque comes with the force at the pin that keeps it from parting the pin. Apart,
            // the two would take many rounds to agree on a long lever.
            (Kind::Hinge | Kind::Weld, _) => {
                let [own, other] = both(|side| &inertias[self.places[side]]);
                let response = Matrix::response(own, arms[0], arms[0])
                    .plus(Matrix::response(other, arms[1], arms[1]));
                let parting =
                    clockwise(arms[0] * own.inverse_inertia + arms[1] * other.inverse_inertia);
                let force = -response.inverse().times(parting);
                let axis = pulling(angle, [force, -force]);
                Axis { angular: [axis.angular[0] + 1.0, axis.angular[1] - 1.0], ..axis }
            }
            (Kind::Slider(_), Role::Lock) => {
                Axis { value: angle, angular: [1.0, -1.0], ..Axis::default() }
            }
            (Kind::Slider(along), _) => {
                let way =
                    moved[1].rotate(if role == Role::Guide { clockwise(along) } else { along });
                let offset = points[0] - points[1];
                let angular = [0.0, -(offset + arms[1]).perp(&way)];
                Axis { value: way.dot(&offset), linear: [way, -way], angular }
            }
            (Kind::Rope(Some(over)), _) => {
                let [own, other] = both(|side| span(over[side], points[side]));
                pulling(own.0 + (over[1] - over[0]).norm() + other.0, [own.1, other.1])
            }
            (Kind::Rope(None) | Kind::Spring { .. }, _) => {
                let (length, way) = span(points[1], points[0]);
                pulling(length, [way, -way])
            }
        }
    }

    /// Sets each row's gradient and target for a substep in which the bodies move about as `steps` say.
    pub fn prepare(
        &self,
        rows: &mut [Row],
        moved: &[Motion],
        steps: &[Motion],
        inertias: &[Inertia],
    ) {
        let (moved, steps) = (self.motions(moved), self.motions(steps));
        let next = both(|side| moved[side].plus(steps[side]));
        for row in rows {
            let axis = self.axis(row.role, moved, inertias);
            // What the move adds beyond the gradient's share, which keeps a swing's energy.
            let curve = self.axis(row.role, next, inertias).value - axis.value - axis.change(steps);
            let short = row.goal - axis.value;
            let change = match row.role {
                Role::Motor | Role::Friction => row.goal,
                Role::Lock | Role::Guide => short * row.recovery,
                Role::Lower => short.min(0.0),
                Role::Upper => short.max(0.0),
            };
            (row.axis, row.target) = (axis, change - curve);
            row.mass = self.mass(&axis, row.softness, inertias);
            row.impulse = row.impulse.clamp(row.bounds[0], row.bounds[1]);
        }
    }

    fn mass(&self, axis: &Axis, softness: f64, inertias: &[Inertia]) -> f64 {
        let reactions =
            both(|side| inertias[self.places[side]].react(axis.linear[side], axis.angular[side]));
        let response = axis.change(reactions) + softness;
        if response > 0.0 { 1.0 / response } else { 0.0 }
    }

    /// Applies `scale` times each row's impulse.
    pub fn apply(&self, rows: &[Row], scale: f64, inertias: &[Inertia], steps: &mut [Motion]) {
        rows.iter().for_each(|row| self.push(&row.axis, row.impulse * scale, inertias, steps));
    }

    fn push(&self, axis: &Axis, impulse: f64, inertias: &[Inertia], steps: &mut [Motion]) {
        for (side, &place) in self.places.iter().enumerate() {
            let reaction = inertias[place].react(axis.linear[side], axis.angular[side]);
            steps[place] = steps[place].plus(reaction.scaled(impulse));
        }
    }

    /// Corrects the steps for each row. Returns the square of the greatest correction.
    pub fn correct(&self, rows: &mut [Row], inertias: &[Inertia], steps: &mut [Motion]) -> f64 {
        let mut worst = 0.0_f64;
        for row in rows.iter_mut().filter(|row| row.mass > 0.0) {
            let error =
                row.target - row.axis.change(self.motions(steps)) - row.softness * row.impulse;
            let impulse = (row.impulse + error * row.mass).clamp(row.bounds[0], row.bounds[1]);
            let change = impulse - std::mem::replace(&mut row.impulse, impulse);
            self.push(&row.axis, change, inertias, steps);
            worst = worst.max((change / row.mass).abs());
        }
        worst * worst
    }

    /// Moves the bodies to undo what the rigid rows have drifted, without changing their speed.
    pub fn mend(&self, rows: &[Row], inertias: &[Inertia], moved: &mut [Motion]) {
        for row in rows.iter().filter(|row| row.softness == 0.0) {
            let bounds = match row.role {
                Role::Motor | Role::Friction => continue,
                Role::Lock | Role::Guide => [-MAX_MEND, MAX_MEND],
                Role::Lower => [0.0, MAX_MEND],
                Role::Upper => [-MAX_MEND, 0.0],
            };
            let axis = self.axis(row.role, self.motions(moved), inertias);
            let impulse = (row.goal - axis.value).clamp(bounds[0], bounds[1])
                * self.mass(&axis, 0.0, inertias);
            for (side, &place) in self.places.iter().enumerate() {
                inertias[place].mend(
                    &mut moved[place],
                    axis.linear[side] * impulse,
                    axis.angular[side] * impulse,
                );
            }
        }
    }
}

impl Axis {
    fn change(&self, [own, other]: [Motion; 2]) -> f64 {
        let of = |side: usize, motion: Motion| {
            self.linear[side].dot(&motion.shift) + self.angular[side] * motion.turn
        };
        of(0, own) + of(1, other)
    }
}

impl Row {
    /// Adds the rows of `joint`.
    pub fn load(joint: &Joint, substep: f64, rows: &mut Vec<Row>) {
        const ANY: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];
        let [least, mut most] = joint.limits;
        let row = |role: Role, goal, bounds| Row {
            role,
            goal,
            softness: 0.0,
            recovery: 0.0,
            bounds,
            impulse: joint.row_impulses[role as usize],
            axis: Axis::default(),
            mass: 0.0,
            target: 0.0,
        };
        let (speed, force) = joint.motor;
        for (role, speed, force) in
            [(Role::Motor, speed, force), (Role::Friction, 0.0, joint.friction)]
        {
            let bound = force * substep * substep;
            if bound > 0.0 {
                rows.push(row(role, speed * substep, [-bound, bound]));
            }
        }
        let length = joint.length.unwrap_or_default();
        match joint.kind {
            Kind::Hinge | Kind::Rope(None) => {}
            Kind::Weld => rows.push(row(Role::Lock, 0.0, ANY)),
            Kind::Slider(_) => {
                rows.extend([Role::Lock, Role::Guide].map(|role| row(role, 0.0, ANY)))
            }
            Kind::Rope(Some(_)) => most = most.min(length),
            // Implicit: the force is that of the stretch and the speed after the move.
            Kind::Spring { stiffness, damping } => {
                let (pull, drag) = (stiffness * substep * substep, damping * substep);
                let softness = 1.0 / (pull + drag).max(f64::MIN_POSITIVE);
                rows.push(Row {
                    softness,
                    recovery: pull * softness,
                    ..row(Role::Guide, length, ANY)
                });
            }
        }
        if least.is_finite() {
            rows.push(row(Role::Lower, least, [0.0, f64::INFINITY]));
        }
        if most.is_finite() {
            rows.push(row(Role::Upper, most, [f64::NEG_INFINITY, 0.0]));
        }
    }

    /// Its impulse on the joint's first body.
    pub fn reaction(&self) -> Vec2 {
        self.axis.linear[0] * self.impulse
    }

    pub fn store(&self, joint: &mut Joint) {
        joint.row_impulses[self.role as usize] = self.impulse;
        joint.is_driving |=
            self.role == Role::Motor && self.goal != 0.0 && self.impulse.abs() < self.bounds[1];
    }
}
