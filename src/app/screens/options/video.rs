//! Video mode options. A new mode reverts unless the player confirms it.

use std::rc::Rc;

use crate::app::display::{Display, VideoMode};
use crate::app::screen::{Cover, Go, Screen};
use crate::app::screens::dialog;
use crate::app::screens::dialog::Dialog;
use crate::app::ui::Page;
use crate::i18n::Message;
use crate::profile::{Mode, Settings, Store, Video};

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

#[derive(Clone)]
pub struct VideoOptions {
    pub settings: Store<Settings>,
    pub display: Rc<Display>,
}

impl VideoOptions {
    pub fn mode(&self) -> VideoMode {
        self.display.mode(self.settings.get().video)
    }

    pub fn size(&self) -> [u32; 2] {
        self.display.size(self.settings.get().video)
    }

    pub fn modes(&self) -> Dialog {
        let ((now, size), whole) = (self.mode(), self.display.monitor.borrow().size);
        let choices = [Mode::Window, Mode::Borderless, Mode::Fullscreen].map(|mode| {
            let size = whole.filter(|_| mode == Mode::Fullscreen).unwrap_or(size);
            (mode_name(mode).into(), mode == now, (mode, size))
        });
        self.list("video-mode", choices)
    }

    pub fn sizes(&self) -> Dialog {
        let ((mode, _), monitor) = (self.mode(), self.display.monitor.borrow());
        let offered = if mode == Mode::Fullscreen { &monitor.modes[..] } else { &WINDOW_SIZES };
        let mut sizes: Vec<_> = offered.iter().map(|&size| monitor.fit((mode, size))).collect();
        sizes.retain(|size| offered.contains(size));
        sizes.push(self.size());
        sizes.sort_unstable();
        sizes.dedup();
        self.list(
            "video-size",
            sizes.into_iter().map(|size| (size_name(size), size == self.size(), (mode, size))),
        )
    }

    fn list(
        &self,
        title: &'static str,
        choices: impl IntoIterator<Item = (Message, bool, VideoMode)>,
    ) -> Dialog {
        choices.into_iter().fold(Dialog::new(title), |dialog, (name, is_current, mode)| {
            let options = self.clone();
            dialog.choice(name, is_current, move |_| {
                if is_current {
                    return Go::Back;
                }
                options.display.trial.set(Some(mode));
                Go::swap(Trial { options: options.clone(), ends: None })
            })
        })
    }
}

struct Trial {
    options: VideoOptions,
    ends: Option<f64>,
}

impl Screen for Trial {
    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn show(&mut self, page: &mut Page) -> Go {
        // Focus Revert, so that pressing Enter at a blank screen does not keep the mode.
        let focus = self.ends.is_none().then_some(1);
        let left = *self.ends.get_or_insert(page.now() + TRIAL_SECONDS) - page.now();
        page.ui.request_repaint_after_secs(0.25);
        let body = Message::new("trial-countdown").with("count", left.ceil() as u32);
        let chosen =
            dialog::menu(page, "trial-question", body, &["trial-keep", "trial-revert"], focus);
        match (chosen, self.options.display.trial.get()) {
            (None, _) if left > 0.0 => return Go::Stay,
            (Some(0), Some(mode)) => {
                self.options.settings.change(|s| (s.video.mode, s.video.size) = mode)
            }
            _ => {}
        }
        self.back()
    }

    fn back(&mut self) -> Go {
        self.options.display.trial.set(None);
        Go::Back
    }
}
