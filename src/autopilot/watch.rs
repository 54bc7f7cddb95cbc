//! What a search shares with the thread that waits for it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

#[derive(Default)]
pub struct Watch {
    cancelled: AtomicBool,
    /// In parts of `u32::MAX`.
    progress: AtomicU32,
}

impl Watch {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn reach(&self, share: f64) {
        self.progress.fetch_max((share * f64::from(u32::MAX)) as u32, Relaxed);
    }

    pub fn progress(&self) -> f64 {
        f64::from(self.progress.load(Relaxed)) / f64::from(u32::MAX)
    }
}
