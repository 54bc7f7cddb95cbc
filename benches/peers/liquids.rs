//! The liquid scenes: a dam break in Downhaul and in Salva, and still water beside the game's scene.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::{Ground, Liquid, Liquids, TICKS_PER_SECOND, World};
use downhaul::terrain::{Terrain, Tile, TileMap};
use salva2d::LiquidWorld;
use salva2d::math::Vector;
use salva2d::object::interaction_groups::InteractionGroups;
use salva2d::object::{Boundary, Fluid};
use salva2d::solver::{ArtificialViscosity, DFSPHSolver};

use crate::scene::Scene;
use crate::{Run, engines, snapshot};

const GRAVITY: f64 = 4.5;
/// Tiles between particles at rest.
const SPACING: f64 = 1.0 / 3.0;
const SECONDS: u32 = 4;
/// How many ticks an engine takes before the other has its turn.
const SLICE: u32 = 30;

trait Flow {
    fn step(&mut self);
    fn positions(&self) -> Vec<Vec2>;
}

/// A column of water at one end of a room that is three times as wide.
struct DamBreak {
    column: [u16; 2],
}

struct Downhaul(Liquids, World, Terrain);

impl Flow for Downhaul {
    fn step(&mut self) {
        self.0.step(&mut self.1, &self.2);
    }

    fn positions(&self) -> Vec<Vec2> {
        self.0.particles().map(|it| it.position).collect()
    }
}

impl Flow for LiquidWorld {
    /// Two steps of 1/120 s, as Downhaul takes.
    fn step(&mut self) {
        (0..2)
            .for_each(|_| LiquidWorld::step(self, 1.0 / 120.0, &Vector::new(0.0, GRAVITY as f32)));
    }

    fn positions(&self) -> Vec<Vec2> {
        let all = self.fluids().values().flat_map(|fluid| &fluid.positions);
        all.map(|at| vec2(at.x.into(), at.y.into())).collect()
    }
}

impl DamBreak {
    /// The sizes that are measured: 2,016, 7,938, 20,160 and 31,968 particles.
    const ALL: [Self; 4] = [
        Self { column: [16, 14] },
        Self { column: [42, 21] },
        Self { column: [80, 28] },
        Self { column: [111, 32] },
    ];

    fn particles(&self) -> u32 {
        9 * u32::from(self.column[0]) * u32::from(self.column[1])
    }

    fn room(&self) -> [u16; 2] {
        [3 * self.column[0], 2 * self.column[1]]
    }

    fn downhaul(&self) -> Downhaul {
        let ([width, height], mut liquids) = (self.room(), Liquids::default());
        for y in height - self.column[1]..height {
            (0..self.column[0])
                .for_each(|x| liquids.fill(Liquid::Water, [x.into(), y.into()], |_| true));
        }
        Downhaul(
            liquids,
            World::new(vec2(0.0, GRAVITY)),
            Terrain::new(TileMap::filled(width, height, Tile::Air)),
        )
    }

    /// Salva's usual solver at its defaults, with its usual kernel of two spacings.
    fn salva(&self) -> LiquidWorld {
        let (radius, groups) = (SPACING as f32 / 2.0, InteractionGroups::default());
        let narrow = |at: Vec2| Vector::new(at.x as f32, at.y as f32);
        let solver: DFSPHSolver = DFSPHSolver::new();
        let mut world = LiquidWorld::new(solver, radius, 2.0, 1.0);
        let mut fluid = Fluid::new(
            self.downhaul().positions().into_iter().map(narrow).collect(),
            radius,
            1.0,
            groups,
        );
        // Its default is four fifths of this, which would make less water of the same particles.
        fluid.volumes.fill((SPACING * SPACING) as f32);
        fluid.nonpressure_forces.push(Box::new(ArtificialViscosity::new(0.01, 0.0)));
        world.add_fluid(fluid);
        // Two layers of particles are the floor and the walls.
        let [columns, rows] = self.room().map(|side| 3 * i32::from(side));
        let cells = (0..rows + 2).flat_map(|y| (-2..columns + 2).map(move |x| [x, y]));
        let walls = cells.filter(|&[x, y]| x < 0 || x >= columns || y >= rows);
        let walls =
            walls.map(|cell| narrow(Vec2::from(cell.map(f64::from)).add_scalar(0.5) * SPACING));
        world.add_boundary(Boundary::new(walls.collect(), groups));
        world
    }

