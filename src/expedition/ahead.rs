//! Makes the next cavern while the player is busy with something else.

use std::thread::{self, JoinHandle};

use super::{Seed, cavern};
use crate::level::Level;

pub struct Ahead(JoinHandle<Level>);

impl Ahead {
    pub fn start(seed: Seed, depth: u32) -> Self {
        Self(thread::spawn(move || cavern::generate(seed.number(), depth)))
    }

    /// Waits for it, if it is not yet made.
    pub fn take(self) -> Level {
        self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
