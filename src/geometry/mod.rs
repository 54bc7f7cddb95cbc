//! Plane geometry: boxes, polygons and a spatial grid.
//!
//! x runs right and y runs down, so a positive angle turns clockwise on the screen, and so do the
//! corners of a polygon.

mod aabb;
mod convex;
mod grid;
pub(crate) mod polygon;

pub use aabb::Aabb;
pub use convex::{Convex, NotConvex};
pub(crate) use grid::Grid;

/// A point or a direction, in tiles.
pub type Vec2 = nalgebra::Vector2<f64>;

/// Shorthand for [`Vec2::new`].
#[inline]
pub const fn vec2(x: f64, y: f64) -> Vec2 {
    Vec2::new(x, y)
}

/// `v` rotated 90° clockwise. This maps a face's outward normal to its direction.
#[inline]
pub(crate) fn clockwise(v: Vec2) -> Vec2 {
    vec2(-v.y, v.x)
}

/// The point of a segment nearest to `point`.
pub(crate) fn nearest_on([from, to]: [Vec2; 2], point: Vec2) -> Vec2 {
    let along =
        (point - from).dot(&(to - from)) / (to - from).norm_squared().max(f64::MIN_POSITIVE);
    from.lerp(&to, along.clamp(0.0, 1.0))
}

pub(crate) fn distance_to(segment: [Vec2; 2], point: Vec2) -> f64 {
    (nearest_on(segment, point) - point).norm()
}

/// The fraction of the way from `from` to `to` at which a ray is first inside a disc.
pub(crate) fn cast_at_disc(centre: Vec2, radius: f64, from: Vec2, to: Vec2) -> Option<f64> {
    let (offset, ray) = (from - centre, to - from);
    let (outside, toward) = (offset.norm_squared() - radius * radius, -offset.dot(&ray));
    if outside <= 0.0 {
        return Some(0.0);
    }
    let discriminant = toward * toward - ray.norm_squared() * outside;
    let fraction = outside / (toward + discriminant.sqrt());
    (0.0..=1.0).contains(&fraction).then_some(fraction)
}

/// `v` rotated clockwise by `angle` radians.
pub(crate) fn rotated(v: Vec2, angle: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(angle);
    v * cos + clockwise(v) * sin
}

/// The unit vector `angle` radians clockwise from straight up.
pub(crate) fn heading(angle: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(angle);
    vec2(sin, -cos)
}

/// How many radians `direction` lies clockwise from straight up, from −π to π.
pub(crate) fn bearing(direction: Vec2) -> f64 {
    libm::atan2(direction.x, -direction.y)
}
