//! A rod: a piston that slides out of a wall on a timer.

use super::Declaration;
use crate::level::schema::{Field, SPEED, Slot};
use crate::level::{Cycle, Direction, Placement, Power, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Rod {
    /// The tiles that it fills when fully extended.
    pub size: [i32; 2],
    pub toward: Direction,
    /// Tiles a second.
    pub speed: f64,
    pub cycle: Cycle,
    pub power: Power,
}

impl Rod {
    pub const DEFAULT: Self = Self {
        size: [1, 4],
        toward: Direction::Down,
        speed: 4.0,
        cycle: Cycle { off: 2.5, on: 1.5, phase: 0.0 },
        power: Power::DEFAULT,
    };
}

impl Declaration for Rod {
    const TABLE: &str = "rod";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let own = [
            Field::required("size", Slot::Size(&mut self.size)),
            Field::required("toward", Slot::Word(&mut self.toward)),
            Field::number("speed", &mut self.speed, SPEED),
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
