//! The same scenes in Downhaul, Rapier, Box2D and Salva, on one thread: how true each is, and how fast.
//!
//! `cargo bench --features peers --bench peers [-- SCENE…]`. The last line is the times as JSON.

#[path = "../cavern/mod.rs"]
mod cavern;
mod engines;
mod liquids;
mod quality;
mod scene;

use std::time::{Duration, Instant};

use downhaul::physics::TICKS_PER_SECOND;
use engines::{Box2d, Downhaul, Engine, Rapier, Settings};
use scene::Scene;

const TUNED: Settings = Settings(8, 60.0);
const DEFAULT: Settings = Settings(4, 30.0);
const COLUMNS: [&str; 6] =
    ["downhaul", "rapier-default", "box2d-default", "downhaul-format-1", "rapier", "box2d"];

/// How many ticks an engine takes before the next has its turn.
const SLICE: u32 = 30;

/// An engine in the course of a scene.
struct Run<'a> {
    scene: &'a Scene,
    engine: Box<dyn Engine>,
    tick: u32,
}

impl<'a> Run<'a> {
    /// One for each of [`COLUMNS`].
    fn all(scene: &'a Scene) -> [Self; 6] {
        let box2d = |settings| Box2d::new(scene, settings).expect("Box2D takes the scene");
        let engines: [Box<dyn Engine>; 6] = [
            Box::new(Downhaul::new(scene, 4)),
            Box::new(Rapier::new(scene, DEFAULT)),
            Box::new(box2d(DEFAULT)),
            Box::new(Downhaul::new(scene, 8)),
            Box::new(Rapier::new(scene, TUNED)),
            Box::new(box2d(TUNED)),
        ];
        engines.map(|engine| Self { scene, engine, tick: 0 })
    }

    /// Takes a tick, and returns how long the step alone took.
    fn step(&mut self) -> Duration {
        if let Some(pilot) = self.scene.pilot {
            let time = f64::from(self.tick) / f64::from(TICKS_PER_SECOND);
            let force = pilot(time, self.engine.position(0), self.engine.velocity(0));
            self.engine.push(force);
        }
        self.tick += 1;
        let start = Instant::now();
        self.engine.step();
        start.elapsed()
    }
}

/// The mean microseconds of `work`, done once for each tick of the scene.
///
/// The engines take turns, so that a busy spell of the machine falls on all alike. Each does the
/// same in every repeat, so the quickest time for a slice is the one with the least noise in it.
fn time<'a, const N: usize>(
    scene: &Scene,
    repeats: u32,
    work: fn(&mut Run) -> Duration,
    start: impl Fn() -> [Run<'a>; N],
) -> [f64; N] {
    let ticks = scene.seconds * TICKS_PER_SECOND;
    let mut slices = vec![[Duration::MAX; N]; (ticks / SLICE) as usize];
    for _ in 0..repeats {
        let mut runs = start();
        for slice in &mut slices {
            for (best, run) in slice.iter_mut().zip(&mut runs) {
                *best = (*best).min((0..SLICE).map(|_| work(run)).sum());
            }
        }
    }
    std::array::from_fn(|column| {
        let total: Duration = slices.iter().map(|slice| slice[column]).sum();
        total.as_secs_f64() * 1e6 / f64::from(ticks)
    })
}

fn snapshot(run: &mut Run) -> Duration {
    run.step();
    let start = Instant::now();
    run.engine.snapshot();
    start.elapsed()
}

fn print_row(name: &str, cells: [impl std::fmt::Display; 6], note: &str) {
    println!("{name:32}{}{note}", cells.map(|cell| format!("{cell:>18}")).concat());
}

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |name: &str| chosen.is_empty() || chosen.iter().any(|word| word == name);

    if wanted("quality") {
        print_row("thousandths of a tile", COLUMNS, "");
        quality::report(|name, tiles| {
            print_row(name, tiles.map(|tiles| format!("{:.2}", tiles * 1e3)), "");
        });
        println!();
    }

    let game = Scene::game(false);
    println!("The game's cavern has {} pieces.", game.terrain.pieces().count());
    print_row("µs", COLUMNS, "   against the faster default");
    let step: fn(&mut Run) -> Duration = |run| run.step();
    let trials = [
        ("game", &game, 7, step),
        ("game-asleep", &Scene::game(true), 7, step),
        ("bin", &Scene::bin(), 2, step),
        ("pyramid", &Scene::pyramid(), 3, step),
        ("chain", &Scene::chain(), 7, step),
        ("bridge", &Scene::bridge(), 5, step),
        ("discs", &Scene::discs(), 2, step),
        ("joint-grid", &Scene::joint_grid(), 2, step),
        ("snapshot", &game, 3, snapshot),
    ];
    let mut entries = Vec::new();
    for (name, scene, repeats, work) in trials.into_iter().filter(|trial| wanted(trial.0)) {
        let times @ [ours, rapier, box2d, ..] = time(scene, repeats, work, || Run::all(scene));
        let ratio = format!("   {:.2}", ours / rapier.min(box2d));
        print_row(name, times.map(|time| format!("{time:.2}")), &ratio);
        let cells =
            COLUMNS.iter().zip(times).map(|(column, time)| format!(r#""{column}": {time:.3}"#));
        entries.push(format!(r#""{name}": {{{}}}"#, cells.collect::<Vec<_>>().join(", ")));
    }
    if wanted("dam-break") {
        entries.extend(liquids::dam_breaks());
    }
    if wanted("pool-asleep") {
        entries.extend(liquids::pool_asleep());
    }
    println!("{{{}}}", entries.join(", "));
}
