//! How much room there is at each point of a cavern, measured as it is asked for.

use std::cell::RefCell;
use std::collections::HashMap;

use super::watch::Watch;
use crate::geometry::{Vec2, vec2};
use crate::sim::Sim;
use crate::terrain::{Side, Tile, TileMap, cell_at, corner_of};

/// A point of the lattice that routes run on. There are two to a tile, so that one lies on the
/// middle line of every passage.
pub type Spot = [i32; 2];

/// Tiles. More room than this makes no difference.
const AMPLE: i32 = 3;
/// Parts of a tile in which room is kept.
const GRAIN: f64 = 80.0;
/// Tiles from the centre of a crate or a parked ship that count as taken.
const BODY_RADIUS: f64 = 0.7;

pub fn spot_near(point: Vec2) -> Spot {
    cell_at((point * 2.0).add_scalar(0.5))
}

pub fn point_of(spot: Spot) -> Vec2 {
    corner_of(spot) / 2.0
}

/// The spots in the square that reaches `radius` tiles from `centre`.
pub fn spots_around(centre: Vec2, radius: f64) -> impl Iterator<Item = Spot> {
    let ([x, y], reach) = (spot_near(centre), (radius * 2.0) as i32);
    (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| [x + dx, y + dy]))
}

pub struct Chart<'a> {
    pub watch: &'a Watch,
    map: TileMap,
    /// For each spot, one more than its room in grains, or 0 until it has been measured.
    rooms: RefCell<Vec<u8>>,
    /// The room that loose bodies leave at the spots near them.
    clutter: HashMap<Spot, f64>,
    /// Where earlier flights came to grief.
    pub shunned: &'a [Vec2],
}

impl<'a> Chart<'a> {
    pub fn new(sim: &Sim, shunned: &'a [Vec2], watch: &'a Watch) -> Self {
        let map = sim.terrain.tiles().clone();
        let rooms = RefCell::new(vec![0; (map.width() * map.height() * 4) as usize]);
        let crates = sim.crates_left().filter(|&cargo| !sim.is_hooked(cargo));
        let mut clutter = HashMap::new();
        for body in crates.map(|cargo| sim.crate_at(cargo).position) {
            for spot in spots_around(body, AMPLE.into()) {
                let room = clutter.entry(spot).or_insert(f64::INFINITY);
                *room = ((point_of(spot) - body).norm() - BODY_RADIUS).clamp(0.0, *room);
            }
        }
        Self { watch, map, rooms, clutter, shunned }
    }

    /// The distance from `point` to the nearest solid.
    pub fn room(&self, point: Vec2) -> f64 {
        blend(point, |spot| self.room_at(spot))
    }

    /// The same, with loose bodies counted in. They can be pushed aside, so they close no way.
    pub fn elbow_room(&self, point: Vec2) -> f64 {
        blend(point, |spot| {
            self.clutter.get(&spot).map_or(self.room_at(spot), |room| room.min(self.room_at(spot)))
        })
    }

    /// The least room on a straight line.
    pub fn room_along(&self, from: Vec2, to: Vec2) -> f64 {
        let steps = ((to - from).norm() * 4.0).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from.lerp(&to, f64::from(step) / steps));
        points.map(|point| self.room(point)).fold(f64::INFINITY, f64::min)
    }

    fn room_at(&self, [x, y]: Spot) -> f64 {
        if !self.map.contains([x >> 1, y >> 1]) {
            return 0.0;
        }
        let known = &mut self.rooms.borrow_mut()[(y * self.map.width() * 2 + x) as usize];
        if *known == 0 {
            *known = 1 + (self.measure(point_of([x, y])) * GRAIN) as u8;
        }
        f64::from(*known - 1) / GRAIN
    }

    fn measure(&self, point: Vec2) -> f64 {
        let [x, y] = cell_at(point);
        let cells =
            (y - AMPLE..=y + AMPLE).flat_map(|y| (x - AMPLE..=x + AMPLE).map(move |x| [x, y]));
        let gaps = cells.filter_map(|cell| gap(self.map.get(cell), point - corner_of(cell)));
        gaps.fold(AMPLE.into(), f64::min)
    }
}

/// A value between spots, from the values at the four around it.
fn blend(point: Vec2, value: impl Fn(Spot) -> f64) -> f64 {
    let [x, y] = cell_at(point * 2.0);
    let past = point * 2.0 - corner_of([x, y]);
    let mix = |share: f64, value: &dyn Fn(i32) -> f64| {
        if share == 0.0 { value(0) } else { value(0) * (1.0 - share) + value(1) * share }
    };
    mix(past.y, &|dy| mix(past.x, &|dx| value([x + dx, y + dy])))
}

/// The distance to the solid of a tile from a point, which is given from its top left corner.
fn gap(tile: Tile, point: Vec2) -> Option<f64> {
    if tile == Tile::Air {
        return None;
    }
    let nearest = if tile.covers(point) {
        point.map(|along| along.clamp(0.0, 1.0))
    } else {
        let falling = tile.fills(Side::Left) == tile.fills(Side::Bottom);
        let slope = vec2(1.0, if falling { 1.0 } else { -1.0 });
        (slope * (point.add_scalar(-0.5).dot(&slope) / 2.0).clamp(-0.5, 0.5)).add_scalar(0.5)
    };
    Some((point - nearest).norm())
}
