//! Convex polygons, small enough to live on the stack.

use nalgebra::UnitComplex;

use super::{Aabb, Vec2, clockwise, nearest_on, vec2};

/// A piece of terrain is at most an octagon.
pub(super) const MAX_CORNERS: usize = 8;

/// A convex polygon of three to eight corners, kept in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convex {
    corners: [Vec2; MAX_CORNERS],
    /// The outward normal of the side that starts at each corner.
    normals: [Vec2; MAX_CORNERS],
    count: usize,
}

/// The error for corners that do not form a [`Convex`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a convex polygon needs 3 to 8 corners in order, each turning the same way")]
#[non_exhaustive]
pub struct NotConvex;

impl Convex {
    /// The polygon with these corners, given in either direction.
    ///
    /// # Errors
    /// If there are fewer than three or more than eight, or they are not strictly convex.
    pub fn new(corners: &[Vec2]) -> Result<Self, NotConvex> {
        let count = corners.len();
        if !(3..=MAX_CORNERS).contains(&count) {
            return Err(NotConvex);
        }
        let mut ordered = [Vec2::zeros(); MAX_CORNERS];
        ordered[..count].copy_from_slice(corners);
        if (corners[1] - corners[0]).perp(&(corners[2] - corners[1])) < 0.0 {
            ordered[..count].reverse();
        }
        let polygon = Self::from_clockwise(&ordered[..count]);
        let convex = (0..count).all(|side| {
            let (start, normal) = (polygon.corners[side], polygon.normals[side]);
            (2..count).all(|ahead| normal.dot(&(ordered[(side + ahead) % count] - start)) < 0.0)
        });
        convex.then_some(polygon).ok_or(NotConvex)
    }

    /// Convex parts that exactly cover the polygon with these corners, given in either direction.
    /// `None` if it has no area, or its sides cross or touch.
    pub fn split(corners: &[Vec2]) -> Option<Vec<Self>> {
        super::polygon::convex_parts(corners)
    }

    /// A rectangle centred on the origin.
    pub fn rectangle(width: f64, height: f64) -> Self {
        let (x, y) = (width.abs() / 2.0, height.abs() / 2.0);
        Self::from_clockwise(&[vec2(-x, -y), vec2(x, -y), vec2(x, y), vec2(-x, y)])
    }

    /// For corners that are convex and clockwise by construction.
    pub(crate) fn from_clockwise(corners: &[Vec2]) -> Self {
        let empty = [Vec2::zeros(); MAX_CORNERS];
        let mut polygon = Self { corners: empty, normals: empty, count: corners.len() };
        for (i, &corner) in corners.iter().enumerate() {
            let side = corners[(i + 1) % corners.len()] - corner;
            polygon.corners[i] = corner;
            polygon.normals[i] = -clockwise(side.normalize());
        }
        polygon
    }

