//! Scenes with liquid in them. In a map, `w` is a tile of water and `v` one of lava.

use downhaul::geometry::{Convex, Vec2, vec2};
use downhaul::physics::{Body, BodyId, Liquid, Liquids, Shape, TICKS_PER_SECOND};
use downhaul::terrain::Cell;

use super::scene::{GRAVITY, Scene};

#[derive(Clone)]
pub struct Basin {
    pub scene: Scene,
    pub liquids: Liquids,
}

impl Basin {
    pub fn new(map: &str) -> Self {
        let mut basin = Self::of(Scene::new(GRAVITY, map).in_four_substeps());
        for (y, row) in (0..).zip(map.split_whitespace()) {
            for (x, mark) in (0..).zip(row.chars()).filter(|(_, mark)| "wv".contains(*mark)) {
                let kind = if mark == 'w' { Liquid::Water } else { Liquid::Lava };
                basin.liquids.fill(kind, [x, y], |_| true);
            }
        }
        basin
    }

    pub fn of(scene: Scene) -> Self {
        Self { scene, liquids: Liquids::default() }
    }

    /// A room with water asleep in its lowest `depth` rows.
    pub fn pool([width, height]: [u16; 2], depth: i32) -> Self {
        let mut basin = Self::of(Scene::room(GRAVITY, [width, height]));
        basin.pour([0, i32::from(height) - depth], [width.into(), depth]);
        basin.liquids.settle(&basin.scene.world, &basin.scene.terrain);
        basin
    }

    /// Fills a rectangle with water, outside the ground.
    pub fn pour(&mut self, [x, y]: Cell, [width, height]: [i32; 2]) {
        use downhaul::physics::Ground;
        for index in 0..width * height {
            let cell = [x + index % width, y + index / width];
            self.liquids.fill(Liquid::Water, cell, |at| !self.scene.terrain.is_solid(at));
        }
    }

    pub fn step(&mut self) {
        self.scene.step();
        self.liquids.step(&mut self.scene.world, &self.scene.terrain);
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

    /// Runs until all the liquid sleeps, which must be within `seconds`.
    pub fn rest(&mut self, seconds: u32) {
        let slept = (0..seconds).position(|_| {
            self.run(1.0);
            self.liquids.awake_amount() == 0.0
        });
        assert!(slept.is_some(), "it is awake after {seconds} s");
    }

    /// The square tiles of liquid at the points that `holds` accepts.
    pub fn amount(&self, holds: impl Fn(Vec2) -> bool) -> f64 {
        self.liquids.particles().filter(|it| holds(it.position)).count() as f64 / 9.0
    }

    /// The y of the surface between two columns. The mean of the particles in the top tile is half
    /// a tile below it.
    pub fn level(&self, [left, right]: [f64; 2]) -> f64 {
        let over = self.liquids.particles().filter(|it| (left..right).contains(&it.position.x));
        let mut heights: Vec<_> = over.map(|it| it.position.y).collect();
        heights.sort_by(f64::total_cmp);
        let top = &heights[..(9.0 * (right - left)) as usize];
        top.iter().sum::<f64>() / top.len() as f64 - 0.5
    }

    /// Adds a bucket that is 2 tiles wide and tall, with walls 0.1 thick, and two thirds full.
    pub fn add_full_bucket(&mut self, [x, y]: Cell, mass: f64, has_lid: bool) -> BodyId {
        let wall = |turn: usize| {
            let turned =
                |[x, y]: [f64; 2]| [vec2(x, y), vec2(-y, x), vec2(y, -x), vec2(-x, -y)][turn];
            Convex::new(&[[-1.1, 1.0], [1.1, 1.0], [1.1, 1.1], [-1.1, 1.1]].map(turned)).unwrap()
        };
        let shape = Shape::new((0..3 + usize::from(has_lid)).map(wall));
        for cell in [[x - 1, y], [x, y], [x - 1, y - 1], [x, y - 1]] {
            self.liquids.fill(Liquid::Water, cell, |at| at.y > f64::from(y) - 0.4);
        }
        self.scene.world.add(Body::free(shape, mass).watertight().at(vec2(x.into(), y.into())))
    }
}
