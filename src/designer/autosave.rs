//! Keeps unsaved work on disk, separate from the level's own file.
//!
//! Each open designer locks one numbered slot. The system releases a lock when its process dies, so
//! a filled, unlocked slot holds work to recover.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Document;
use crate::level::Draft;
use crate::platform::storage::Lock;
use crate::platform::{Job, storage};

/// Seconds between writes, and so the most work that can be lost.
const INTERVAL: f64 = 2.0;
const SLOTS: u32 = 64;

#[derive(Serialize, Deserialize)]
struct AutosaveFile {
    format: u32,
    file: Option<String>,
    original: String,
    level: String,
}

pub struct Autosave {
    folder: PathBuf,
    slot: Option<LockedFile>,
    writer: Job<io::Result<()>>,
    /// The revision saved in the slot, if any.
    kept: Option<u64>,
    due: Option<f64>,
    is_failing: bool,
}

struct LockedFile {
    path: PathBuf,
    _lock: Lock,
}

impl LockedFile {
    /// Locks and yields the unlocked slots that are `filled`, or else those that are empty.
    fn free(folder: &Path, filled: bool) -> impl Iterator<Item = Self> {
        let paths = (1..=SLOTS).map(|number| folder.join(format!("{number}.toml")));
        paths.filter(move |path| storage::is_file(path) == filled).filter_map(|path| {
            Some(Self { _lock: Lock::take(&path.with_extension("lock")).ok()?, path })
        })
    }
}

impl Autosave {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            slot: None,
            writer: Job::default(),
            kept: None,
            due: None,
            is_failing: false,
        }
    }

    /// Recovers work that a game left unsaved, with the autosave that now owns its slot.
    pub fn recover(folder: &Path) -> Option<(Document, Self)> {
        LockedFile::free(folder, true).find_map(|slot| {
            let kept: AutosaveFile = toml::from_slice(&storage::read(&slot.path).ok()?).ok()?;
            let draft = Draft::parse(&kept.level).ok()?;
            let document = Document::recovered(draft, kept.file.map(Into::into), kept.original);
            let mut autosave = Self::new(folder.into());
            (autosave.slot, autosave.kept) = (Some(slot), Some(document.revision()));
            Some((document, autosave))
        })
    }

    /// Whether a write is due or running, so that [`Self::poll`] must be called again soon.
    pub fn is_pending(&self) -> bool {
        self.due.is_some() || self.writer.is_running()
    }

    /// Saves `document` when a write is due. `now` is in seconds, from any clock. A failure is
    /// returned once, and not again until a write has succeeded.
    pub fn poll(&mut self, document: &Document, now: f64) -> Option<io::Error> {
        let mut result = self.writer.poll();
        if !document.is_modified() {
            self.discard();
        } else if self.kept == Some(document.revision()) {
            self.due = None;
        } else if now >= *self.due.get_or_insert(now + INTERVAL) && !self.writer.is_running() {
            result = self.keep(document).err().map(Err).or(result);
        }
        let result = result?;
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        result.err().filter(|_| !was_failing)
    }

    /// Makes the next [`Self::poll`] write any unsaved changes at once.
    pub fn write_soon(&mut self) {
        self.writer.wait();
        self.due = Some(f64::NEG_INFINITY);
    }

    /// Deletes the autosave, once the work is saved or abandoned.
    pub fn discard(&mut self) {
        self.writer.wait();
        self.due = None;
        if let (Some(_), Some(slot)) = (self.kept.take(), &self.slot) {
            // If removal fails, the work is only offered for recovery again.
            let _ = storage::remove(&slot.path);
        }
    }

    fn keep(&mut self, document: &Document) -> io::Result<()> {
        (self.kept, self.due) = (Some(document.revision()), None);

        self.slot = self.slot.take().or_else(|| LockedFile::free(&self.folder, false).next());
        let path = self.slot.as_ref().ok_or(io::ErrorKind::PermissionDenied)?.path.clone();
        let file = document.file().and_then(storage::resolve);
        let file = file.and_then(|file| file.into_os_string().into_string().ok());
        let (draft, original) = (document.draft().clone(), document.original().clone());
        self.writer = Job::spawn(move |_| {
            let kept = AutosaveFile {
                format: 1,
                file,
                original: original.to_string(),
                level: draft.to_text(),
            };
            storage::write(&path, &toml::to_string(&kept).map_err(io::Error::other)?)
        });
        Ok(())
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.writer.wait();
    }
}
