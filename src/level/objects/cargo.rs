//! Ready-made cargo that is not a crate. `assembly::cargo` builds each kind.

use super::Declaration;
use crate::level::Placement;
use crate::level::keyword::words;
use crate::level::schema::{Field, MASS, SOME_SECONDS, Slot, Text};

words!(CargoKind {
    Girder = "girder",
    Bell = "bell",
    Statue = "statue",
    Boulder = "boulder",
    WreckingBall = "wrecking-ball",
    Balloon = "balloon",
    Train = "train",
    Core = "core",
    Miner = "miner"
});

#[derive(Clone, Debug, PartialEq)]
pub struct Cargo {
    pub kind: CargoKind,
    pub name: String,
    /// The length of a girder, or the cars of a train.
    pub width: i32,
    pub mass: Option<f64>,
    /// If false it is a tool, which no depot takes.
    pub deliver: bool,
    /// A core's countdown.
    pub seconds: f64,
    /// What a ringing bell or a lifted core turns on. Empty for none.
    pub link: Text,
}

impl Cargo {
    pub const DEFAULT: Self = Self {
        kind: CargoKind::Girder,
        name: String::new(),
        width: 4,
        mass: None,
        deliver: true,
        seconds: 30.0,
        link: Text::Borrowed(""),
    };

    /// Its whole mass, if it is given none.
    pub fn natural_mass(&self) -> f64 {
        match self.kind {
            CargoKind::Girder => 0.22 * f64::from(self.width),
            CargoKind::Bell | CargoKind::Core => 1.1,
            CargoKind::Statue => 1.3,
            // More than the tug can lift.
            CargoKind::Boulder => 3.2,
            CargoKind::WreckingBall => 1.5,
            CargoKind::Balloon => 0.3,
            CargoKind::Train => 0.3 * f64::from(self.width),
            CargoKind::Miner => 0.25,
        }
    }

    fn is_long(&self) -> bool {
        matches!(self.kind, CargoKind::Girder | CargoKind::Train)
    }

    fn signals(&self) -> bool {
        matches!(self.kind, CargoKind::Bell | CargoKind::Core)
    }
}

impl Declaration for Cargo {
    const TABLE: &str = "cargo";
    const PLACEMENT: Placement = Placement::Floor;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let (kind, is_long, signals, mass) =
            (self.kind, self.is_long(), self.signals(), self.natural_mass());
        vec![
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::optional("width", Slot::Width(&mut self.width)).when(is_long),
            Field::amount("mass", &mut self.mass, MASS, mass),
            Field::number("seconds", &mut self.seconds, SOME_SECONDS).when(kind == CargoKind::Core),
            Field::optional("deliver", Slot::Flag(&mut self.deliver)),
            Field::optional_link("link", &mut self.link).when(signals),
            Field::optional("name", Slot::Text(&mut self.name)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        [if self.is_long() { self.width } else { 1 }, 1]
    }

    fn link(&self) -> Option<&str> {
        (self.signals() && !self.link.is_empty()).then_some(&self.link)
    }
}
