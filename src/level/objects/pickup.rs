//! A pickup: fuel, repair, a life or a relic.

use super::Declaration;
use crate::level::Placement;
use crate::level::keyword::words;
use crate::level::schema::{Field, Slot};

words!(PickupKind { FuelCan = "fuel-can", Wrench = "wrench", SpareLife = "spare-life", Relic = "relic" });

impl PickupKind {
    pub const DEFAULT: Self = Self::FuelCan;
}

impl Declaration for PickupKind {
    const TABLE: &str = "pickup";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::required("kind", Slot::Word(self))]
    }

    fn later_key(&self) -> Option<&'static str> {
        (*self == Self::Relic).then_some("kind")
    }
}
