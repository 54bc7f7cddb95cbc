//! Small scenes drawn as maps, and measures of them that owe nothing to the engine's own contacts.

use downhaul::geometry::{Aabb, Convex, Vec2, vec2};
use downhaul::physics::{
    Body, BodyId, Cable, CableId, End, Ground, Shape, Spring, TICKS_PER_SECOND, World,
};
use downhaul::terrain::{Cell, Polygon, Terrain, Tile, TileMap};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub const GRAVITY: f64 = 4.5;
pub const THRUST: f64 = 18.0;
pub const SPRING: Spring = Spring::new(4.0, 0.5, 0.04);
/// Tiles. A body that is deeper than this is in the rock: at the game's zoom it is a pixel.
pub const SKIN: f64 = 0.02;
/// Tiles, and ticks. A body that spins hard against a corner may go this deep, for this long.
const DENT: (f64, u32) = (0.05, 6);

/// A world in its terrain. A character of the map that is no tile marks a place in the air.
#[derive(Clone)]
pub struct Scene {
    pub terrain: Terrain,
    pub world: World,
    marks: Vec<(char, Vec2)>,
    /// For how many ticks in a row a body has been deeper than [`SKIN`].
    dented: u32,
}

impl Scene {
    pub fn new(gravity: f64, map: &str) -> Self {
        let cells = (0..).zip(map.split_whitespace()).flat_map(|(y, row)| {
            (0..).zip(row.chars()).map(move |(x, mark)| (mark, point([x, y]).add_scalar(0.5)))
        });
        let marks = cells.filter(|&(mark, _)| Tile::from_char(mark).is_none()).collect();
        Self { marks, ..Self::on(gravity, tiles(map)) }
    }

    pub fn on(gravity: f64, tiles: TileMap) -> Self {
        let world = World::new(vec2(0.0, gravity));
        Self { terrain: Terrain::new(tiles), world, marks: Vec::new(), dented: 0 }
    }

    /// An empty room that is solved as format 2 is.
    pub fn room(gravity: f64, [width, height]: [u16; 2]) -> Self {
        Self::on(gravity, TileMap::filled(width, height, Tile::Air)).in_four_substeps()
    }

    pub fn in_four_substeps(self) -> Self {
        Self { world: self.world.with_substeps(4), ..self }
    }

    pub fn with_polygons(self, polygons: impl IntoIterator<Item = Polygon>) -> Self {
        Self { terrain: Terrain::new(self.terrain.tiles().clone().with_polygons(polygons)), ..self }
    }

    /// The kinetic and potential energy of the free bodies.
    pub fn energy(&self) -> f64 {
        let of = |body: &Body| {
            let speed = body.velocity().norm_squared() / 2.0;
            body.mass() * (speed - self.world.gravity().dot(&body.position()))
                + body.inertia() * body.spin() * body.spin() / 2.0
        };
        self.world
            .bodies()
            .filter(|(_, body)| body.mass().is_finite())
            .map(|(_, body)| of(body))
            .sum()
    }

    /// Whether no point of a free body's outline is more than `depth` inside any ground.
    pub fn is_shallower_than(&self, depth: f64) -> bool {
        let around =
            |at: Vec2, radius: f64| (0..16).map(move |i| at + spoke(f64::from(i) / 16.0) * radius);
        let is_buried = |at: Vec2| {
            self.terrain.is_solid(at) && around(at, depth).all(|it| self.terrain.is_solid(it))
        };
        self.world.bodies().filter(|(_, body)| body.mass().is_finite()).all(|(_, body)| {
            let rim = body
                .shape()
                .disc_radius()
                .into_iter()
                .flat_map(|radius| around(body.position(), radius));
            !body.parts().flat_map(|part| part.corners().to_vec()).chain(rim).any(is_buried)
        })
    }

    pub fn sleepless(self) -> Self {
        Self { world: self.world.sleepless(), ..self }
    }

    /// The middle of the cell that holds `mark`.
    pub fn at(&self, mark: char) -> Vec2 {
        self.marks.iter().find(|&&(known, _)| known == mark).expect("the mark is on the map").1
    }

    /// Stands `body` on the bottom of the cell that holds `mark`.
    pub fn stand(&mut self, body: Body, mark: char) -> BodyId {
        let feet = body.parts().map(|part| part.bounds().max.y).fold(f64::MIN, f64::max);
        let position = self.at(mark) + vec2(0.0, 0.5 - feet);
        self.world.add(body.at(position))
    }

    pub fn put(&mut self, body: Body, mark: char) -> BodyId {
        let position = self.at(mark);
        self.world.add(body.at(position))
    }

    /// Ties `body` to `mark` with no slack.
    pub fn hang(&mut self, body: BodyId, mark: char, spring: Spring) -> CableId {
        self.world.tie([End::Body(body), End::Fixed(self.at(mark))], 0.0, spring)
    }

    pub fn step(&mut self) {
        self.world.step(&self.terrain);
    }

    pub fn run(&mut self, seconds: f64) {
        self.watch(seconds, |_| {});
    }

    /// Runs, and calls `each_tick` after every tick.
    pub fn watch(&mut self, seconds: f64, mut each_tick: impl FnMut(&mut Self)) {
        for _ in 0..(seconds * f64::from(TICKS_PER_SECOND)).round() as u32 {
            self.step();
            each_tick(self);
        }
    }

    /// How deep the deepest free body is in the rock.
    pub fn depth(&self) -> f64 {
        let free = self.world.bodies().filter(|(_, body)| body.mass().is_finite());
        let parts = free.flat_map(|(_, body)| body.parts());
        parts.map(|part| depth_in_rock(self.terrain.tiles(), part.corners())).fold(0.0, f64::max)
    }

