//! Another gravity for the whole level, while a link is on.

use super::Declaration;
use crate::geometry::{Vec2, vec2};
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, PUSH_OR_PULL, Slot, Text};
use crate::level::{Placement, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct GravityChange {
    pub link: Text,
    pub gravity: Option<Vec2>,
}

impl GravityChange {
    pub const DEFAULT: Self = Self { link: DEFAULT_LINK, gravity: None };
    const WEIGHTLESS: Vec2 = vec2(0.0, 0.0);

    /// Tiles/s².
    pub fn acceleration(&self) -> Vec2 {
        self.gravity.unwrap_or(Self::WEIGHTLESS).cap_magnitude(limits::GRAVITY)
    }
}

impl Declaration for GravityChange {
    const TABLE: &str = "gravity-change";
    const PLACEMENT: Placement = Placement::Anywhere;
    const IS_ABSTRACT: bool = true;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::link(&mut self.link),
            Field::optional(
                "gravity",
                Slot::Pair(&mut self.gravity, PUSH_OR_PULL, Self::WEIGHTLESS),
            ),
        ]
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }
}
