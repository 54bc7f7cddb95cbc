//! What a level file says, whether or not it can be flown.

use super::keyword::words;
use super::{CrateKind, Errand, Format, Hint, Object, ObjectKind, Pad, PadKind};
use crate::geometry::{Aabb, Vec2};
use crate::terrain::{Cell, TileMap};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub format: Format,
    pub name: String,
    pub author: String,
    pub theme: Theme,
    /// From 0 to 1: how much of the theme's own light is missing.
    pub darkness: f64,
    pub gravity: Vec2,
    pub lives: u32,
    pub pilots: usize,
    /// How many crates win the level. `None` means all the cargo.
    pub deliver: Option<u32>,
    /// How full the tank starts, from 0 to 1.
    pub fuel: f64,
    /// Whether ships have their gun.
    pub gun: bool,
    pub time_mark: Option<f64>,
    pub fuel_mark: Option<f64>,
    pub map: TileMap,
    /// Objects of one kind are in file order.
    pub objects: Vec<Object>,
    /// The warnings suppressed for the whole level.
    pub meant: Vec<WarningKind>,
}

/// The limits for the medals, in seconds of flight and seconds of burn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MedalMarks {
    pub time: f64,
    pub fuel: f64,
}

words!(
    /// How a level looks and sounds. It has no effect on play.
        #[derive(serde::Serialize, serde::Deserialize)]
    Theme { Moss = "moss", Sand = "sand", Crystal = "crystal", Magma = "magma", Frost = "frost", Sky = "sky", Temple = "temple", Clockwork = "clockwork" }
);
words!(
    /// A kind of warning.
    WarningKind { ShortRows = "short-rows", InAir = "in-air", OutOfReach = "out-of-reach", Unlinked = "unlinked", ThroughRock = "through-rock", TooHeavy = "too-heavy" }
);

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
            darkness: 0.0,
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

    /// Sorts the objects into file order.
    pub fn sort_objects(&mut self) {
        let kinds = self.format.defaults().objects;
        self.objects
            .sort_by_key(|it| kinds.iter().position(|kind| kind.table() == it.kind.table()));
    }

    /// Each pad, with the air tiles that it serves.
    pub fn pads(&self) -> impl Iterator<Item = (PadKind, Aabb)> {
        self.objects.iter().filter_map(|object| match object.kind {
            ObjectKind::Pad(Pad { kind, .. }) => Some((kind, object.area())),
            _ => None,
        })
    }

    pub fn crates(&self) -> impl Iterator<Item = (CrateKind, Cell)> {
        self.objects.iter().filter_map(|object| match object.kind {
            ObjectKind::Crate(kind) => Some((kind, object.at)),
            _ => None,
        })
    }

    /// Each hint's text, with where it shows.
    pub fn hints(&self) -> impl Iterator<Item = (&str, Aabb)> {
        self.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Hint(Hint { text, .. }) => Some((text.as_str(), object.area())),
            _ => None,
        })
    }

    /// The autopilot's errands, in order, each with its area.
    pub fn errands(&self) -> impl Iterator<Item = (Aabb, &Errand)> {
        self.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Errand(errand) => Some((object.area(), errand)),
            _ => None,
        })
    }

    pub fn cargo(&self) -> u32 {
        self.crates().filter(|(kind, _)| kind.is_cargo()).count() as u32
    }

    /// How many crates win the level.
    pub fn required(&self) -> u32 {
        self.deliver.unwrap_or_else(|| self.cargo())
    }

    pub fn marks(&self) -> MedalMarks {
        let (crates, each) = (f64::from(self.required()), self.format.defaults().marks);
        MedalMarks {
            time: self.time_mark.unwrap_or(each.time * crates),
            fuel: self.fuel_mark.unwrap_or(each.fuel * crates),
        }
    }
}
