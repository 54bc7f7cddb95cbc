//! The monitor, and the video mode that the window should have.

use std::cell::{Cell, RefCell};

use crate::profile::{Mode, Video};

/// The window mode and size: in pixels for full screen, otherwise in the desktop's logical units.
pub type VideoMode = (Mode, [u32; 2]);

/// Shared between the host and the options.
#[derive(Default)]
pub struct Display {
    pub monitor: RefCell<Monitor>,
    /// A video mode that is not saved until it is confirmed.
    pub trial: Cell<Option<VideoMode>>,
}

#[derive(Clone, Debug, Default)]
pub struct Monitor {
    /// Pixels.
    pub size: Option<[u32; 2]>,
    /// Pixels per logical unit.
    pub scale: f64,
    /// The resolutions available in exclusive full screen.
    pub modes: Vec<[u32; 2]>,
}

impl Display {
    pub fn mode(&self, video: Video) -> VideoMode {
        self.trial.get().unwrap_or((video.mode, video.size))
    }

    pub fn size(&self, video: Video) -> [u32; 2] {
        self.monitor.borrow().fit(self.mode(video))
    }
}

impl Monitor {
    /// The actual size of a video mode on this monitor.
    pub fn fit(&self, (mode, size): VideoMode) -> [u32; 2] {
        let Some(whole) = self.size else { return size };
        match mode {
            Mode::Window => {
                [0, 1].map(|side| size[side].min((f64::from(whole[side]) / self.scale) as u32))
            }
            Mode::Fullscreen if self.modes.contains(&size) => size,
            Mode::Fullscreen | Mode::Borderless => whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn window_is_in_logical_units_and_fits_the_monitor() {
        let monitor = Monitor { size: Some([3840, 2160]), scale: 2.0, modes: Vec::new() };
        assert_eq!(monitor.fit((Mode::Window, [1280, 720])), [1280, 720]);
        assert_eq!(monitor.fit((Mode::Window, [2560, 1440])), [1920, 1080]);
        assert_eq!(monitor.fit((Mode::Fullscreen, [1280, 720])), [3840, 2160]);
    }
}
