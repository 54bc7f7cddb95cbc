//! Checks the level on another thread, since the search for what is in reach covers the whole map.

use std::thread::JoinHandle;

use super::Editor;
use crate::level::Problem;

#[derive(Default)]
pub struct Checks {
    problems: Vec<Problem>,
    /// The revision that was last given to a thread.
    asked: Option<u64>,
    worker: Option<JoinHandle<Vec<Problem>>>,
}

impl Checks {
    /// What the last finished check found, errors first.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    /// Takes in a finished check, and starts another if the level has changed. None starts during
    /// a drag: it would be out of date at the next move, and take a core from the brush.
    pub fn tend(&mut self, editor: &Editor) {
        let document = editor.document();
        if let Some(worker) = self.worker.take_if(|worker| worker.is_finished()) {
            self.problems = worker.join().unwrap_or_default();
        }
        if self.worker.is_none() && !editor.is_dragging() && self.asked != Some(document.revision())
        {
            self.asked = Some(document.revision());
            let draft = document.draft().clone();
            self.worker = Some(std::thread::spawn(move || draft.problems()));
        }
    }
}
