//! A pad: a strip of floor that starts, refuels or repairs a ship, or takes deliveries.

use super::Declaration;
use crate::level::keyword::words;
use crate::level::schema::{Field, ListOf, Scale, Slot};
use crate::level::{Placement, limits};

words!(PadKind { Start = "start", Depot = "depot", Fuel = "fuel", Repair = "repair" });

#[derive(Clone, Debug, PartialEq)]
pub struct Pad {
    pub kind: PadKind,
    pub width: i32,
    /// The square tiles of water that a depot asks for.
    pub water: Option<f64>,
    /// The names and kinds of cargo that a depot is for. Empty for all that no other is for.
    pub takes: Vec<String>,
}

impl Pad {
    pub const DEFAULT: Self = Self::new(PadKind::Start, 3);

    pub const fn new(kind: PadKind, width: i32) -> Self {
        Self { kind, width, water: None, takes: Vec::new() }
    }

    /// The water that it asks for, if it is a depot that asks for any.
    pub fn water_asked(&self) -> Option<f64> {
        self.water.filter(|&water| water > 0.0 && self.kind == PadKind::Depot)
    }
}

impl Declaration for Pad {
    const TABLE: &str = "pad";
    const PLACEMENT: Placement = Placement::Floor;

    fn fields(&mut self) -> Vec<Field<'_>> {
        const WATER: Scale = Scale { range: 0.0..=limits::LIQUID as f64, step: 0.5 };
        let is_depot = self.kind == PadKind::Depot;
        vec![
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::required("width", Slot::Width(&mut self.width)),
            Field::amount("water", &mut self.water, WATER, 0.0).when(is_depot),
            Field::optional("takes", Slot::List(&mut self.takes, ListOf::Cargo)).when(is_depot),
        ]
    }

    fn later_key(&self) -> Option<&'static str> {
        self.water.map(|_| "water").or((!self.takes.is_empty()).then_some("takes"))
    }

    fn size(&self) -> [i32; 2] {
        [self.width, 1]
    }
}
