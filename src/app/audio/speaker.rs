//! The sound card. It is opened and fed on a thread of its own, so that no frame waits for it.

use std::sync::mpsc::{Sender, channel};

use kira::DefaultBackend;

use super::Cues;
use super::mixer::Mixer;
use crate::profile::Volume;

pub struct Speaker(Sender<(Cues, Volume)>);

impl Speaker {
    /// With no sound card, it is silent.
    pub fn open() -> Self {
        let (sender, frames) = channel();
        std::thread::spawn(move || {
            // ALSA would print each place where it looked for a card.
            #[cfg(target_os = "linux")]
            let _log = alsa::Output::local_error_handler();
            let Some(mut mixer) = Mixer::<DefaultBackend>::open() else { return };
            // Of the frames that came while it opened, only the last is still true.
            for (cues, volume) in frames.try_iter().last().into_iter().chain(frames) {
                mixer.play(&cues, volume);
            }
        });
        Self(sender)
    }

    pub fn play(&self, cues: Cues, volume: Volume) {
        // It fails only where there is no sound card.
        _ = self.0.send((cues, volume));
    }
}
