//! The 2 × 2 matrices of pins. These few operations, inlined, are several times quicker than general ones.

use super::joint_solver::Inertia;
use crate::geometry::{Vec2, clockwise, vec2};

/// A 2 × 2 matrix, by rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Matrix(pub [Vec2; 2]);

impl Matrix {
    /// How an impulse at the arm `from` of a body moves the point at its arm `to`.
    #[inline(always)]
    pub fn response(inertia: &Inertia, from: Vec2, to: Vec2) -> Self {
        let (lever, swing) = (clockwise(from) * inertia.inverse_inertia, clockwise(to));
        let mass = inertia.inverse_mass;
        Self([vec2(mass, 0.0) + lever * swing.x, vec2(0.0, mass) + lever * swing.y])
    }

    #[inline(always)]
    pub fn outer(column: Vec2, row: Vec2) -> Self {
        Self([row * column.x, row * column.y])
    }

    #[inline(always)]
    pub fn plus(self, Self([c, d]): Self) -> Self {
        Self([self.0[0] + c, self.0[1] + d])
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        let (adjugate, scale) = self.inverse_parts();
        adjugate.scaled(scale)
    }

    /// The inverse, as a matrix and its factor. Work on the matrix need not wait for the division.
    #[inline(always)]
    pub fn inverse_parts(self) -> (Self, f64) {
        let Self([a, b]) = self;
        (Self([vec2(b.y, -a.y), vec2(-b.x, a.x)]), 1.0 / a.perp(&b))
    }

    #[inline(always)]
    pub fn scaled(self, by: f64) -> Self {
        Self([self.0[0] * by, self.0[1] * by])
    }

    /// The inverse for impulses and errors along the unit vector `way` alone.
    pub fn inverse_parts_along(self, way: Vec2) -> (Self, f64) {
        (Self::outer(way, way), 1.0 / way.dot(&self.times(way)).max(f64::MIN_POSITIVE))
    }

    #[inline(always)]
    pub fn times(self, v: Vec2) -> Vec2 {
        vec2(self.0[0].dot(&v), self.0[1].dot(&v))
    }

    #[inline(always)]
    pub fn transposed_times(self, v: Vec2) -> Vec2 {
        self.0[0] * v.x + self.0[1] * v.y
    }
}
