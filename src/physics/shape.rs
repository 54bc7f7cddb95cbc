//! A body's collision shape.

use std::sync::Arc;

use crate::determinism::digest::digest;
use crate::geometry::Convex;

/// A disc, or one or more convex parts that move as one. Clones share their parts.
///
/// The origin of the parts is the body's centre of mass.
#[derive(Clone, Debug)]
pub struct Shape {
    parts: Arc<[Convex]>,
    /// How far the farthest point is from the origin.
    pub(super) radius: f64,
    /// The moment of inertia of a unit mass.
    pub(super) gyration: f64,
}

// The level fixes the parts, except for the length of a gate's leaf, which the radius covers.
digest!(struct Shape { radius, gyration } except { parts });

impl Shape {
    /// A shape of these parts, all equally dense.
    ///
    /// # Panics
    /// If the parts have no area.
    pub fn new(parts: impl IntoIterator<Item = Convex>) -> Self {
        let parts: Arc<[Convex]> = parts.into_iter().collect();
        let area: f64 = parts.iter().map(Convex::area).sum();
        assert!(area > 0.0, "a shape needs a part with some area");
        let corners = parts.iter().flat_map(Convex::corners);
        Self {
            radius: corners.map(|corner| corner.norm()).fold(0.0, f64::max),
            gyration: parts.iter().map(Convex::moment).sum::<f64>() / area,
            parts,
        }
    }

    /// A solid disc.
    ///
    /// # Panics
    /// If `radius` is not positive.
    #[doc(alias = "circle")]
    pub fn disc(radius: f64) -> Self {
        assert!(radius > 0.0, "a disc needs a positive radius");
        Self { parts: Arc::default(), radius, gyration: radius * radius / 2.0 }
    }

    /// The parts, about the origin. A disc has none.
    pub fn parts(&self) -> &[Convex] {
        &self.parts
    }

    /// The radius, if the shape is a disc.
    #[inline]
    pub fn disc_radius(&self) -> Option<f64> {
        self.parts.is_empty().then_some(self.radius)
    }

    /// How far a turn of one radian may move the outline.
    #[inline]
    pub(super) fn swing_radius(&self) -> f64 {
        if self.parts.is_empty() { 0.0 } else { self.radius }
    }
}
