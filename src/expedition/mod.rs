//! The endless descent.

pub mod cavern;
