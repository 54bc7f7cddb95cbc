//! The four directions that a machine can point in.

use super::keyword::words;
use crate::geometry::{Vec2, vec2};

words!(
    /// In clockwise order, like [`Side`](crate::terrain::Side).
    Direction { Up = "up", Right = "right", Down = "down", Left = "left" }
);

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn vector(self) -> Vec2 {
        [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)][self as usize]
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub fn degrees(self) -> f64 {
        f64::from(self as u8) * 90.0
    }
}
