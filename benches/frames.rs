//! What a frame of the real window costs, beside one that is only cleared. It needs a display:
//! `xvfb-run -s '-screen 0 1280x720x24' cargo bench --bench frames`

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color};
use ggez::{Context, ContextBuilder, GameResult, event};

const WARM_UP: Duration = Duration::from_secs(1);
const SPAN: Duration = Duration::from_secs(3);
const ROUNDS: usize = 3;
const CAVERN: &str = include_str!("../resources/title.toml");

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
    let mut least = [f64::MAX; 4];
    for _ in 0..ROUNDS {
        let empty = milliseconds(Command::new(env::current_exe()?).arg("empty"));
        let round = [empty, game("low", 100), game("high", 100), game("high", 1000)];
        least = std::array::from_fn(|case| least[case].min(round[case]));
    }
    let [empty, low, high, large] = least;
    println!("empty frame             {empty:6.1} ms");
    println!("low, 100 × 100          {low:6.1} ms  {:.2} × empty", low / empty);
    println!("high, 100 × 100         {high:6.1} ms  {:.2} × empty", high / empty);
    println!("high, 1,000 × 1,000     {large:6.1} ms  {:.2} × the small map", large / high);
    Ok(())
}

/// The title's cavern, repeated over a map of `side` tiles each way.
fn game(quality: &str, side: usize) -> f64 {
    let [head, map, objects]: [&str; 3] =
        CAVERN.split("'''").collect::<Vec<_>>().try_into().unwrap();
    let row = |row: &str| row.chars().cycle().take(side).chain(['\n']).collect::<String>();
    let map: String = map.trim().lines().cycle().take(side).map(row).collect();
    let home = tempfile::TempDir::new().unwrap();
    fs::write(home.path().join("level.toml"), format!("{head}'''\n{map}'''{objects}")).unwrap();
    let settings = format!("[video]\nquality = '{quality}'\nvsync = false");
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_downhaul"));
    command.args(["play", "level.toml", "--trace"]).current_dir(home.path());
    milliseconds(command.env("DOWNHAUL_HOME", home.path()))
}

fn milliseconds(command: &mut Command) -> f64 {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut frames = BufReader::new(child.stdout.take().unwrap()).lines().map(|line| {
        let state: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
        (Instant::now(), state["frame"].as_f64().unwrap())
    });
    let (start, _) = frames.next().expect("the window did not open");
    let first = frames.find(|(time, _)| *time > start + WARM_UP).unwrap();
    let last = frames.find(|(time, _)| *time > first.0 + SPAN).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    (last.0 - first.0).as_secs_f64() * 1e3 / (last.1 - first.1)
}
