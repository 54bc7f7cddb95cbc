//! Words: messages, the Fluent files that word them, and the choice of language.

mod library;
mod message;
mod translator;

pub use library::Library;
pub use message::{Arg, Message};
pub use translator::Translator;

#[cfg(test)]
mod tests;
