//! The arithmetic of contacts, done for several at once.
//!
//! The contacts of a batch share no free body, so each can sit in its own lane of the processor's
//! vectors. A lane rounds exactly as a lone number does, so the bits are the same everywhere.

use std::array;
use std::f64::consts::TAU;

use wide::f64x2 as Lanes;

use super::body::Motion;
use super::solver::Mover;
use super::{Contact, SUBSTEP};
use crate::geometry::{clockwise, vec2};

pub(super) const LANES: usize = 2;

/// An overlap is a spring of this frequency. Past a quarter of the substep rate, stacks fall.
const HERTZ: f64 = 100.0;
/// Far past critical, so that an overlap never bounces.
const DAMPING_RATIO: f64 = 10.0;
/// Tiles a second. Bodies come out of an overlap no faster.
const PUSH_OUT: f64 = 3.0;

const PHASE: f64 = TAU * HERTZ * SUBSTEP;
/// The share of an overlap that a substep sets out to close (an implicit spring and damper).
const RECOVERY: f64 = PHASE / (2.0 * DAMPING_RATIO + PHASE);
/// The share of a rigid impulse that the spring gives.
const FIRMNESS: f64 = 1.0 - 1.0 / (1.0 + PHASE * (2.0 * DAMPING_RATIO + PHASE));

/// The gap of a point that does not exist, so that it never pushes.
const FAR: f64 = 1e6;
/// Keeps the two points' system solvable when they act almost alike.
const MOST_COUPLING: f64 = 0.999_9;

/// Up to [`LANES`] contacts. Pairs of bodies are the free body, then the other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Batch {
    movers: [[u32; LANES]; 2],
    normal: [Lanes; 2],
    inverse_mass: [Lanes; 2],
    inverse_inertia: [Lanes; 2],
    points: [Row; 2],
    /// How much a push at one point moves the other.
    coupling: Lanes,
    inverse_determinant: Lanes,
    /// Both points lie on one line, so one row does for their friction.
    slide: Row,
    friction: Lanes,
    /// The greatest total push so far.
    pressure: Lanes,
}

