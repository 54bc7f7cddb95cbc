//! A body's collision shape.

use std::sync::Arc;

use crate::determinism::digest::digest;
use crate::geometry::Convex;

/// One or more convex parts that move as one. Clones share their parts.
///
/// The origin of the parts is the body's centre of mass.
#[derive(Clone, Debug)]
pub struct Shape {
    parts: Arc<[Convex]>,
    /// How far the farthest corner is from the origin.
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

    /// The parts, about the origin.
    pub fn parts(&self) -> &[Convex] {
        &self.parts
    }
}
