//! The Wendland kernel, (1 − q)⁴(1 + 4q), where q is a distance as a fraction of [`RADIUS`].

use wide::f32x4;

use super::{RADIUS, Vec2f};

/// Scales a sum of the kernel so that nine particles to the square tile have a density of 1.
pub(super) const SCALE: f32 = 0.3495;
/// The gradient of the scaled kernel is −`SLOPE` (1 − q)³ times the offset.
pub(super) const SLOPE: f32 = 20.0 * SCALE / (RADIUS * RADIUS);

/// 1 − q for four offsets, and 0 out of range.
#[inline(always)]
pub(super) fn closeness(dx: f32x4, dy: f32x4) -> f32x4 {
    (f32x4::ONE - (dx * dx + dy * dy).sqrt() * (1.0 / RADIUS)).fast_max(f32x4::ZERO)
}

/// The kernel before it is scaled, from a [`closeness`].
#[inline(always)]
pub(super) fn unscaled(closeness: f32x4) -> f32x4 {
    let squared = closeness * closeness;
    squared * squared * (f32x4::splat(5.0) - closeness * 4.0)
}

/// The density that a particle adds at `offset` from it.
#[inline]
pub(super) fn at(offset: Vec2f) -> f32 {
    let closeness = (1.0 - offset.norm() / RADIUS).max(0.0);
    let squared = closeness * closeness;
    SCALE * squared * squared * (5.0 - 4.0 * closeness)
}
