//! Jobs on threads.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::thread;
use std::thread::JoinHandle;

use super::Task;

/// Work on another thread. The default is no work, and dropping a job cancels it.
pub struct Job<T> {
    state: Option<JobState<T>>,
    control: Arc<JobControl>,
}

enum JobState<T> {
    Running(JoinHandle<T>),
    #[cfg(test)]
    Done(T),
}

/// The handle through which the work reports progress and sees cancellation.
#[derive(Default)]
pub struct JobControl {
    is_cancelled: AtomicBool,
    /// A fraction of `u32::MAX`.
    progress: AtomicU32,
}

impl JobControl {
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// Reports progress from 0 to 1. A lower value than before is ignored.
    pub fn report(&self, progress: f64) {
        self.progress.fetch_max((progress * f64::from(u32::MAX)) as u32, Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(task: impl Task<Output = T>) -> Self {
        Self::spawn(|control| task.run(control))
    }

    pub fn spawn(work: impl FnOnce(&JobControl) -> T + Send + 'static) -> Self {
        let control = Arc::<JobControl>::default();
        #[cfg(test)]
        if IS_INLINE.get() {
            return Self { state: Some(JobState::Done(work(&control))), control };
        }
        let shared = Arc::clone(&control);
        Self { state: Some(JobState::Running(thread::spawn(move || work(&shared)))), control }
    }
}

impl<T> Job<T> {
    /// Whether there is work whose result has not been taken.
    pub fn is_running(&self) -> bool {
        self.state.is_some()
    }

    /// Whether [`Self::wait`] would return at once.
    pub fn is_finished(&self) -> bool {
        !matches!(&self.state, Some(JobState::Running(thread)) if !thread.is_finished())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from(self.control.progress.load(Relaxed)) / f64::from(u32::MAX)
    }

    /// Asks the work to end early. It still gives a result.
    pub fn cancel(&self) {
        self.control.is_cancelled.store(true, Relaxed);
    }

    /// Blocks for the result. There is none if the work panicked, which the panic hook has reported.
    pub fn wait(&mut self) -> Option<T> {
        match self.state.take()? {
            JobState::Running(thread) => thread.join().ok(),
            #[cfg(test)]
            JobState::Done(result) => Some(result),
        }
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { state: None, control: Arc::default() }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
thread_local!(static IS_INLINE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Runs this thread's jobs synchronously, for a test that counts the thread's allocations.
#[cfg(test)]
pub fn run_jobs_inline() {
    IS_INLINE.set(true);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelled_job_gives_its_result_once_and_keeps_its_highest_progress() {
        let mut job = Job::spawn(|control| {
            control.report(1.0);
            control.report(0.25);
            while !control.is_cancelled() {
                thread::yield_now();
            }
            "stopped"
        });
        assert_eq!((job.poll(), job.is_running()), (None, true));
        job.cancel();
        assert_eq!((job.wait(), job.progress()), (Some("stopped"), 1.0));
        assert_eq!((job.poll(), job.is_running()), (None, false));
    }
}