    /// The corners, clockwise.
    #[inline]
    pub fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }

    #[inline]
    pub(crate) fn normals(&self) -> &[Vec2] {
        &self.normals[..self.count]
    }

    /// The ends of the side that starts at corner `index`.
    #[inline]
    pub(crate) fn side(&self, index: usize) -> [Vec2; 2] {
        let next = if index + 1 == self.count { 0 } else { index + 1 };
        [self.corners[index], self.corners[next]]
    }

    pub(crate) fn sides(&self) -> impl Iterator<Item = [Vec2; 2]> {
        (0..self.count).map(|index| self.side(index))
    }

    /// This polygon turned about the origin, then moved.
    #[inline]
    pub(crate) fn placed(&self, position: Vec2, rotation: UnitComplex<f64>) -> Self {
        let mut placed = *self;
        for i in 0..self.count {
            placed.corners[i] = rotation * self.corners[i] + position;
            placed.normals[i] = rotation * self.normals[i];
        }
        placed
    }

    /// The smallest box that holds the polygon.
    #[inline]
    pub fn bounds(&self) -> Aabb {
        let first = Aabb::around(self.corners[0], 0.0);
        self.corners()[1..].iter().fold(first, |bounds, &corner| bounds.including(corner))
    }

    /// The area, in square tiles.
    pub fn area(&self) -> f64 {
        let origin = self.corners[0];
        self.sides().map(|[a, b]| (a - origin).perp(&(b - origin))).sum::<f64>() / 2.0
    }

    /// The second moment of area about the origin.
    pub(crate) fn moment(&self) -> f64 {
        let triangle = |[a, b]: [Vec2; 2]| a.perp(&b) * (a.dot(&a) + a.dot(&b) + b.dot(&b)) / 12.0;
        self.sides().map(triangle).sum()
    }

    /// The mean of the corners, which is well inside the polygon.
    #[inline]
    pub(crate) fn middle(&self) -> Vec2 {
        self.corners().iter().sum::<Vec2>() / self.count as f64
    }

    /// The signed distance of the polygon from the line through `point` that faces `normal`.
    #[inline]
    pub(crate) fn clearance(&self, point: Vec2, normal: Vec2) -> f64 {
        let heights = self.corners().iter().map(|corner| normal.dot(&(corner - point)));
        heights.fold(f64::INFINITY, |least, height| if height < least { height } else { least })
    }

    /// The penetration depth against a convex polygon or a segment with these clockwise `corners`.
    /// Negative if they are apart.
    pub(crate) fn overlap(&self, corners: &[Vec2]) -> f64 {
        let deepest = |points: &[Vec2], side: Vec2, normal: Vec2| {
            points.iter().map(|point| normal.dot(&(side - point))).fold(f64::MIN, f64::max)
        };
        let own = self.corners().iter().zip(self.normals());
        let theirs = corners.iter().zip(corners.iter().cycle().skip(1)).filter_map(|(from, to)| {
            Some(deepest(self.corners(), *from, -clockwise((to - from).try_normalize(0.0)?)))
        });
        own.map(|(&side, &normal)| deepest(corners, side, normal))
            .chain(theirs)
            .fold(f64::MAX, f64::min)
    }

    /// The point of the polygon nearest to `point`.
    pub(crate) fn nearest(&self, point: Vec2) -> Vec2 {
        let facing = self.sides().zip(self.normals());
        let facing = facing.filter(|([start, _], normal)| normal.dot(&(point - start)) > 0.0);
        let points = facing.map(|(side, _)| nearest_on(side, point));
        let distance = |other: &Vec2| (other - point).norm_squared();
        points.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(point)
    }

    /// The fraction of the way from `from` to `to` at which a ray is first inside the polygon.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<f64> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (corner, normal) in self.corners().iter().zip(self.normals()) {
            let (start, end) = (normal.dot(&(from - corner)), normal.dot(&(to - corner)));
            match (start > 0.0, end > 0.0) {
                (true, true) => return None,
                (true, false) => enter = enter.max(start / (start - end)),
                (false, true) => leave = leave.min(start / (start - end)),
                (false, false) => {}
            }
        }
        (enter <= leave).then_some(enter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corners_may_come_in_either_direction() {
        let mut corners = [vec2(0.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 2.0)];
        assert_eq!(Convex::new(&corners).unwrap().area(), 2.0);
        corners.reverse();
        assert_eq!(Convex::new(&corners).unwrap().area(), 2.0);
    }

    #[test]
    fn dents_lines_and_nan_are_refused() {
        let dart = [vec2(0.0, 0.0), vec2(2.0, 1.0), vec2(4.0, 0.0), vec2(2.0, 4.0)];
        let line = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(2.0, 0.0)];
        let nan = [vec2(0.0, 0.0), vec2(f64::NAN, 0.0), vec2(0.0, 1.0)];
        for corners in [&dart[..], &line, &nan, &[]] {
            assert_eq!(Convex::new(corners), Err(NotConvex));
        }
    }

    #[test]
    fn a_ray_enters_at_the_near_side_or_misses() {
        let square = Convex::rectangle(2.0, 2.0);
        assert_eq!(square.cast(vec2(-3.0, 0.0), vec2(1.0, 0.0)), Some(0.5));
        assert_eq!(square.cast(vec2(-3.0, 0.0), vec2(0.0, -3.0)), None);
    }
}
