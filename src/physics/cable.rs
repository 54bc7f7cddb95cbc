//! A cable, as one constraint on a path's length. A chain of bodies would stretch under load.

use std::f64::consts::TAU;
use std::ops::Range;

use super::body::Motion;
use super::wrap::{Corner, Path};
use super::{BodyId, SUBSTEP};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;

/// The fraction of the spring's maximum stretch at which the winch stalls.
const STALL: f64 = 0.75;
/// The fraction at which the cable turns rigid. The rest allows for a new bend during a move.
const RIGID: f64 = 0.98;
/// Tiles. The solver aims this far inside the limit, and stops once it is within it.
const TOLERANCE: f64 = 1e-7;
/// Tiles a substep. The solver iterates while a cable pulls its ends in this much too fast.
const OVERPULL: f64 = 1e-5;
/// Tiles. Caps the span that one move adds by turning the cable. Otherwise a pull that overshot a
/// bend would lengthen the path and call for ever more pull.
const MAX_BOW: f64 = 0.25;
/// Tiles a second at which an overstretched cable contracts.
const RECOVERY: f64 = 0.5;
/// Tiles. The least length that the winch reels in to.
const SHORTEST: f64 = 0.1;

/// A cable's id in its [`World`](super::World). It may be reused after the cable is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CableId(pub(super) u32);

/// What an end of a cable is tied to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum End {
    /// A body's centre of mass.
    Body(BodyId),
    /// A point outside the ground.
    Fixed(Vec2),
}

/// A cable's elasticity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    hertz: f64,
    damping_ratio: f64,
    most_stretch: f64,
}

impl Spring {
    /// A rigid cable.
    pub const NONE: Self = Self::new(0.0, 0.0, 0.0);

    /// A spring that oscillates at `hertz`, whatever the masses of its ends, and turns rigid just
    /// before it has stretched by the fraction `most_stretch`.
    pub const fn new(hertz: f64, damping_ratio: f64, most_stretch: f64) -> Self {
        Self { hertz, damping_ratio, most_stretch }
    }
}

/// A massless cable that pulls, never pushes, and wraps round the corners of the ground.
#[derive(Debug)]
pub struct Cable {
    pub(super) ends: [End; 2],
    pub(super) path: Path,
    length: f64,
    /// The winch's target length, and its speed in tiles a substep.
    winch: (f64, f64),
    spring: Spring,
    /// The last substep's impulse, as mass × tiles.
    impulse: f64,
    /// Whether it was changed from outside since the last tick.
    pub(super) disturbed: bool,
    pub(super) severed: bool,
}

digest!(struct CableId { 0 });
digest!(enum End { 0: Body(id), 1: Fixed(point) });
digest!(struct Spring { hertz, damping_ratio, most_stretch });
digest!(struct Cable { ends, path, length, winch, spring, impulse, disturbed, severed });

impl Clone for Cable {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), ..*self }
    }

    /// Reuses its memory, as the derived one does not.
    fn clone_from(&mut self, source: &Self) {
        let mut path = std::mem::take(&mut self.path);
        path.copy_from(&source.path);
        *self = Self { path, ..*source };
    }
}

impl Cable {
    pub(super) fn new(ends: [End; 2], at: [Vec2; 2], length: f64, spring: Spring) -> Self {
        let length = length.max((at[1] - at[0]).norm());
        let path = Path::straight(at);
        let winch = (length, 0.0);
        Self { ends, path, length, winch, spring, impulse: 0.0, disturbed: true, severed: false }
    }

    /// The rest length, in tiles.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The distance from end to end round the bends. Less than the length when the cable is slack.
    pub fn span(&self) -> f64 {
        self.path.span(self.path.ends)
    }

    /// The first end, each corner that it bends round, and the second end.
    pub fn points(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.path.points()
    }

    /// How many corners it bends round.
    pub fn bends(&self) -> usize {
        self.path.bend_count()
    }

    /// The force with which it pulls.
    pub fn tension(&self) -> f64 {
        self.impulse / (SUBSTEP * SUBSTEP)
    }

    /// Whether the cable was cut by new ground across it or by the removal of an attached body. A
    /// severed cable does not pull.
    pub fn is_severed(&self) -> bool {
        self.severed
    }

    /// Runs the winch toward `length` at `speed` tiles a second, until it arrives or is called
    /// again. It stalls while the spring is near its limit, so a cable with no spring takes in only
    /// slack.
    #[doc(alias("set_length", "winch"))]
    pub fn wind(&mut self, length: f64, speed: f64) {
        let winch = (length.max(SHORTEST), speed.abs() * SUBSTEP);
        self.disturbed |= winch.1 > 0.0 && winch.0 != self.length;
        self.winch = winch;
    }

    pub(super) fn is_winding(&self) -> bool {
        self.next_length(self.span()) != self.length
    }

