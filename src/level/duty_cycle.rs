//! A machine's timer.

use super::schema::{Field, SECONDS, SOME_SECONDS};
use crate::physics::TICKS_PER_SECOND;

/// A repeating timer that is off and then on. All fields are seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cycle {
    pub off: f64,
    pub on: f64,
    /// How far it has already run when the level begins.
    pub phase: f64,
}

impl Cycle {
    pub(super) const ALWAYS: Self = Self { off: 0.0, on: 3.0, phase: 0.0 };

    pub(super) fn fields(&mut self) -> [Field<'_>; 3] {
        let ever_stops = self.off > 0.0;
        [
            Field::number("off", &mut self.off, SECONDS),
            Field::number("on", &mut self.on, SOME_SECONDS).when(ever_stops),
            Field::number("phase", &mut self.phase, SECONDS).when(ever_stops),
        ]
    }

    pub fn is_on(self, tick: u32) -> bool {
        let [now, off, _] = self.ticks(tick);
        now >= off
    }

    /// The ticks left in the current on or off period, and its length. `None` if always on.
    pub fn phase_ticks(self, tick: u32) -> Option<[u32; 2]> {
        let [now, off, on] = self.ticks(tick);
        (off > 0).then(|| if now < off { [off - now, off] } else { [off + on - now, on] })
    }

    /// In ticks: the position in the cycle, the time off and the time on.
    fn ticks(self, tick: u32) -> [u32; 3] {
        let [phase, off, on] = [self.phase, self.off, self.on]
            .map(|seconds| (seconds * f64::from(TICKS_PER_SECOND) + 0.5) as u32);
        [tick.wrapping_add(phase) % (off + on).max(1), off, on]
    }
}
