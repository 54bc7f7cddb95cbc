//! A magnet: it pulls, pushes or swirls what is near it.

use super::Declaration;
use crate::level::schema::{Field, PUSH_OR_PULL, RANGE};
use crate::level::{Cycle, Placement, Power, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Magnet {
    /// Tiles at which it has faded to nothing.
    pub range: f64,
    /// Tiles/s² at the magnet, on a body of any mass. `strength` pulls in; `swirl` is clockwise.
    pub strength: f64,
    pub swirl: f64,
    pub cycle: Cycle,
    pub power: Power,
}

impl Magnet {
    pub const DEFAULT: Self = Self {
        range: 7.0,
        strength: 12.0,
        swirl: 0.0,
        cycle: Cycle::ALWAYS,
        power: Power::DEFAULT,
    };
}

impl Declaration for Magnet {
    const TABLE: &str = "magnet";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let own = [
            Field::number("range", &mut self.range, RANGE),
            Field::number("strength", &mut self.strength, PUSH_OR_PULL),
            Field::number("swirl", &mut self.swirl, PUSH_OR_PULL),
        ];
        own.into_iter().chain(self.cycle.fields()).chain(self.power.fields()).collect()
    }

    fn link(&self) -> Option<&str> {
        self.power.link()
    }

    fn transform(&mut self, transform: Transform) {
        if transform.is_flip() {
            // Unlike negation, this never gives −0.
            self.swirl = 0.0 - self.swirl;
        }
    }
}
