//! Where a card of the library comes from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, TextureHandle, TextureOptions};

use crate::app::Mission;
use crate::i18n::text_file::read_text;
use crate::i18n::{Message, Translator};
use crate::level::Level;
use crate::level::pack::{self, Pack};
use crate::platform::{file_names, storage};
use crate::profile::ReplayFolder;
use crate::render::picture;

/// Pixels.
const PICTURE: [u32; 2] = [448, 252];

#[derive(Clone)]
pub enum Source {
    /// A `.downhaul` file, or a folder with a manifest.
    Pack(PathBuf),
    Folder(PathBuf),
    File(PathBuf),
    /// The level at this index of a pack that has been read.
    Packed(Arc<Pack>, usize),
}

/// What a card shows, or why it cannot be opened. A folder shows only its name.
pub type Card = Result<Option<Loaded>, Message>;

pub struct Loaded {
    /// For a pack, its first level.
    pub mission: Mission,
    pub picture: TextureHandle,
    /// Whether this is a player's level with a stored winning flight.
    pub is_proven: bool,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Packed(a, first), Self::Packed(b, second)) => {
                Arc::ptr_eq(a, b) && first == second
            }
            _ => self.path() == other.path(),
        }
    }
}

impl Source {
    /// The packs, subfolders and levels in `folder`.
    pub fn in_folder(folder: &Path) -> impl Iterator<Item = Self> + use<> {
        storage::list(folder).into_iter().filter_map(|path| {
            match &*path.file_name()?.to_string_lossy() {
                name if pack::is_toml(name) => Some(Self::File(path.clone())),
                name if name.starts_with('.') || name == file_names::DELETED => None,
                _ if pack::is_pack(&path) => Some(Self::Pack(path.clone())),
                _ => storage::is_folder(&path).then(|| Self::Folder(path.clone())),
            }
        })
    }

    pub fn in_pack(pack: &Arc<Pack>) -> impl Iterator<Item = Self> {
        (0..pack.levels.len()).map(|index| Self::Packed(Arc::clone(pack), index))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Pack(path) | Self::Folder(path) | Self::File(path) => Some(path),
            Self::Packed(..) => None,
        }
    }

    /// Whether it is listed under the same heading as the card before it.
    pub fn follows(&self, before: &Self) -> bool {
        match self {
            Self::Packed(pack, index) => matches!(before, Self::Packed(other, earlier)
                if Arc::ptr_eq(pack, other) && pack.manifest.chapter_of(*index).1.contains(earlier)),
            _ => before.path().is_some(),
        }
    }

    /// The name to show before it is read.
    pub fn name(&self, words: &Translator) -> String {
        match self {
            Self::Packed(pack, index) => Mission::in_pack(pack, *index).title(words),
            _ => self
                .path()
                .and_then(Path::file_name)
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
        }
    }

    /// Its level or, for a pack, its first one.
    pub fn read(&self) -> Result<Option<Mission>, Message> {
        Ok(Some(match self {
            Self::Folder(_) => return Ok(None),
            Self::Pack(path) => {
                Mission::in_pack(&Pack::read(path).map_err(|it| it.summary())?.into(), 0)
            }
            Self::File(path) => Mission::own(
                read_text(path).and_then(|it| Level::parse(&it)).map_err(|it| it.summary())?,
            ),
            Self::Packed(pack, index) => Mission::in_pack(pack, *index),
        }))
    }

    pub fn load(&self, context: &Context, replays: &ReplayFolder) -> Card {
        Ok(self.read()?.map(|mission| {
            let picture = picture(mission.level.draft(), PICTURE);
            let picture = context.load_texture("card", picture, TextureOptions::LINEAR);
            let is_proven = mission.built_in.is_none() && replays.proof(&mission.level).is_some();
            Loaded { mission, picture, is_proven }
        }))
    }
}
