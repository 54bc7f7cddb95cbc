//! A pump: it takes in liquid at one point, and gives it out at another.

use super::Declaration;
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::schema::{FLOW, Field, JET, Slot};
use crate::level::{Direction, Placement, Power, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Pump {
    pub at: Vec2,
    pub to: Option<Vec2>,
    /// The most square tiles a second.
    pub rate: f64,
    pub toward: Direction,
    /// Tiles a second.
    pub speed: f64,
    pub power: Power,
}

impl Pump {
    pub const DEFAULT: Self = Self {
        at: vec2(0.0, 0.0),
        to: None,
        rate: 2.0,
        toward: Direction::Down,
        speed: 2.0,
        power: Power::DEFAULT,
    };

    pub fn outlet(&self) -> Vec2 {
        self.to.unwrap_or(self.at + vec2(4.0, -4.0))
    }
}

impl Declaration for Pump {
    const TABLE: &str = "pump";
    const PLACEMENT: Placement = Placement::Points;

    fn fields(&mut self) -> Vec<Field<'_>> {
        let outlet = self.outlet();
        let own = [
            Field::required("at", Slot::Point(&mut self.at)),
            Field::optional("to", Slot::End(&mut self.to, outlet)),
            Field::optional("toward", Slot::Word(&mut self.toward)),
            Field::number("rate", &mut self.rate, FLOW),
            Field::number("speed", &mut self.speed, JET),
        ];
        own.into_iter().chain(self.power.fields()).collect()
    }

    fn extent(&self) -> Option<Aabb> {
        Some(Aabb::spanning(self.at, self.outlet()).grown(0.4))
    }

    fn link(&self) -> Option<&str> {
        self.power.link()
    }

    fn transform(&mut self, transform: Transform) {
        // Its points have been moved already, so a `to` that it was given is in place.
        self.to = self.to.or(Some(self.at + transform.vector(self.outlet() - self.at)));
        self.toward = transform.direction(self.toward);
    }
}
