//! A target: it hangs in the air until a shot, a blast or a swung load destroys it.

use super::{Declaration, Signalling};
use crate::level::links::named;
use crate::level::schema::{Field, Slot, Text};
use crate::level::{Placement, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// How many shots destroy it.
    pub armour: u32,
    /// Whether the level asks for it to be destroyed.
    pub required: bool,
    /// On for good once it is destroyed. Empty for none.
    pub link: Text,
}

impl Target {
    pub const DEFAULT: Self = Self { armour: 1, required: true, link: Text::Borrowed("") };
}

impl Declaration for Target {
    const TABLE: &str = "target";
    const PLACEMENT: Placement = Placement::Air;
    const SIGNALLING: Signalling = Signalling::Senses;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::optional("armour", Slot::Count(&mut self.armour, 1..=limits::ARMOUR)),
            Field::optional("required", Slot::Flag(&mut self.required)),
            Field::optional_link("link", &mut self.link),
        ]
    }

    fn link(&self) -> Option<&str> {
        named(&self.link)
    }
}
