//! The swept separating axis test, and the clipping that turns its axis into contact points.

use super::{Face, Turn};
use crate::geometry::{Convex, Vec2, clockwise};

/// Tiles of overlap that still count as apart when an axis is chosen, so that a box sliding over
/// a row of boxes does not catch on their sides.
const SLOP: f64 = 0.005;
/// How much better a later axis must rank to replace an earlier one. This stops flicker between
/// nearly parallel faces.
const HYSTERESIS: f64 = 0.000_5;
/// Tiles. More than any load presses a body into the ground.
pub(super) const SUNK: f64 = 0.02;
/// Tiles. Two points nearer than this act as one.
const SAME_POINT: f64 = 0.01;
/// A cosine. Normals this close to perpendicular do not face each other.
const EDGE_ON: f64 = 0.001;

/// Where a moving polygon touches, or is about to touch, something else.
#[derive(Clone, Copy, Debug)]
pub(super) struct Manifold {
    /// A unit vector from the other shape toward the polygon.
    pub normal: Vec2,
    /// The nearer point comes first.
    pub points: [Option<ManifoldPoint>; 2],
}

/// A point of the polygon, and the matching point of the other shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct ManifoldPoint {
    pub own: Vec2,
    pub other: Vec2,
    /// Negative in an overlap.
    pub gap: f64,
}

/// The result of testing one axis over a motion.
#[derive(Clone, Copy, Debug)]
enum AxisTest {
    /// The shapes already overlap, by this negative gap.
    Overlap(f64),
    /// The axis separates them until this fraction of the motion.
    Until(f64),
    /// The axis separates them throughout: the least gap, and how much the gap closes.
    Apart(f64, f64),
}

impl AxisTest {
    #[inline]
    fn of(gap: f64, approach: f64) -> Self {
        if gap < -SLOP {
            Self::Overlap(gap)
        } else if gap - approach < -SLOP {
            Self::Until((gap + SLOP) / approach)
        } else {
            let approach = if approach > 0.0 { approach } else { 0.0 };
            Self::Apart(gap - approach, approach)
        }
    }

    /// The axis that separates longest ranks highest; failing that, the shallowest overlap.
    #[inline]
    fn rank(self) -> f64 {
        match self {
            Self::Overlap(gap) => gap,
            Self::Until(fraction) => fraction,
            // A contact that ends just touching would stop a body that another axis lets pass.
            Self::Apart(gap, approach) => 2.0 + gap - approach.min(0.5),
        }
    }

