//! A level that is being edited: its history, and its file.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::new_level;
use crate::i18n::Message;
use crate::i18n::report::Problem;
use crate::i18n::text_file::read_text;
use crate::level::import::{Imported, Options, Source};
use crate::level::{Draft, Format, Report, import, pack, share};
use crate::platform::{file_names, storage};
use crate::terrain::{Tile, TileMap};

const MAX_UNDO_STEPS: usize = 500;

/// Where a level to edit comes from.
#[derive(Clone)]
pub enum Origin {
    New,
    File(PathBuf),
    /// A copy of the level in this text.
    Text(Arc<str>),
    Imported(Arc<Imported>),
}

/// A level that has been read, with its importer's notes.
pub type Opened = (Document, Vec<Message>);

impl Origin {
    pub fn open(&self) -> Result<Opened, Report> {
        match self {
            Self::File(path) => Document::open(path),
            Self::Text(text) => Ok((Document::parse(text)?, Vec::new())),
            Self::Imported(made) => Ok((Document::new(made.draft.clone()), made.notes.clone())),
            Self::New => Ok((new_level(), Vec::new())),
        }
    }
}

#[derive(Clone)]
pub struct Document {
    draft: Draft,
    /// An edit raises the format above this only while the level needs it.
    opened_format: Format,
    /// The level as the last finished edit left it.
    present: Revision,
    past: VecDeque<Revision>,
    future: Vec<Revision>,
    /// The level as last saved or, before any save, as opened.
    saved: Option<Draft>,
    file: Option<PathBuf>,
    /// The text last read or written. A save preserves its comments.
    original: Arc<str>,
    revision: u64,
}

/// A level in the undo history. It shares unchanged map chunks with its neighbours, and everything
/// else too if only tiles differ.
#[derive(Clone, PartialEq)]
struct Revision {
    map: TileMap,
    rest: Arc<Draft>,
}

impl Revision {
    fn of(draft: &Draft) -> Self {
        let mut rest = draft.clone();
        let map = std::mem::replace(&mut rest.map, TileMap::filled(0, 0, Tile::Air));
        Self { map, rest: Arc::new(rest) }
    }

    fn draft(&self) -> Draft {
        Draft { map: self.map.clone(), ..Draft::clone(&self.rest) }
    }
}

impl Document {
    /// A level with no file yet.
    pub fn new(draft: Draft) -> Self {
        Self {
            opened_format: draft.format,
            present: Revision::of(&draft),
            past: VecDeque::new(),
            future: Vec::new(),
            saved: Some(draft.clone()),
            file: None,
            original: Arc::default(),
            revision: 0,
            draft,
        }
    }

    /// Parses a level that has no file yet. It may have errors, as long as it parses.
    pub fn parse(text: &str) -> Result<Self, Report> {
        Ok(Self { original: text.into(), ..Self::new(Draft::parse(text)?) })
    }

    /// Opens a level file, a saved share code or another program's map, and returns any importer's
    /// notes. Only a level file is overwritten by a save.
    pub fn open(path: &Path) -> Result<(Self, Vec<Message>), Report> {
        if import::is_map(path) {
            let made =
                Source::read(path)?.import(0, &Options::default()).map_err(Problem::error)?;
            return Ok((Self::new(made.draft), made.notes));
        }
        let written = read_text(path)?;
        let text = share::from_file(written.clone()).map_err(Problem::error)?;
        let file = (text == written && storage::is_lasting(path)).then(|| path.to_owned());
        Ok((Self { file, ..Self::parse(&text)? }, Vec::new()))
    }

