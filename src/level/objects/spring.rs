//! A spring: a rectangle in which liquid wells up.

use super::Declaration;
use crate::level::schema::{FLOW, Field, JET, Slot};
use crate::level::{Direction, Placement, Power, Transform};
use crate::physics::Liquid;

#[derive(Clone, Debug, PartialEq)]
pub struct Spring {
    pub kind: Liquid,
    pub size: [i32; 2],
    /// Square tiles a second.
    pub rate: f64,
    pub toward: Direction,
    /// Tiles a second.
    pub speed: f64,
    pub power: Power,
}

impl Spring {
    pub const DEFAULT: Self = Self {
        kind: Liquid::Water,
        size: [1, 1],
        rate: 2.0,
        toward: Direction::Down,
        speed: 2.0,
        power: Power::DEFAULT,
    };
}

impl Declaration for Spring {
    const TABLE: &str = "spring";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let own = [
            Field::optional("kind", Slot::Word(&mut self.kind)),
            Field::optional("size", Slot::Size(&mut self.size)),
            Field::optional("toward", Slot::Word(&mut self.toward)),
            Field::number("rate", &mut self.rate, FLOW),
            Field::number("speed", &mut self.speed, JET),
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
        (self.size, self.toward) = (transform.size(self.size), transform.direction(self.toward));
    }
}
