//! The contact solver's arithmetic, in SIMD batches.
//!
//! The contacts of a batch share no free body, so each gets its own lane. A lane rounds exactly as
//! a scalar does, so results are identical on every machine.

use std::array;
use std::f64::consts::TAU;

pub(super) use wide::f64x2 as Lanes;

use super::body::Motion;
use super::solver::SolverBody;
use super::{Contact, SUBSTEP, both};
use crate::geometry::{Vec2, vec2};

pub(super) const LANES: usize = 2;

/// The contact spring's frequency at 8 substeps. It falls with the substep rate, as the speeds below
/// do: at a quarter of that rate, deep piles jitter.
const HERTZ: f64 = 100.0;
/// Heavily overdamped, so that an overlap never bounces.
const DAMPING_RATIO: f64 = 10.0;
/// Tiles a second. The top speed at which overlapping bodies separate.
const PUSH_OUT: f64 = 3.0;

const PHASE: f64 = TAU * HERTZ * SUBSTEP;
/// The fraction of an overlap that one substep corrects (an implicit spring and damper).
const RECOVERY: f64 = PHASE / (2.0 * DAMPING_RATIO + PHASE);
/// The spring's compliance, as a fraction of the point's rigid compliance.
const SOFTNESS: f64 = 1.0 / (PHASE * (2.0 * DAMPING_RATIO + PHASE));

/// The fraction of a point's softness that is coupled to the contact's other point. This stiffens a
/// face against rocking, which makes stacks lean, and leaves it as soft under an even load. At 0.3,
/// stacks jitter. The first is for 8 substeps, and the second for 4.
pub(super) const BRACING: [f64; 2] = [0.2, 0.25];

/// Tiles a substep. The top speed at which a point sinks into the spring, under any impact.
const MAX_SINK_SPEED: f64 = 0.001;
/// Tiles. The spring bottoms out at this depth, or a heavy body could press a light one into rock.
const MAX_DEPTH: f64 = 0.008;
/// Tiles a substep at which a deeper point is pushed back, so that a long squeeze does not creep.
const CREEP_BACK: f64 = 1e-5;
/// The impulse per unit mass of a spring that has bottomed out. It caps the friction load of a
/// moving driven body, which would otherwise roll a wedged body into the rock like a cam.
const MAX_FRICTION_LOAD: f64 = MAX_DEPTH * RECOVERY * (1.0 + SOFTNESS) / SOFTNESS;

/// Tiles a substep. Caps the warm start at the beginning of a tick. A wedge builds up opposed
/// impulses without bound, which would fling the body if one of its contacts were lost.
const MAX_WARM_START: f64 = 0.1;

/// The gap of an unused point, so large that it never pushes.
const FAR: f64 = 1e6;

/// Up to [`LANES`] contacts. In each pair of bodies, the free body comes first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Batch {
    movers: [[u32; LANES]; 2],
    normal: [Lanes; 2],
    inverse_mass: [Lanes; 2],
    inverse_inertia: [Lanes; 2],
    points: [Point; 2],
    /// How far a unit impulse at one point moves the other.
    coupling: Lanes,
    /// The springs' part of `coupling`.
    bracing: Lanes,
    inverse_determinant: Lanes,
    slide: Slide,
    friction: Lanes,
    /// The greatest total normal impulse so far.
    pressure: Lanes,
}

/// A contact point.
#[derive(Clone, Copy, Debug, Default)]
struct Point {
    /// The lever arm on each body.
    levers: [Lanes; 2],
    /// How far a unit impulse opens the gap, spring included. `mass` is its inverse.
    compliance: Lanes,
    mass: Lanes,
    /// The spring's part of `compliance`.
    softness: Lanes,
    first_gap: Lanes,
    gap: Lanes,
    impulse: Lanes,
}

/// A contact's friction. Both points lie on one tangent, so they share one impulse.
#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    levers: [Lanes; 2],
    mass: Lanes,
    /// The normal impulse above which friction stops growing.
    max_load: Lanes,
    impulse: Lanes,
}

/// One body's motion in each lane.
#[derive(Clone, Copy)]
struct Motions {
    x: Lanes,
    y: Lanes,
    turn: Lanes,
}

