//! A prop: scenery that an author places. Each theme has its own picture for each kind.

use super::Declaration;
use crate::level::Placement;
use crate::level::keyword::words;
use crate::level::schema::{Field, Slot};

words!(PropKind { Lamp = "lamp", Plant = "plant", Structure = "structure", Hanging = "hanging", Animals = "animals", Shaft = "shaft" });

impl PropKind {
    pub const DEFAULT: Self = Self::Lamp;
}

impl Declaration for PropKind {
    const TABLE: &str = "prop";
    const PLACEMENT: Placement = Placement::Anywhere;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![Field::required("kind", Slot::Word(self))]
    }
}
