//! The arithmetic of contacts, done for several at once.
//!
//! The contacts of a batch share no free body, so each can sit in its own lane of the processor's
//! vectors. A lane rounds exactly as a lone number does, so the bits are the same everywhere.

use std::array;
use std::f64::consts::TAU;

pub(super) use wide::f64x2 as Lanes;

use super::body::Motion;
use super::solver::SolverBody;
use super::{Contact, SUBSTEP};
use crate::geometry::{Vec2, vec2};

pub(super) const LANES: usize = 2;

/// An overlap is a spring of this frequency. At a quarter of the substep rate, deep piles shiver.
const HERTZ: f64 = 100.0;
/// Far past critical, so that an overlap never bounces.
const DAMPING_RATIO: f64 = 10.0;
/// Tiles a second. Bodies come out of an overlap no faster.
const PUSH_OUT: f64 = 3.0;

const PHASE: f64 = TAU * HERTZ * SUBSTEP;
/// The share of an overlap that a substep sets out to close (an implicit spring and damper).
const RECOVERY: f64 = PHASE / (2.0 * DAMPING_RATIO + PHASE);
/// How far the spring gives under an impulse, as a share of how far that impulse moves the point.
const SOFTNESS: f64 = 1.0 / (PHASE * (2.0 * DAMPING_RATIO + PHASE));

/// The share of a point's give that it passes to the contact's other point. That stiffens a face
/// against rocking, which is what makes a stack lean, and leaves it as soft under an even load.
/// At 0.3, stacks shiver.
const BRACING: f64 = 0.2;

/// Tiles a substep. However hard the blow, the spring lets a point sink no faster.
const MOST_GIVE: f64 = 0.001;
/// Tiles. Here the spring bottoms out, or a heavy body could press a light one into rock.
const DEEPEST: f64 = 0.008;
/// Tiles a substep by which a point past that comes back, so that a long squeeze does not creep.
const CREEP_BACK: f64 = 1e-5;
/// The impulse of a spring that has bottomed out, for each unit of mass. A moving driven body's
/// friction grows no further, or it would roll a wedged body into the rock like a cam.
const MOST_GRIP: f64 = DEEPEST * RECOVERY * (1.0 + SOFTNESS) / SOFTNESS;

/// Tiles a substep. A tick begins with no impulse that would shift a point farther. A wedge builds
/// up opposed impulses without end, which would fling the body if one of its contacts were lost.
const MOST_WARMTH: f64 = 0.1;

/// The gap of a point that does not exist, so that it never pushes.
const FAR: f64 = 1e6;

/// Up to [`LANES`] contacts. Pairs of bodies are the free body, then the other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Batch {
    movers: [[u32; LANES]; 2],
    normal: [Lanes; 2],
    inverse_mass: [Lanes; 2],
    inverse_inertia: [Lanes; 2],
    points: [Point; 2],
    /// How much a push at one point moves the other.
    coupling: Lanes,
    /// The part of that which goes through the springs.
    bracing: Lanes,
    inverse_determinant: Lanes,
    slide: Slide,
    friction: Lanes,
    /// The greatest total push so far.
    pressure: Lanes,
}

/// A point at which a contact pushes.
#[derive(Clone, Copy, Debug, Default)]
struct Point {
    /// The leverage on each body.
    levers: [Lanes; 2],
    /// How far a unit impulse opens it, spring and all, and the inverse.
    give: Lanes,
    mass: Lanes,
    /// The spring's part of the give.
    softness: Lanes,
    first_gap: Lanes,
    gap: Lanes,
    impulse: Lanes,
}

/// A contact's friction. Both points lie on one line, so one impulse along it does for the two.
#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    levers: [Lanes; 2],
    mass: Lanes,
    /// A greater load adds no friction.
    most_load: Lanes,
    impulse: Lanes,
}

/// A motion of one body in each lane.
#[derive(Clone, Copy)]
struct Motions {
    x: Lanes,
    y: Lanes,
    turn: Lanes,
}

