//! What is drawn over a flight: instruments, messages, pointers and the minimap.

pub mod banner;
pub mod cluster;
pub mod controls;
pub mod gauges;
pub mod guides;
pub mod hints;
pub mod instruments;
mod layout;
pub mod messages;
pub mod minimap;
pub mod navigator;
pub mod objectives;
pub mod pointer;
pub mod timings;

pub use layout::Layout;
