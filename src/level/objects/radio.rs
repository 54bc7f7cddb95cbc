//! A line of radio, which is heard once. It has no effect on play.

use super::Declaration;
use crate::level::Placement;
use crate::level::links::named;
use crate::level::schema::{Field, SECONDS, Slot, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Radio {
    /// Empty for the dispatcher.
    pub speaker: String,
    pub text: String,
    /// The link that it waits for. Empty for the start of the flight.
    pub link: Text,
    pub delay: f64,
}

impl Radio {
    pub const DEFAULT: Self =
        Self { speaker: String::new(), text: String::new(), link: Text::Borrowed(""), delay: 0.0 };
}

impl Declaration for Radio {
    const TABLE: &str = "radio";
    const PLACEMENT: Placement = Placement::Anywhere;
    const IS_ABSTRACT: bool = true;

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::optional("speaker", Slot::Text(&mut self.speaker)),
            Field::required("text", Slot::Text(&mut self.text)),
            Field::optional_link("link", &mut self.link),
            Field::number("delay", &mut self.delay, SECONDS),
        ]
    }

    fn link(&self) -> Option<&str> {
        named(&self.link)
    }
}