    #[inline]
    fn clears(self, margin: f64) -> bool {
        matches!(self, Self::Apart(gap, _) if gap > margin)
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
    let (side, test) = best_side(other, own, travel, margin)?;
    let (own_side, own_test) = best_side(own, other, -travel, margin)?;
    if own_test.rank() > test.rank() + HYSTERESIS {
        let normal = own.normals()[own_side];
        let incident = facing_side(other, normal);
        clip(own.side(own_side), normal, incident, -travel, own_test).map(Manifold::flipped)
    } else {
        let normal = other.normals()[side];
        clip(other.side(side), normal, facing_side(own, normal), travel, test)
    }
}

/// The contact of `own`, which moves by `travel`, with a face of the ground that it is in front of.
///
/// A side of the polygon gives the normal only against a convex corner of the outline.
#[inline]
pub(super) fn ground(own: &Convex, face: &Face, travel: Vec2, margin: f64) -> Option<Manifold> {
    let gap = own.clearance(face.ends[0], face.normal);
    let test = AxisTest::of(gap, -face.normal.dot(&travel));
    if test.clears(margin) {
        return None;
    }
    let in_front = gap >= -SUNK;
    let mut best = None;
    let face_rank = test.rank();
    let mut to_beat = face_rank + HYSTERESIS;
    if face
        .junctions
        .iter()
        .any(|junction| matches!(junction.turn, Turn::Corner(_)) || junction.pinched)
    {
        for (side, (corner, normal)) in own.corners().iter().zip(own.normals()).enumerate() {
            let gaps = face.ends.map(|end| normal.dot(&(end - corner)));
            let end = usize::from(gaps[1] < gaps[0]);
            let approach = normal.dot(&travel);
            let test = AxisTest::of(gaps[end], approach);
            // A face that falls steeply away behind a pinch is out of reach, though only by a point.
            let junction = face.junctions[end];
            let behind_pinch = normal.perp(&face.normal).abs() > 0.5
                && if in_front {
                    junction.turn == Turn::Slit && gaps[end] - approach.max(0.0) > -SUNK
                } else {
                    junction.pinched && gaps[end] > -SUNK
                };
            if test.clears(margin) || behind_pinch {
                return None;
            }
            if let Turn::Corner(beyond) = junction.turn
                && test.rank() > to_beat
            {
                let within_corner = beyond.perp(normal) * beyond.perp(&face.normal) < 0.0;
                // Corner to corner, each face could defer to the other. The better one must not.
                let beyond_is_better = || {
                    let gap = own.clearance(face.ends[end], beyond);
                    AxisTest::of(gap, -beyond.dot(&travel)).rank() > face_rank
                };
                if within_corner
                    || !in_front
                    || matches!(test, AxisTest::Apart(..))
                    || beyond_is_better()
                {
                    to_beat = test.rank();
                    best = Some((side, end, test, within_corner));
                }
            }
        }
    }
    match best {
        None => clip(
            if in_front { face.lengthened() } else { face.ends },
            face.normal,
            facing_side(own, face.normal),
            travel,
            test,
        ),
        Some((side, end, test, true)) => {
            let normal = own.normals()[side];
            // At the tip of a slope the face points away from the side, so only the tip touches.
            let incident =
                if normal.dot(&face.normal) < -EDGE_ON { face.ends } else { [face.ends[end]; 2] };
            clip(own.side(side), normal, incident, -travel, test).map(Manifold::flipped)
        }
        // The polygon lies against the face beyond the corner, which has its own contact.
        Some((.., false)) => None,
    }
}

/// The contact that pushes a buried polygon out through `face`.
pub(super) fn way_out(own: &Convex, face: &Face) -> Manifold {
    let points = facing_side(own, face.normal).map(|own| {
        let gap = face.height(own);
        ManifoldPoint { own, other: own - face.normal * gap, gap }
    });
    Manifold::new(face.normal, points)
}

/// The side of `reference` that best separates it from `incident`, unless one clears `margin`.
#[inline]
fn best_side(
    reference: &Convex,
    incident: &Convex,
    travel: Vec2,
    margin: f64,
) -> Option<(usize, AxisTest)> {
    let mut best = (0, AxisTest::Overlap(f64::NEG_INFINITY));
    for (side, (&corner, &normal)) in
        reference.corners().iter().zip(reference.normals()).enumerate()
    {
        let test = AxisTest::of(incident.clearance(corner, normal), -normal.dot(&travel));
        if test.rank() > best.1.rank() {
            best = (side, test);
        }
    }
    (!best.1.clears(margin)).then_some(best)
}

/// The side of `polygon` that most nearly faces against `normal`.
#[inline]
fn facing_side(polygon: &Convex, normal: Vec2) -> [Vec2; 2] {
    let mut best = (0, f64::INFINITY);
    for (side, own) in polygon.normals().iter().enumerate() {
        let alignment = own.dot(&normal);
        if alignment < best.1 {
            best = (side, alignment);
        }
    }
    polygon.side(best.0)
}

/// Clips the `incident` side, which moves by `travel`, to the part that is over the `reference`
/// side when they meet.
#[inline]
fn clip(
    reference: [Vec2; 2],
    normal: Vec2,
    incident: [Vec2; 2],
    travel: Vec2,
    test: AxisTest,
) -> Option<Manifold> {
    let along = clockwise(normal);
    let length = along.dot(&(reference[1] - reference[0]));
    let slide = along.dot(&travel);
    let (least_slide, most_slide, slid) = match test {
        AxisTest::Overlap(_) => (0.0, 0.0, 0.0),
        AxisTest::Until(fraction) => (slide * fraction, slide * fraction, slide * fraction),
        AxisTest::Apart(..) => (slide.min(0.0), slide.max(0.0), 0.0),
    };
    let (low, high) = (-most_slide, length - least_slide);
    // Two sides that face each other run in opposite directions.
    let [far, near] = incident.map(|end| along.dot(&(end - reference[0])));
    // Corners that only graze each other are no obstacle.
    let graze = if matches!(test, AxisTest::Apart(..)) { SLOP } else { 0.0 };
    if far < low + graze || near > high - graze || far < near {
        return None;
    }
    let per_tile =
        if far > near { (incident[0] - incident[1]) / (far - near) } else { Vec2::zeros() };
    let points = [near.max(low), far.min(high)].map(|at| {
        let own = incident[1] + per_tile * (at - near);
        let gap = normal.dot(&(own - reference[0]));
        ManifoldPoint { own, other: reference[0] + along * (at + slid), gap }
    });
    Some(Manifold::new(normal, points))
}

impl Manifold {
    #[inline]
    fn new(normal: Vec2, [a, b]: [ManifoldPoint; 2]) -> Self {
        let (first, second) = if b.gap < a.gap { (b, a) } else { (a, b) };
        let distinct = normal.perp(&(a.own - b.own)).abs() > SAME_POINT;
        Self { normal, points: [Some(first), distinct.then_some(second)] }
    }

    /// This manifold without its points within `radius` of `centre`, if it has any others.
    pub fn outside(self, centre: Vec2, radius: f64) -> Option<Self> {
        let mut kept =
            self.points.into_iter().flatten().filter(|it| (it.own - centre).norm() > radius);
        Some(Self { points: [Some(kept.next()?), kept.next()], ..self })
    }

    #[inline]
    pub fn flipped(self) -> Self {
        let flip = |point: ManifoldPoint| ManifoldPoint {
            own: point.other,
            other: point.own,
            gap: point.gap,
        };
        Self { normal: -self.normal, points: self.points.map(|point| point.map(flip)) }
    }
}
