//! The rules, flown in small scenes and seen through events and states.

mod barriers;
mod bullets;
mod cargo;
mod drones;
mod fields;
mod flight;
mod grapple;
mod hull;
mod pads;
mod pickups;
mod pilots;
pub mod scene;
mod soak;
mod wear;
