//! Tests that cut across modules.

mod stored;
pub mod stress;
