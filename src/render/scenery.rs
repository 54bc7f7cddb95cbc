//! How a cavern is to be drawn: its theme, as the player's settings allow it.

use crate::level::Theme;
use crate::preview::palette::ThemeColours;
use crate::profile::Video;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub(super) theme: Theme,
    pub colours: ThemeColours,
    pub(super) detail: Detail,
    /// If not, the backdrop stands still on the screen, for those whom parallax makes ill.
    pub(super) is_moving: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    /// High contrast: flat rock with a white edge, on black.
    Stark,
    /// Nothing that covers a pixel twice and can be spared.
    Low,
    High,
}

impl Scenery {
    pub fn new(theme: Theme, video: &Video, is_high_quality: bool) -> Self {
        let (colours, detail) = match (video.high_contrast, is_high_quality) {
            (true, _) => (ThemeColours::HIGH_CONTRAST, Detail::Stark),
            (false, false) => (ThemeColours::of(theme), Detail::Low),
            (false, true) => (ThemeColours::of(theme), Detail::High),
        };
        Self { theme, colours, detail, is_moving: video.moving_background }
    }
}
