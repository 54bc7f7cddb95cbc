//! The separating axis test, swept along a motion, and the clipping that turns its axis into
//! points of contact.

use super::Face;
use crate::geometry::{Convex, Vec2, clockwise};

/// Tiles of overlap that still count as apart when an axis is chosen, so that a box sliding over
/// a row of boxes does not catch on their sides.
const SLOP: f64 = 0.005;
/// How much better a later axis must rank to replace an earlier one. It stops flicker between two
/// faces that are nearly parallel.
const LOYALTY: f64 = 0.000_5;
/// Tiles. Two points nearer than this act as one.
const SAME_POINT: f64 = 0.01;

/// Where a moving polygon touches, or is about to touch, something else.
#[derive(Clone, Copy, Debug)]
pub(super) struct Manifold {
    /// A unit vector from the other thing toward the polygon.
    pub normal: Vec2,
    /// The nearer point comes first.
    pub points: [Option<Meeting>; 2],
}

/// A point of the polygon, and the point of the other thing that it meets.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub own: Vec2,
    pub other: Vec2,
    /// Negative in an overlap.
    pub gap: f64,
}

/// What an axis says of two shapes, over their motion.
#[derive(Clone, Copy, Debug)]
enum Verdict {
    /// They overlap along it now, by this negative gap.
    Overlap(f64),
    /// It parts them until this fraction of the motion.
    Until(f64),
    /// It parts them throughout, by at least this gap.
    Apart(f64),
}

impl Verdict {
    #[inline]
    fn of(gap: f64, approach: f64) -> Self {
        if gap < -SLOP {
            Self::Overlap(gap)
        } else if gap - approach < -SLOP {
            Self::Until((gap + SLOP) / approach)
        } else {
            Self::Apart(if approach > 0.0 { gap - approach } else { gap })
        }
    }

    /// The axis that parts the shapes longest ranks highest; failing that, the shallowest overlap.
    #[inline]
    fn rank(self) -> f64 {
        match self {
            Self::Overlap(gap) => gap,
            Self::Until(fraction) => fraction,
            Self::Apart(gap) => 2.0 + gap,
        }
    }

    #[inline]
    fn clears(self, margin: f64) -> bool {
        matches!(self, Self::Apart(gap) if gap > margin)
    }
}

/// The contact of `own`, which moves by `travel` relative to `other`, if they come within `margin`.
#[inline]
pub(super) fn polygons(
    own: &Convex,
    other: &Convex,
    travel: Vec2,
    margin: f64,
) -> Option<Manifold> {
    let (side, verdict) = best_side(other, own, travel, margin)?;
    let (own_side, own_verdict) = best_side(own, other, -travel, margin)?;
    if own_verdict.rank() > verdict.rank() + LOYALTY {
        let normal = own.normals()[own_side];
        let incident = facing_side(other, normal);
        clip(own.side(own_side), normal, incident, -travel, own_verdict).map(Manifold::flipped)
    } else {
        let normal = other.normals()[side];
        clip(other.side(side), normal, facing_side(own, normal), travel, verdict)
    }
}

/// The contact of `own`, which moves by `travel`, with a face of the ground that it is in front of.
///
/// A side of the polygon gives the normal only against an outward corner of the outline.
#[inline]
pub(super) fn ground(own: &Convex, face: &Face, travel: Vec2, margin: f64) -> Option<Manifold> {
    let gap = own.clearance(face.ends[0], face.normal);
    let verdict = Verdict::of(gap, -face.normal.dot(&travel));
    if verdict.clears(margin) {
        return None;
    }
    let mut best = None;
    let mut to_beat = verdict.rank() + LOYALTY;
    if face.beyond != [None, None] {
        for (side, (corner, normal)) in own.corners().iter().zip(own.normals()).enumerate() {
            let gaps = face.ends.map(|end| normal.dot(&(end - corner)));
            let end = usize::from(gaps[1] < gaps[0]);
            let verdict = Verdict::of(gaps[end], normal.dot(&travel));
            if verdict.clears(margin) {
                return None;
            }
            if let Some(beyond) = face.beyond[end]
                && verdict.rank() > to_beat
            {
                to_beat = verdict.rank();
                let within_corner = beyond.perp(normal) * beyond.perp(&face.normal) < 0.0;
                best = Some((side, verdict, within_corner));
            }
        }
    }
    match best {
        None => clip(face.ends, face.normal, facing_side(own, face.normal), travel, verdict),
        Some((side, verdict, true)) => {
            clip(own.side(side), own.normals()[side], face.ends, -travel, verdict)
                .map(Manifold::flipped)
        }
        // The polygon lies against the face beyond the corner, which has its own contact.
        Some((_, _, false)) => None,
    }
}

