//! A pickup: fuel, repair or a life.

use super::Declaration;
use crate::level::Placement;
use crate::level::keyword::words;
use crate::level::schema::{Field, Slot};

words!(PickupKind { FuelCan = "fuel-can", Wrench = "wrench", SpareLife = "spare-life" });

impl PickupKind {
    pub const DEFAULT: Self = Self::FuelCan;
}

impl Declaration for PickupKind {
    const TABLE: &str = "pickup";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::required("kind", Slot::Word(self))]
    }
}
