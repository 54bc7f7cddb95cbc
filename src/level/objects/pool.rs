//! Water or lava, which begins by filling the air in a rectangle.

use super::Declaration;
use crate::level::schema::{Field, Slot};
use crate::level::{Keyword, Placement, Transform};
use crate::physics::Liquid;

impl Keyword for Liquid {
    const WORDS: &[(&str, Self)] = &[("water", Self::Water), ("lava", Self::Lava)];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub kind: Liquid,
    pub size: [i32; 2],
}

impl Pool {
    pub const DEFAULT: Self = Self { kind: Liquid::Water, size: [6, 3] };
}

impl Declaration for Pool {
    const TABLE: &str = "liquid";
    const PLACEMENT: Placement = Placement::Anywhere;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::required("kind", Slot::Word(&mut self.kind)),
            Field::required("size", Slot::Size(&mut self.size)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn transform(&mut self, transform: Transform) {
        self.size = transform.size(self.size);
    }
}