impl Batch {
    /// `places` holds the indices in `movers` of each contact's bodies. Spare lanes repeat the
    /// first contact, so they write the same results to the same indices.
    #[inline]
    pub fn new(
        contacts: [&Contact; LANES],
        places: [[u32; 2]; LANES],
        movers: &[SolverBody],
        bracing: f64,
    ) -> Self {
        let normal = [each(contacts, |c| c.normal.x), each(contacts, |c| c.normal.y)];
        let sides = both(|side| array::from_fn(|lane| places[lane][side]));
        let bodies = both(|side| array::from_fn(|lane| &movers[sides[side][lane] as usize]));
        let inverse_mass = both(|side| each(bodies[side], |mover| mover.inverse_mass));
        let inverse_inertia = both(|side| each(bodies[side], |mover| mover.inverse_inertia));
        let response = |a: [Lanes; 2], b: [Lanes; 2]| {
            inverse_mass[0]
                + inverse_mass[1]
                + inverse_inertia[0] * a[0] * b[0]
                + inverse_inertia[1] * a[1] * b[1]
        };
        let levers =
            both(|i| both(|side| each(contacts, |c| c.points[i].arms[side].perp(&c.normal))));
        let rigid = both(|i| response(levers[i], levers[i]));
        let share = each(contacts, |c| if c.count == 2 { bracing * SOFTNESS } else { 0.0 });
        let bracing = rigid[0].fast_min(rigid[1]) * share;
        let points = both(|i| {
            let gap = each(contacts, |c| if i < c.count { c.points[i].gap } else { FAR });
            let softness = rigid[i] * Lanes::splat(SOFTNESS) - bracing;
            let compliance = rigid[i] + softness;
            let impulse = each(contacts, |c| c.points[i].impulse);
            let mass = Lanes::ONE / compliance;
            Point { levers: levers[i], compliance, mass, softness, first_gap: gap, gap, impulse }
        });
        let levers = both(|side| each(contacts, |c| c.points[0].arms[side].dot(&c.normal)));
        let mass = Lanes::ONE / response(levers, levers);
        let grip =
            each(bodies[1], |other| if other.driven { MAX_FRICTION_LOAD } else { f64::INFINITY });
        let max_load = (points[0].mass + points[1].mass) * grip;
        let coupling = response(points[0].levers, points[1].levers) + bracing;
        Self {
            movers: sides,
            normal,
            inverse_mass,
            inverse_inertia,
            points,
            coupling,
            bracing,
            inverse_determinant: Lanes::ONE
                / (points[0].compliance * points[1].compliance - coupling * coupling),
            slide: Slide { levers, mass, max_load, impulse: each(contacts, |c| c.grip) },
            friction: each(contacts, |c| c.friction),
            pressure: Lanes::ZERO,
        }
    }

    /// Scales down impulses that exceed [`MAX_WARM_START`].
    #[inline]
    pub fn cool(&mut self) {
        let [p, q] = &mut self.points;
        let shift = p.impulse * p.compliance + q.impulse * q.compliance;
        let most = Lanes::splat(MAX_WARM_START);
        if shift.simd_gt(most).any() {
            for impulse in [&mut p.impulse, &mut q.impulse, &mut self.slide.impulse] {
                *impulse *= most / shift.fast_max(most);
            }
        }
    }

    /// Applies the contacts' stored impulses.
    #[inline]
    pub fn warm_start(&self, steps: &mut [Motion]) {
        let mut bodies = self.gather(steps);
        self.push(&mut bodies, both(|i| self.points[i].impulse));
        self.apply_tangent(&mut bodies, self.slide.impulse);
        self.scatter(bodies, steps);
    }

    /// Before the move: stops each point at its gap, and pushes out of an overlap. Returns how far
    /// that shifted the points.
    #[inline]
    pub fn correct(&mut self, steps: &mut [Motion]) -> Lanes {
        let mut bodies = self.gather(steps);
        let stops = self.stops(&bodies);
        let needs = both(|i| {
            let Point { gap, softness, impulse, .. } = self.points[i];
            let room = gap
                .fast_max(gap * Lanes::splat(RECOVERY))
                .fast_max(Lanes::splat(-PUSH_OUT * SUBSTEP));
            let yielded = softness * impulse + self.bracing * self.points[1 - i].impulse;
            let sink = (gap + Lanes::splat(MAX_DEPTH))
                .fast_max(Lanes::splat(-CREEP_BACK))
                .fast_min(Lanes::splat(MAX_SINK_SPEED));
            stops[i] - (room + yielded).fast_min(gap.fast_max(Lanes::ZERO) + sink)
        });
        let [at_p, at_q] = self.solve_normal(&mut bodies, needs);
        self.scatter(bodies, steps);
        at_p.abs() * self.points[0].compliance + at_q.abs() * self.points[1].compliance
    }

