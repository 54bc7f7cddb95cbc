//! Turns a layout into tiles.

use fastnoise_lite::{FastNoiseLite, FractalType};
use nalgebra::Rotation2;

use super::Parameters;
use super::layout::{Chamber, Layout, RIM};
use crate::determinism::random::Random;
use crate::geometry::{Vec2, vec2};
use crate::level::{Object, Placement};
use crate::terrain::{Cell, Side, Tile, TileMap, cell_at, cells_around, centre_of};

/// A chamber whose radii both exceed this many tiles has islands.
const HALL_RADIUS: f64 = 9.0;

/// Carves the layout as rock and air, with no slopes yet.
pub fn hollow(parameters: &Parameters, layout: &Layout, random: &mut Random) -> TileMap {
    let mut noise = FastNoiseLite::with_seed(random.below(1 << 31) as i32);
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(2));
    noise.set_frequency(Some(random.within(0.05..0.085) as f32));
    let noise = |point: Vec2| f64::from(noise.get_noise_2d(point.x as f32, point.y as f32));
    let ruggedness = random.within(2.0..4.5);

    let [width, height] = parameters.size;
    let size = vec2(width.into(), height.into());
    let mut map = TileMap::from_fn(width, height, |cell| {
        let point = centre_of(cell);
        // The rim pushes walls in gradually, so that no chamber ends in a straight line.
        let rim = (RIM + 3.0 - point.inf(&(size - point)).min()).max(0.0);
        // Noise stretched vertically makes bumps like stalactites and stalagmites.
        let rough = ruggedness * noise(vec2(point.x * 1.5, point.y * 0.7)) + rim * rim;
        let island = |chamber: &Chamber, depth: f64| {
            chamber.radii.min() > HALL_RADIUS
                && depth > 6.0
                && noise(point.add_scalar(500.0)) > 0.15
        };
        let mut depths =
            layout.chambers.iter().map(|chamber| (chamber, depth_in(chamber, point) - rough));
        let open = depths.any(|(chamber, depth)| depth > 0.0 && !island(chamber, depth));
        if open && rim < 3.0 { Tile::Air } else { Tile::Rock }
    });
    for &point in layout.tunnels.iter().flatten() {
        let radius =
            parameters.bore / 2.0 * (1.04 + 0.3 * noise(point.add_scalar(-500.0)).max(0.0));
        for cell in cells_around(cell_at(point), radius as i32 + 1) {
            if (centre_of(cell) - point).norm() <= radius {
                map.set(cell, Tile::Air);
            }
        }
    }
    erode(&mut map);
    remove_small_islands(&mut map);
    fill_pockets(&mut map, cell_at(layout.tunnels[0][0]));
    map
}

/// Roughly how many tiles inside the chamber's wall `point` is.
fn depth_in(chamber: &Chamber, point: Vec2) -> f64 {
    let local = Rotation2::new(-chamber.tilt) * (point - chamber.centre);
    (1.0 - local.component_div(&chamber.radii).norm()) * chamber.radii.mean()
}

/// Removes spikes and walls one tile thick, and fills cracks one tile wide.
fn erode(map: &mut TileMap) {
    for (thin, worn) in [(Tile::Rock, Tile::Air), (Tile::Air, Tile::Rock), (Tile::Rock, Tile::Air)]
    {
        let is_thin = |&cell: &Cell| {
            let [top, right, bottom, left] = Side::ALL.map(|side| map.get(side.of(cell)) != thin);
            map.get(cell) == thin && ((top && bottom) || (left && right))
        };
        for cell in map.cells().filter(is_thin).collect::<Vec<_>>() {
            map.set(cell, worn);
        }
    }
}

/// Removes islands of up to 3 × 3 tiles, which would stay square.
fn remove_small_islands(map: &mut TileMap) {
    for [x, y] in map.cells() {
        let square = cells_around([x + 2, y + 2], 2);
        let (inner, ring): (Vec<_>, Vec<_>) =
            square.partition(|&[a, b]| (a - x) % 4 != 0 && (b - y) % 4 != 0);
        if ring.into_iter().all(|cell| map.get(cell) == Tile::Air) {
            inner.into_iter().for_each(|cell| _ = map.set(cell, Tile::Air));
        }
    }
}

fn fill_pockets(map: &mut TileMap, inside: Cell) {
    let steps = super::floors::Steps::from(map, inside);
    for cell in map.cells().filter(|&cell| steps.to(cell).is_none()) {
        map.set(cell, Tile::Rock);
    }
}

/// Fills each inner corner with a slope, except where an object stands.
pub fn bevel(map: &mut TileMap, objects: &[Object]) {
    let square = map.clone();
    let taken = |cell| {
        objects.iter().any(|object| {
            object.kind.placement() != Placement::Anywhere
                && object.area().contains(centre_of(cell))
        })
    };
    for cell in square.cells().filter(|&cell| square.get(cell) == Tile::Air) {
        let slope = match Side::ALL.map(|side| square.get(side.of(cell)) == Tile::Rock) {
            [false, false, true, true] => Tile::BottomLeft,
            [false, true, true, false] => Tile::BottomRight,
            [true, true, false, false] => Tile::TopRight,
            [true, false, false, true] => Tile::TopLeft,
            _ => continue,
        };
        if !taken(cell) {
            map.set(cell, slope);
        }
    }
}
