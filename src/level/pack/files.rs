//! A pack's files, from a folder or from a `.downhaul` file, which is a zip of that folder.
//!
//! A zip is only ever read into memory, so no name in it can reach the disk.

use std::collections::BTreeMap;
use std::io;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::manifest::{self, Entry, Manifest, id_of};
use super::{Fault, too_large};
use crate::i18n::Message;
use crate::i18n::spelling::quoted;
use crate::i18n::text_file::{decode, unreadable};
use crate::level::limits;
use crate::platform::{file_names, storage};

pub const EXTENSION: &str = "downhaul";
/// What Notepad saves `pack.toml` as, unless it is told otherwise.
const MISNAMED_MANIFEST: &str = "pack.toml.txt";
const MAX_BYTES: u64 = limits::PACK_MEBIBYTES << 20;

/// A pack whose manifest is sound, and whose levels have yet to be read.
pub struct Files {
    pub manifest: Manifest,
    /// The text of `pack.toml`, or nothing if it has none.
    written: String,
    /// The text of each entry's level.
    pub texts: Vec<String>,
    /// The level files that the manifest leaves out.
    pub unlisted: Vec<String>,
}

/// The TOML files of a pack, by id.
#[derive(Default)]
pub(in crate::level) struct Gathered {
    texts: BTreeMap<String, String>,
    bytes: u64,
}

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
}

/// Whether `name` is that of a TOML file, and not of one that an editor or macOS hides beside it.
pub fn is_toml(name: &str) -> bool {
    !name.starts_with('.') && id_of(name) != name.trim()
}

fn is_gathered(name: &str) -> bool {
    is_toml(name) || name.eq_ignore_ascii_case(MISNAMED_MANIFEST)
}

/// A name with its accents composed. A Mac stores them apart from their letters, and types them joined.
fn composed(name: &str) -> String {
    name.nfc().collect()
}

impl Gathered {
    /// Adds a file, of which `read` gives at most one byte more than it is told.
    pub fn add(
        &mut self,
        name: &str,
        read: impl FnOnce(u64) -> io::Result<Vec<u8>>,
    ) -> Result<(), Fault> {
        if name.eq_ignore_ascii_case(MISNAMED_MANIFEST) {
            return Err(Fault::new(name, "pack-manifest-misnamed"));
        }
        let bytes =
            read(MAX_BYTES - self.bytes).map_err(|error| Fault::new(name, unreadable(error)))?;
        self.bytes += bytes.len() as u64;
        if self.bytes > MAX_BYTES || self.texts.len() > limits::PACK_LEVELS {
            return Err(Fault::new("", too_large()));
        }
        let text = decode(&bytes).map_err(|report| Fault { file: name.to_owned(), report })?;
        let id = if name.eq_ignore_ascii_case(manifest::FILE) { manifest::FILE } else { name };
        let twice = || Fault::new("", Message::new("pack-level-twice").with("file", quoted(name)));
        self.texts.insert(composed(id_of(id)), text).map_or(Ok(()), |_| Err(twice()))
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Fault> {
        for path in storage::list(folder).iter().filter(|path| storage::is_file(path)) {
            if let Some(name) =
                path.file_name().map(|it| it.to_string_lossy()).filter(|it| is_gathered(it))
            {
                self.add(&name, |most| storage::read_up_to(path, most))?;
            }
        }
        Ok(())
    }

    fn add_archive(&mut self, path: &Path) -> Result<(), Fault> {
        let bytes =
            storage::read_up_to(path, MAX_BYTES).map_err(|it| Fault::new("", unreadable(it)))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Fault::new("", too_large()));
        }
        let damaged = |_| Fault::new("", "pack-damaged");
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        for index in 0..zip.len() {
            // Many zip programs write UTF-8 names with no flag to say so.
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let whole = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).to_owned();
            drop(entry);
            // A folder that was zipped by hand has its own name before each file's.
            let parts: Vec<_> = whole.split(['/', '\\']).collect();
            let is_hidden = |folder: &&str| folder.starts_with('.') && !folder.ends_with('.');
            if let [folders @ .., name] = &parts[..]
                && is_gathered(name)
                && folders.last() != Some(&file_names::DELETED)
                && !folders.iter().any(is_hidden)
            {
                let file = zip.by_index(index).map_err(damaged)?;
                // The size that a zip states may be false.
                self.add(name, |most| {
                    let mut bytes = Vec::new();
                    file.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
                })?;
            }
        }
        Ok(())
    }

    /// `title` is for a pack that states none.
    pub fn into_files(mut self, title: &str) -> Result<Files, Fault> {
        let written = self.texts.remove(id_of(manifest::FILE)).unwrap_or_default();
        let mut manifest = Manifest::parse(&written)
            .map_err(|report| Fault { file: manifest::FILE.into(), report })?;
        if manifest.title.trim().is_empty() {
            title.clone_into(&mut manifest.title);
        }
        manifest.list_if_empty(self.texts.keys().cloned());
        let fault = match manifest.entries.len() {
            0 => Some(Fault::new("", "pack-empty")),
            1..=limits::PACK_LEVELS => {
                manifest.fault().map(|cause| Fault::new(manifest::FILE, cause))
            }
            _ => Some(Fault::new("", too_large())),
        };
        fault.map_or(Ok(()), Err)?;
        let text_of = |entry: &Entry| {
            let missing = || Message::new("pack-level-missing").with("file", quoted(&entry.file()));
            self.texts
                .remove(&composed(&entry.id))
                .ok_or_else(|| Fault::new(manifest::FILE, missing()))
        };
        let texts = manifest.entries.iter().map(text_of).collect::<Result<_, _>>()?;
        let unlisted = self.texts.into_keys().map(|id| format!("{id}.toml")).collect();
        Ok(Files { manifest, written, texts, unlisted })
    }
}

impl Files {
    pub fn new(manifest: Manifest, texts: Vec<String>) -> Self {
        Self { manifest, written: String::new(), texts, unlisted: Vec::new() }
    }

    /// Reads a folder or a `.downhaul` file.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let (mut all, is_folder) = (Gathered::default(), storage::is_folder(path));
        if is_folder { all.add_folder(path) } else { all.add_archive(path) }?;
        let whole = storage::resolve(path).unwrap_or(path.to_owned());
        let title = if is_folder { whole.file_name() } else { whole.file_stem() };
        all.into_files(&title.unwrap_or_default().to_string_lossy())
    }

    /// The bytes of its `.downhaul` file.
    pub fn to_archive(&self) -> io::Result<Vec<u8>> {
        let (mut zip, manifest) =
            (ZipWriter::new(Cursor::default()), self.manifest.to_text_over(&self.written));
        let levels = self.manifest.entries.iter().map(Entry::file).zip(&self.texts);
        for (name, text) in [(manifest::FILE.to_owned(), &manifest)].into_iter().chain(levels) {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
