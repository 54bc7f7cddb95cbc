//! A pack: levels in an order, with chapters, locks and a story.

mod files;
pub mod manifest;

use std::path::Path;

pub(super) use files::Gathered;
pub use files::{EXTENSION, Files, is_archive, is_toml};
pub use manifest::{Entry, Lock, Manifest};

use super::schema::Choice;
use super::{Draft, Level, Problem, Report, ShipKind, limits};
use crate::i18n::text_file::read_text;
use crate::i18n::{Message, Translator};
use crate::platform::storage;

#[derive(Debug)]
pub struct Pack {
    /// A built-in pack's name, by which its texts are found in the game's own translations.
    pub built_in: Option<&'static str>,
    pub manifest: Manifest,
    /// One for each entry of the manifest.
    pub levels: Vec<Packed>,
}

#[derive(Debug)]
pub struct Packed {
    pub text: String,
    pub level: Level,
    /// The keys of its records, in each ship that it allows, beginning with its own.
    pub keys: Vec<String>,
}

/// What is wrong with a pack, and in which of its files, if in any one.
#[derive(Clone, Debug)]
pub struct Fault {
    pub file: String,
    pub report: Report,
}

impl Fault {
    fn new(file: &str, cause: impl Into<Message>) -> Self {
        Self { file: file.to_owned(), report: Problem::error(cause).into() }
    }

    pub fn summary(&self) -> Message {
        match self.file.as_str() {
            "" => self.report.summary(),
            file => {
                Message::new("pack-fault").with("file", file).with("cause", self.report.summary())
            }
        }
    }
}

pub(super) fn too_large() -> Message {
    Message::new("pack-too-large")
        .with("limit", limits::PACK_MEBIBYTES)
        .with("count", limits::PACK_LEVELS)
}

/// Whether `path` is a `.downhaul` file, or a folder with a manifest.
pub fn is_pack(path: &Path) -> bool {
    is_archive(path) || is_manifest(&path.join(manifest::FILE))
}

/// Whether `file` is a pack's manifest, and not a level that has the same name.
pub fn is_manifest(file: &Path) -> bool {
    file.ends_with(manifest::FILE)
        && storage::is_file(file)
        && !read_text(file).is_ok_and(|text| Draft::parse(&text).is_ok())
}

/// Whether `file` is in a pack's folder, where the manifest may refer to it by name.
pub fn is_in_pack(file: &Path) -> bool {
    is_manifest(&file.with_file_name(manifest::FILE))
}

/// The folder of the pack whose manifest is `file`.
pub fn folder_of(file: &Path) -> Option<&Path> {
    let folder = file.parent().filter(|_| is_manifest(file))?;
    Some(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

/// The key of a built-in level's records in a `ship` that is not its own.
pub fn key_in_ship(id: &str, ship: ShipKind) -> String {
    format!("{id}@{}", ship.word())
}

impl Pack {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::of(&Files::read(path)?, None)
    }

    pub fn of(files: &Files, built_in: Option<&'static str>) -> Result<Self, Fault> {
        let mut tiles = 0;
        let read = |(entry, text): (&Entry, &String)| {
            let level =
                Level::parse(text).map_err(|report| Fault { file: entry.file(), report })?;
            tiles += level.map().width() as u64 * level.map().height() as u64;
            if tiles > limits::PACK_TILES {
                let cause = Message::new("pack-too-many-tiles").with("limit", limits::PACK_TILES);
                return Err(Fault::new("", cause));
            }
            let key = |&ship: &ShipKind| match built_in {
                Some(_) if ship == level.draft().ship() => Some(entry.id.clone()),
                Some(_) => Some(key_in_ship(&entry.id, ship)),
                None => level.in_ship(ship, level.pilots()).map(|it| it.fingerprint()),
            };
            let keys = level.draft().allowed_ships().iter().filter_map(key).collect();
            Ok(Packed { text: text.clone(), keys, level })
        };
        let levels =
            files.manifest.entries.iter().zip(&files.texts).map(read).collect::<Result<_, _>>()?;
        Ok(Self { built_in, manifest: files.manifest.clone(), levels })
    }

    /// A level's chapter and its place in that, such as `3-2`, or just its place if there is one chapter.
    pub fn number(&self, index: usize) -> String {
        match self.manifest.chapter_of(index) {
            (_, levels) if levels.len() == self.levels.len() => (index + 1).to_string(),
            (chapter, levels) => format!("{chapter}-{}", index - levels.start + 1),
        }
    }

    pub fn title(&self, words: &Translator) -> String {
        self.translate("title", &self.manifest.title, words)
    }

    pub fn ending(&self, words: &Translator) -> String {
        self.translate("ending", &self.manifest.ending, words)
    }

    pub fn story(&self, index: usize, words: &Translator) -> String {
        let entry = &self.manifest.entries[index];
        self.translate(&format!("story-{}", entry.id), &entry.story, words)
    }

    /// The title of the chapter that has the level at `index`. It may be empty.
    pub fn chapter(&self, index: usize, words: &Translator) -> String {
        let (number, levels) = self.manifest.chapter_of(index);
        self.translate(
            &format!("chapter-{number}"),
            &self.manifest.entries[levels.start].chapter,
            words,
        )
    }

    fn translate(&self, part: &str, text: &str, words: &Translator) -> String {
        let shipped =
            self.built_in.and_then(|name| words.lookup(&format!("{name}-{part}"), Vec::new()));
        shipped.unwrap_or_else(|| self.manifest.translations.say(text, words).to_owned())
    }
}

#[cfg(test)]
mod tests;
