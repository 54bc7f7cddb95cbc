//! A hint: text that shows while a ship is in its area. An action named in braces is shown as the
//! player's binding for it.

use super::Declaration;
use crate::i18n::spelling::nearest_word;
use crate::level::schema::{Field, Slot};
use crate::level::{Placement, Transform};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub size: [i32; 2],
    pub text: String,
}

impl Hint {
    pub const DEFAULT: Self = Self { size: [6, 4], text: String::new() };
}

impl Declaration for Hint {
    const TABLE: &str = "hint";
    const PLACEMENT: Placement = Placement::Anywhere;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::required("size", Slot::Size(&mut self.size)),
            Field::required("text", Slot::Text(&mut self.text)),
        ]
    }

    fn size(&self) -> [i32; 2] {
        self.size
    }

    fn transform(&mut self, transform: Transform) {
        self.size = transform.size(self.size);
    }
}

pub const ACTIONS: [&str; 13] = [
    "thrust",
    "left",
    "right",
    "grapple",
    "reel-in",
    "reel-out",
    "fire",
    "roll-left",
    "roll-right",
    "scuttle",
    "restart",
    "rewind",
    "map",
];

/// Each word that `text` has in braces.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()))
}

/// The first word in braces that is a misspelt action, and that action. Other words are just text.
pub fn misspelling(text: &str) -> Option<(&str, &'static str)> {
    let meant = |word| Some((word, nearest_word(word, &ACTIONS)?));
    words(text).filter_map(meant).find(|(word, action)| !action.eq_ignore_ascii_case(word))
}