    /// After the move: removes the velocity that the correction added, and applies friction.
    #[inline]
    pub fn relax(&mut self, steps: &mut [Motion], moved: &[Motion]) {
        let opened = self.opening(&self.gather(moved));
        for (point, opened) in self.points.iter_mut().zip(opened) {
            point.gap = point.first_gap + opened;
        }
        let mut bodies = self.gather(steps);
        let stops = self.stops(&bodies);
        let needs = both(|i| stops[i] - self.points[i].gap.fast_max(Lanes::ZERO));
        self.solve_normal(&mut bodies, needs);
        self.pressure = self.pressure.fast_max(self.load());
        self.solve_friction(&mut bodies);
        self.scatter(bodies, steps);
    }

    /// Applies friction alone.
    pub fn grip(&mut self, steps: &mut [Motion]) {
        let mut bodies = self.gather(steps);
        self.solve_friction(&mut bodies);
        self.scatter(bodies, steps);
    }

    /// The speed at which each contact closes, at the point that the coming move leaves nearest.
    pub fn closing(&self, steps: &[Motion]) -> Lanes {
        let ([p, q], opening) = (&self.points, self.opening(&self.gather(steps)));
        -(p.gap + opening[0]).simd_lt(q.gap + opening[1]).select(opening[0], opening[1])
    }

    /// A mask of the contacts that push, and have no gap left to close.
    pub fn touches(&self) -> Lanes {
        let gap = self.points[0].gap.fast_min(self.points[1].gap);
        self.load().simd_gt(Lanes::ZERO) & gap.simd_lt(Lanes::splat(MAX_SINK_SPEED))
    }

    /// Makes the points that push part at `speeds`.
    pub fn rebound(&mut self, steps: &mut [Motion], speeds: Lanes) {
        let mut bodies = self.gather(steps);
        // The spring takes a few hundredths of each solve.
        for _ in 0..3 {
            let stops = self.stops(&bodies);
            let needs = both(|i| {
                let Point { gap, impulse, .. } = self.points[i];
                stops[i] + (impulse.simd_gt(Lanes::ZERO) & speeds) - gap.fast_max(Lanes::ZERO)
            });
            self.solve_normal(&mut bodies, needs);
        }
        self.scatter(bodies, steps);
    }

    /// The depth of `lane`'s other body in the free one, or 0 unless `step` takes it deeper.
    pub fn intrusion(&self, lane: usize, step: Motion) -> f64 {
        let of = |lanes: Lanes| lanes.to_array()[lane];
        let straight = step.shift.dot(&Vec2::from(self.normal.map(of)));
        let advances = |point: &&Point| straight + of(point.levers[1]) * step.turn > 0.0;
        self.points.iter().filter(advances).map(|point| -of(point.gap)).fold(0.0, f64::max)
    }

    /// Copies one lane's result to its contact.
    #[inline]
    pub fn store(&self, lane: usize, contact: &mut Contact) {
        let of = |lanes: Lanes| lanes.to_array()[lane];
        for (point, row) in contact.points.iter_mut().zip(&self.points) {
            point.impulse = of(row.impulse);
            point.gap = of(row.gap);
        }
        contact.grip = of(self.slide.impulse);
        contact.pressed = of(self.pressure + self.load()) > 0.0;
    }

    /// The normal impulse of each contact.
    #[inline(always)]
    pub fn load(&self) -> Lanes {
        self.points[0].impulse + self.points[1].impulse
    }

    /// How far each point would close if this contact did not push at all.
    #[inline(always)]
    fn stops(&self, bodies: &[Motions; 2]) -> [Lanes; 2] {
        let ([p, q], opening) = (&self.points, self.opening(bodies));
        [
            p.compliance * p.impulse + self.coupling * q.impulse - opening[0],
            q.compliance * q.impulse + self.coupling * p.impulse - opening[1],
        ]
    }

