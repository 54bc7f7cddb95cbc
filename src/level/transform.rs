//! Flips and quarter turns of a part of a level.

use super::Direction;
use crate::geometry::{Vec2, vec2};
use crate::terrain::{Cell, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    LeftToRight,
    TopToBottom,
    Clockwise,
}

impl Transform {
    /// `tile` with its slope flipped or rotated.
    pub fn tile(self, tile: Tile) -> Tile {
        const CLOCKWISE: [Tile; 4] =
            [Tile::TopLeft, Tile::TopRight, Tile::BottomRight, Tile::BottomLeft];
        let Some(corner) = CLOCKWISE.iter().position(|&slope| slope == tile) else { return tile };
        CLOCKWISE[match self {
            Self::LeftToRight => corner ^ 1,
            Self::TopToBottom => 3 - corner,
            Self::Clockwise => (corner + 1) % 4,
        }]
    }

    pub fn is_flip(self) -> bool {
        self != Self::Clockwise
    }

    pub fn size(self, [width, height]: [i32; 2]) -> [i32; 2] {
        if self.is_flip() { [width, height] } else { [height, width] }
    }

    pub fn offset(self, [x, y]: Cell) -> Cell {
        match self {
            Self::LeftToRight => [-x, y],
            Self::TopToBottom => [x, -y],
            Self::Clockwise => [-y, x],
        }
    }

    pub fn vector(self, v: Vec2) -> Vec2 {
        // Unlike negation, these never give −0.
        match self {
            Self::LeftToRight => vec2(0.0 - v.x, v.y),
            Self::TopToBottom => vec2(v.x, 0.0 - v.y),
            Self::Clockwise => vec2(0.0 - v.y, v.x),
        }
    }

    /// A clockwise angle or speed, which a flip reverses.
    pub fn sense(self, clockwise: f64) -> f64 {
        if self.is_flip() { 0.0 - clockwise } else { clockwise }
    }

    pub fn direction(self, way: Direction) -> Direction {
        Direction::ALL[(self.degrees(way.degrees()) / 90.0) as usize]
    }

    pub fn degrees(self, facing: f64) -> f64 {
        let turned = match self {
            Self::LeftToRight => 360.0 - facing,
            Self::TopToBottom => 180.0 - facing,
            Self::Clockwise => facing + 90.0,
        };
        turned.rem_euclid(360.0)
    }
}
