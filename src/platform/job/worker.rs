//! Jobs in a browser, with the methods of `thread.rs`.

#![warn(dead_code, unused_imports)]

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Task;
use crate::platform::browser;
use crate::platform::browser::jobs;
use crate::platform::clock::Instant;

/// How long work on the page's own thread goes on before it is told to stop.
const SLICE: Duration = Duration::from_millis(6);

/// How a task and its output cross to a worker and back. A worker shares no memory with the page.
pub trait Portable: Task {
    const NAME: &str;
    /// Whether it is short enough for the page to do, if the worker fails or is too slow.
    const IS_SHORT: bool;
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    fn request(&self) -> Self::Request;
    fn from_request(request: Self::Request) -> Option<Self>;
    fn reply(output: Self::Output) -> Self::Reply;
    fn output(&self, reply: Self::Reply) -> Option<Self::Output>;

    /// Runs in the worker, from JSON to JSON.
    fn serve(request: &str) -> Option<String> {
        let task = Self::from_request(serde_json::from_str(request).ok()?)?;
        serde_json::to_string(&Self::reply(task.run(&JobControl(Mode::Worker)))).ok()
    }
}

/// Gives a job's result, from the worker's reply if there is one.
type Finish<T> = Box<dyn FnOnce(Option<String>) -> Option<T>>;

pub struct Job<T> {
    worker: Option<Worker>,
    result: Option<Finish<T>>,
}

/// The page's id of a job. Dropping it ends the job.
struct Worker(u32);

#[derive(Default)]
pub struct JobControl(Mode);

#[derive(Default)]
enum Mode {
    #[default]
    Blocking,
    Until(Instant),
    Worker,
}

impl JobControl {
    pub fn is_cancelled(&self) -> bool {
        matches!(self.0, Mode::Until(deadline) if Instant::now() > deadline)
    }

    pub fn report(&self, progress: f64) {
        if matches!(self.0, Mode::Worker) {
            browser::report_progress(progress);
        }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&JobControl) -> T + Send + 'static) -> Self {
        let result = work(&JobControl(Mode::Until(Instant::now() + SLICE)));
        Self { worker: None, result: Some(Box::new(|_| Some(result))) }
    }

    pub fn start<K: Portable<Output = T>>(task: K) -> Self {
        let request = serde_json::to_string(&task.request()).unwrap_or_default();
        let result = move |reply: Option<String>| {
            let output = reply.and_then(|reply| task.output(serde_json::from_str(&reply).ok()?));
            output.or_else(|| K::IS_SHORT.then(|| task.run(&JobControl::default())))
        };
        Self {
            worker: Some(Worker(jobs::start(K::NAME, &request))),
            result: Some(Box::new(result)),
        }
    }
}

impl<T> Job<T> {
    pub fn is_running(&self) -> bool {
        self.result.is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.worker.as_ref().is_none_or(|worker| jobs::is_finished(worker.0))
    }

    pub fn progress(&self) -> f64 {
        self.worker.as_ref().map_or(1.0, |worker| jobs::progress(worker.0))
    }

    pub fn wait(&mut self) -> Option<T> {
        let reply = self.worker.take().and_then(|worker| jobs::reply(worker.0));
        self.result.take()?(reply)
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { worker: None, result: None }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        jobs::end(self.0);
    }
}
