//! A crate.

use super::Declaration;
use crate::level::Placement;
use crate::level::keyword::words;
use crate::level::schema::{Field, Slot};
use crate::level::tuning::cargo;

words!(CrateKind {
    Standard = "standard",
    Heavy = "heavy",
    Fragile = "fragile",
    Explosive = "explosive",
    Ballast = "ballast",
    Massive = "massive"
});

impl CrateKind {
    pub const DEFAULT: Self = Self::Standard;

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

impl Declaration for CrateKind {
    const TABLE: &str = "crate";
    const PLACEMENT: Placement = Placement::Floor;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::optional("kind", Slot::Word(self))]
    }
}