/// The contact that pushes a buried polygon out through `face`.
pub(super) fn way_out(own: &Convex, face: &Face) -> Manifold {
    let points = facing_side(own, face.normal).map(|own| {
        let gap = face.height(own);
        Meeting { own, other: own - face.normal * gap, gap }
    });
    Manifold::new(face.normal, points)
}

/// The side of `reference` that best parts it from `incident`, unless one clears `margin`.
#[inline]
fn best_side(
    reference: &Convex,
    incident: &Convex,
    travel: Vec2,
    margin: f64,
) -> Option<(usize, Verdict)> {
    let mut best = (0, Verdict::Overlap(f64::NEG_INFINITY));
    for (side, (&corner, &normal)) in
        reference.corners().iter().zip(reference.normals()).enumerate()
    {
        let verdict = Verdict::of(incident.clearance(corner, normal), -normal.dot(&travel));
        if verdict.rank() > best.1.rank() {
            best = (side, verdict);
        }
    }
    (!best.1.clears(margin)).then_some(best)
}

/// The side of `polygon` that most nearly faces against `normal`.
#[inline]
fn facing_side(polygon: &Convex, normal: Vec2) -> [Vec2; 2] {
    let mut best = (0, f64::INFINITY);
    for (side, own) in polygon.normals().iter().enumerate() {
        let agreement = own.dot(&normal);
        if agreement < best.1 {
            best = (side, agreement);
        }
    }
    polygon.side(best.0)
}

/// Cuts the `incident` side, which moves by `travel`, down to what is over the `reference` side
/// when they meet.
#[inline]
fn clip(
    reference: [Vec2; 2],
    normal: Vec2,
    incident: [Vec2; 2],
    travel: Vec2,
    verdict: Verdict,
) -> Option<Manifold> {
    let along = clockwise(normal);
    let length = along.dot(&(reference[1] - reference[0]));
    let slide = along.dot(&travel);
    let (least_slide, most_slide, slid) = match verdict {
        Verdict::Overlap(_) => (0.0, 0.0, 0.0),
        Verdict::Until(fraction) => (slide * fraction, slide * fraction, slide * fraction),
        Verdict::Apart(_) => (slide.min(0.0), slide.max(0.0), 0.0),
    };
    let (low, high) = (-most_slide, length - least_slide);
    // Two sides that face each other run in opposite directions.
    let [far, near] = incident.map(|end| along.dot(&(end - reference[0])));
    if far < low || near > high || far <= near {
        return None;
    }
    let per_tile = (incident[0] - incident[1]) / (far - near);
    let points = [near.max(low), far.min(high)].map(|at| {
        let own = incident[1] + per_tile * (at - near);
        let gap = normal.dot(&(own - reference[0]));
        Meeting { own, other: reference[0] + along * (at + slid), gap }
    });
    Some(Manifold::new(normal, points))
}

impl Manifold {
    #[inline]
    fn new(normal: Vec2, [a, b]: [Meeting; 2]) -> Self {
        let (first, second) = if b.gap < a.gap { (b, a) } else { (a, b) };
        let distinct = normal.perp(&(a.own - b.own)).abs() > SAME_POINT;
        Self { normal, points: [Some(first), distinct.then_some(second)] }
    }

    #[inline]
    fn flipped(self) -> Self {
        let flip = |point: Meeting| Meeting { own: point.other, other: point.own, gap: point.gap };
        Self { normal: -self.normal, points: self.points.map(|point| point.map(flip)) }
    }
}
