//! A drain: a rectangle from which liquid vanishes.

use super::Declaration;
use crate::level::schema::{FLOW, Field, Slot};
use crate::level::{Placement, Power, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Drain {
    pub size: [i32; 2],
    /// The most square tiles a second.
    pub rate: f64,
    pub power: Power,
}

impl Drain {
    pub const DEFAULT: Self = Self { size: [2, 1], rate: 4.0, power: Power::DEFAULT };
}

impl Declaration for Drain {
    const TABLE: &str = "drain";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let own = [
            Field::optional("size", Slot::Size(&mut self.size)),
            Field::number("rate", &mut self.rate, FLOW),
        ];
        own.into_iter().chain(self.power.fields()).collect()
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn link(&self) -> Option<&str> {
        self.power.link()
    }

    fn transform(&mut self, transform: Transform) {
        self.size = transform.size(self.size);
    }
}
