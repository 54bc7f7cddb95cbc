//! What a level file says, whether or not it can be flown.

use super::keyword::words;
use super::{
    Colours, CrateKind, Errand, Format, Hint, Object, ObjectKind, Pad, PadKind, ShipKind,
    Translations, check_totals, limits,
};
use crate::geometry::{Aabb, Vec2};
use crate::terrain::{Cell, Polygon, TileMap, corner_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub format: Format,
    pub name: String,
    pub author: String,
    pub theme: Theme,
    /// From 0 to 1: how much of the theme's own light is missing.
    pub darkness: f64,
    pub colours: Colours,
    /// A theme's word, `none`, or a score. Empty for its own theme's tune.
    pub music: String,
    /// From 1 to 10, as its author judges it.
    pub difficulty: Option<u32>,
    pub translations: Translations,
    pub gravity: Vec2,
    pub lives: u32,
    pub pilots: usize,
    /// How many deliveries win the level. `None` means all the cargo.
    pub deliver: Option<u32>,
    /// How full the tank starts, from 0 to 1.
    pub fuel: f64,
    /// Whether ships have their gun.
    pub gun: bool,
    /// Whether the flame pushes and heats. `None` means as the format has it.
    pub exhaust: Option<bool>,
    /// The ships that it may be flown in. Empty means all that the format has.
    pub ships: Vec<ShipKind>,
    /// The most square tiles of liquid that it may hold.
    pub capacity: Option<u32>,
    /// Seconds, for each [`Rank`](super::Rank).
    pub time_marks: [Option<f64>; 4],
    pub fuel_mark: Option<f64>,
    pub map: TileMap,
    /// Objects of one kind are in file order.
    pub objects: Vec<Object>,
    /// The warnings suppressed for the whole level.
    pub meant: Vec<WarningKind>,
}

words!(
    /// How a level looks and sounds. It has no effect on play.
        #[derive(serde::Serialize, serde::Deserialize)]
    Theme { Moss = "moss", Sand = "sand", Crystal = "crystal", Magma = "magma", Frost = "frost", Sky = "sky", Temple = "temple", Clockwork = "clockwork" }
);
words!(
    /// A kind of warning.
    WarningKind { ShortRows = "short-rows", InAir = "in-air", OutOfReach = "out-of-reach", Unlinked = "unlinked", ThroughRock = "through-rock", TooHeavy = "too-heavy", LargePool = "large-pool" }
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
            colours: Colours::default(),
            music: String::new(),
            difficulty: None,
            translations: Translations::default(),
            gravity: defaults.gravity,
            lives: defaults.lives,
            pilots: defaults.pilots,
            deliver: None,
            fuel: defaults.fuel,
            gun: defaults.gun,
            exhaust: None,
            ships: Vec::new(),
            capacity: None,
            time_marks: [None; 4],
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

    pub fn radio_lines(&self) -> impl Iterator<Item = &super::objects::Radio> {
        self.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Radio(radio) => Some(radio),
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

    pub fn polygons(&self) -> impl Iterator<Item = Polygon> {
        self.objects.iter().filter_map(|object| match &object.kind {
            ObjectKind::Rock(rock) => Some(rock.polygon(corner_of(object.at))),
            _ => None,
        })
    }

    /// The tiles, with the rock polygons over them.
    pub fn ground(&self) -> TileMap {
        if check_totals::excess_rock(self, limits::SHOWN_EXCESS).is_some() {
            return self.map.clone();
        }
        self.map.clone().with_polygons(self.polygons())
    }

    pub fn has_exhaust(&self) -> bool {
        self.exhaust.unwrap_or(self.format.defaults().exhaust)
    }

    /// How many things there are to deliver. The water that a depot asks for is one.
    pub fn cargo(&self) -> u32 {
        let is_cargo = |object: &&Object| match &object.kind {
            ObjectKind::Pad(pad) => pad.water_asked().is_some(),
            kind => kind.cargo_words().is_some(),
        };
        self.objects.iter().filter(is_cargo).count() as u32
    }

    /// How many deliveries win the level.
    pub fn required(&self) -> u32 {
        self.deliver.unwrap_or_else(|| self.cargo())
    }
}
