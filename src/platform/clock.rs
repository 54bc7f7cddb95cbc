//! The time of day, and a stopwatch.

pub use std::time::Instant;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub fn unix_time() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
