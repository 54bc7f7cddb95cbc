//! Feeds the sound device in the background, so that no frame waits for it, and reopens it when it
//! comes or changes.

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
const CHECK: Duration = Duration::from_secs(1);

type Update = (Cues, Volume);

pub struct Speaker {
    frames: Sender<Update>,
    _job: Job<()>,
}

impl Speaker {
    /// It is silent while there is no device. `tell` gets the first loss of one, and the first return.
    pub fn open(tell: impl Fn(Message) + Send + 'static) -> Self {
        let (frames, receiver) = channel();
        Self { frames, _job: Job::spawn(move |_| play(&receiver, tell)) }
    }

    pub fn play(&self, cues: Cues, volume: Volume) {
        _ = self.frames.send((cues, volume));
    }
}

fn play(frames: &Receiver<Update>, tell: impl Fn(Message)) {
    // ALSA would print each place where it looked for a card.
    #[cfg(target_os = "linux")]
    let _log = alsa::Output::local_error_handler();
    let (mut lost, mut back) = (Some("sound-lost"), Some("sound-back"));
    let (mut mixer, mut checked) = (Mixer::<Output>::open(), Instant::now());
    let mut last = None;
    loop {
        let mut frame = match frames.recv_timeout(CHECK) {
            Err(RecvTimeoutError::Disconnected) => return,
            frame => frame.ok(),
        };
        if checked.elapsed() >= CHECK {
            if !mixer.as_mut().is_some_and(|it| it.manager.backend_mut().is_current()) {
                let was_open = mixer.take().is_some();
                mixer = Mixer::open();
                let news = match (was_open, mixer.is_some()) {
                    (true, false) => lost.take(),
                    (false, true) => back.take(),
                    _ => None,
                };
                news.into_iter().for_each(|id| tell(id.into()));
                // A still menu sends no frame, and its music should go on.
                frame = frames.try_iter().last().or(frame).or(last.take());
            }
            checked = Instant::now();
        }
        let Some((cues, volume)) = frame else { continue };
        mixer.iter_mut().for_each(|mixer| mixer.play(&cues, volume));
        last = Some((Cues { music: cues.music, ..Cues::default() }, volume));
    }
}
