//! Maps keys, buttons and sticks to menu navigation and sim inputs.

mod devices;
mod holds;
mod label;
mod nav;
mod pilot_input;

pub use devices::{Device, DeviceEvent, Devices, Press};
pub use label::{label, us_label};
pub use nav::{Nav, Repeater};
pub use pilot_input::PilotInput;
