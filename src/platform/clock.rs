//! The time of day, and a stopwatch.

pub use web_time::Instant;
use web_time::{Duration, SystemTime, UNIX_EPOCH};

pub fn unix_time() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
