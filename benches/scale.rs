//! How the cost of loading, editing and stepping goes with the size of the map.
//!
//! `cargo bench --bench scale`

mod cavern;

use std::hint::black_box;
use std::time::Instant;

use cavern::{FLOOR, cavern};
use downhaul::geometry::{Convex, vec2};
use downhaul::physics::{Body, Shape, World};
use downhaul::terrain::{Terrain, Tile};

/// The microseconds that `work` takes, at its quickest over five rounds of `count`.
fn time(count: u32, mut work: impl FnMut()) -> f64 {
    let mut round = || {
        let start = Instant::now();
        (0..count).for_each(|_| work());
        start.elapsed().as_secs_f64() * 1e6 / f64::from(count)
    };
    (0..5).map(|_| round()).fold(f64::INFINITY, f64::min)
}

/// Twenty crates that never sleep, on the floor of the hall.
fn crates() -> World {
    let mut world = World::new(vec2(0.0, 4.5)).sleepless();
    let square = Shape::new([Convex::rectangle(0.96, 0.96)]);
    for i in 0..20 {
        let position = vec2(8.0 + 1.5 * f64::from(i), FLOOR - 0.48);
        world.add(Body::free(square.clone(), 0.82).at(position));
    }
    world
}

fn main() {
    println!(
        "       map   pieces  load, ms  ns a tile  memory, KiB  bytes a tile  edit, µs  tick, µs  clone, µs"
    );
    for side in [100, 256, 512, 1000, 2048] {
        let (map, tiles) = (cavern(side, side), f64::from(side) * f64::from(side));
        let load = time(1, || drop(black_box(Terrain::new(map.clone()))));

        let mut built = None;
        let memory = allocation_counter::measure(|| built = Some(Terrain::new(cavern(side, side))));
        let (mut terrain, bytes) = (built.expect("it was built"), memory.bytes_current as f64);

        // The same cells on every map, so that the chunks rebuilt are alike.
        let mut cells = (0..).map(|i| [i * 37 % 90, 22 + i * 11 % 70]);
        let edit = time(630, || {
            let cell = cells.next().unwrap_or_default();
            let old = terrain.tiles().get(cell);
            terrain.set(cell, if old == Tile::Air { Tile::Rock } else { Tile::Air });
            terrain.set(cell, old);
        }) / 2.0;

        let mut world = crates();
        let tick = time(2000, || world.step(&terrain));
        let clone = time(200, || drop(black_box(terrain.clone())));
        println!(
            "{:>10} {:>8} {:>9.2} {:>10.1} {:>12.0} {:>13.1} {edit:>9.1} {tick:>9.2} {clone:>10.2}",
            format!("{side}×{side}"),
            terrain.pieces().count(),
            load / 1e3,
            load * 1e3 / tiles,
            bytes / 1024.0,
            bytes / tiles,
        );
    }
}
