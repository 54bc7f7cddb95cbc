//! The constraint that holds a point of one body to a point of another: in a hinge, in a weld, or,
//! at a distance, in a rope.
//!
//! Solved one at a time, a chain of pins stretches under a heavy load. The equations of a line of
//! them are block tridiagonal, so each line is solved directly, in linear time (Thomas's algorithm).

use std::ops::Range;

use super::body::Motion;
use super::both;
use super::joint_solver::Inertia;
use super::matrix::Matrix;
use crate::geometry::{Vec2, clockwise, vec2};

/// A pin's give, as a fraction of its bodies' inverse masses. A line between two fixed points needs
/// more: pulled straight, it could bear no load at all without some stretch.
const SOFTNESS: f64 = 1e-6;
const FIXED_LINE_SOFTNESS: f64 = 0.005;
/// The most stiffness that a link can follow from one pin, as a multiple of its inertia.
const MAX_STIFFNESS: f64 = 1.0;
/// Tiles. A rope this near its length is tried as taut.
const TAUT: f64 = 1e-4;
/// The fraction of a line's drift that a tick mends. The lines of a net would overshoot together.
const MENDED: f64 = 0.8;
/// Tiles of drift that are left until they grow.
const NEGLIGIBLE: f64 = 1e-5;
/// Tiles, and radians. The most that mending a line's drift moves and turns a body in a tick.
const MAX_MEND: (f64, f64) = (0.03, 0.1);

/// A pin of a line. Its first body is the second body of the pin before it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pin {
    pub places: [u32; 2],
    /// At the start of the run: each body's arm, and the first centre's offset from the second.
    first_arms: [Vec2; 2],
    first_offset: Vec2,
    /// The substep's impulse on the first body, as mass × tiles.
    pub impulse: Vec2,
    pub is_broken: bool,
    /// The length of a rope.
    rope: Option<f64>,
    arms: [Vec2; 2],
    /// From a rope's second point to its first.
    span: Vec2,
    /// Whether the line's equations leave it out: it is broken, or a rope that is not taut.
    is_slack: bool,
    /// The inverse of its pivot, and what it takes on of the error of the pin before it.
    inverse: Matrix,
    carry: Matrix,
    /// Its error, with what it has taken on.
    work: Vec2,
}

impl Pin {
    /// Sets what a run begins with. The rest is set before it is read.
    #[inline]
    pub fn reset(
        &mut self,
        places: [u32; 2],
        arms: [Vec2; 2],
        offset: Vec2,
        impulse: Vec2,
        rope: Option<f64>,
    ) {
        (self.places, self.first_arms, self.first_offset) = (places, arms, offset);
        (self.impulse, self.rope, self.is_broken, self.is_slack) = (impulse, rope, false, false);
    }

    /// From its second point to its first, after the bodies have `moved`.
    #[inline(always)]
    pub fn gap(&self, moved: &[Motion]) -> Vec2 {
        let [own, other] = both(|side| {
            let moved = moved[self.places[side] as usize];
            moved.shift + moved.rotate(self.first_arms[side])
        });
        self.first_offset + own - other
    }

    pub fn apply(&self, impulse: Vec2, inertias: &[Inertia], steps: &mut [Motion]) {
        for (side, impulse) in [impulse, -impulse].into_iter().enumerate() {
            let place = self.places[side] as usize;
            steps[place] =
                steps[place].plus(inertias[place].react(impulse, self.arms[side].perp(&impulse)));
        }
    }

    /// Turns a rope's impulse with the rope, and guesses whether it is taut.
    fn follow_rope(&mut self, moved: &[Motion]) {
        self.is_slack = self.is_broken;
        if let Some(length) = self.rope {
            self.span = self.gap(moved);
            self.impulse = -self.way() * self.impulse.norm();
            self.is_slack |= self.impulse == Vec2::zeros() && self.span.norm() < length - TAUT;
        }
    }

    /// The inverse of `pivot`, over the directions in which it holds.
    #[inline(always)]
    fn inverse_parts(&self, pivot: Matrix) -> (Matrix, f64) {
        match self.rope {
            _ if self.is_slack => (Matrix::default(), 0.0),
            None => pivot.inverse_parts(),
            Some(_) => pivot.inverse_parts_along(self.way()),
        }
    }

    fn way(&self) -> Vec2 {
        self.span.try_normalize(0.0).unwrap_or_default()
    }

    /// How far the coming move would part the two points. It counts the curve of their paths
    /// (SHAKE), which keeps a swing's energy.
    #[inline(always)]
    fn parting(&self, steps: &[Motion]) -> Vec2 {
        let [own, other] = both(|side| {
            let (Motion { shift, turn }, arm) =
                (steps[self.places[side] as usize], self.arms[side]);
            shift + (clockwise(arm) - arm * (turn / 2.0)) * turn
        });
        own - other
    }

    /// As `parting`, for a pin that may be a rope or broken.
    fn stretching(&self, steps: &[Motion]) -> Vec2 {
        let parting = self.parting(steps);
        self.rope.map_or(parting, |length| {
            self.way() * ((self.span + parting).norm() - length.max(self.span.norm()))
        })
    }
}

