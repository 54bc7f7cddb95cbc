//! Hashes and random numbers that are the same on every machine.

pub mod digest;
pub mod hash;
pub mod random;
