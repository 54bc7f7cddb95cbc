//! Starts the real game on a display of its own, and presses real keys.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A process that ends with its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Display {
    name: String,
    _server: Running,
    /// Software rendering takes every core, so the tests take turns.
    _turn: MutexGuard<'static, ()>,
}

pub struct Window<'a> {
    display: &'a Display,
    id: String,
    states: Receiver<Value>,
    _game: Running,
}

impl Display {
    pub fn open() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is needed: `scripts/test` installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: server, _turn: turn }
    }

    /// The game, in English and with its files in `home`.
    pub fn game(&self, home: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_downhaul"));
        command.current_dir(home).env("DOWNHAUL_HOME", home).env("DISPLAY", &self.name);
        command.env_remove("WAYLAND_DISPLAY").env("LANGUAGE", "en");
        command
    }

    /// Starts the game, and waits until its window has the keyboard.
    pub fn start(&self, home: &Path, args: &[&str]) -> Window<'_> {
        let mut game = Running(self.game(home).args(args).stdout(Stdio::piped()).spawn().unwrap());
        let (sender, states) = channel();
        let lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut parsed = lines.map_while(|line| serde_json::from_str(&line).ok());
        std::thread::spawn(move || parsed.try_for_each(|state| sender.send(state)));

        let mut id = String::new();
        wait_for("a window", || {
            assert_eq!(game.0.try_wait().unwrap(), None, "the game ended");
            id = self.xdotool("search --onlyvisible --name Downhaul");
            !id.is_empty()
        });
        self.xdotool(&format!("windowfocus --sync {id}"));
        Window { display: self, id, states, _game: game }
    }

    fn xdotool(&self, words: &str) -> String {
        let output =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.name).output();
        String::from_utf8(output.expect("xdotool is needed").stdout).unwrap().trim().to_owned()
    }
}

impl Window<'_> {
    /// Runs a line of xdotool, in which `WINDOW` stands for this one.
    pub fn send(&self, words: &str) {
        self.display.xdotool(&words.replace("WINDOW", &self.id));
    }

    /// The next state that `--trace` prints and that `is_it`.
    pub fn state(&self, what: &str, is_it: impl Fn(&Value) -> bool) -> Value {
        let end = Instant::now() + PATIENCE;
        let mut states = std::iter::from_fn(|| {
            self.states.recv_timeout(end.checked_duration_since(Instant::now())?).ok()
        });
        states.find(is_it).unwrap_or_else(|| panic!("never saw {what}"))
    }
}

pub fn wait_for(what: &str, mut is_there: impl FnMut() -> bool) {
    let end = Instant::now() + PATIENCE;
    while !is_there() {
        assert!(Instant::now() < end, "never saw {what}");
        sleep(Duration::from_millis(50));
    }
}
