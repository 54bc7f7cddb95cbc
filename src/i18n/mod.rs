//! Messages, their Fluent translations, and the choice of language.

mod library;
mod message;
pub mod report;
pub mod spelling;
pub mod text_file;
mod translator;

pub use library::Library;
pub use message::{Arg, Message};
pub use translator::Translator;

#[cfg(test)]
mod tests;
