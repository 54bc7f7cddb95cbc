//! Flips and quarter turns of a part of a level.

use crate::terrain::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    LeftToRight,
    TopToBottom,
    Clockwise,
}

impl Turn {
    /// The tile whose shape is that of `tile`, turned.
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
}
