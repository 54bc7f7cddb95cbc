//! A lamp that a link can switch. It has no effect on play.

use super::Declaration;
use crate::level::keyword::words;
use crate::level::schema::{Field, RANGE, Slot};
use crate::level::{Placement, Power};

words!(Hue { White = "white", Amber = "amber", Red = "red", Green = "green", Blue = "blue", Violet = "violet" });

#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub colour: Hue,
    /// Tiles.
    pub range: f64,
    pub power: Power,
}

impl Light {
    pub const DEFAULT: Self = Self { colour: Hue::White, range: 10.0, power: Power::DEFAULT };
}

impl Declaration for Light {
    const TABLE: &str = "light";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let own = [
            Field::optional("colour", Slot::Word(&mut self.colour)),
            Field::number("range", &mut self.range, RANGE),
        ];
        own.into_iter().chain(self.power.fields()).collect()
    }

    fn link(&self) -> Option<&str> {
        self.power.link()
    }
}