    /// Whether nothing has been in the rock, but for a brief dent. Ask after every tick.
    pub fn keeps_out_of_rock(&mut self) -> bool {
        let depth = self.depth();
        self.dented = if depth < SKIN { 0 } else { self.dented + 1 };
        depth < DENT.0 && self.dented <= DENT.1
    }

    /// Whether no stretch of `cable` cuts into a tile.
    pub fn is_clear(&self, cable: CableId) -> bool {
        legs(&self.world[cable]).all(|leg| depth_in_rock(self.terrain.tiles(), &leg) < 1e-6)
    }
}

pub fn tiles(map: &str) -> TileMap {
    let rows: Vec<_> = map.split_whitespace().map(str::as_bytes).collect();
    TileMap::from_fn(rows[0].len() as u16, rows.len() as u16, |[x, y]| {
        Tile::from_char(rows[y as usize][x as usize].into()).unwrap_or_default()
    })
}

pub fn point([x, y]: Cell) -> Vec2 {
    vec2(x.into(), y.into())
}

pub fn slab(width: f64, height: f64) -> Shape {
    Shape::new([Convex::rectangle(width, height)])
}

/// The unit vector `turns` clockwise from the right.
pub fn spoke(turns: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(turns * std::f64::consts::TAU);
    vec2(cos, sin)
}

pub fn polygon<const N: usize>(corners: [[f64; 2]; N], tile: Tile) -> Polygon {
    Polygon::new(&corners.map(Vec2::from), tile)
}

pub fn ball(radius: f64, mass: f64) -> Body {
    Body::free(Shape::disc(radius), mass)
}

pub fn unit_box(mass: f64) -> Body {
    Body::free(slab(1.0, 1.0), mass)
}

/// The game's standard crate.
pub fn cargo() -> Body {
    Body::free(slab(0.96, 0.96), 0.82)
}

/// The game's ship, without its drag.
pub fn ship() -> Body {
    Body::free(Shape::new(ship_parts()), 1.0)
}

pub fn ship_parts() -> [Convex; 2] {
    let hull =
        [[-0.16, -0.85], [0.16, -0.85], [0.42, -0.35], [0.5, 0.25], [-0.5, 0.25], [-0.42, -0.35]];
    let legs = [[-0.5, 0.2], [0.5, 0.2], [0.7, 0.65], [-0.7, 0.65]];
    [Convex::new(&hull.map(Vec2::from)).unwrap(), Convex::new(&legs.map(Vec2::from)).unwrap()]
}

fn legs(cable: &Cable) -> impl Iterator<Item = [Vec2; 2]> {
    cable.points().zip(cable.points().skip(1)).map(|(from, to)| [from, to])
}

/// The corners of the solid in one cell, clockwise.
pub fn tile_corners(tiles: &TileMap, [x, y]: Cell) -> Vec<Cell> {
    let mut corners = vec![[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
    match tiles.get([x, y]) {
        Tile::Air => corners.clear(),
        Tile::BottomRight => _ = corners.remove(0),
        Tile::BottomLeft => _ = corners.remove(1),
        Tile::TopLeft => _ = corners.remove(2),
        Tile::TopRight => _ = corners.remove(3),
        _ => {}
    }
    corners
}

/// How far a convex polygon, or a line, reaches into any one tile.
pub fn depth_in_rock(tiles: &TileMap, corners: &[Vec2]) -> f64 {
    let area = corners.iter().copied().fold(Aabb::around(corners[0], 0.0), Aabb::including);
    let [first, last] = [area.min, area.max].map(|at| [at.x.floor() as i32, at.y.floor() as i32]);
    let cells = (first[1]..=last[1]).flat_map(|y| (first[0]..=last[0]).map(move |x| [x, y]));
    let depth = |cell| {
        let tile: Vec<_> = tile_corners(tiles, cell).into_iter().map(point).collect();
        overlap(corners, &tile)
    };
    cells.filter(|&cell| tiles.get(cell) != Tile::Air).map(depth).fold(0.0, f64::max)
}

/// The least move that parts two clockwise convex polygons; negative if they are apart.
pub fn overlap(a: &[Vec2], b: &[Vec2]) -> f64 {
    let through_a_side = |own: &[Vec2], other: &[Vec2]| {
        let depths = own.iter().zip(own.iter().cycle().skip(1)).map(|(from, to)| {
            let along = (to - from).normalize();
            other.iter().map(|corner| along.perp(&(corner - from))).fold(f64::MIN, f64::max)
        });
        depths.fold(f64::MAX, f64::min)
    };
    through_a_side(a, b).min(through_a_side(b, a))
}

/// A seeded stream of random numbers.
#[derive(Clone)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.0.next_u32() % count
    }

    pub fn vector(&mut self, reach: f64) -> Vec2 {
        vec2(self.between(-reach, reach), self.between(-reach, reach))
    }
}

/// Asserts that a measure is under its limit, which NaN never is.
macro_rules! assert_under {
    ($measure:expr, $limit:expr $(, $($context:tt)+)?) => {{
        let (measure, limit): (f64, f64) = ($measure, $limit);
        assert!(
            measure < limit,
            "{} is {measure}, not under {limit} {}",
            stringify!($measure),
            String::new() $(+ &format!($($context)+))?,
        );
    }};
}
pub(crate) use assert_under;

/// Asserts that a measure is within the fraction `share` of what theory gives.
macro_rules! assert_near {
    ($measure:expr, $theory:expr, $share:expr) => {{
        let (measure, theory): (f64, f64) = ($measure, $theory);
        assert!(
            (measure / theory - 1.0).abs() < $share,
            "{} is {measure}, not {theory}",
            stringify!($measure)
        );
    }};
}
pub(crate) use assert_near;
