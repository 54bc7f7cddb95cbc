//! The rules, flown in small scenes and seen through events and states.

mod cargo;
mod flight;
mod grapple;
mod hull;
mod pads;
pub mod scene;
