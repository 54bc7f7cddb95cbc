//! From keys, buttons and sticks to what the menus and the sim understand.

mod cockpit;
mod devices;
mod holds;
mod label;
mod nav;

pub use cockpit::Cockpit;
pub use devices::{Device, Devices, Press, Signal};
pub use label::{label, us_label};
pub use nav::{Nav, Repeater};
