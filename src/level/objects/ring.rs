//! A ring to fly through. A level's rings count in the order of its file.

use super::{Declaration, Signalling};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::level::links::named;
use crate::level::schema::{Field, Scale, Slot, Text};
use crate::level::{Placement, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Ring {
    pub at: Vec2,
    pub radius: f64,
    /// On for good once it is passed. Empty for none.
    pub link: Text,
}

impl Ring {
    pub const DEFAULT: Self = Self { at: vec2(0.0, 0.0), radius: 2.0, link: Text::Borrowed("") };
}

impl Declaration for Ring {
    const TABLE: &str = "ring";
    const PLACEMENT: Placement = Placement::Points;
    const SIGNALLING: Signalling = Signalling::Senses;

    fn fields(&mut self) -> Vec<Field<'_>> {
        const RADIUS: Scale = Scale { range: 0.25..=limits::BODY_SIDE / 2.0, step: 0.25 };
        vec![
            Field::required("at", Slot::Point(&mut self.at)),
            Field::number("radius", &mut self.radius, RADIUS),
            Field::optional_link("link", &mut self.link),
        ]
    }

    fn extent(&self) -> Option<Aabb> {
        Some(Aabb::around(self.at, self.radius))
    }

    fn link(&self) -> Option<&str> {
        named(&self.link)
    }
}
