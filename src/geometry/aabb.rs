//! Axis-aligned bounding boxes.

use super::{Vec2, vec2};

/// An axis-aligned box, including its edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Aabb {
    /// The box with `a` and `b` at opposite corners.
    #[inline]
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a, max: a }.including(b)
    }

    /// The square that reaches `radius` from `centre` on every side.
    #[inline]
    pub fn around(centre: Vec2, radius: f64) -> Self {
        Self { min: centre, max: centre }.grown(radius)
    }

    /// The smallest box that holds this one and `point`.
    #[inline]
    #[must_use]
    pub fn including(self, point: Vec2) -> Self {
        Self {
            min: vec2(self.min.x.min(point.x), self.min.y.min(point.y)),
            max: vec2(self.max.x.max(point.x), self.max.y.max(point.y)),
        }
    }

    /// The smallest box that holds this one and `other`.
    #[inline]
    pub(crate) fn joined(self, other: Self) -> Self {
        self.including(other.min).including(other.max)
    }

    /// The smallest box that holds `points`, or the origin if there are none.
    pub(crate) fn holding(points: &[Vec2]) -> Self {
        let first = Self::around(points.first().copied().unwrap_or_default(), 0.0);
        points.iter().copied().fold(first, Self::including)
    }

    /// This box with `margin` added on every side.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: f64) -> Self {
        let margin = vec2(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The box that this one sweeps as it moves by `travel`.
    #[inline]
    pub(crate) fn swept(self, travel: Vec2) -> Self {
        self.including(self.min + travel).including(self.max + travel)
    }

    /// Whether the boxes share a point.
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    /// Whether `point` is in the box.
    pub fn contains(&self, point: Vec2) -> bool {
        self.overlaps(&Self { min: point, max: point })
    }

    /// The point of the box nearest to `point`.
    #[inline]
    pub(crate) fn nearest(&self, point: Vec2) -> Vec2 {
        point.sup(&self.min).inf(&self.max)
    }

    /// The corners, clockwise.
    pub(crate) fn corners(&self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// The middle of the box.
    pub fn centre(&self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The width and the height.
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }
}
