//! Feeds the sound device in the background, so that no frame waits for it, and reopens the device
//! when it appears or changes.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::Cues;
use super::mixer::Mixer;
use super::output::Output;
use crate::i18n::Message;
use crate::platform::Job;
use crate::platform::clock::Instant;
use crate::profile::Volume;

/// How often the device is checked, or looked for.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

type Update = (Cues, Volume);

pub struct Speaker {
    frames: Sender<Update>,
    _job: Job<()>,
}

impl Speaker {
    /// Silent while there is no device. `notify` is called for the first loss and the first return.
    pub fn open(notify: impl Fn(Message) + Send + 'static) -> Self {
        let (frames, receiver) = channel();
        Self { frames, _job: Job::spawn(move |_| play(&receiver, notify)) }
    }

    pub fn play(&self, cues: Cues, volume: Volume) {
        _ = self.frames.send((cues, volume));
    }
}

fn play(frames: &Receiver<Update>, notify: impl Fn(Message)) {
    // ALSA would print each place where it looked for a card.
    #[cfg(target_os = "linux")]
    let _log = alsa::Output::local_error_handler();
    let (mut lost, mut back) = (Some("sound-lost"), Some("sound-back"));
    let (mut mixer, mut checked) = (Mixer::<Output>::open(), Instant::now());
    let mut last = None;
    loop {
        let mut frame = match frames.recv_timeout(CHECK_INTERVAL) {
            Err(RecvTimeoutError::Disconnected) => return,
            frame => frame.ok(),
        };
        if checked.elapsed() >= CHECK_INTERVAL {
            if !mixer.as_mut().is_some_and(|it| it.manager.backend_mut().is_current()) {
                let was_open = mixer.take().is_some();
                mixer = Mixer::open();
                let notice = match (was_open, mixer.is_some()) {
                    (true, false) => lost.take(),
                    (false, true) => back.take(),
                    _ => None,
                };
                notice.into_iter().for_each(|id| notify(id.into()));
                // An idle menu sends no frames, but its music should continue.
                frame = frames.try_iter().last().or(frame).or(last.take());
            }
            checked = Instant::now();
        }
        let Some((cues, volume)) = frame else { continue };
        mixer.iter_mut().for_each(|mixer| mixer.play(&cues, volume));
        last = Some((Cues { music: cues.music, ..Cues::default() }, volume));
    }
}
