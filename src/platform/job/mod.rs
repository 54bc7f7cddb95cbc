//! Background jobs, with progress and cancellation.
//!
//! [`Job::spawn`] takes a closure, and is for short work: a browser has no threads, and runs it on the
//! spot. Long work is a [`Task`], which a browser sends to a worker.

#[cfg_attr(not(target_family = "wasm"), path = "thread.rs")]
#[cfg_attr(target_family = "wasm", path = "worker.rs")]
mod backend;

pub use backend::*;

pub trait Task: Clone + Send + 'static {
    type Output: Send + 'static;

    fn run(self, control: &JobControl) -> Self::Output;
}

impl<T> Job<T> {
    /// Takes the result if it is ready.
    pub fn poll(&mut self) -> Option<T> {
        self.is_finished().then(|| self.wait())?
    }

    /// Blocks for the result, and panics if there is none.
    pub fn finish(&mut self) -> T {
        self.wait().expect("a background job failed")
    }
}
