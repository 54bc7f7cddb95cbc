//! The points that routes run on, and a value for each that is only stored where it is used.

use crate::geometry::Vec2;
use crate::terrain::{TileMap, cell_at, cells_around, corner_of};

/// A point of the lattice. The spacing is half a tile, so that the centre line of every passage has
/// spots on it.
pub type Spot = [i32; 2];

/// Spots along the side of a block.
const SIDE: i32 = 32;

pub fn spot_near(point: Vec2) -> Spot {
    cell_at((point * 2.0).add_scalar(0.5))
}

pub fn point_of(spot: Spot) -> Vec2 {
    corner_of(spot) / 2.0
}

/// The spots in the square that reaches `radius` tiles from `centre`.
pub fn spots_around(centre: Vec2, radius: f64) -> impl Iterator<Item = Spot> {
    cells_around(spot_near(centre), (radius * 2.0) as i32)
}

/// Bilinear interpolation of `value`, which is defined at integer coordinates.
pub fn blend(point: Vec2, value: impl Fn(Spot) -> f64) -> f64 {
    let [x, y] = cell_at(point);
    let fraction = point - corner_of([x, y]);
    let mix = |share: f64, value: &dyn Fn(i32) -> f64| {
        if share == 0.0 { value(0) } else { value(0) * (1.0 - share) + value(1) * share }
    };
    mix(fraction.y, &|dy| mix(fraction.x, &|dx| value([x + dx, y + dy])))
}

#[derive(Clone)]
pub struct Lattice<T> {
    /// In blocks.
    size: [i32; 2],
    blocks: Vec<Option<Box<[T]>>>,
}

impl<T: Copy + Default> Lattice<T> {
    pub fn over(map: &TileMap) -> Self {
        let size = [map.width(), map.height()].map(|side| 2 * side / SIDE + 1);
        Self { size, blocks: vec![None; (size[0] * size[1]) as usize] }
    }

    fn place(&self, [x, y]: Spot) -> Option<(usize, usize)> {
        let is_inside = x >= 0 && y >= 0 && x / SIDE < self.size[0] && y / SIDE < self.size[1];
        let block = || (y / SIDE * self.size[0] + x / SIDE) as usize;
        is_inside.then(|| (block(), (y % SIDE * SIDE + x % SIDE) as usize))
    }

    /// The default, unless it has been set.
    pub fn get(&self, spot: Spot) -> T {
        let value =
            self.place(spot).and_then(|(block, index)| Some(self.blocks[block].as_ref()?[index]));
        value.unwrap_or_default()
    }

    /// It has no effect off the map.
    pub fn set(&mut self, spot: Spot, value: T) {
        if let Some((block, index)) = self.place(spot) {
            let blank = || vec![T::default(); (SIDE * SIDE) as usize].into();
            self.blocks[block].get_or_insert_with(blank)[index] = value;
        }
    }
}
