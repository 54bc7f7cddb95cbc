//! How a cavern is to be drawn: its theme, as the player's settings allow it.

use super::art::Place;
use crate::geometry::Vec2;
use crate::level::{Colours, Draft, ObjectKind, Theme};
use crate::preview::palette::ThemeColours;
use crate::profile::{Livery, Video};

/// Tiles from another theme at which the light begins to fail, and the steps that it fails in.
const EDGE: f64 = 2.5;
const EDGE_STEPS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub theme: Theme,
    pub darkness: f32,
    pub own: Colours,
    /// The first pilot's.
    pub livery: Livery,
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
            livery: Livery::default(),
            is_moving: video.moving_background,
        }
    }

    /// This look for a ship at `point`. The light fails near the edge of a region, which hides the change.
    pub fn at(self, draft: &Draft, point: Vec2) -> Self {
        let theme_at = draft.themes();
        let theme = theme_at(point);
        let steps = || (1..=EDGE_STEPS).map(|step| f64::from(step) / f64::from(EDGE_STEPS));
        let differs = |share: f64| {
            [Vec2::x(), -Vec2::x(), Vec2::y(), -Vec2::y()].iter().any(|way| {
                let other = point + way * share * EDGE;
                theme_at(other) != theme && !draft.map.is_solid(other)
            })
        };
        let has_regions = draft.objects.iter().any(|it| matches!(it.kind, ObjectKind::Region(_)));
        let nearest =
            (has_regions && !self.is_stark).then(|| steps().find(|&it| differs(it))).flatten();
        Self { theme, darkness: self.darkness.max(1.0 - nearest.unwrap_or(1.0) as f32), ..self }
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