    /// For Downhaul and for Salva: the mean microseconds of a tick, and the worst compression.
    fn measure(&self, repeats: u32) -> [(f64, f64); 2] {
        let ticks = SECONDS * TICKS_PER_SECOND;
        let mut slices = vec![[Duration::MAX; 2]; (ticks / SLICE) as usize];
        let mut worst = [0.0_f64; 2];
        for _ in 0..repeats {
            let mut engines: [Box<dyn Flow>; 2] =
                [Box::new(self.downhaul()), Box::new(self.salva())];
            for slice in &mut slices {
                for (side, engine) in engines.iter_mut().enumerate() {
                    let start = Instant::now();
                    (0..SLICE).for_each(|_| engine.step());
                    slice[side] = slice[side].min(start.elapsed());
                    worst[side] = worst[side].max(compression(&engine.positions()));
                }
            }
        }
        let total = |side: usize| slices.iter().map(|slice| slice[side]).sum::<Duration>();
        [0, 1].map(|side| (total(side).as_secs_f64() * 1e6 / f64::from(ticks), worst[side]))
    }
}

/// Prints a row for each size, and returns its entry for the last line.
pub fn dam_breaks() -> Vec<String> {
    println!(
        "\ndam-break   particles    downhaul µs       salva µs    ratio   compression of each"
    );
    let entry = |scene: &DamBreak| {
        let (count, [(ours, ours_dense), (salva, salva_dense)]) =
            (scene.particles(), scene.measure(2));
        let (ratio, [ours_dense, salva_dense]) =
            (ours / salva, [ours_dense, salva_dense].map(|it| it * 100.0));
        println!(
            "{count:21}{ours:15.0}{salva:15.0}{ratio:9.3}{ours_dense:12.1}%{salva_dense:8.1}%"
        );
        let name = if scene.column == DamBreak::ALL[1].column {
            "dam-break".into()
        } else {
            format!("dam-break-{count}")
        };
        format!(r#""{name}": {{"downhaul": {ours:.3}, "salva": {salva:.3}}}"#)
    };
    DamBreak::ALL.iter().map(entry).collect()
}

/// The game's scene with 1,000 square tiles of water asleep in the depths of its cavern, and without.
pub fn pool_asleep() -> Vec<String> {
    let (dry, mut wet) = (Scene::game(true), Scene::game(true));
    let (map, world) = (wet.terrain.tiles(), World::new(vec2(0.0, wet.gravity)));
    for cell in map.cells().collect::<Vec<_>>().into_iter().rev() {
        if wet.liquids.amount(Liquid::Water) < 1000.0 {
            wet.liquids.fill(Liquid::Water, cell, |at| !wet.terrain.is_solid(at));
        }
    }
    wet.liquids.settle(&world, &wet.terrain);
    println!("\nµs                       with the pool      without    ratio");
    let step: fn(&mut Run) -> Duration = |run| run.step();
    let entry = |(name, work): (&str, fn(&mut Run) -> Duration)| {
        let [wet, dry] = crate::time(&dry, 7, work, || {
            [&wet, &dry].map(|scene| Run {
                scene,
                engine: Box::new(engines::Downhaul::new(scene, 4)),
                tick: 0,
            })
        });
        println!("{name:24}{wet:14.2}{dry:13.2}{:9.2}", wet / dry);
        format!(r#""{name}": {{"downhaul": {wet:.3}, "downhaul-dry": {dry:.3}}}"#)
    };
    [("pool-asleep", step), ("pool-asleep-snapshot", snapshot)].map(entry).into()
}

/// How far the particles are denser than nine to the square tile, as a fraction: the mean of each
/// one's excess. It reads positions alone, through a kernel that is wider than either engine's.
fn compression(positions: &[Vec2]) -> f64 {
    const REACH: f64 = 4.0 * SPACING;
    let cell = |at: &Vec2| [at.x, at.y].map(|along| (along / REACH).floor() as i32);
    let mut cells: BTreeMap<_, Vec<_>> = BTreeMap::new();
    positions.iter().for_each(|at| cells.entry(cell(at)).or_default().push(*at));
    let excess = |at: &Vec2| {
        let [x, y] = cell(at);
        let near = (0..9).filter_map(|i| cells.get(&[x + i % 3 - 1, y + i / 3 - 1])).flatten();
        let left = near.map(|other| (1.0 - (other - at).norm_squared() / (REACH * REACH)).max(0.0));
        let sum: f64 = left.map(|left| left * left * left).sum();
        (sum * 4.0 * SPACING * SPACING / (std::f64::consts::PI * REACH * REACH) - 1.0).max(0.0)
    };
    positions.iter().map(excess).sum::<f64>() / positions.len() as f64
}
