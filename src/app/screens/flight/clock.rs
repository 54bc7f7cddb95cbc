//! How many ticks each frame owes the sim.

use crate::app::ui::Page;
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

    /// Advances at the player's game speed while `page` is on top, and stands still while it is not.
    pub fn run(&mut self, page: &Page) -> (f64, u32) {
        if !page.is_on_top() {
            self.pause();
            return (0.0, 0);
        }
        page.ui.request_repaint();
        self.advance(page.now(), f64::from(page.shared.profile.settings.assists.speed) / 100.0)
    }

    pub fn pause(&mut self) {
        self.last_frame = None;
    }

    /// How far the picture is from the tick before last to the last.
    pub fn share(&self) -> f64 {
        self.owed
    }
}
