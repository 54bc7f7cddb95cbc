//! From keys, buttons and sticks to what the menus and the sim understand.

mod devices;
mod holds;
mod label;
mod nav;
mod pilot_input;

pub use devices::{Device, DeviceEvent, Devices, Press};
pub use label::{label, us_label};
pub use nav::{Nav, Repeater};
pub use pilot_input::PilotInput;
