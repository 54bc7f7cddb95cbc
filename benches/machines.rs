//! How the cost of a tick, and of a clone, goes with the machines in a level.
//!
//! `cargo bench --bench machines`

use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

use downhaul::level::Level;
use downhaul::sim::{Action, Input, Sim};

const SIDE: usize = 200;
/// Long enough for the first bullets to have crossed the hall.
const WARM_UP: u32 = 660;
const TICKS: u32 = 300;
const FAR_MACHINES: usize = 1000;

/// An empty hall with these `tables`, in which a ship stands and fires beside a row of crates.
fn hall(tables: &str) -> Sim {
    let (floor, map) = (SIDE - 1, format!("{}\n", ".".repeat(SIDE)).repeat(SIDE));
    let crates: String = (0..10).map(|i| format!("{{ at = [{}, {floor}] }},", 8 + 2 * i)).collect();
    let text = format!(
        "format = 1\nname = 'Hall'\nmap = '''\n{map}'''\ncrate = [{crates}]
        pad = [{{ kind = 'start', at = [1, {floor}], width = 3 }},
               {{ kind = 'depot', at = [40, {floor}], width = 3 }}]\n{tables}"
    );
    let mut sim = Sim::new(&Level::parse(&text).unwrap_or_else(|report| panic!("{report}")));
    fly(&mut sim, WARM_UP);
    sim
}

/// Each blaster keeps 100 bullets in flight, and has two patrols and two hunters in chase.
fn battle(blasters: usize) -> Sim {
    let mut tables = String::new();
    for i in 0..blasters {
        let (x, y) = (10 + i % 10 * 3, SIDE - 40 + i / 10 * 6);
        let blaster = format!("at = [0, {}]\nfacing = 90\nspawn = '100, x'\nspeed = 19.9", 2 * i);
        _ = writeln!(tables, "[[blaster]]\n{blaster}");
        for y in [y, y + 3] {
            let path = format!("[[{}, {y}], [{x}, {}]]", x + 6, y - 6);
            _ = writeln!(tables, "[[drone]]\nkind = 'patrol'\nat = [{x}, {y}]\npath = {path}");
            _ = writeln!(
                tables,
                "[[drone]]\nkind = 'hunter'\nat = [{x}, {y}]\nspeed = 0.1\nrange = 64"
            );
        }
    }
    hall(&tables)
}

fn fly(sim: &mut Sim, ticks: u32) {
    for _ in 0..ticks {
        black_box(sim.step(&[Input::default().with(Action::Fire)]));
    }
}

/// The microseconds of a tick and of a clone, at their quickest over fifteen rounds.
fn measure(sim: &Sim) -> [f64; 2] {
    let quickest = |work: &dyn Fn(&mut Sim)| {
        let round = |_| {
            let (mut sim, start) = (sim.clone(), Instant::now());
            work(&mut sim);
            start.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS)
        };
        (0..15).map(round).fold(f64::INFINITY, f64::min)
    };
    let clone = |sim: &mut Sim| (0..TICKS).for_each(|_| drop(black_box(sim.clone())));
    [quickest(&|sim| fly(sim, TICKS)), quickest(&clone)]
}

fn main() {
    println!("bullets  drones  tick, µs  clone, µs");
    let [bare, small, large] = [0, 5, 50].map(|blasters| {
        let sim = battle(blasters);
        let (state, [tick, clone]) = (sim.state(), measure(&sim));
        println!("{:>7} {:>7} {tick:>9.2} {clone:>10.2}", state.bullets.len(), state.drones.len());
        tick
    });
    println!("ten times the battle costs {:.1} times as much\n", large / small);

    let machines = [
        ("blaster", "blaster", "spawn = '60000, x'"),
        ("gate", "gate", "size = [1, 3]\nopens = 'timer'"),
        ("near gate", "gate", "size = [1, 3]\nopens = 'near'"),
        ("rod", "rod", "size = [1, 3]\ntoward = 'down'"),
        ("switch", "switch", "link = 'red'"),
        ("fan", "fan", "size = [3, 3]\ntoward = 'up'"),
        ("magnet", "magnet", ""),
        ("patrol", "drone", "kind = 'patrol'\npath = [[100, 50]]"),
        ("hunter", "drone", "kind = 'hunter'"),
        ("pickup", "pickup", "kind = 'wrench'"),
    ];
    println!("far from all  ns a tick  share of a bare tick");
    for (name, table, keys) in machines {
        let place =
            |i| format!("[[{table}]]\nat = [{}, {}]\n{keys}\n", 40 + i % 50 * 3, i / 50 * 4);
        let [tick, _] = measure(&hall(&(0..FAR_MACHINES).map(place).collect::<String>()));
        let each = (tick - bare).max(0.0) / FAR_MACHINES as f64;
        println!("{name:>12} {:>10.1} {:>20.2}%", each * 1e3, each / bare * 100.0);
    }
}
