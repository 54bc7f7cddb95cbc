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
    Massive = "massive",
    /// An explosive that is a tool, and not cargo.
    Charge = "charge"
});

impl CrateKind {
    pub const DEFAULT: Self = Self::Standard;

    pub fn is_cargo(self) -> bool {
        !matches!(self, Self::Ballast | Self::Charge)
    }

    pub fn is_explosive(self) -> bool {
        matches!(self, Self::Explosive | Self::Charge)
    }

    pub fn mass(self) -> f64 {
        match self {
            Self::Standard | Self::Ballast => cargo::STANDARD_MASS,
            Self::Heavy => cargo::HEAVY_MASS,
            Self::Fragile => cargo::FRAGILE_MASS,
            Self::Explosive | Self::Charge => cargo::EXPLOSIVE_MASS,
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

    fn later_key(&self) -> Option<&'static str> {
        (*self == Self::Charge).then_some("kind")
    }
}
