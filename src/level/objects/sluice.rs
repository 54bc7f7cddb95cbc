//! A sluice: one leaf that holds liquid back until its link opens it.

use super::Declaration;
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, SPEED, Slot, Text};
use crate::level::{Direction, Placement, Runs, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Sluice {
    pub size: [i32; 2],
    /// The way that it shuts.
    pub toward: Direction,
    /// Tiles a second.
    pub speed: f64,
    pub link: Text,
    /// When it is open.
    pub runs: Runs,
}

impl Sluice {
    pub const DEFAULT: Self = Self {
        size: [1, 3],
        toward: Direction::Down,
        speed: 1.5,
        link: DEFAULT_LINK,
        runs: Runs::With,
    };
}

impl Declaration for Sluice {
    const TABLE: &str = "sluice";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::required("size", Slot::Size(&mut self.size)),
            Field::optional("toward", Slot::Word(&mut self.toward)),
            Field::number("speed", &mut self.speed, SPEED),
            Field::link(&mut self.link),
            Field::optional("runs", Slot::Word(&mut self.runs)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn transform(&mut self, transform: Transform) {
        (self.size, self.toward) = (transform.size(self.size), transform.direction(self.toward));
    }
}
