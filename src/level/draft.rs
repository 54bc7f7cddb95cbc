//! What a level file says, whether or not it can be flown.

use crate::geometry::{Aabb, Vec2};
use crate::terrain::{Cell, TileMap, corner_of};
use crate::tuning::{self, score};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub name: String,
    pub author: String,
    pub theme: Theme,
    pub gravity: Vec2,
    pub lives: u32,
    pub pilots: usize,
    /// How many crates win it, if not all the cargo.
    pub deliver: Option<u32>,
    /// How full the tank starts, from 0 to 1.
    pub fuel: f64,
    pub time_mark: Option<f64>,
    pub fuel_mark: Option<f64>,
    pub map: TileMap,
    /// Those of one kind are in the order of the file.
    pub objects: Vec<Object>,
    /// The warnings that are left out everywhere.
    pub meant: Vec<Doubt>,
}

/// The most seconds of flight, and of burn, that earn a medal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    pub time: f64,
    pub fuel: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Its top left tile.
    pub at: Cell,
    pub thing: Thing,
    /// The warnings that are left out for it.
    pub meant: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    Pad { kind: PadKind, width: i32 },
    Crate(CrateKind),
    Hint { size: [i32; 2], text: String },
}

/// A closed set of words that a file may use.
pub trait Word: Copy + 'static {
    const WORDS: &[(&str, Self)];
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        impl Word for $name {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$variant)),*];
        }
    };
}

words!(PadKind { Start = "start", Depot = "depot", Fuel = "fuel", Repair = "repair" });
words!(CrateKind {
    Standard = "standard",
    Heavy = "heavy",
    Fragile = "fragile",
    Explosive = "explosive",
    Ballast = "ballast"
});
words!(
    /// How a level looks and sounds. It has no bearing on play.
    Theme { Moss = "moss", Sand = "sand", Crystal = "crystal", Magma = "magma", Frost = "frost", Sky = "sky" }
);
words!(
    /// A kind of warning.
    Doubt { ShortRows = "short-rows", InAir = "in-air", OutOfReach = "out-of-reach" }
);

impl CrateKind {
    pub fn is_cargo(self) -> bool {
        self != Self::Ballast
    }
}

impl Object {
    pub fn new(at: Cell, thing: Thing) -> Self {
        Self { at, thing, meant: Vec::new() }
    }

    /// The columns and rows that it covers.
    pub fn size(&self) -> [i32; 2] {
        match self.thing {
            Thing::Pad { width, .. } => [width, 1],
            Thing::Crate(_) => [1, 1],
            Thing::Hint { size, .. } => size,
        }
    }

    pub fn area(&self) -> Aabb {
        Aabb { min: corner_of(self.at), max: corner_of(self.at) + corner_of(self.size()) }
    }

    /// The cells of its top row.
    pub fn row(&self) -> impl Iterator<Item = Cell> + use<> {
        let [x, y] = self.at;
        (x..x + self.size()[0]).map(move |x| [x, y])
    }
}

impl Draft {
    /// A level with no name and no objects, and every setting as in a file that leaves it out.
    pub fn blank(map: TileMap) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            theme: Theme::Moss,
            gravity: tuning::GRAVITY,
            lives: tuning::LIVES,
            pilots: 1,
            deliver: None,
            fuel: 1.0,
            time_mark: None,
            fuel_mark: None,
            map,
            objects: Vec::new(),
            meant: Vec::new(),
        }
    }

    /// Each pad, with the air tiles that it serves.
    pub fn pads(&self) -> impl Iterator<Item = (PadKind, Aabb)> {
        self.objects.iter().filter_map(|object| match object.thing {
            Thing::Pad { kind, .. } => Some((kind, object.area())),
            _ => None,
        })
    }

    pub fn crates(&self) -> impl Iterator<Item = (CrateKind, Cell)> {
        self.objects.iter().filter_map(|object| match object.thing {
            Thing::Crate(kind) => Some((kind, object.at)),
            _ => None,
        })
    }

    /// Each hint's text, with where it shows.
    pub fn hints(&self) -> impl Iterator<Item = (&str, Aabb)> {
        self.objects.iter().filter_map(|object| match &object.thing {
            Thing::Hint { text, .. } => Some((text.as_str(), object.area())),
            _ => None,
        })
    }

    pub fn cargo(&self) -> u32 {
        self.crates().filter(|(kind, _)| kind.is_cargo()).count() as u32
    }

    /// How many crates win it.
    pub fn required(&self) -> u32 {
        self.deliver.unwrap_or_else(|| self.cargo())
    }

    pub fn marks(&self) -> Marks {
        let crates = f64::from(self.required());
        Marks {
            time: self.time_mark.unwrap_or(score::TIME_MARK * crates),
            fuel: self.fuel_mark.unwrap_or(score::FUEL_MARK * crates),
        }
    }
}
