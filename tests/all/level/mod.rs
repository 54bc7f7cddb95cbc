//! The level file.

mod checks;
mod goals;
mod machines;
mod reading;
