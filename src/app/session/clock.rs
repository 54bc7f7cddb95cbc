//! A fixed timestep: how many ticks each frame must run.

use crate::physics::TICK;

/// Seconds. The sim keeps pace down to 4 frames per second; the rest of a longer stall is dropped.
const MAX_FRAME_TIME: f64 = 0.25;

#[derive(Debug, Default)]
pub struct Clock {
    /// The time of the last frame, unless the flight has been paused since.
    last_frame: Option<f64>,
    /// The accumulated fraction of a tick.
    owed: f64,
}

impl Clock {
    /// The seconds of game time since the last frame, and the whole ticks that are now due.
    pub fn advance(&mut self, now: f64, speed: f64) -> (f64, u32) {
        let passed =
            self.last_frame.replace(now).map_or(0.0, |last| (now - last).min(MAX_FRAME_TIME))
                * speed;
        let owed = self.owed + passed / TICK;
        self.owed = owed.fract();
        (passed, owed as u32)
    }

    /// Stops the clock, and returns zero seconds and ticks.
    pub fn pause(&mut self) -> (f64, u32) {
        self.last_frame = None;
        (0.0, 0)
    }

    /// The interpolation factor between the last two ticks, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.owed
    }
}
