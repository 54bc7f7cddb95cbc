//! How a cavern is to be drawn: its theme, as the player's settings allow it.

use super::art::Place;
use crate::level::{Colours, Draft, Theme};
use crate::preview::palette::ThemeColours;
use crate::profile::Video;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub theme: Theme,
    pub darkness: f32,
    pub own: Colours,
    pub is_high_quality: bool,
    /// High contrast: flat rock with a white edge, on black, and no scenery.
    pub is_stark: bool,
    /// If not, scenery stands still, and the backdrop is fixed to the screen.
    pub is_moving: bool,
}

impl Look {
    pub fn new(draft: &Draft, video: &Video, is_high_quality: bool) -> Self {
        Self {
            theme: draft.theme,
            darkness: if video.high_contrast { 0.0 } else { draft.darkness as f32 },
            own: if video.high_contrast { Colours::default() } else { draft.colours },
            is_high_quality: is_high_quality && !video.high_contrast,
            is_stark: video.high_contrast,
            is_moving: video.moving_background,
        }
    }

    /// For maps, which are drawn with no light.
    pub fn colours(self) -> ThemeColours {
        if self.is_stark {
            ThemeColours::HIGH_CONTRAST
        } else {
            ThemeColours::of(self.theme).with(self.own)
        }
    }

    /// The share of the place's own light that is left.
    pub(super) fn daylight(self) -> f32 {
        let left = 1.0 - self.darkness;
        0.03 + 0.97 * left * left
    }

    pub(super) fn place(self) -> &'static Place {
        Place::of(self.theme)
    }
}
