//! A board with words on it, behind the play.

use super::Declaration;
use crate::level::Placement;
use crate::level::schema::{Field, Slot};

#[derive(Clone, Debug, PartialEq)]
pub struct Sign {
    pub width: i32,
    pub text: String,
}

impl Sign {
    pub const DEFAULT: Self = Self { width: 4, text: String::new() };
}

impl Declaration for Sign {
    const TABLE: &str = "sign";
    const PLACEMENT: Placement = Placement::Anywhere;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::optional("width", Slot::Width(&mut self.width)),
            Field::required("text", Slot::Text(&mut self.text)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        [self.width, 1]
    }
}