    /// The block solver: finds the two non-negative impulses that open each point by at least its
    /// need, and returns their change. Solving them together keeps a box from rocking.
    #[inline(always)]
    fn solve_normal(
        &mut self,
        bodies: &mut [Motions; 2],
        [need_p, need_q]: [Lanes; 2],
    ) -> [Lanes; 2] {
        let ([p, q], coupling) = (&self.points, self.coupling);
        // With two unknowns, clamping the joint solution and then each in turn is exact.
        let joint = (q.compliance * need_p - coupling * need_q) * self.inverse_determinant;
        let at_q =
            ((need_q - coupling * joint.fast_max(Lanes::ZERO)) * q.mass).fast_max(Lanes::ZERO);
        let at_p = ((need_p - coupling * at_q) * p.mass).fast_max(Lanes::ZERO);
        let changes = [at_p - p.impulse, at_q - q.impulse];
        self.push(bodies, changes);
        self.points[0].impulse = at_p;
        self.points[1].impulse = at_q;
        changes
    }

    /// Coulomb friction: stops the slip, as far as the load allows.
    #[inline(always)]
    fn solve_friction(&mut self, bodies: &mut [Motions; 2]) {
        let limit = self.friction * self.load().fast_min(self.slide.max_load);
        let ([a, b], [x, y], slide) = (*bodies, self.normal, &mut self.slide);
        let slip = x * (a.y - b.y) - y * (a.x - b.x)
            + (slide.levers[0] * a.turn - slide.levers[1] * b.turn);
        let impulse = (slide.impulse - slip * slide.mass).fast_max(-limit).fast_min(limit);
        let change = impulse - std::mem::replace(&mut slide.impulse, impulse);
        self.apply_tangent(bodies, change);
    }

    /// How much these motions widen the gap at each point.
    #[inline(always)]
    fn opening(&self, [a, b]: &[Motions; 2]) -> [Lanes; 2] {
        let straight = self.normal[0] * (a.x - b.x) + self.normal[1] * (a.y - b.y);
        both(|i| straight + (self.points[i].levers[0] * a.turn - self.points[i].levers[1] * b.turn))
    }

    #[inline(always)]
    fn push(&self, bodies: &mut [Motions; 2], [at_p, at_q]: [Lanes; 2]) {
        let [p, q] = &self.points;
        let torque = |side: usize| p.levers[side] * at_p + q.levers[side] * at_q;
        let total = at_p + at_q;
        self.apply(
            bodies,
            [self.normal[0] * total, self.normal[1] * total],
            [torque(0), torque(1)],
        );
    }

    #[inline(always)]
    fn apply_tangent(&self, bodies: &mut [Motions; 2], impulse: Lanes) {
        let ([x, y], [own, other]) = (self.normal, self.slide.levers);
        self.apply(bodies, [-y * impulse, x * impulse], [own * impulse, other * impulse]);
    }

    #[inline(always)]
    fn apply(&self, [a, b]: &mut [Motions; 2], [x, y]: [Lanes; 2], torques: [Lanes; 2]) {
        a.x += x * self.inverse_mass[0];
        a.y += y * self.inverse_mass[0];
        a.turn += torques[0] * self.inverse_inertia[0];
        b.x -= x * self.inverse_mass[1];
        b.y -= y * self.inverse_mass[1];
        b.turn -= torques[1] * self.inverse_inertia[1];
    }

    #[inline(always)]
    fn gather(&self, motions: &[Motion]) -> [Motions; 2] {
        both(|side| {
            let of: [&Motion; LANES] = array::from_fn(|i| &motions[self.movers[side][i] as usize]);
            Motions {
                x: Lanes::from_array(array::from_fn(|i| of[i].shift.x)),
                y: Lanes::from_array(array::from_fn(|i| of[i].shift.y)),
                turn: Lanes::from_array(array::from_fn(|i| of[i].turn)),
            }
        })
    }

    #[inline(always)]
    fn scatter(&self, bodies: [Motions; 2], motions: &mut [Motion]) {
        for (side, body) in self.movers.iter().zip(bodies) {
            let (x, y, turn) = (body.x.to_array(), body.y.to_array(), body.turn.to_array());
            for i in 0..LANES {
                motions[side[i] as usize] = Motion { shift: vec2(x[i], y[i]), turn: turn[i] };
            }
        }
    }
}

#[inline(always)]
fn each<T>(items: [&T; LANES], value: impl Fn(&T) -> f64) -> Lanes {
    Lanes::from_array(array::from_fn(|lane| value(items[lane])))
}