impl Batch {
    /// Takes each contact with the places of its two bodies in `movers`. Spare lanes repeat the
    /// first contact: they work out the same numbers, and write them to the same places.
    #[inline]
    pub fn new(
        contacts: [&Contact; LANES],
        places: [[u32; 2]; LANES],
        movers: &[SolverBody],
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
        let share = each(contacts, |c| if c.count == 2 { BRACING * SOFTNESS } else { 0.0 });
        let bracing = rigid[0].fast_min(rigid[1]) * share;
        let points = both(|i| {
            let gap = each(contacts, |c| if i < c.count { c.points[i].gap } else { FAR });
            let softness = rigid[i] * Lanes::splat(SOFTNESS) - bracing;
            let give = rigid[i] + softness;
            let impulse = each(contacts, |c| c.points[i].impulse);
            let mass = Lanes::ONE / give;
            Point { levers: levers[i], give, mass, softness, first_gap: gap, gap, impulse }
        });
        let levers = both(|side| each(contacts, |c| c.points[0].arms[side].dot(&c.normal)));
        let mass = Lanes::ONE / response(levers, levers);
        let grip = each(bodies[1], |other| if other.driven { MOST_GRIP } else { f64::INFINITY });
        let most_load = (points[0].mass + points[1].mass) * grip;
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
                / (points[0].give * points[1].give - coupling * coupling),
            slide: Slide { levers, mass, most_load, impulse: each(contacts, |c| c.grip) },
            friction: each(contacts, |c| c.friction),
            pressure: Lanes::ZERO,
        }
    }

    /// Scales down impulses that are too great to begin a tick with.
    #[inline]
    pub fn cool(&mut self) {
        let [p, q] = &mut self.points;
        let shift = p.impulse * p.give + q.impulse * q.give;
        let most = Lanes::splat(MOST_WARMTH);
        if shift.simd_gt(most).any() {
            for impulse in [&mut p.impulse, &mut q.impulse, &mut self.slide.impulse] {
                *impulse *= most / shift.fast_max(most);
            }
        }
    }

    /// Applies the impulses that the contacts came with.
    #[inline]
    pub fn warm_start(&self, steps: &mut [Motion]) {
        let mut bodies = self.gather(steps);
        self.push(&mut bodies, both(|i| self.points[i].impulse));
        self.rub(&mut bodies, self.slide.impulse);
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
            let sink = (gap + Lanes::splat(DEEPEST))
                .fast_max(Lanes::splat(-CREEP_BACK))
                .fast_min(Lanes::splat(MOST_GIVE));
            stops[i] - (room + yielded).fast_min(gap.fast_max(Lanes::ZERO) + sink)
        });
        let [at_p, at_q] = self.separate(&mut bodies, needs);
        self.scatter(bodies, steps);
        at_p.abs() * self.points[0].give + at_q.abs() * self.points[1].give
    }

    /// After the move: takes back the speed that the correction added, and applies friction.
    #[inline]
    pub fn relax(&mut self, steps: &mut [Motion], moved: &[Motion]) {
        let opened = self.opening(&self.gather(moved));
        for (point, opened) in self.points.iter_mut().zip(opened) {
            point.gap = point.first_gap + opened;
        }
        let mut bodies = self.gather(steps);
        let stops = self.stops(&bodies);
        let needs = both(|i| stops[i] - self.points[i].gap.fast_max(Lanes::ZERO));
        self.separate(&mut bodies, needs);
        self.pressure = self.pressure.fast_max(self.load());
        self.resist(&mut bodies);
        self.scatter(bodies, steps);
    }

    /// Applies friction alone.
    pub fn grip(&mut self, steps: &mut [Motion]) {
        let mut bodies = self.gather(steps);
        self.resist(&mut bodies);
        self.scatter(bodies, steps);
    }

    /// How deep the other body of `lane` is in the free one, if `step` takes it deeper.
    pub fn intrusion(&self, lane: usize, step: Motion) -> f64 {
        let of = |lanes: Lanes| lanes.to_array()[lane];
        let straight = step.shift.dot(&Vec2::from(self.normal.map(of)));
        let advances = |point: &&Point| straight + of(point.levers[1]) * step.turn > 0.0;
        self.points.iter().filter(advances).map(|point| -of(point.gap)).fold(0.0, f64::max)
    }

    /// Copies one lane's outcome to its contact.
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

    #[inline(always)]
    fn load(&self) -> Lanes {
        self.points[0].impulse + self.points[1].impulse
    }

    /// How far each point would close if this contact did not push at all.
    #[inline(always)]
    fn stops(&self, bodies: &[Motions; 2]) -> [Lanes; 2] {
        let ([p, q], opening) = (&self.points, self.opening(bodies));
        [
            p.give * p.impulse + self.coupling * q.impulse - opening[0],
            q.give * q.impulse + self.coupling * p.impulse - opening[1],
        ]
    }

    /// Finds the two impulses, neither of them a pull, that open each point by at least its need,
    /// and returns how much they changed. Solving them together keeps a box from rocking.
    #[inline(always)]
    fn separate(&mut self, bodies: &mut [Motions; 2], [need_p, need_q]: [Lanes; 2]) -> [Lanes; 2] {
        let ([p, q], coupling) = (&self.points, self.coupling);
        // With two unknowns, clamping the joint answer and then each in turn is exact.
        let joint = (q.give * need_p - coupling * need_q) * self.inverse_determinant;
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
    fn resist(&mut self, bodies: &mut [Motions; 2]) {
        let limit = self.friction * self.load().fast_min(self.slide.most_load);
        let ([a, b], [x, y], slide) = (*bodies, self.normal, &mut self.slide);
        let slip = x * (a.y - b.y) - y * (a.x - b.x)
            + (slide.levers[0] * a.turn - slide.levers[1] * b.turn);
        let impulse = (slide.impulse - slip * slide.mass).fast_max(-limit).fast_min(limit);
        let change = impulse - std::mem::replace(&mut slide.impulse, impulse);
        self.rub(bodies, change);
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
    fn rub(&self, bodies: &mut [Motions; 2], impulse: Lanes) {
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

/// The value for each of two points, or bodies. Unlike `array::map`, it is always inlined.
#[inline(always)]
fn both<T>(value: impl Fn(usize) -> T) -> [T; 2] {
    [value(0), value(1)]
}

#[inline(always)]
fn each<T>(items: [&T; LANES], value: impl Fn(&T) -> f64) -> Lanes {
    Lanes::from_array(array::from_fn(|lane| value(items[lane])))
}
