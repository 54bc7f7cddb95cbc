//! A key: taking it turns its link on for good.

use super::Declaration;
use crate::level::Placement;
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub link: Text,
}

impl Key {
    pub const DEFAULT: Self = Self { link: DEFAULT_LINK };
}

impl Declaration for Key {
    const TABLE: &str = "key";
    const PLACEMENT: Placement = Placement::Air;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::link(&mut self.link)]
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }
}
