//! Commands that throw much away, and so are given by holding their control for a moment.

use crate::physics::TICKS_PER_SECOND;
use crate::profile::{Command, Job};

const HOLD_TICKS: u32 = TICKS_PER_SECOND * 3 / 5;
/// How long a hold that was let go is still shown, so that a tap teaches what to do.
const LINGER_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Debug, Default)]
pub struct Holds(Vec<Hold>);

#[derive(Debug)]
struct Hold {
    job: Job,
    /// Ticks for which it was held, and since it was let go.
    held: u32,
    released: u32,
}

impl Holds {
    pub fn begin(&mut self, job: Job) {
        self.0.retain(|hold| hold.job.0 != job.0);
        self.0.push(Hold { job, held: 0, released: 0 });
    }

    /// Counts a tick in which these commands are `down`.
    pub(super) fn tick(&mut self, down: &[Job]) {
        self.0.retain_mut(|hold| {
            let is_held = hold.released == 0 && down.contains(&hold.job);
            *(if is_held { &mut hold.held } else { &mut hold.released }) += 1;
            hold.released < LINGER_TICKS
        });
    }

    /// Ends a hold of `command` that has lasted long enough, and returns whose it was.
    pub fn take(&mut self, command: Command) -> Option<usize> {
        let index = self.0.iter().position(|it| it.job.1 == command && it.held >= HOLD_TICKS)?;
        Some(self.0.remove(index).job.0)
    }

    /// Each hold, and how full its ring is, from 0 to 1.
    pub fn progress(&self) -> impl Iterator<Item = (Job, f32)> {
        let share =
            |hold: &Hold| hold.held.saturating_sub(2 * hold.released) as f32 / HOLD_TICKS as f32;
        self.0.iter().map(move |hold| (hold.job, share(hold)))
    }
}
