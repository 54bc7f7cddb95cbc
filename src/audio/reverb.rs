//! The cave's reverb, whose length follows the size of the place.

use kira::backend::Backend;
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::track::{SendTrackBuilder, SendTrackHandle, SendTrackId};
use kira::{AudioManager, Decibels, Mix};

use super::filters::BassCut;
use super::{Place, tween};
use crate::level::Theme;

/// Each pair is for a tight tunnel and a great hall. The decay is the seconds to fall by 60 dB.
const DECAY: [f64; 2] = [0.4, 3.2];
const DAMPING: [f64; 2] = [0.15, 0.4];
const STEREO_WIDTH: [f64; 2] = [0.3, 1.0];
/// The reverb's level under a roof and under the open sky.
const CAVE_LEVEL: Decibels = Decibels(-11.0);
const OPEN_LEVEL: Decibels = Decibels(-32.0);
/// The mean delay of the comb filters in kira's reverb, in seconds.
const COMB_DELAY: f64 = 0.031;
/// Milliseconds.
const GLIDE: u64 = 100;

pub struct Reverb {
    track: SendTrackHandle,
    effect: ReverbHandle,
}

impl Reverb {
    pub fn add_to(manager: &mut AudioManager<impl Backend>) -> Option<Self> {
        let mut track = SendTrackBuilder::new()
            .volume(Decibels::SILENCE)
            .with_built_effect(Box::new(BassCut::default()));
        let effect = track.add_effect(ReverbBuilder::new().mix(Mix::WET));
        Some(Self { track: manager.add_send_track(track).ok()?, effect })
    }

    pub fn id(&self) -> SendTrackId {
        self.track.id()
    }

    pub fn follow(&mut self, place: Place) {
        let (level, size) = match place.theme {
            Theme::Sky => (OPEN_LEVEL, 0.0),
            _ => (CAVE_LEVEL, place.size),
        };
        let by_size = |[tunnel, hall]: [f64; 2]| tunnel + (hall - tunnel) * size;
        self.track.set_volume(level, tween(GLIDE));
        self.effect.set_feedback(libm::exp10(-3.0 * COMB_DELAY / by_size(DECAY)), tween(GLIDE));
        self.effect.set_damping(by_size(DAMPING), tween(GLIDE));
        self.effect.set_stereo_width(by_size(STEREO_WIDTH), tween(GLIDE));
    }
}