    /// A document of recovered, unsaved work. `original` is the text that was read from `file`.
    pub(super) fn recovered(draft: Draft, file: Option<PathBuf>, original: String) -> Self {
        Self { saved: None, file, original: original.into(), ..Self::new(draft) }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The map as the last finished edit left it.
    pub(super) fn committed_map(&self) -> &TileMap {
        &self.present.map
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether `path` is the document's file, which need not still exist.
    pub fn is_in(&self, path: &Path) -> bool {
        self.file()
            .and_then(storage::resolve)
            .is_some_and(|file| Some(file) == storage::resolve(path))
    }

    pub fn original(&self) -> &Arc<str> {
        &self.original
    }

    /// A counter that changes whenever the level may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.saved.as_ref() != Some(&self.draft)
    }

    /// Mutable access to the level. All changes up to the next [`Self::commit`] are one undo step.
    pub fn edit(&mut self) -> &mut Draft {
        self.revision += 1;
        &mut self.draft
    }

    /// Whether an edit has moved it to a later format than it was opened in.
    pub fn is_format_raised(&self) -> bool {
        self.draft.format > self.opened_format
    }

    pub fn commit(&mut self) {
        self.draft.format = self.opened_format.max(Format::lowest_for(&self.draft));
        let mut step = Revision::of(&self.draft);
        if step.rest == self.present.rest {
            step.rest = self.present.rest.clone();
            if step.map == self.present.map {
                return;
            }
        }
        self.past.push_back(std::mem::replace(&mut self.present, step));
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDO_STEPS));
        self.future.clear();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) {
        self.commit();
        if let Some(step) = self.past.pop_back() {
            *self.edit() = step.draft();
            self.future.push(std::mem::replace(&mut self.present, step));
        }
    }

    pub(super) fn redo(&mut self) {
        self.commit();
        if let Some(step) = self.future.pop() {
            *self.edit() = step.draft();
            self.past.push_back(std::mem::replace(&mut self.present, step));
        }
    }

    /// Whether a save would replace something other than what was last read or written.
    pub fn is_changed_on_disk(&self) -> bool {
        let file = self.file().filter(|file| storage::is_file(file));
        file.is_some_and(|file| !read_text(file).is_ok_and(|text| *text == *self.original))
    }

    /// Reads its file again, as one step that can be undone.
    pub fn reload(&mut self) -> Result<(), Report> {
        let text = self.file().map_or(Ok(self.original.to_string()), read_text)?;
        let draft = Draft::parse(&text)?;
        (self.opened_format, self.original) = (draft.format, text.into());
        *self.edit() = draft;
        self.commit();
        self.saved = Some(self.draft.clone());
        Ok(())
    }

    /// Saves to the document's file or, if it has none, to a new file in `folder`.
    pub fn save(&mut self, folder: &Path) -> io::Result<PathBuf> {
        self.save_to(
            self.file
                .clone()
                .unwrap_or_else(|| file_names::unused(folder, &self.draft.name, "toml")),
        )
    }

    /// Sets the title to `name`, and saves to a new file in `folder`.
    pub fn save_as(&mut self, folder: &Path, name: String) -> io::Result<PathBuf> {
        self.edit().name = name;
        self.save_to(file_names::unused(folder, &self.draft.name, "toml"))
    }

    fn save_to(&mut self, file: PathBuf) -> io::Result<PathBuf> {
        self.commit();
        let text = self.draft.to_text_over(&self.original);
        storage::write(&file, &text)?;
        (self.saved, self.file, self.original) =
            (Some(self.draft.clone()), Some(file.clone()), text.into());
        Ok(file)
    }

    /// Sets the title to `name`, saves, and renames the file to match unless it is in a pack.
    pub fn rename(&mut self, name: String) -> io::Result<()> {
        let Some(old) = self.file.clone() else { return Err(io::ErrorKind::NotFound.into()) };
        self.edit().name = name;
        self.save_to(old.clone())?;
        if !pack::is_in_pack(&old) {
            self.file = Some(file_names::rename(&old, &self.draft.name)?);
        }
        Ok(())
    }

    /// Updates the document after its file was renamed to `renamed` or, with `None`, deleted.
    /// Unsaved changes stay unsaved.
    pub fn follow(&mut self, renamed: Option<Self>) {
        let name = renamed.as_ref().map_or(&self.draft.name, |it| &it.draft.name).clone();
        self.edit().name = name;
        self.commit();
        (self.file, self.saved) = match renamed {
            Some(Self { file, saved, original, .. }) => {
                self.original = original;
                (file, saved)
            }
            None => (None, None),
        };
    }
}
