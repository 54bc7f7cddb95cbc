//! A fixed timestep: how many ticks each frame owes the sim.

use crate::physics::TICK;

/// Seconds. The sim keeps its pace down to 4 frames a second; a longer stall is not made up for.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Debug, Default)]
pub struct Clock {
    /// The time of the last frame, unless the flight has been paused since.
    last_frame: Option<f64>,
    /// The part of a tick that is owed.
    owed: f64,
}

impl Clock {
    /// The seconds of game time since the last frame, and the whole ticks that are now due.
    pub fn advance(&mut self, now: f64, speed: f64) -> (f64, u32) {
        let passed =
            self.last_frame.replace(now).map_or(0.0, |last| (now - last).min(LONGEST_FRAME))
                * speed;
        let owed = self.owed + passed / TICK;
        self.owed = owed.fract();
        (passed, owed as u32)
    }

    /// Stands still, and returns that no time has passed.
    pub fn pause(&mut self) -> (f64, u32) {
        self.last_frame = None;
        (0.0, 0)
    }

    /// How far the picture is from the tick before the last to the last, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.owed
    }
}