    /// The length after one more substep of the winch.
    #[inline]
    fn next_length(&self, span: f64) -> f64 {
        let (goal, pace) = self.winch;
        let stalled = (span / (1.0 + self.spring.most_stretch * STALL)).min(self.length);
        goal.clamp(self.length - pace, self.length + pace).max(stalled)
    }
}

/// A cable's constraint in the solver.
///
/// It pulls along the current path, by as much as the path would be too long after the move
/// (SHAKE). That conserves a swing's energy, which a pull along the new path would drain.
#[derive(Debug)]
pub(super) struct Pull {
    pub cable: u32,
    /// The solver indices of the two ends.
    places: [usize; 2],
    inverse_masses: [f64; 2],
    /// The reduced mass of the two ends.
    mass: f64,
    /// The ends' positions at the start of the run.
    origins: [Vec2; 2],
    /// The range of the solver's corners that the cable may touch.
    corners: Range<usize>,
    state: PathState,
}

/// A cable's state at the start of a substep.
#[derive(Debug)]
struct PathState {
    directions: [Vec2; 2],
    span: f64,
    stretch: f64,
    /// The length, and the greatest span, at the end of the substep.
    length: f64,
    limit: f64,
}

impl PathState {
    #[inline]
    fn of(cable: &Cable) -> Self {
        let span = cable.span();
        let length = cable.next_length(span);
        Self {
            directions: [cable.path.direction(0), cable.path.direction(1)],
            span,
            stretch: (span - cable.length).max(0.0),
            length,
            limit: (length * (1.0 + cable.spring.most_stretch * RIGID))
                .max(span - RECOVERY * SUBSTEP),
        }
    }
}

impl Pull {
    pub fn new(
        id: u32,
        cable: &Cable,
        places: [usize; 2],
        inverse_masses: [f64; 2],
        corners: Range<usize>,
    ) -> Self {
        let (origins, state) = (cable.path.ends, PathState::of(cable));
        let mass = 1.0 / (inverse_masses[0] + inverse_masses[1]);
        Self { cable: id, places, inverse_masses, mass, origins, corners, state }
    }

    pub fn warm_start(&self, cable: &Cable, steps: &mut [Motion], unhindered: &mut [Motion]) {
        self.apply(cable.impulse, steps, unhindered);
    }

    pub fn correct(&self, cable: &mut Cable, steps: &mut [Motion], unhindered: &mut [Motion]) {
        let change = self.shortfall(cable, self.coming_span(cable, steps));
        cable.impulse += change;
        self.apply(change, steps, unhindered);
    }

    /// Whether the coming move keeps the cable within its limit, with no more pull than that needs.
    pub fn is_settled(&self, cable: &Cable, steps: &[Motion]) -> bool {
        let span = self.coming_span(cable, steps);
        span <= self.state.limit && self.shortfall(cable, span) >= -OVERPULL * self.mass
    }

    /// The impulse still needed, given the `span` that the coming move would leave.
    fn shortfall(&self, cable: &Cable, span: f64) -> f64 {
        // The spring is implicit: it responds to the stretch that remains after its own pull.
        let phase = TAU * cable.spring.hertz * SUBSTEP;
        let damping = 2.0 * cable.spring.damping_ratio * phase;
        let stiffness = phase * phase + damping;
        let wanted =
            self.mass * (stiffness * (span - self.state.length) - damping * self.state.stretch);
        let by_spring = (wanted - cable.impulse) / (1.0 + stiffness);
        let by_limit = self.mass * (span - self.state.limit + TOLERANCE);
        by_spring.max(by_limit).max(-cable.impulse)
    }

    /// Updates the path after its ends have moved.
    pub fn follow(&mut self, cable: &mut Cable, moved: &[Motion], corners: &[Corner]) {
        for end in 0..2 {
            let to = self.origins[end] + moved[self.places[end]].shift;
            cable.path.drag(end, to, &corners[self.corners.clone()]);
        }
        cable.length = self.state.length;
        self.state = PathState::of(cable);
    }

    fn coming_span(&self, cable: &Cable, steps: &[Motion]) -> f64 {
        let shifts = self.places.map(|place| steps[place].shift);
        let drawn_in =
            shifts[0].dot(&self.state.directions[0]) + shifts[1].dot(&self.state.directions[1]);
        let span = cable.path.span([0, 1].map(|end| cable.path.ends[end] + shifts[end]));
        span.min(self.state.span - drawn_in + MAX_BOW)
    }

    fn apply(&self, impulse: f64, steps: &mut [Motion], unhindered: &mut [Motion]) {
        for end in 0..2 {
            let shift = self.state.directions[end] * (impulse * self.inverse_masses[end]);
            steps[self.places[end]].shift += shift;
            unhindered[self.places[end]].shift += shift;
        }
    }
}
