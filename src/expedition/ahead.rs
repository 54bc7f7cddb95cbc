//! Makes the next cavern while the player is busy with something else.

use std::thread::{self, JoinHandle};

use super::Run;
use crate::level::Level;

pub struct Ahead(JoinHandle<Level>);

impl Ahead {
    pub fn start(&Run { seed, edition, .. }: &Run, depth: u32) -> Self {
        Self(thread::spawn(move || edition.cavern(seed.number(), depth)))
    }

    /// Waits for it, if it is not yet made.
    pub fn take(self) -> Level {
        self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
