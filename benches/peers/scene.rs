//! The scenes, as plain data that each engine builds in its own way.

use downhaul::geometry::{Convex, Vec2, vec2};
use downhaul::terrain::{Terrain, Tile, TileMap};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::cavern::{FLOOR, cavern};

pub const BODY_FRICTION: f32 = 0.6;

pub struct Scene {
    pub terrain: Terrain,
    pub gravity: f64,
    pub things: Vec<Thing>,
    /// The length of a cable with no spring between the first two things.
    pub cable: Option<f64>,
    /// The force on the first thing, from the time, its position and its velocity.
    pub pilot: Option<fn(f64, Vec2, Vec2) -> Vec2>,
    pub sleep: bool,
    pub seconds: u32,
}

pub struct Thing {
    pub parts: Vec<Convex>,
    pub mass: f64,
    pub position: Vec2,
}

impl Thing {
    fn square(side: f64, mass: f64, position: Vec2) -> Self {
        Self { parts: vec![Convex::rectangle(side, side)], mass, position }
    }

    pub fn density(&self) -> f32 {
        (self.mass / self.parts.iter().map(Convex::area).sum::<f64>()) as f32
    }
}

impl Scene {
    /// A ship flies to and fro with a crate on its cable, over 19 more in stacks of one to three.
    pub fn game(sleep: bool) -> Self {
        let hull = [
            [-0.16, -0.85],
            [0.16, -0.85],
            [0.42, -0.35],
            [0.5, 0.25],
            [-0.5, 0.25],
            [-0.42, -0.35],
        ];
        let legs = [[-0.5, 0.2], [0.5, 0.2], [0.7, 0.65], [-0.7, 0.65]];
        let parts = [&hull.map(Vec2::from)[..], &legs.map(Vec2::from)]
            .map(|corners| Convex::new(corners).expect("the ship's parts are convex"));
        let mut things = vec![
            Thing { parts: parts.into(), mass: 1.0, position: vec2(24.0, 9.0) },
            Thing::square(0.96, 0.82, vec2(24.0, 13.0)),
        ];
        for (column, height) in (0..).zip([1, 2, 3, 1, 2, 3, 1, 2, 3, 1]) {
            let place =
                |row| vec2(8.0 + 3.5 * f64::from(column), FLOOR - 0.48 - 0.96 * f64::from(row));
            things.extend((0..height).map(|row| Thing::square(0.96, 0.82, place(row))));
        }
        Self {
            terrain: Terrain::new(cavern(136, 88)),
            gravity: 4.5,
            things,
            cable: Some(4.0),
            pilot: Some(|time, position, velocity| {
                let goal = vec2(24.0 + 12.0 * libm::sin(time / 2.0), 9.0);
                (goal - position) * 4.0 - velocity * 3.0 - vec2(0.0, 4.5 * 1.82)
            }),
            sleep,
            seconds: 20,
        }
    }

    /// 1,000 boxes fall into a bin and settle.
    pub fn bin() -> Self {
        let mut jitter = jitter(0.1);
        let place = |i: i32| {
            vec2(
                2.0 + 1.25 * f64::from(i % 25) + f64::from(i / 25 % 2) / 2.0 + jitter(),
                58.0 - 1.25 * f64::from(i / 25),
            )
        };
        Self::boxes([34, 60], (0..1000).map(place), 20)
    }

    /// 210 boxes in 20 rows.
    pub fn pyramid() -> Self {
        let row = |row: i32| {
            (0..20 - row)
                .map(move |i| vec2(5.5 + f64::from(2 * i + row) / 2.0, 23.5 - f64::from(row)))
        };
        Self::boxes([30, 25], (0..20).flat_map(row), 20)
    }

    /// 20 boxes, each set up to 0.02 askew.
    pub fn stack() -> Self {
        let mut jitter = jitter(0.02);
        Self::boxes([60, 25], (0..20).map(|i| vec2(30.0 + jitter(), 23.5 - f64::from(i))), 60)
    }

    /// A box holds itself up against the swing of one a hundred times its mass.
    pub fn haul() -> Self {
        let mut scene =
            Self::boxes([400, 400], [vec2(200.0, 100.0), vec2(202.4, 103.2)].into_iter(), 10);
        scene.things[1].mass = 100.0;
        Self { cable: Some(4.0), pilot: Some(|_, _, _| vec2(0.0, -1010.0)), ..scene }
    }

    /// Unit boxes in a walled room, at gravity 10 and with no sleep.
    fn boxes([width, height]: [u16; 2], places: impl Iterator<Item = Vec2>, seconds: u32) -> Self {
        let room = TileMap::from_fn(width, height, |[x, y]| {
            let wall = x == 0 || x == i32::from(width) - 1 || y == i32::from(height) - 1;
            if wall { Tile::Rock } else { Tile::Air }
        });
        Self {
            terrain: Terrain::new(room),
            gravity: 10.0,
            things: places.map(|position| Thing::square(1.0, 1.0, position)).collect(),
            cable: None,
            pilot: None,
            sleep: false,
            seconds,
        }
    }

    /// The outline of the rock, for the peers' chains.
    pub fn rings(&self) -> impl Iterator<Item = Vec<[f32; 2]>> {
        let rings = self
            .terrain
            .groups()
            .into_iter()
            .flat_map(|group| group.holes.into_iter().chain([group.outline]));
        rings.map(|ring| ring.into_iter().map(|corner| corner.map(|at| at as f32)).collect())
    }
}

pub fn narrow(v: Vec2) -> [f32; 2] {
    [v.x as f32, v.y as f32]
}

fn jitter(reach: f64) -> impl FnMut() -> f64 {
    let mut random = Pcg32::new(1, 0);
    move || reach * (2.0 * f64::from(random.next_u32()) / f64::from(u32::MAX) - 1.0)
}
