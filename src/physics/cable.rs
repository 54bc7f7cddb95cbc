//! A cable, as one constraint on a path's length. A chain of bodies would stretch under load.

use super::slots::{Slots, id};
use super::wrap::Path;
use super::{Body, BodyId};
use crate::determinism::digest::digest;
use crate::geometry::Vec2;

/// The fraction of the spring's maximum stretch at which the winch stalls.
const STALL: f64 = 0.75;
/// Tiles. The least length that the winch reels in to.
const SHORTEST: f64 = 0.1;

id!(
    /// A cable's id in its [`World`](super::World). Once the cable is removed, it names no other.
    CableId
);

/// What an end of a cable is tied to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum End {
    /// A body's centre of mass.
    Body(BodyId),
    /// A point outside the ground.
    Fixed(Vec2),
    /// A point of a body, from the centre of mass of the unturned body.
    Point(BodyId, Vec2),
}

impl End {
    pub(super) fn body(self) -> Option<BodyId> {
        match self {
            Self::Body(id) | Self::Point(id, _) => Some(id),
            Self::Fixed(_) => None,
        }
    }

    pub(super) fn position(self, bodies: &Slots<Body>) -> Vec2 {
        match self {
            Self::Body(id) => bodies[id.0].position,
            Self::Fixed(point) => point,
            Self::Point(id, point) => bodies[id.0].point(point),
        }
    }
}

/// A cable's elasticity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    pub(super) hertz: f64,
    pub(super) damping_ratio: f64,
    pub(super) most_stretch: f64,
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

/// A massless cable that pulls, never pushes, and wraps round the ground and pulleys.
#[derive(Debug)]
pub struct Cable {
    pub(super) ends: [End; 2],
    pub(super) path: Path,
    pub(super) length: f64,
    /// The winch's target length, and its speed in tiles a substep.
    winch: (f64, f64),
    pub(super) spring: Spring,
    /// Seconds in a substep of its world.
    pub(super) substep: f64,
    /// The last substep's impulse, as mass × tiles.
    pub(super) impulse: f64,
    /// Whether it was changed from outside since the last tick.
    pub(super) disturbed: bool,
    /// Whether something that it lay against has jumped or gone, so that its path must be found again.
    pub(super) is_stale: bool,
    pub(super) severed: bool,
}

digest!(enum End { 0: Body(id), 1: Fixed(point), 2: Point(id, point) });
digest!(struct Spring { hertz, damping_ratio, most_stretch });
digest!(struct Cable { ends, path, length, winch, spring, substep, impulse, disturbed, is_stale, severed });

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
    pub(super) fn new(
        ends: [End; 2],
        at: [Vec2; 2],
        length: f64,
        spring: Spring,
        substep: f64,
    ) -> Self {
        let length = length.max((at[1] - at[0]).norm());
        let path = Path::straight(at);
        let winch = (length, 0.0);
        Self {
            ends,
            path,
            length,
            winch,
            spring,
            substep,
            impulse: 0.0,
            disturbed: true,
            is_stale: false,
            severed: false,
        }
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
        self.impulse / (self.substep * self.substep)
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
        let winch = (length.max(SHORTEST), speed.abs() * self.substep);
        self.disturbed |= winch.1 > 0.0 && winch.0 != self.length;
        self.winch = winch;
    }

    /// The bodies at its ends.
    pub(super) fn end_bodies(&self) -> impl Iterator<Item = BodyId> + use<> {
        self.ends.into_iter().filter_map(End::body)
    }

    /// The bodies that it pulls on: its ends, and a pulley for each of its bends round one.
    pub(super) fn bodies(&self) -> impl Iterator<Item = BodyId> {
        self.end_bodies().chain(self.path.pulleys())
    }

    pub(super) fn is_winding(&self) -> bool {
        self.next_length(self.span()) != self.length
    }

    /// The length after one more substep of the winch.
    #[inline]
    pub(super) fn next_length(&self, span: f64) -> f64 {
        let (goal, pace) = self.winch;
        let stalled = (span / (1.0 + self.spring.most_stretch * STALL)).min(self.length);
        goal.clamp(self.length - pace, self.length + pace).max(stalled)
    }
}
