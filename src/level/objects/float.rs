//! A float switch: it turns its link on while liquid covers the middle of its tile.

use super::Declaration;
use crate::level::Placement;
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Float {
    pub link: Text,
}

impl Float {
    pub const DEFAULT: Self = Self { link: DEFAULT_LINK };
}

impl Declaration for Float {
    const TABLE: &str = "float-switch";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::link(&mut self.link)]
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }
}
