//! A pad: a strip of floor that starts, refuels or repairs a ship, or takes deliveries.

use super::Declaration;
use crate::level::Placement;
use crate::level::keyword::words;
use crate::level::schema::{Field, Slot};

words!(PadKind { Start = "start", Depot = "depot", Fuel = "fuel", Repair = "repair" });

#[derive(Clone, Debug, PartialEq)]
pub struct Pad {
    pub kind: PadKind,
    pub width: i32,
}

impl Pad {
    pub const DEFAULT: Self = Self { kind: PadKind::Start, width: 3 };
}

impl Declaration for Pad {
    const TABLE: &str = "pad";
    const PLACEMENT: Placement = Placement::Floor;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::required("width", Slot::Width(&mut self.width)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        [self.width, 1]
    }
}
