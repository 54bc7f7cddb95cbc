//! What a level file says, whether or not it can be flown.

use super::machine::{Blaster, Drone, Fan, Gate, Magnet, PickupKind, Rod, Text};
use super::words::words;
use super::{Chore, Format};
use crate::geometry::{Aabb, Vec2};
use crate::terrain::{Cell, TileMap, corner_of};
use crate::tuning::cargo;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub format: Format,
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
    /// Whether ships have their gun.
    pub gun: bool,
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
    Blaster(Blaster),
    Gate(Gate),
    Key { link: Text },
    Switch { link: Text, width: i32 },
    Rod(Rod),
    Fan(Fan),
    Magnet(Magnet),
    Drone(Drone),
    Pickup(PickupKind),
    Errand(Chore),
}

/// Where a kind of object belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// In the air just above a floor.
    Floor,
    /// In any air.
    Air,
    /// It is an area, which may take in rock and hang over the edge of the map.
    Anywhere,
}

words!(PadKind { Start = "start", Depot = "depot", Fuel = "fuel", Repair = "repair" });
words!(CrateKind {
    Standard = "standard",
    Heavy = "heavy",
    Fragile = "fragile",
    Explosive = "explosive",
    Ballast = "ballast",
    Massive = "massive"
});
words!(
    /// How a level looks and sounds. It has no bearing on play.
    Theme { Moss = "moss", Sand = "sand", Crystal = "crystal", Magma = "magma", Frost = "frost", Sky = "sky" }
);
words!(
    /// A kind of warning.
    Doubt { ShortRows = "short-rows", InAir = "in-air", OutOfReach = "out-of-reach", Unlinked = "unlinked", ThroughRock = "through-rock", TooHeavy = "too-heavy" }
);

impl CrateKind {
    pub fn is_cargo(self) -> bool {
        self != Self::Ballast
    }

    pub fn mass(self) -> f64 {
        match self {
            Self::Standard | Self::Ballast => cargo::STANDARD_MASS,
            Self::Heavy => cargo::HEAVY_MASS,
            Self::Fragile => cargo::FRAGILE_MASS,
            Self::Explosive => cargo::EXPLOSIVE_MASS,
            Self::Massive => cargo::MASSIVE_MASS,
        }
    }
}

impl Thing {
    pub fn footing(&self) -> Footing {
        match self {
            Self::Pad { .. } | Self::Crate(_) | Self::Switch { .. } => Footing::Floor,
            Self::Hint { .. } | Self::Fan(_) | Self::Errand(_) => Footing::Anywhere,
            _ => Footing::Air,
        }
    }
}

impl Object {
    pub fn new(at: Cell, thing: Thing) -> Self {
        Self { at, thing, meant: Vec::new() }
    }

    /// The columns and rows that it covers.
    pub fn size(&self) -> [i32; 2] {
        match self.thing {
            Thing::Pad { width, .. }
            | Thing::Switch { width, .. }
            | Thing::Errand(Chore { width, .. }) => [width, 1],
            Thing::Hint { size, .. }
            | Thing::Gate(Gate { size, .. })
            | Thing::Rod(Rod { size, .. })
            | Thing::Fan(Fan { size, .. }) => size,
            _ => [1, 1],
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

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size()[1]).flat_map(|down| self.row().map(move |[x, y]| [x, y + down]))
    }
}

impl Draft {
    /// A level of the lowest format, with no name, no objects and every setting at its default.
    pub fn blank(map: TileMap) -> Self {
        Self::blank_in(Format::One, map)
    }

    pub fn blank_in(format: Format, map: TileMap) -> Self {
        let defaults = format.defaults();
        Self {
            format,
            name: String::new(),
            author: String::new(),
            theme: defaults.theme,
            gravity: defaults.gravity,
            lives: defaults.lives,
            pilots: defaults.pilots,
            deliver: None,
            fuel: defaults.fuel,
            gun: defaults.gun,
            time_mark: None,
            fuel_mark: None,
            map,
            objects: Vec::new(),
            meant: Vec::new(),
        }
    }

    /// Puts the objects in the order in which its file would list them.
    pub fn sort_objects(&mut self) {
        let kinds = self.format.defaults().objects;
        self.objects
            .sort_by_key(|it| kinds.iter().position(|kind| kind.table() == it.thing.table()));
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

    /// The errands for the autopilot, in order, each with its place.
    pub fn chores(&self) -> impl Iterator<Item = (Aabb, &Chore)> {
        self.objects.iter().filter_map(|object| match &object.thing {
            Thing::Errand(chore) => Some((object.area(), chore)),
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
        let (crates, each) = (f64::from(self.required()), self.format.defaults().marks);
        Marks {
            time: self.time_mark.unwrap_or(each.time * crates),
            fuel: self.fuel_mark.unwrap_or(each.fuel * crates),
        }
    }
}
