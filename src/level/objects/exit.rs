//! An exit: it opens when every other goal is done, and a ship that then enters it wins.

use super::{Declaration, Signalling};
use crate::level::links::named;
use crate::level::schema::{Field, SECONDS, Slot, Text};
use crate::level::{Placement, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub size: [i32; 2],
    /// How long it stays open. 0 means for good.
    pub seconds: f64,
    /// On for good once it opens. Empty for none.
    pub link: Text,
}

impl Exit {
    pub const DEFAULT: Self = Self { size: [4, 5], seconds: 0.0, link: Text::Borrowed("") };
}

impl Declaration for Exit {
    const TABLE: &str = "exit";
    const PLACEMENT: Placement = Placement::Anywhere;
    const SIGNALLING: Signalling = Signalling::Senses;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::required("size", Slot::Size(&mut self.size)),
            Field::number("seconds", &mut self.seconds, SECONDS),
            Field::optional_link("link", &mut self.link),
        ]
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn link(&self) -> Option<&str> {
        named(&self.link)
    }

    fn transform(&mut self, transform: Transform) {
        self.size = transform.size(self.size);
    }
}
