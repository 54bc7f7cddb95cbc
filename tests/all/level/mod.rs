//! The level file.

mod checks;
mod reading;
