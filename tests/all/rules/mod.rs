//! The rules, flown in small scenes and seen through events and states.

mod barriers;
mod bullets;
mod cargo;
mod contraptions;
mod drones;
mod fields;
mod flame;
mod flight;
mod goals;
mod grapple;
mod hull;
mod lava;
mod liquids;
mod loads;
mod logic;
mod pads;
mod pickups;
mod pilots;
pub mod scene;
mod ships;
mod soak;
mod waterworks;
mod wear;
