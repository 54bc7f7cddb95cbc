//! The swept contacts of a disc: with another disc, a polygon and the ground.

use super::sat::{Manifold, ManifoldPoint, SUNK};
use super::{Face, Turn};
use crate::geometry::{Convex, Vec2, clockwise};

/// Tiles. The sweep stops advancing at this gap.
const NEAR: f64 = 0.001;
/// Enough to bring even a grazing approach within [`NEAR`].
const MAX_ADVANCES: usize = 12;

/// The sweep covers this many times the travel, since the solver also checks the substep after a run.
const HORIZON: f64 = 2.0;

/// A disc, and how far it moves relative to what it may hit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub centre: Vec2,
    pub radius: f64,
    pub travel: Vec2,
}

impl Disc {
    /// The contact with another disc, if they come within `margin`.
    #[inline]
    pub fn against_disc(self, centre: Vec2, radius: f64, margin: f64) -> Option<Manifold> {
        let both = Self { radius: self.radius + radius, ..self };
        let normal = both.sweep(margin, |_| centre)?.0;
        Some(self.manifold(normal, centre + normal * radius))
    }

    /// The contact with a polygon, if they come within `margin`.
    pub fn against_polygon(self, polygon: &Convex, margin: f64) -> Option<Manifold> {
        let sides = polygon.corners().iter().zip(polygon.normals());
        let heights = sides.map(|(corner, &normal)| (normal.dot(&(self.centre - corner)), normal));
        let (height, normal) = heights.reduce(|a, b| if b.0 > a.0 { b } else { a })?;
        if height <= NEAR {
            return Some(self.manifold(normal, self.centre - normal * height));
        }
        if height - self.radius + normal.dot(&self.travel).min(0.0) > margin {
            return None;
        }
        let (normal, point) = self.sweep(margin, |centre| polygon.nearest(centre))?;
        let reach = -polygon.clearance(point, -normal);
        Some(self.manifold(normal, point + normal * reach))
    }

    /// The contact with the flat of a face. Its ends give no normal, so a seam is no bump.
    pub fn against_face(self, face: &Face, margin: f64) -> Option<Manifold> {
        let (height, approach) = (face.height(self.centre), -face.normal.dot(&self.travel));
        let gap = height - self.radius;
        if height <= 0.0 || gap - approach.max(0.0) > margin {
            return None;
        }
        let times = if gap < 0.0 {
            [0.0; 2]
        } else if approach * HORIZON > gap {
            [gap / approach; 2]
        } else {
            [0.0, 1.0]
        };
        let ends = if gap >= -SUNK { face.lengthened() } else { face.ends };
        let along = clockwise(face.normal);
        // How far the centre is beyond an end. A corner's contact begins exactly where this one stops.
        let is_past = |end: usize, outward: f64| {
            let slack =
                if matches!(face.junctions[end].turn, Turn::Corner(_)) { 0.0 } else { NEAR };
            let beyond =
                |time| along.dot(&(self.centre + self.travel * time - ends[end])) * outward;
            times.into_iter().all(|time| beyond(time) > slack)
        };
        (!is_past(0, -1.0) && !is_past(1, 1.0)).then(|| self.out_through(face))
    }

    /// The contact with the convex corner that ends `face`.
    pub fn against_corner(self, face: &Face, margin: f64) -> Option<Manifold> {
        let (corner, beyond) = face.corner()?;
        let (normal, _) = self.sweep(margin, |_| corner)?;
        let is_between = face.normal.perp(&normal) >= 0.0 && normal.perp(&beyond) >= 0.0;
        is_between.then(|| self.manifold(normal, corner))
    }

    /// The contact that keeps the disc in front of the line of `face`.
    pub fn out_through(self, face: &Face) -> Manifold {
        self.manifold(face.normal, self.centre - face.normal * face.height(self.centre))
    }

    /// The normal, and the point of a convex shape, where the disc first touches it or passes it.
    /// This is conservative advancement: each normal is that of a line between the two.
    #[inline]
    fn sweep(self, margin: f64, nearest: impl Fn(Vec2) -> Vec2) -> Option<(Vec2, Vec2)> {
        let (mut time, mut advances) = (0.0, 0);
        loop {
            let centre = self.centre + self.travel * time;
            let point = nearest(centre);
            let distance = (centre - point).norm();
            let normal = if distance > 0.0 { (centre - point) / distance } else { -Vec2::y() };
            let (gap, approach) = (distance - self.radius, -normal.dot(&self.travel));
            if approach < 0.0 && advances > 0 {
                // It passes by, so only a line along its path lets it.
                let aside = clockwise(self.travel).normalize();
                return Some((aside * aside.dot(&normal).signum(), point));
            }
            let least_gap = gap - approach.max(0.0) * (HORIZON - time);
            if gap < NEAR || least_gap >= 0.0 || advances == MAX_ADVANCES {
                return (least_gap <= margin).then_some((normal, point));
            }
            time += gap / approach;
            advances += 1;
        }
    }

    #[inline]
    fn manifold(self, normal: Vec2, other: Vec2) -> Manifold {
        let own = self.centre - normal * self.radius;
        let point = ManifoldPoint { own, other, gap: normal.dot(&(own - other)) };
        Manifold { normal, points: [Some(point), None] }
    }
}
