//! A fan: a rectangle of wind.

use super::Declaration;
use crate::level::schema::{Field, PUSH, Slot};
use crate::level::{Cycle, Direction, Placement, Power, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Fan {
    /// The tiles that its wind fills.
    pub size: [i32; 2],
    pub toward: Direction,
    /// Tiles/s² on an empty ship. It is a force, so a heavy crate feels it less.
    pub strength: f64,
    pub cycle: Cycle,
    pub power: Power,
}

impl Fan {
    pub const DEFAULT: Self = Self {
        size: [3, 8],
        toward: Direction::Up,
        strength: 7.0,
        cycle: Cycle::ALWAYS,
        power: Power::DEFAULT,
    };
}

impl Declaration for Fan {
    const TABLE: &str = "fan";
    const PLACEMENT: Placement = Placement::Anywhere;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let own = [
            Field::required("size", Slot::Size(&mut self.size)),
            Field::required("toward", Slot::Word(&mut self.toward)),
            Field::number("strength", &mut self.strength, PUSH),
        ];
        own.into_iter().chain(self.cycle.fields()).chain(self.power.fields()).collect()
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn link(&self) -> Option<&str> {
        self.power.link()
    }

    fn transform(&mut self, transform: Transform) {
        (self.size, self.toward) = (transform.size(self.size), transform.direction(self.toward));
    }
}
