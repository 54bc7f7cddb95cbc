//! The scenes, as plain data that each engine builds in its own way.

use std::f64::consts::{PI, TAU};

use downhaul::geometry::{Convex, Vec2, vec2};
use downhaul::physics::Liquids;
use downhaul::terrain::{Terrain, Tile, TileMap};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::cavern::{FLOOR, cavern};

pub const BODY_FRICTION: f32 = 0.6;

pub struct Scene {
    pub terrain: Terrain,
    pub gravity: f64,
    pub things: Vec<Thing>,
    pub hinges: Vec<Hinge>,
    /// Only Downhaul has them.
    pub liquids: Liquids,
    /// The length of a cable with no spring between the first two things.
    pub cable: Option<f64>,
    /// The force on the first thing, from the time, its position and its velocity.
    pub pilot: Option<fn(f64, Vec2, Vec2) -> Vec2>,
    pub sleep: bool,
    pub seconds: u32,
}

pub struct Thing {
    /// A disc has none.
    pub parts: Vec<Convex>,
    pub radius: f64,
    pub mass: f64,
    pub position: Vec2,
    pub angle: f64,
}

/// It joins a thing to another, or to the ground.
pub struct Hinge {
    pub thing: usize,
    pub other: Option<usize>,
    pub at: Vec2,
    /// Radians a second, with all the torque that it takes.
    pub speed: Option<f64>,
}

pub const MOTOR_TORQUE: f64 = 1e8;

impl Hinge {
    fn new(thing: usize, other: Option<usize>, at: Vec2) -> Self {
        Self { thing, other, at, speed: None }
    }

    /// Its point in the frame of one of its sides.
    pub fn anchor(&self, scene: &Scene, side: Option<usize>) -> Vec2 {
        side.map(|thing| &scene.things[thing])
            .map_or(self.at, |it| turned(self.at - it.position, -it.angle))
    }
}

pub fn turned(v: Vec2, angle: f64) -> Vec2 {
    let (sin, cos) = libm::sincos(angle);
    vec2(v.x * cos - v.y * sin, v.x * sin + v.y * cos)
}

impl Thing {
    fn square(side: f64, mass: f64, position: Vec2) -> Self {
        Self::of(vec![Convex::rectangle(side, side)], mass, position)
    }

    fn of(parts: Vec<Convex>, mass: f64, position: Vec2) -> Self {
        Self { parts, radius: 0.0, mass, position, angle: 0.0 }
    }

    fn disc(radius: f64, mass: f64, position: Vec2) -> Self {
        Self { radius, ..Self::of(Vec::new(), mass, position) }
    }

    /// A bar from one point to another.
    fn bar([from, to]: [Vec2; 2], width: f64, mass: f64) -> Self {
        let parts = vec![Convex::rectangle((to - from).norm(), width)];
        Self {
            angle: libm::atan2(to.y - from.y, to.x - from.x),
            ..Self::of(parts, mass, (from + to) / 2.0)
        }
    }

    pub fn density(&self) -> f32 {
        (self.mass
            / self
                .parts
                .iter()
                .map(Convex::area)
                .fold(PI * self.radius * self.radius, |a, b| a + b)) as f32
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
            Thing::of(parts.into(), 1.0, vec2(24.0, 9.0)),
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
            hinges: Vec::new(),
            liquids: Liquids::default(),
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

    /// A chain of 40 links swings a ball of a hundred times a link's mass, from 45°.
    pub fn chain() -> Self {
        let mut scene = Self::boxes([60, 40], std::iter::empty(), 20);
        let point =
            |link: usize| vec2(30.0, 5.0) + vec2(1.0, 1.0).normalize() * (0.5 * link as f64);
        scene
            .things
            .extend((0..40).map(|link| Thing::bar([point(link), point(link + 1)], 0.1, 1.0)));
        scene.things.push(Thing::disc(0.4, 100.0, point(40)));
        scene
            .hinges
            .extend((0..=40).map(|link: usize| Hinge::new(link, link.checked_sub(1), point(link))));
        scene
    }

    /// 20 boxes fall on a bridge of 60 planks, each as heavy as a box.
    pub fn bridge() -> Self {
        let places = (0..20).map(|i| vec2(16.25 + 2.5 * f64::from(i), 8.0 - f64::from(i % 3)));
        let mut scene = Self::boxes([80, 60], places, 20);
        let point = |plank: usize| {
            let aside = plank as f64 - 30.0;
            vec2(40.0 + aside, 13.0 - aside * aside / 300.0)
        };
        for plank in 0..60 {
            scene.things.push(Thing::bar([point(plank), point(plank + 1)], 0.25, 1.0));
            scene.hinges.push(Hinge::new(
                20 + plank,
                (plank > 0).then_some(19 + plank),
                point(plank),
            ));
        }
        scene.hinges.push(Hinge::new(79, None, point(60)));
        scene
    }

    /// 1,000 discs tumble in a drum of 16 sides, which a motor turns.
    pub fn discs() -> Self {
        let (mut scene, centre) = (Self::boxes([40, 40], std::iter::empty(), 20), vec2(20.0, 20.0));
        let side = |side: u8| {
            let corner =
                |(ahead, radius)| turned(vec2(radius, 0.0), TAU * f64::from(side + ahead) / 16.0);
            Convex::new(&[(0, 14.0), (0, 15.0), (1, 15.0), (1, 14.0)].map(corner))
                .expect("a side is convex")
        };
        scene.things.push(Thing::of((0..16).map(side).collect(), 2000.0, centre));
        scene.hinges.push(Hinge { speed: Some(0.3), ..Hinge::new(0, None, centre) });
        let mut jitter = jitter(0.02);
        scene.things.extend((0..1000).map(|i| {
            let place = vec2(f64::from(i % 32) - 15.5, f64::from(i / 32) - 15.5) * 0.56;
            Thing::disc(0.25, 0.2, centre + place + vec2(jitter(), 0.0))
        }));
        scene
    }

    /// A net of 30 × 30 discs, each hinged to its neighbours, hangs by the middle of its top row.
    pub fn joint_grid() -> Self {
        let mut scene = Self::boxes([80, 80], std::iter::empty(), 10);
        for thing in 0..900 {
            let (column, row) = (thing % 30, thing / 30);
            let at = vec2(25.0 + column as f64, 5.0 + row as f64);
            scene.things.push(Thing::disc(0.4, 0.5, at));
            if row > 0 || (11..19).contains(&column) {
                scene.hinges.push(Hinge::new(thing, thing.checked_sub(30), at - vec2(0.0, 0.5)));
            }
            if column > 0 {
                scene.hinges.push(Hinge::new(thing, Some(thing - 1), at - vec2(0.5, 0.0)));
            }
        }
        scene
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
            hinges: Vec::new(),
            liquids: Liquids::default(),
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
