//! How many caverns that it has never seen the autopilot wins, and how much faster than it flies.
//!
//! `cargo bench --bench autopilot [-- FIRST_SEED]`. With no seed, it takes fresh ones from the clock.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Instant, SystemTime};

use serde_json::Value;

const CAVERNS: u64 = 100;
const TICKS_PER_SECOND: f64 = downhaul::physics::TICKS_PER_SECOND as f64;

struct Win {
    /// Seconds of flight for each second of search, with the start of the program counted in.
    speed: f64,
    is_unharmed: bool,
}

fn downhaul(arguments: &str, level: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_downhaul"));
    command.args(arguments.split(' ')).arg(level).output().expect("the program was built")
}

/// `cavern` is the options of `generate`.
fn attempt(cavern: &str, level: &Path) -> Option<Win> {
    assert!(downhaul(&format!("generate {cavern} --force -o"), level).status.success());
    let began = Instant::now();
    let solved = downhaul("solve", level);
    let (took, said) = (began.elapsed().as_secs_f64(), String::from_utf8_lossy(&solved.stderr));
    if !solved.status.success() {
        eprint!("{cavern}: {said}");
        return None;
    }
    let state: Value = serde_json::from_slice(&solved.stdout).expect("it prints a state");
    Some(Win {
        speed: state["tick"].as_f64()? / TICKS_PER_SECOND / took,
        is_unharmed: said.contains("undamaged"),
    })
}

fn main() {
    let now = SystemTime::UNIX_EPOCH.elapsed().expect("it is past 1970").as_secs();
    let first = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(now * CAVERNS);
    let folder = tempfile::TempDir::new().expect("there is a folder for temporary files");
    let level = folder.path().join("cavern.toml");

    println!(
        "{CAVERNS} seeds from {first}\n{:22} won  of  undamaged  median speed  least speed",
        ""
    );
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for (edition, least, most) in [(1, 0, 0), (1, 1, 6), (2, 1, 12)] {
        for index in 0..CAVERNS {
            let (seed, depth) = (first + index, least + index % (most - least + 1));
            // Every depth of edition 2 but the first has a second way.
            let way = if edition == 2 && depth > 1 { 1 + index / most % 2 } else { 1 };
            let win = attempt(
                &format!("--edition {edition} --seed {seed} --depth {depth} --way {way}"),
                &level,
            );
            let is_wet =
                std::fs::read_to_string(&level).is_ok_and(|text| text.contains("[[liquid]]"));
            let name = format!(
                "edition {edition}, {least}-{most}, {}",
                if is_wet { "wet" } else { "dry" }
            );
            rows.entry(name).or_default().push(win);
        }
    }
    for (name, attempts) in rows {
        let mut wins: Vec<_> = attempts.iter().flatten().collect();
        wins.sort_by(|a, b| a.speed.total_cmp(&b.speed));
        let [median, slowest] =
            [wins.len() / 2, 0].map(|rank| wins.get(rank).map_or(0.0, |win| win.speed));
        let (won, unharmed) = (wins.len(), wins.iter().filter(|win| win.is_unharmed).count());
        println!(
            "{name:22} {won:>3} {:>3}  {unharmed:>9}  {median:>11.0}×  {slowest:>10.0}×",
            attempts.len()
        );
    }
}
