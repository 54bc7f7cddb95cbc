//! Picks the quality of drawing, when the player leaves that to the game.

use crate::profile::{Quality, Video};

/// Seconds. A frame that takes longer is slow: that is under 40 a second.
const SLOW_FRAME: f32 = 0.025;
/// Seconds by which slow frames must outlast quick ones before the quality drops. A frame counts for
/// at most a tenth of this, so a stall while a level loads is not enough.
const PATIENCE: f32 = 2.0;

#[derive(Default)]
pub struct AutoQuality {
    /// Whether there is no GPU, and the processor draws.
    pub is_software: bool,
    /// Seconds of slow frames, less those of quick ones.
    debt: f32,
}

impl AutoQuality {
    pub fn is_high(&self, video: &Video) -> bool {
        match video.quality {
            Quality::Auto => !self.is_software && self.debt < PATIENCE,
            chosen => chosen == Quality::High,
        }
    }

    /// Takes in the `seconds` of a frame that was wanted at once. A drop lasts until the game is
    /// closed, so the look never flickers between the two.
    pub fn observe(&mut self, seconds: f32, video: &Video) {
        let capped = if video.frame_cap > 0 { 1.25 / video.frame_cap as f32 } else { 0.0 };
        if video.quality == Quality::Auto && self.is_high(video) {
            let sign = if seconds > SLOW_FRAME.max(capped) { 1.0 } else { -1.0 };
            self.debt = (self.debt + sign * seconds.min(PATIENCE / 10.0)).max(0.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_high_after(frames: &[(f32, u32)], video: Video) -> bool {
        let mut quality = AutoQuality::default();
        for &(seconds, count) in frames {
            (0..count).for_each(|_| quality.observe(seconds, &video));
        }
        quality.is_high(&video)
    }

    #[test]
    fn only_lasting_slowness_drops_it_and_it_stays_down() {
        let auto = Video::default();
        assert!(is_high_after(&[(0.016, 600), (3.0, 2), (0.016, 60), (3.0, 2)], auto));
        assert!(!is_high_after(&[(0.04, 60), (0.016, 600)], auto));
        assert!(is_high_after(&[(1.0 / 30.0, 600)], Video { frame_cap: 30, ..auto }));
        assert!(is_high_after(&[(0.1, 600)], Video { quality: Quality::High, ..auto }));
    }
}
