//! What is drawn over a flight: gauges, messages, pointers and the minimap.

pub mod controls;
pub mod gauges;
pub mod guides;
pub mod hints;
pub mod messages;
pub mod minimap;
pub mod navigator;
pub mod pointer;
pub mod timings;