/// What a run keeps of a line of pins.
#[derive(Debug)]
pub(super) struct Span {
    pub pins: Range<usize>,
    /// Whether it has no rope and no broken pin, as most do. Such a line takes quicker paths.
    pub is_plain: bool,
}

impl Span {
    pub fn line<'a>(&self, pins: &'a mut [Pin], inertias: &'a [Inertia]) -> Line<'a> {
        Line { pins: &mut pins[self.pins.clone()], inertias, is_plain: self.is_plain }
    }
}

/// Pins that each share a body with the next.
pub(super) struct Line<'a> {
    pins: &'a mut [Pin],
    inertias: &'a [Inertia],
    is_plain: bool,
}

/// The impulse that one pin of a line leaves on the body that it shares with the next, so that each
/// body is changed once.
#[derive(Default)]
struct Relay(Vec2, f64);

impl Relay {
    /// Takes on the `impulse` of `pin` at its `far` side, and returns the sum at its other side.
    #[inline(always)]
    fn pass(&mut self, pin: &Pin, impulse: Vec2, far: usize) -> Self {
        let near = std::mem::replace(self, Self(-impulse, impulse.perp(&pin.arms[far])));
        Self(near.0 + impulse, near.1 + pin.arms[1 - far].perp(&impulse))
    }

    #[inline(always)]
    fn apply(&self, place: u32, inertias: &[Inertia], steps: &mut [Motion]) {
        let step = &mut steps[place as usize];
        *step = step.plus(inertias[place as usize].react(self.0, self.1));
    }
}

