//! What a frame of the real window costs, beside one that is only cleared. It needs a display:
//! `xvfb-run -s '-screen 0 1280x720x24' cargo bench --bench frames`
//!
//! With `DOWNHAUL_BASELINE` set to another build of the game, it also compares the time that the two
//! take to prepare a busy frame.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color};
use ggez::{Context, ContextBuilder, GameResult, event};

const WARM_UP: Duration = Duration::from_secs(3);
const SPAN: Duration = Duration::from_secs(3);
const ROUNDS: usize = 3;
const GAME: &str = env!("CARGO_BIN_EXE_downhaul");
const CAVERN: &str = include_str!("../resources/title.toml");

/// Milliseconds a frame.
#[derive(Clone, Copy)]
struct Cost {
    frame: f64,
    /// The processor time of the main thread, which prepares it. Other threads stand in for the GPU.
    preparing: f64,
}

/// Prints its count of frames as `downhaul play --trace` does.
struct Empty;

impl event::EventHandler for Empty {
    fn update(&mut self, context: &mut Context) -> GameResult {
        println!("{{\"frame\":{}}}", context.time.ticks());
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> GameResult {
        Canvas::from_frame(context, Color::BLACK).finish(context)
    }
}

fn main() -> GameResult {
    if env::args().any(|argument| argument == "empty") {
        let (context, events) = ContextBuilder::new("empty", "downhaul")
            .window_mode(WindowMode::default().dimensions(1280.0, 720.0))
            .window_setup(WindowSetup::default().vsync(false))
            .build()?;
        return event::run(context, events, Empty);
    }
    let bench = env::current_exe()?;
    let [empty, low, high, large] = least(|| {
        let empty = measure(Command::new(&bench).arg("empty"));
        let [low, high, large] = [("low", 100), ("high", 100), ("high", 1000)]
            .map(|(quality, side)| play(GAME, quality, &cavern(side)));
        [empty, low, high, large].map(|cost| cost.frame)
    });
    println!("empty frame             {empty:6.1} ms");
    println!("low, 100 × 100          {low:6.1} ms  {:.2} × empty", low / empty);
    println!("high, 100 × 100         {high:6.1} ms  {:.2} × empty", high / empty);
    println!("high, 1,000 × 1,000     {large:6.1} ms  {:.2} × the small map", large / high);
    if let Some(baseline) = env::var_os("DOWNHAUL_BASELINE") {
        let [empty, before, now] = least(|| {
            let empty = measure(Command::new(&bench).arg("empty"));
            [empty, play(&baseline, "high", &busy()), play(GAME, "high", &busy())]
                .map(|cost| cost.preparing)
        });
        println!("preparing, empty        {empty:6.2} ms");
        println!("preparing, baseline     {before:6.2} ms");
        println!("preparing, this build   {now:6.2} ms  {:.2} × the baseline", now / before);
    }
    Ok(())
}

fn least<const N: usize>(round: impl Fn() -> [f64; N]) -> [f64; N] {
    let rounds = (0..ROUNDS).map(|_| round());
    rounds.fold([f64::MAX; N], |least, round| {
        std::array::from_fn(|case| least[case].min(round[case]))
    })
}

/// The title's cavern, repeated over a map of `side` tiles each way.
fn cavern(side: usize) -> String {
    let [head, map, objects]: [&str; 3] =
        CAVERN.split("'''").collect::<Vec<_>>().try_into().unwrap();
    let row = |row: &str| row.chars().cycle().take(side).chain(['\n']).collect::<String>();
    let map: String = map.trim().lines().cycle().take(side).map(row).collect();
    format!("{head}'''\n{map}'''{objects}")
}

/// A screen with 42 machines and crates in it, on five floors.
fn busy() -> String {
    let floor =
        format!("{}{}\n", format!("{}\n", ".".repeat(40)).repeat(3), "#######...".repeat(4));
    let mut level = format!(
        "format = 1\nname = ''\nmeant = ['out-of-reach', 'in-air']\nmap = '''\n{}'''\n",
        floor.repeat(5)
    );
    let mut add = |table: &str, x: u32, y: u32, keys: &str| {
        level += &format!("[[{table}]]\nat = [{x}, {y}]\n{keys}\n")
    };
    add("pad", 20, 10, "kind = 'start'\nwidth = 3");
    add("pad", 12, 10, "kind = 'depot'\nwidth = 3");
    for (x, y) in [0, 10, 30].into_iter().flat_map(|x| [2, 18].map(|y| (x, y))) {
        add("crate", x, y, "");
        add("fan", x + 1, y - 2, "size = [2, 3]\ntoward = 'up'");
        add("gate", x + 4, y - 2, "size = [1, 3]\nopens = 'timer'");
        add("magnet", x + 6, y - 1, "");
        add("blaster", x + 5, y.clamp(4, 12), "");
        add("drone", x + 2, y.clamp(5, 13), "kind = 'patrol'");
        add("pickup", x + 8, y, "kind = 'fuel-can'");
    }
    level
}

fn play(game: impl AsRef<OsStr>, quality: &str, level: &str) -> Cost {
    let home = tempfile::TempDir::new().unwrap();
    fs::write(home.path().join("level.toml"), level).unwrap();
    let settings = format!("[video]\nquality = '{quality}'\nvsync = false");
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    let mut command = Command::new(game);
    command.args(["play", "level.toml", "--trace"]).current_dir(home.path());
    measure(command.env("DOWNHAUL_HOME", home.path()))
}

fn measure(command: &mut Command) -> Cost {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // Linux gives the nanoseconds that a thread has run as the first number of this file.
    let schedule = format!("/proc/{0}/task/{0}/schedstat", child.id());
    let busy = || {
        fs::read_to_string(&schedule)
            .map_or(f64::NAN, |text| text.split(' ').next().unwrap().parse().unwrap())
    };
    let mut frames = BufReader::new(child.stdout.take().unwrap()).lines().map(|line| {
        let state: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
        (Instant::now(), state["frame"].as_f64().unwrap())
    });
    // The first frames bake the art.
    let (start, _) = frames.find(|(_, frame)| *frame > 5.0).expect("the window did not open");
    let (first, busy_before) = (frames.find(|(time, _)| *time > start + WARM_UP).unwrap(), busy());
    let (last, busy_after) = (frames.find(|(time, _)| *time > first.0 + SPAN).unwrap(), busy());
    child.kill().and_then(|()| child.wait()).unwrap();
    let count = last.1 - first.1;
    Cost {
        frame: (last.0 - first.0).as_secs_f64() * 1e3 / count,
        preparing: (busy_after - busy_before) / 1e6 / count,
    }
}
