//! The level file.

mod checks;
mod machines;
mod reading;
