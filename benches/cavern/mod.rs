//! A cavern of any size, for both benchmarks.

use downhaul::terrain::{Tile, TileMap};

/// The row of the level floor of the hall, which spans columns 4 to 44.
pub const FLOOR: f64 = 20.0;

/// Winding rock with bevelled walls, and a hall near its top left corner.
pub fn cavern(width: u16, height: u16) -> TileMap {
    let in_rock = |x: i32, y: i32| {
        let border = x <= 1 || y <= 1 || x >= i32::from(width) - 1 || y >= i32::from(height) - 1;
        let (x, y) = (f64::from(x), f64::from(y));
        if (4.0..=44.0).contains(&x) && (4.0..=FLOOR + 1.0).contains(&y) {
            return y >= FLOOR;
        }
        let (u, v) = (x * 0.23, y * 0.31);
        border || libm::sin(u + libm::sin(v)) + libm::sin(v + 2.0 * libm::sin(u / 2.0)) > 0.0
    };
    TileMap::from_fn(width, height, |[x, y]| {
        match [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[i, j]| in_rock(x + i, y + j)) {
            [true, true, true, true] => Tile::Rock,
            [false, true, true, true] => Tile::BottomRight,
            [true, false, true, true] => Tile::BottomLeft,
            [true, true, false, true] => Tile::TopLeft,
            [true, true, true, false] => Tile::TopRight,
            _ => Tile::Air,
        }
    })
}
