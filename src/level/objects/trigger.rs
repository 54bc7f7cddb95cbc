//! A trigger: an unseen area that turns its link on while a ship is in it.

use super::{Declaration, Signalling};
use crate::level::links::DEFAULT_LINK;
use crate::level::schema::{Field, Slot, Text};
use crate::level::{Placement, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub size: [i32; 2],
    pub link: Text,
    pub once: bool,
}

impl Trigger {
    pub const DEFAULT: Self = Self { size: [3, 4], link: DEFAULT_LINK, once: false };
}

impl Declaration for Trigger {
    const TABLE: &str = "trigger";
    const PLACEMENT: Placement = Placement::Anywhere;
    const SIGNALLING: Signalling = Signalling::Senses;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::required("size", Slot::Size(&mut self.size)),
            Field::link(&mut self.link),
            Field::optional("once", Slot::Flag(&mut self.once)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn link(&self) -> Option<&str> {
        Some(&self.link)
    }

    fn transform(&mut self, transform: Transform) {
        self.size = transform.size(self.size);
    }
}
