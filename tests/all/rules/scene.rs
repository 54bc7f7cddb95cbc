//! A level drawn with its objects in the map, and a flight through it.

use std::fmt::Write;

use downhaul::level::Level;
use downhaul::sim::{CableState, CrateState, Event, Inputs, ShipState, Sim, State};

const PADS: [(char, &str); 4] = [('S', "start"), ('D', "depot"), ('U', "fuel"), ('R', "repair")];
const CRATES: [(char, &str); 6] = [
    ('c', "standard"),
    ('h', "heavy"),
    ('g', "fragile"),
    ('x', "explosive"),
    ('b', "ballast"),
    ('m', "massive"),
];

/// The text of a level with these `keys`. In `picture`, a run of `S`, `D`, `U` or `R` is a start,
/// depot, fuel or repair pad, and `c`, `h`, `g`, `x`, `b` and `m` are the kinds of crate.
pub fn level(keys: &str, picture: &str) -> String {
    let (mut map, mut objects) = (String::new(), String::new());
    for (y, row) in picture.split_whitespace().enumerate() {
        for (x, letter) in row.char_indices() {
            let kind = |kinds: &[(char, &'static str)]| {
                kinds.iter().find(|(known, _)| *known == letter).map(|&(_, kind)| kind)
            };
            if let Some(kind) = kind(&CRATES) {
                writeln!(objects, "[[crate]]\nkind = '{kind}'\nat = [{x}, {y}]").unwrap();
            } else if let Some(kind) = kind(&PADS).filter(|_| !row[..x].ends_with(letter)) {
                let width = row[x..].chars().take_while(|&next| next == letter).count();
                writeln!(objects, "[[pad]]\nkind = '{kind}'\nat = [{x}, {y}]\nwidth = {width}")
                    .unwrap();
            }
            map.push(kind(&PADS).or(kind(&CRATES)).map_or(letter, |_| '.'));
        }
        map.push('\n');
    }
    format!("format = 1\nname = 'Scene'\nmap = '''\n{map}'''\n{keys}\n{objects}")
}

/// `picture` with `rows` of air above it.
pub fn under_sky(rows: usize, picture: &str) -> String {
    let width = picture.split_whitespace().next().unwrap().len();
    format!("{}\n", ".".repeat(width)).repeat(rows) + picture
}

/// A start pad, with `rows` of air between it and the `floor`, so that the ship begins by falling.
pub fn over(rows: usize, floor: &str) -> String {
    let width = floor.split_whitespace().next().unwrap().len();
    under_sky(3, &format!("{:.<width$}\n{}", ".SSS", under_sky(rows, floor)))
}

/// A hall 24 tiles wide whose floor is at 40. The ship stands at (2.5, 39.35), and its crate is out of
/// the way.
pub fn hall() -> String {
    under_sky(39, ".SSS...........DDDDDD..c")
}

/// A room with no gravity. The ship floats at (2.5, 5.35), nose up, and its crate is out of the way.
pub const VOID: &str = "
    ........................
    ........................
    ........................
    ........................
    ........................
    .SSS....................
    ........................
    ........................
    ........................
    ........................
    ...................DDD.c";

#[derive(Clone)]
pub struct Scene {
    pub sim: Sim,
    /// All that has happened so far.
    pub events: Vec<Event>,
}

impl Scene {
    pub fn new(keys: &str, picture: &str) -> Self {
        Self::of(&level(keys, picture))
    }

    /// The same in format 2.
    pub fn second(keys: &str, picture: &str) -> Self {
        Self::of(&level(keys, picture).replacen("format = 1", "format = 2", 1))
    }

    fn of(text: &str) -> Self {
        let level = Level::parse(text).unwrap_or_else(|report| panic!("{report}"));
        Self { sim: Sim::new(&level), events: Vec::new() }
    }

    pub fn weightless(keys: &str, picture: &str) -> Self {
        Self::new(&format!("gravity = [0, 0]\n{keys}"), picture)
    }

    /// Flies the lines of an input file, parted by `;`.
    pub fn fly(&mut self, inputs: &str) -> &mut Self {
        for held in Inputs::parse(&inputs.replace(';', "\n")).unwrap().ticks() {
            self.events.extend(self.sim.step(held));
        }
        self
    }

    /// Holds `actions` until an event is `wanted`, and returns it.
    #[track_caller]
    pub fn until(&mut self, actions: &str, wanted: impl Fn(&Event) -> bool) -> Event {
        let seen = self.events.len();
        for _ in 0..1200 {
            self.fly(&format!("1 {actions}"));
            if let Some(&event) = self.events[seen..].iter().find(|event| wanted(event)) {
                return event;
            }
        }
        panic!("it never happened: {:#?}\n{:#?}", &self.events[seen..], self.sim.state());
    }

    pub fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    pub fn state(&self) -> State {
        self.sim.state()
    }

    pub fn ship(&self) -> ShipState {
        self.sim.state().ships.remove(0)
    }

    pub fn cargo(&self, index: usize) -> CrateState {
        self.sim.state().crates.remove(index)
    }

    #[track_caller]
    pub fn cable(&self) -> CableState {
        self.ship().cable.expect("the cable holds nothing")
    }
}

/// A test for the events of one kind, or with these fields.
macro_rules! is {
    ($kind:ident $({ $($field:ident: $value:pat),* })?) => {
        |event: &downhaul::sim::Event| {
            matches!(event, downhaul::sim::Event::$kind { $($($field: $value,)*)? .. })
        }
    };
}
pub(crate) use is;

#[track_caller]
pub fn assert_near(value: f64, expected: f64, within: f64) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
