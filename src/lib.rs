//! Downhaul is a physics cave lander.

pub mod geometry;
pub mod physics;
pub mod terrain;
