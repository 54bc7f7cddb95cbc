//! Choosing a video mode. A new one is on trial: it goes back unless the player confirms it.

use super::{Cover, Dialog, Go, Screen, dialog};
use crate::app::shared::{Shared, VideoMode};
use crate::app::ui::Page;
use crate::i18n::Message;
use crate::profile::{Mode, Video};

const TRIAL_SECONDS: f64 = 12.0;
const WINDOW_SIZES: [[u32; 2]; 10] = [
    Video::SMALLEST,
    [1024, 768],
    [1280, 720],
    [1280, 800],
    [1600, 900],
    [1920, 1080],
    [2560, 1080],
    [2560, 1440],
    [3440, 1440],
    [3840, 2160],
];

pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Window => "mode-window",
        Mode::Borderless => "mode-borderless",
        Mode::Fullscreen => "mode-fullscreen",
    }
}

pub fn size_name([width, height]: [u32; 2]) -> Message {
    Message::new("size").with("width", width).with("height", height)
}

pub fn size_in_use(shared: &Shared) -> [u32; 2] {
    shared.monitor.fit(shared.video_mode())
}

pub fn modes(shared: &Shared) -> Dialog {
    let (now, size) = shared.video_mode();
    let choices = [Mode::Window, Mode::Borderless, Mode::Fullscreen].map(|mode| {
        let size = shared.monitor.size.filter(|_| mode == Mode::Fullscreen).unwrap_or(size);
        (mode_name(mode).into(), mode == now, (mode, size))
    });
    list(shared, "video-mode", choices)
}

pub fn sizes(shared: &Shared) -> Dialog {
    let (mode, _) = shared.video_mode();
    let offered = if mode == Mode::Fullscreen { &shared.monitor.modes[..] } else { &WINDOW_SIZES };
    let mut sizes: Vec<_> = offered.iter().map(|&size| shared.monitor.fit((mode, size))).collect();
    sizes.retain(|size| offered.contains(size));
    sizes.push(size_in_use(shared));
    sizes.sort_unstable();
    sizes.dedup();
    let choices =
        sizes.into_iter().map(|size| (size_name(size), size == size_in_use(shared), (mode, size)));
    list(shared, "video-size", choices)
}

fn list(
    shared: &Shared,
    title: &'static str,
    choices: impl IntoIterator<Item = (Message, bool, VideoMode)>,
) -> Dialog {
    choices.into_iter().fold(
        Dialog::new(shared.words.say(title)),
        |dialog, (name, is_current, mode)| {
            dialog.choice(shared.words.say(name), is_current, move |shared| {
                if is_current {
                    return Go::Back;
                }
                shared.trial = Some(mode);
                Go::Swap(Box::new(Trial { ends: None }))
            })
        },
    )
}

struct Trial {
    ends: Option<f64>,
}

impl Screen for Trial {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        // A player who sees nothing and presses Enter again must not keep it.
        let focus = self.ends.is_none().then_some(1);
        let left = *self.ends.get_or_insert(page.now() + TRIAL_SECONDS) - page.now();
        page.ui.request_repaint_after_secs(0.25);
        let body = page.say(Message::new("trial-countdown").with("count", left.ceil() as u32));
        let labels = ["trial-keep", "trial-revert"].map(|label| page.say(label));
        match (
            dialog::menu(page, &page.say("trial-question"), &body, &labels, focus),
            page.shared.trial,
        ) {
            (None, _) if left > 0.0 => return Go::Stay,
            (Some(0), Some(mode)) => {
                page.shared.profile.settings.change(|s| (s.video.mode, s.video.size) = mode)
            }
            _ => {}
        }
        self.back(page.shared)
    }

    fn back(&mut self, shared: &mut Shared) -> Go {
        shared.trial = None;
        Go::Back
    }
}
