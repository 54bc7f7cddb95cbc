//! Flips and quarter turns of a part of a level.

use super::pattern::mirrored;
use super::{Fan, Gate, Rod, Thing, Way};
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

    /// Turns the size of `thing`, and all that it points at. What lies on a floor stays as it is.
    pub fn thing(self, thing: &mut Thing) {
        let flips = self != Self::Clockwise;
        match thing {
            Thing::Hint { size, .. } if !flips => size.reverse(),
            Thing::Gate(Gate { size, toward, .. })
            | Thing::Rod(Rod { size, toward, .. })
            | Thing::Fan(Fan { size, toward, .. }) => {
                size.rotate_left(usize::from(!flips));
                *toward = self.way(*toward);
            }
            Thing::Blaster(blaster) => {
                blaster.facing = self.degrees(blaster.facing);
                if flips {
                    blaster.rotation = mirrored(&blaster.rotation).into();
                }
            }
            Thing::Magnet(magnet) if flips => magnet.swirl = 0.0 - magnet.swirl,
            Thing::Drone(drone) => {
                for step in &mut drone.path {
                    let [x, y] = *step;
                    *step = match self {
                        Self::LeftToRight => [-x, y],
                        Self::TopToBottom => [x, -y],
                        Self::Clockwise => [-y, x],
                    };
                }
            }
            _ => {}
        }
    }

    pub fn way(self, way: Way) -> Way {
        Way::ALL[(self.degrees(way.degrees()) / 90.0) as usize]
    }

    fn degrees(self, facing: f64) -> f64 {
        let turned = match self {
            Self::LeftToRight => 360.0 - facing,
            Self::TopToBottom => 180.0 - facing,
            Self::Clockwise => facing + 90.0,
        };
        turned.rem_euclid(360.0)
    }
}
