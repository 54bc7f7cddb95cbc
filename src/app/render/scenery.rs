//! How a cavern is to be drawn: its theme, as the player's settings allow it.

use crate::app::shared::Shared;
use crate::level::Theme;
use crate::palette::Tones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub(super) theme: Theme,
    pub tones: Tones,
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
    pub fn new(theme: Theme, shared: &Shared) -> Self {
        let video = &shared.profile.settings.video;
        let (tones, detail) = match (video.high_contrast, shared.is_high_quality()) {
            (true, _) => (Tones::HIGH_CONTRAST, Detail::Stark),
            (false, false) => (Tones::of(theme), Detail::Low),
            (false, true) => (Tones::of(theme), Detail::High),
        };
        Self { theme, tones, detail, is_moving: video.moving_background }
    }
}
