//! A switch: a plate in the floor that turns its link on while something rests on it.

use super::Declaration;
use crate::level::Placement;
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, Slot, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub link: Text,
    pub width: i32,
}

impl Switch {
    pub const DEFAULT: Self = Self { link: DEFAULT_LINK, width: 1 };
}

impl Declaration for Switch {
    const TABLE: &str = "switch";
    const PLACEMENT: Placement = Placement::Floor;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::link(&mut self.link), Field::optional("width", Slot::Width(&mut self.width))]
    }

    fn size(&self) -> [i32; 2] {
        [self.width, 1]
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }
}
