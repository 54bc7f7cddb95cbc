//! The player's own files: settings, bindings and progress, and their safe storage.

pub mod backup;
mod bindings;
mod control;
mod hangar;
mod lenient;
mod packs;
mod progress;
mod replays;
mod settings;
mod store;
mod thumb_layout;

use std::path::PathBuf;

pub use bindings::{Bindings, Command, Moved, PilotCommand, Preset};
pub use control::{Control, Hardware};
pub use hangar::{Feat, Hangar, Livery, Reward};
pub use packs::Best;
pub use progress::{LevelProgress, Medal, Progress, Record};
pub use replays::{ReplayFolder, ReplayKind};
pub use settings::{Assists, Controls, Mode, Quality, Settings, Video, Volume};
pub use store::Store;
use store::Stored;
pub use thumb_layout::Thumbs;

use crate::expedition::{Edition, RunHistory};
use crate::i18n::Message;
use crate::platform::storage;

/// Where the player's files are.
#[derive(Clone, Debug)]
pub struct Folders {
    settings: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `$DOWNHAUL_HOME`, or the system's folders for this user, if there is one.
    pub fn of_user() -> Option<Self> {
        storage::user_folders().map(|[settings, data]| Self { settings, data })
    }

    pub fn under(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { settings: home.clone(), data: home }
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// Where the designer keeps unsaved work.
    pub fn autosave(&self) -> PathBuf {
        self.data.join("autosave")
    }

    /// Where the designer keeps pieces for other levels.
    pub fn stamps(&self) -> PathBuf {
        self.data.join("stamps")
    }

    pub fn reports(&self) -> PathBuf {
        self.data.join("reports")
    }

    pub fn locales(&self) -> PathBuf {
        self.data.join("locales")
    }
}

/// A handle to each of the files. Clones share them.
#[derive(Clone, Debug)]
pub struct Profile {
    pub replays: ReplayFolder,
    pub folders: Folders,
    pub settings: Store<Settings>,
    pub progress: Store<Progress>,
    pub expedition: Store<RunHistory>,
}

impl Profile {
    pub fn open(folders: Folders) -> Self {
        Self {
            settings: Store::open(&folders.settings),
            progress: Store::open(&folders.data),
            expedition: Store::open(&folders.data),
            replays: ReplayFolder::new(&folders),
            folders,
        }
    }

    /// Takes the notices of file problems raised since the last call.
    pub fn take_notices(&self) -> Vec<Message> {
        [self.settings.take_notices(), self.progress.take_notices(), self.expedition.take_notices()]
            .concat()
    }
}

impl Stored for RunHistory {
    const FILE: &str = "expedition.toml";
    const LATEST_FORMAT: i64 = 2;

    fn format(&self) -> i64 {
        if self.has_edition(Edition::Two) { 2 } else { 1 }
    }

    fn mend(&mut self) {
        self.clamp_values();
    }

    fn absorb(&mut self, saved: &Self) {
        self.merge(saved);
    }
}

#[cfg(test)]
mod tests;
