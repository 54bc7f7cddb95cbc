//! What every screen can reach.

use super::audio::Cues;
use super::input::{Devices, label};
use super::ui::Notices;
use crate::i18n::{Library, Translator};
use crate::profile::{Control, Hardware, Job, Mode, Profile, Quality};
use crate::replay::{Replay, Shelf, Store};
use crate::share;
use crate::sim::Sim;

/// Is shown each tick of a flight, with the count of frames drawn.
pub type Tracer = Box<dyn FnMut(&Sim, u64)>;

/// How the window fills the monitor, and its size in pixels.
pub type VideoMode = (Mode, [u32; 2]);

/// What the window knows of its monitor.
#[derive(Clone, Debug, Default)]
pub struct Monitor {
    pub size: Option<[u32; 2]>,
    /// The sizes that it can be switched to.
    pub modes: Vec<[u32; 2]>,
}

impl Monitor {
    /// The size that a video mode really gets.
    pub fn fit(&self, (mode, size): VideoMode) -> [u32; 2] {
        let whole = self.size.unwrap_or(size);
        match mode {
            Mode::Window => [0, 1].map(|side| size[side].min(whole[side])),
            Mode::Fullscreen if self.modes.contains(&size) => size,
            Mode::Fullscreen | Mode::Borderless => whole,
        }
    }
}

pub struct Shared {
    pub profile: Profile,
    pub replays: Store,
    pub library: Library,
    pub words: Translator,
    pub devices: Devices,
    pub notices: Notices,
    /// What this frame asks to be heard.
    pub cues: Cues,
    pub monitor: Monitor,
    /// Whether there is no GPU, and the processor does the drawing.
    pub is_software: bool,
    /// A video mode that is on trial, and not saved until it is confirmed.
    pub trial: Option<VideoMode>,
    /// How many fly a level that is opened from the list or the title.
    pub crew: usize,
    pub tracer: Option<Tracer>,
    /// The languages that the system asks for, the best first.
    system_languages: Vec<String>,
}

impl Shared {
    pub fn new(profile: Profile, system_languages: Vec<String>) -> Self {
        let library = Library::with_folder(&profile.folders.locales());
        let mut shared = Self {
            words: library.translator(""),
            replays: Store::new(&profile.folders),
            profile,
            library,
            devices: Devices::default(),
            notices: Notices::default(),
            cues: Cues::default(),
            monitor: Monitor::default(),
            is_software: false,
            trial: None,
            crew: 1,
            tracer: None,
            system_languages,
        };
        shared.words = shared.library.translator(&shared.language());
        shared
    }

    /// The tag of the language in use.
    pub fn language(&self) -> String {
        let chosen = self.profile.settings.language.iter();
        self.library.nearest(chosen.chain(&self.system_languages).cloned())
    }

    pub fn set_language(&mut self, tag: Option<String>) {
        self.profile.settings.change(|settings| settings.language = tag);
        self.words = self.library.translator(&self.language());
    }

    /// Keeps a win if it is the best of its kind, and tells the player if that fails.
    pub fn keep(&mut self, shelf: Shelf, win: &Replay) {
        if let Err(cause) = self.replays.offer(shelf, win) {
            self.notices.queue(self.words.say(cause));
        }
    }

    /// Keeps the proof that the share code in `message` carries, if it does win the level.
    pub fn keep_proof_in(&mut self, message: &str) {
        share::proof(message).filter(Replay::is_proof).inspect(|win| self.keep(Shelf::Proof, win));
    }

    pub fn video_mode(&self) -> VideoMode {
        let video = self.profile.settings.video;
        self.trial.unwrap_or((video.mode, video.size))
    }

    pub fn is_high_quality(&self) -> bool {
        match self.profile.settings.video.quality {
            Quality::Auto => !self.is_software,
            chosen => chosen == Quality::High,
        }
    }

    pub fn label(&self, control: Control) -> String {
        label(control, &self.profile.settings, &self.words)
    }

    /// What to press for `job`, on the device that was used last.
    pub fn prompt(&self, job: Job) -> String {
        self.label(self.profile.settings.controls.bindings.of(job, self.hardware())[0])
    }

    pub fn hardware(&self) -> Hardware {
        self.devices.last_used
    }
}
