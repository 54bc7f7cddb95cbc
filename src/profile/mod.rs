//! The player's own files: settings, bindings and progress, and their safe storage.

mod bindings;
mod campaign;
mod control;
pub mod files;
mod progress;
mod salvage;
mod settings;
mod store;

use std::path::PathBuf;

pub use bindings::{Bindings, Command, Job, Moved, Preset};
pub use campaign::campaign;
pub use control::{Control, Hardware};
pub use progress::{Medal, Progress, Record};
pub use settings::{Assists, Controls, Mode, Quality, Settings, Video, Volume};
use store::{Store, Stored};

use crate::expedition::Logbook;
use crate::i18n::Message;

/// Where the player's files are.
#[derive(Clone, Debug)]
pub struct Folders {
    settings: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `$DOWNHAUL_HOME`, or the system's folders for this user, if there is one.
    pub fn of_user() -> Option<Self> {
        match std::env::var_os("DOWNHAUL_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Self::under(home)),
            None => directories::ProjectDirs::from("", "", "downhaul").map(|folders| Self {
                settings: folders.config_dir().into(),
                data: folders.data_dir().into(),
            }),
        }
    }

    pub fn under(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { settings: home.clone(), data: home }
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// Where the designer keeps what is not yet saved.
    pub fn autosave(&self) -> PathBuf {
        self.data.join("autosave")
    }

    pub fn reports(&self) -> PathBuf {
        self.data.join("reports")
    }

    pub fn locales(&self) -> PathBuf {
        self.data.join("locales")
    }
}

#[derive(Debug)]
pub struct Profile {
    pub folders: Folders,
    pub settings: Store<Settings>,
    pub progress: Store<Progress>,
    pub expedition: Store<Logbook>,
}

impl Profile {
    pub fn open(folders: Folders) -> Self {
        Self {
            settings: Store::open(&folders.settings),
            progress: Store::open(&folders.data),
            expedition: Store::open(&folders.data),
            folders,
        }
    }

    /// What went wrong with the files since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Message> {
        let stores =
            [&mut self.settings.notices, &mut self.progress.notices, &mut self.expedition.notices];
        stores.into_iter().flat_map(std::mem::take).collect()
    }
}

impl Stored for Logbook {
    const FILE: &str = "expedition.toml";

    fn mend(&mut self) {
        self.bring_into_range();
    }

    fn absorb(&mut self, saved: &Self) {
        self.take_in(saved);
    }
}

#[cfg(test)]
mod tests;
