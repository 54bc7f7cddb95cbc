//! The kinds of tile: their shape, their friction and their character in a map.

use crate::geometry::Vec2;

/// What fills one square of a map. A slope is half a tile of rock, named for the corner it fills.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `.`
    #[default]
    Air,
    /// `#`
    Rock,
    /// `L`: ◣
    BottomLeft,
    /// `J`: ◢
    BottomRight,
    /// `7`: ◥
    TopRight,
    /// `F`: ◤
    TopLeft,
    /// `=`: a platform.
    Metal,
    /// `~`: no friction.
    Ice,
    /// `%`: rock that shots and blasts remove.
    Crumbling,
}

/// A side of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The cell across this side of `[x, y]`.
    pub fn of(self, [x, y]: [i32; 2]) -> [i32; 2] {
        [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]][self as usize]
    }
}

impl Tile {
    pub(crate) const ALL: [Self; 9] = [
        Self::Air,
        Self::Rock,
        Self::BottomLeft,
        Self::BottomRight,
        Self::TopRight,
        Self::TopLeft,
        Self::Metal,
        Self::Ice,
        Self::Crumbling,
    ];

    /// The tile for a character of a map. Letters may be lower case, and a space is air.
    pub fn from_char(character: char) -> Option<Self> {
        let character = if character == ' ' { '.' } else { character.to_ascii_uppercase() };
        Self::ALL.into_iter().find(|tile| tile.to_char() == character)
    }

    /// The character that stands for this tile in a map.
    pub(crate) fn to_char(self) -> char {
        match self {
            Self::Air => '.',
            Self::Rock => '#',
            Self::BottomLeft => 'L',
            Self::BottomRight => 'J',
            Self::TopRight => '7',
            Self::TopLeft => 'F',
            Self::Metal => '=',
            Self::Ice => '~',
            Self::Crumbling => '%',
        }
    }

    /// The coefficient of friction.
    pub fn friction(self) -> f64 {
        match self {
            Self::Air | Self::Ice => 0.0,
            Self::Metal => 0.5,
            Self::Crumbling => 1.0,
            Self::Rock | Self::BottomLeft | Self::BottomRight | Self::TopRight | Self::TopLeft => {
                0.8
            }
        }
    }

    /// Whether it is a whole block, and not air or a slope.
    pub(crate) fn is_full(self) -> bool {
        Side::ALL.into_iter().all(|side| self.fills(side))
    }

    /// Whether the solid covers the whole of `side`. The filled sides define a tile's shape.
    #[inline]
    pub(crate) fn fills(self, side: Side) -> bool {
        // One bit a side, from the right: top, right, bottom, left.
        let sides: u8 = match self {
            Self::Air => 0b0000,
            Self::BottomLeft => 0b1100,
            Self::BottomRight => 0b0110,
            Self::TopRight => 0b0011,
            Self::TopLeft => 0b1001,
            Self::Rock | Self::Metal | Self::Ice | Self::Crumbling => 0b1111,
        };
        sides >> side as u8 & 1 == 1
    }

    /// Whether the solid holds `point`, measured from the tile's top left corner.
    #[inline]
    pub(crate) fn covers(self, point: Vec2) -> bool {
        match self {
            Self::Air => false,
            Self::BottomLeft => point.y > point.x,
            Self::TopRight => point.y < point.x,
            Self::BottomRight => point.x + point.y > 1.0,
            Self::TopLeft => point.x + point.y < 1.0,
            Self::Rock | Self::Metal | Self::Ice | Self::Crumbling => true,
        }
    }
}
