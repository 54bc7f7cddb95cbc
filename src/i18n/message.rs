//! A message that is not yet translated.

use std::fmt;
use std::sync::LazyLock;

use super::{Library, Translator};

/// A Fluent message and its arguments. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Text(String),
    /// A number that may choose a plural form.
    Count(i64),
    /// A number shown to one decimal place.
    Tenths(f64),
    /// Another message, in the same language.
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self { id, args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

impl From<&'static str> for Message {
    fn from(id: &'static str) -> Self {
        Self::new(id)
    }
}

/// Text that is shown as it is, because it is already translated or is the player's own.
impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::new("").with("", text)
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: LazyLock<Translator> = LazyLock::new(|| Library::built_in().english());
        f.write_str(&ENGLISH.say(self.clone()))
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<f64> for Arg {
    fn from(measure: f64) -> Self {
        Self::Tenths(measure)
    }
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(count: $number) -> Self {
                Self::Count(i64::try_from(count).unwrap_or(i64::MAX))
            }
        }
    )*};
}
counts!(i32, u32, u64, usize);