impl Line<'_> {
    /// Turns the arms by `turns`, each body's cosine and sine, and factorises the equations. With
    /// `steps`, it also repeats the last impulses on them.
    pub fn prepare(&mut self, moved: &[Motion], turns: &[Vec2], mut steps: Option<&mut [Motion]>) {
        if !self.is_plain {
            self.pins.iter_mut().for_each(|pin| pin.follow_rope(moved));
        }
        let (inertias, [first, last], mut relay) = (self.inertias, self.ends(), Relay::default());
        let mut turn = turns[first as usize];
        self.factorise(
            #[inline(always)]
            |pin| {
                let (turns, arms) = ([turn, turns[pin.places[1] as usize]], pin.first_arms);
                pin.arms =
                    both(|side| arms[side] * turns[side].x + clockwise(arms[side]) * turns[side].y);
                turn = turns[1];
                if let Some(steps) = &mut steps {
                    relay.pass(pin, pin.impulse, 1).apply(pin.places[0], inertias, steps);
                }
            },
        );
        if let Some(steps) = steps {
            relay.apply(last, inertias, steps);
        }
    }

    /// Corrects the steps so that no pin parts. Returns the square of the most that one would have,
    /// and whether the tension would now turn a link faster than a substep can follow.
    pub fn correct(&mut self, steps: &mut [Motion]) -> (f64, bool) {
        let worst = if self.is_plain {
            self.eliminate(|pin| pin.parting(steps))
        } else {
            self.eliminate_taut(steps)
        };
        let (inertias, mut relay, mut is_buckling) = (self.inertias, Relay::default(), false);
        self.substitute(
            #[inline(always)]
            |pin, impulse| {
                pin.impulse += impulse;
                relay.pass(pin, -impulse, 0).apply(pin.places[1], inertias, steps);
                // A link's other pin bears about the same tension.
                let stiffness = pin.arms[1].dot(&pin.impulse).abs();
                is_buckling |=
                    stiffness * inertias[pin.places[1] as usize].inverse_inertia > MAX_STIFFNESS;
            },
        );
        relay.apply(self.ends()[0], inertias, steps);
        (worst, is_buckling)
    }

    /// Moves the bodies to close what the pins have drifted, without changing their speed.
    pub fn mend(&mut self, moved: &mut [Motion]) {
        let (inertias, softness, [first, _]) = (self.inertias, self.softness(), self.ends());
        let worst = self.eliminate(|pin| {
            let [own, other] = both(|side| inertias[pin.places[side] as usize].inverse_mass);
            let gap = pin.gap(moved);
            let gap = pin.rope.map_or(gap, |length| pin.way() * (gap.norm() - length).max(0.0));
            if pin.is_slack {
                Vec2::zeros()
            } else {
                gap + pin.impulse * ((own + other) * softness)
            }
        });
        if worst < NEGLIGIBLE * NEGLIGIBLE {
            return;
        }
        // The correction is linear, so it is scaled down until it is small, and too weak to buckle the line.
        let (mut excess, mut relay) = (1.0, Relay::default());
        let mut limit = |place: u32, Relay(linear, angular), stiffness: f64| {
            let inertia = &inertias[place as usize];
            let Motion { shift, turn } = inertia.react(linear, angular);
            let shift = shift.x.abs() + shift.y.abs();
            for share in [
                shift * (1.0 / MAX_MEND.0),
                turn.abs() * (1.0 / MAX_MEND.1),
                stiffness * inertia.inverse_inertia,
            ] {
                excess = if share > excess { share } else { excess };
            }
        };
        self.substitute(|pin, impulse| {
            pin.work = impulse;
            limit(
                pin.places[1],
                relay.pass(pin, -impulse, 0),
                2.0 * pin.arms[1].dot(&impulse).abs(),
            );
        });
        limit(first, relay, 0.0);
        let (scale, mut relay) = (MENDED / excess, Relay::default());
        let mut displace = |place: u32, Relay(linear, angular)| {
            inertias[place as usize].mend(&mut moved[place as usize], linear, angular)
        };
        self.pins
            .iter()
            .for_each(|pin| displace(pin.places[0], relay.pass(pin, pin.work * scale, 1)));
        displace(self.ends()[1], relay);
    }

    /// The first body and the last.
    fn ends(&self) -> [u32; 2] {
        [self.pins[0].places[0], self.pins[self.pins.len() - 1].places[1]]
    }

    fn softness(&self) -> f64 {
        let is_fixed =
            self.ends().iter().all(|&place| self.inertias[place as usize].inverse_mass == 0.0);
        if is_fixed { FIXED_LINE_SOFTNESS } else { SOFTNESS }
    }

    /// Calls `update` on each pin, and factorises its equations. Each step waits on the one before,
    /// so other work is nearly free beside it.
    #[inline(always)]
    fn factorise(&mut self, mut update: impl FnMut(&mut Pin)) {
        let (softness, mut own) = (self.softness(), self.inertias[self.ends()[0] as usize]);
        let (mut last, mut last_swing) = ((Matrix::default(), 0.0), Vec2::zeros());
        for pin in self.pins.iter_mut() {
            update(pin);
            let other = self.inertias[pin.places[1] as usize];
            let [swing, other_swing] = both(|side| clockwise(pin.arms[side]));
            let (mass, lever) = (own.inverse_mass, swing * own.inverse_inertia);
            let give = (mass + other.inverse_mass) * (1.0 + softness);
            let diagonal = Matrix::outer(swing, lever)
                .plus(Matrix::outer(other_swing, other_swing * other.inverse_inertia))
                .plus(Matrix([vec2(give, 0.0), vec2(0.0, give)]));
            // The shared body couples two pins by its inverse mass, plus `lever` times `last_swing`.
            let passed = last.0.transposed_times(last_swing);
            let carry = last.0.scaled(mass).plus(Matrix::outer(lever, passed));
            let turning = passed * mass + lever * passed.dot(&last_swing);
            let pivot = diagonal
                .plus(carry.scaled(mass).plus(Matrix::outer(turning, lever)).scaled(-last.1));
            pin.carry = carry.scaled(last.1);
            last = if self.is_plain { pivot.inverse_parts() } else { pin.inverse_parts(pivot) };
            (pin.inverse, last_swing, own) = (last.0.scaled(last.1), other_swing, other);
        }
    }

    /// The forward half of a solve for each pin's `error`. Returns the square of the greatest.
    #[inline(always)]
    fn eliminate(&mut self, error: impl Fn(&Pin) -> Vec2) -> f64 {
        let (mut carried, mut worst) = (Vec2::zeros(), 0.0);
        for pin in self.pins.iter_mut() {
            let error = error(pin);
            worst = if error.norm_squared() > worst { error.norm_squared() } else { worst };
            carried = error + pin.carry.times(carried);
            pin.work = carried;
        }
        worst
    }

    /// The backward half: visits each pin, last first, with the impulse that removes its error.
    #[inline(always)]
    fn substitute(&mut self, mut visit: impl FnMut(&mut Pin, Vec2)) {
        let mut carried = Vec2::zeros();
        for pin in self.pins.iter_mut().rev() {
            let impulse = carried - pin.inverse.transposed_times(pin.work);
            carried = pin.carry.transposed_times(impulse);
            visit(pin, impulse);
        }
    }

    /// Eliminates with just the ropes that are taut: those that would part, less those that would push.
    fn eliminate_taut(&mut self, steps: &mut [Motion]) -> f64 {
        let (inertias, mut is_changed) = (self.inertias, false);
        for pin in self.pins.iter_mut().filter(|pin| pin.is_slack && !pin.is_broken) {
            pin.is_slack = pin.stretching(steps).dot(&pin.span) <= 0.0;
            is_changed |= !pin.is_slack;
        }
        loop {
            if std::mem::take(&mut is_changed) {
                self.factorise(|_| {});
            }
            let worst = self
                .eliminate(|pin| if pin.is_slack { Vec2::zeros() } else { pin.stretching(steps) });
            self.substitute(|pin, impulse| {
                if pin.rope.is_some()
                    && !pin.is_slack
                    && (pin.impulse + impulse).dot(&pin.span) > 0.0
                {
                    pin.apply(-pin.impulse, inertias, steps);
                    (pin.impulse, pin.is_slack, is_changed) = (Vec2::zeros(), true, true);
                }
            });
            if !is_changed {
                return worst;
            }
        }
    }
}