/// One direction in which a contact can push.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    /// The leverage on each body.
    levers: [Lanes; 2],
    /// How far a unit impulse opens it, and the inverse.
    give: Lanes,
    mass: Lanes,
    first_gap: Lanes,
    gap: Lanes,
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
    pub fn new(contacts: [(&Contact, [u32; 2]); LANES], movers: &[Mover]) -> Self {
        let sides = [0, 1].map(|side| contacts.map(|(_, places)| places[side]));
        let each = |value: &dyn Fn(&Contact) -> f64| Lanes::new(contacts.map(|(c, _)| value(c)));
        let bodies = |value: fn(&Mover) -> f64| {
            sides.map(|side| Lanes::new(side.map(|place| value(&movers[place as usize]))))
        };
        let inverse_mass = bodies(|mover| mover.inverse_mass);
        let inverse_inertia = bodies(|mover| mover.inverse_inertia);
        let response = |a: [Lanes; 2], b: [Lanes; 2]| {
            inverse_mass[0]
                + inverse_mass[1]
                + inverse_inertia[0] * a[0] * b[0]
                + inverse_inertia[1] * a[1] * b[1]
        };
        let row = |levers: [Lanes; 2], gap: Lanes, impulse: Lanes| {
            let give = response(levers, levers);
            Row { levers, give, mass: Lanes::ONE / give, first_gap: gap, gap, impulse }
        };
        let points = [0, 1].map(|i| {
            let levers = [0, 1].map(|side| each(&|c| c.points[i].arms[side].perp(&c.normal)));
            let gap = each(&|c| if i < c.count { c.points[i].gap } else { FAR });
            row(levers, gap, each(&|c| c.points[i].impulse))
        });
        let levers =
            [0, 1].map(|side| each(&|c| c.points[0].arms[side].perp(&clockwise(c.normal))));
        let coupling = response(points[0].levers, points[1].levers)
            * each(&|c| if c.count == 2 { MOST_COUPLING } else { 0.0 });
        Self {
            movers: sides,
            normal: [each(&|c| c.normal.x), each(&|c| c.normal.y)],
            inverse_mass,
            inverse_inertia,
            points,
            coupling,
            inverse_determinant: Lanes::ONE
                / (points[0].give * points[1].give - coupling * coupling),
            slide: row(levers, Lanes::ZERO, each(&|c| c.grip)),
            friction: each(&|c| c.friction),
            pressure: Lanes::ZERO,
        }
    }

    /// Applies the impulses that the contacts came with.
    #[inline]
    pub fn warm_start(&self, steps: &mut [Motion]) {
        let mut bodies = self.gather(steps);
        self.push(&mut bodies, self.points.map(|point| point.impulse));
        self.rub(&mut bodies, self.slide.impulse);
        self.scatter(bodies, steps);
    }

    /// Before the move: stops each point at its gap, and pushes out of an overlap.
    #[inline]
    pub fn correct(&mut self, steps: &mut [Motion]) {
        let mut bodies = self.gather(steps);
        let gaps = self.points.map(|point| point.gap);
        let allowed = gaps.map(|gap| {
            gap.fast_max(gap * Lanes::splat(RECOVERY)).fast_max(Lanes::splat(-PUSH_OUT * SUBSTEP))
        });
        let overlapping = gaps[0].fast_min(gaps[1]).simd_lt(Lanes::ZERO);
        self.separate(&mut bodies, allowed, overlapping.select(Lanes::splat(FIRMNESS), Lanes::ONE));
        self.scatter(bodies, steps);
    }

    /// After the move: takes back the speed that the correction added, and applies Coulomb friction.
    #[inline]
    pub fn relax(&mut self, steps: &mut [Motion], moved: &[Motion]) {
        let opened = self.opening(&self.gather(moved));
        for (point, opened) in self.points.iter_mut().zip(opened) {
            point.gap = point.first_gap + opened;
        }
        let mut bodies = self.gather(steps);
        let allowed = self.points.map(|point| point.gap.fast_max(Lanes::ZERO));
        self.separate(&mut bodies, allowed, Lanes::ONE);

        let load = self.points[0].impulse + self.points[1].impulse;
        self.pressure = self.pressure.fast_max(load);
        let ([a, b], [x, y], slide) = (bodies, self.normal, &mut self.slide);
        let slip = x * (a.y - b.y) - y * (a.x - b.x)
            + (slide.levers[0] * a.turn - slide.levers[1] * b.turn);
        let limit = self.friction * load;
        let impulse = (slide.impulse - slip * slide.mass).fast_max(-limit).fast_min(limit);
        let change = impulse - std::mem::replace(&mut slide.impulse, impulse);
        self.rub(&mut bodies, change);
        self.scatter(bodies, steps);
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
        contact.pressed = of(self.pressure + self.points[0].impulse + self.points[1].impulse) > 0.0;
    }

    /// Finds the two impulses, neither of them a pull, under which no point closes by more than it
    /// is allowed. Solving them together keeps a box from rocking between its corners.
    #[inline(always)]
    fn separate(&mut self, bodies: &mut [Motions; 2], allowed: [Lanes; 2], firmness: Lanes) {
        let opening = self.opening(bodies);
        let ([p, q], coupling) = (&self.points, self.coupling);
        let need_p =
            (p.give * p.impulse + coupling * q.impulse - allowed[0] - opening[0]) * firmness;
        let need_q =
            (q.give * q.impulse + coupling * p.impulse - allowed[1] - opening[1]) * firmness;
        // With two unknowns, clamping the joint answer and then each in turn is exact.
        let joint = (q.give * need_p - coupling * need_q) * self.inverse_determinant;
        let at_q =
            ((need_q - coupling * joint.fast_max(Lanes::ZERO)) * q.mass).fast_max(Lanes::ZERO);
        let at_p = ((need_p - coupling * at_q) * p.mass).fast_max(Lanes::ZERO);
        self.push(bodies, [at_p - p.impulse, at_q - q.impulse]);
        self.points[0].impulse = at_p;
        self.points[1].impulse = at_q;
    }

    /// How much these motions widen the gap at each point.
    #[inline(always)]
    fn opening(&self, [a, b]: &[Motions; 2]) -> [Lanes; 2] {
        let straight = self.normal[0] * (a.x - b.x) + self.normal[1] * (a.y - b.y);
        let at = |point: &Row| straight + (point.levers[0] * a.turn - point.levers[1] * b.turn);
        [at(&self.points[0]), at(&self.points[1])]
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
        let side = |side: usize| {
            let of: [&Motion; LANES] = array::from_fn(|i| &motions[self.movers[side][i] as usize]);
            Motions {
                x: Lanes::new(array::from_fn(|i| of[i].shift.x)),
                y: Lanes::new(array::from_fn(|i| of[i].shift.y)),
                turn: Lanes::new(array::from_fn(|i| of[i].turn)),
            }
        };
        [side(0), side(1)]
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
