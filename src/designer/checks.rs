//! Checks the level on another thread, since the reachability search covers the whole map.

use super::Editor;
use crate::level::{Draft, Problem};
use crate::platform::{Job, JobControl, Task};

/// One check of a level.
#[derive(Clone)]
pub struct Check(pub Draft);

impl Task for Check {
    type Output = Vec<Problem>;

    fn run(self, _: &JobControl) -> Vec<Problem> {
        self.0.problems()
    }
}

#[derive(Default)]
pub struct Checks {
    problems: Vec<Problem>,
    /// The revision last sent to the worker.
    checked_revision: Option<u64>,
    worker: Job<Vec<Problem>>,
}

impl Checks {
    /// What the last finished check found, errors first.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_running()
    }

    /// Collects a finished check, and starts another if the level has changed. No check starts
    /// during a drag: it would be stale at the next move, and take a core from the brush.
    pub fn poll(&mut self, editor: &Editor) {
        let document = editor.document();
        if let Some(problems) = self.worker.poll() {
            self.problems = problems;
        }
        if !self.is_running()
            && !editor.is_dragging()
            && self.checked_revision != Some(document.revision())
        {
            self.checked_revision = Some(document.revision());
            self.worker = Job::start(Check(document.draft().clone()));
        }
    }
}
