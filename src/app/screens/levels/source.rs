//! Where a level in the list comes from.

use std::path::{Path, PathBuf};

use egui::{Context, TextureHandle, TextureOptions};

use crate::app::Mission;
use crate::i18n::text_file::read_text;
use crate::level::{BuiltIn, Level, Report};
use crate::platform::storage;
use crate::profile::ReplayFolder;
use crate::render::picture;

/// Pixels.
const PICTURE: [u32; 2] = [448, 252];

#[derive(Clone)]
pub enum LevelSource {
    BuiltIn(&'static BuiltIn),
    File(PathBuf),
}

/// A level with its picture, or why it cannot be flown.
pub type Card = Result<Loaded, Report>;

pub struct Loaded {
    pub mission: Mission,
    pub picture: TextureHandle,
    /// Whether this is a player's level with a stored winning flight.
    pub is_proven: bool,
}

impl LevelSource {
    /// The built-in levels, then the level files in `folder` by name.
    pub fn all(folder: &Path) -> impl Iterator<Item = Self> {
        let mut files = storage::list(folder);
        files.retain(|path| is_level(path));
        files.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        BuiltIn::all().iter().map(Self::BuiltIn).chain(files.into_iter().map(Self::File))
    }

    /// The chapter of a built-in level.
    pub fn chapter(&self) -> Option<u32> {
        match self {
            Self::BuiltIn(level) => Some(level.chapter),
            Self::File(_) => None,
        }
    }

    pub fn read(&self) -> Result<Mission, Report> {
        match self {
            Self::BuiltIn(level) => Ok(Mission::built_in(level)),
            Self::File(path) => {
                read_text(path).and_then(|text| Level::parse(&text)).map(Mission::own)
            }
        }
    }

    pub fn load(&self, context: &Context, replays: &ReplayFolder) -> Card {
        let mission = self.read()?;
        let picture = context.load_texture(
            "card",
            picture(mission.level.draft(), PICTURE),
            TextureOptions::LINEAR,
        );
        let is_proven = mission.built_in.is_none() && replays.proof(&mission.level).is_some();
        Ok(Loaded { mission, picture, is_proven })
    }
}

/// Skips the hidden files that editors and macOS leave beside a level.
fn is_level(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
