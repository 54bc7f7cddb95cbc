//! Rock of any outline.

use super::Declaration;
use crate::geometry::{Aabb, Vec2};
use crate::level::keyword::words;
use crate::level::schema::{Field, PointList, Slot, rounded};
use crate::level::{Placement, limits};
use crate::terrain::{Polygon, Tile};

words!(RockMaterial { Rock = "rock", Metal = "metal", Ice = "ice" });

impl RockMaterial {
    pub fn tile(self) -> Tile {
        match self {
            Self::Rock => Tile::Rock,
            Self::Metal => Tile::Metal,
            Self::Ice => Tile::Ice,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rock {
    pub points: Vec<Vec2>,
    /// Whether the outline is a closed curve through the points.
    pub smooth: bool,
    pub material: RockMaterial,
}

impl Rock {
    pub const DEFAULT: Self =
        Self { points: Vec::new(), smooth: false, material: RockMaterial::Rock };

    pub(super) fn sample() -> Self {
        let points = [[0.0, 3.0], [2.0, 0.5], [5.0, 0.0], [7.0, 3.0]].map(Vec2::from).into();
        Self { points, ..Self::DEFAULT }
    }

    /// The ground that it makes, if its tile's corner is at `corner`.
    pub fn polygon(&self, corner: Vec2) -> Polygon {
        let points: Vec<_> = self.points.iter().map(|point| rounded(corner + point)).collect();
        let tile = self.material.tile();
        if self.smooth { Polygon::smooth(&points, tile) } else { Polygon::new(&points, tile) }
    }
}

impl Declaration for Rock {
    const TABLE: &str = "rock";
    const PLACEMENT: Placement = Placement::Points;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let list = PointList { is_on_map: true, is_ring: true, most: limits::ROCK_POINTS };
        vec![
            Field::optional("material", Slot::Word(&mut self.material)),
            Field::optional("smooth", Slot::Flag(&mut self.smooth)),
            Field::required("points", Slot::Points(&mut self.points, list)),
        ]
    }

    fn extent(&self) -> Option<Aabb> {
        Some(Aabb::holding(&self.points))
    }
}
