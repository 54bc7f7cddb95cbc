//! Tests that cut across modules.

mod campaign;
mod stored;
pub mod stress;
