//! A pack that is being edited: a folder of levels with a `pack.toml`.

use std::io;
use std::path::{Path, PathBuf};

use crate::i18n::text_file::read_text;
use crate::level::pack::{Entry, Files, Manifest, is_manifest, is_toml, manifest};
use crate::level::{Report, limits};
use crate::platform::{file_names, storage};

pub struct PackFolder {
    pub path: PathBuf,
    pub manifest: Manifest,
    /// What was last read or written.
    saved: Manifest,
    written: String,
}

impl PackFolder {
    /// The folders in `home` that have a manifest.
    pub fn all_in(home: &Path) -> Vec<PathBuf> {
        storage::list(home).into_iter().filter(|it| is_manifest(&it.join(manifest::FILE))).collect()
    }

    /// Makes a pack with no levels, in a new folder of `home`.
    pub fn create(home: &Path, title: String, author: String) -> io::Result<Self> {
        let stem = file_names::stem(&title);
        let numbered = (2_u32..).map(|number| format!("{stem}-{number}"));
        let names =
            [stem.clone()].into_iter().chain(numbered).filter(|name| name != file_names::DELETED);
        let path =
            names.map(|name| home.join(name)).find(|it| !storage::is_taken(it)).unwrap_or_default();
        let manifest = Manifest { title, author, ..Manifest::default() };
        let written = manifest.to_text_over("");
        storage::write(&path.join(manifest::FILE), &written)?;
        Ok(Self { path, saved: manifest.clone(), manifest, written })
    }

    /// Makes a pack of `files`, in a new folder of `home`.
    pub fn holding(home: &Path, files: &Files) -> io::Result<Self> {
        let mut pack = Self::create(home, files.manifest.title.clone(), String::new())?;
        pack.manifest = files.manifest.clone();
        for (index, text) in files.texts.iter().enumerate() {
            storage::write(&pack.file_of(index), text)?;
        }
        pack.save().map(|()| pack)
    }

    pub fn open(path: PathBuf) -> Result<Self, Report> {
        let written = read_text(&path.join(manifest::FILE))?;
        let mut manifest = Manifest::parse(&written)?;
        manifest.list_if_empty(
            levels_in(&path).iter().map(|it| manifest::id_of(&file_names::of(it)).to_owned()),
        );
        Ok(Self { path, saved: manifest.clone(), manifest, written })
    }

    /// Writes the manifest, if it has changed. One that another program has changed meanwhile moves to the
    /// deleted levels.
    pub fn save(&mut self) -> io::Result<()> {
        if self.saved == self.manifest {
            return Ok(());
        }
        let file = self.path.join(manifest::FILE);
        let text = read_text(&file).ok();
        if text.as_ref() != Some(&self.written) && storage::is_file(&file) {
            file_names::delete(&file)?;
        }
        let text = self.manifest.to_text_over(&self.written);
        storage::write(&file, &text)?;
        (self.saved, self.written) = (self.manifest.clone(), text);
        Ok(())
    }

    pub fn file_of(&self, index: usize) -> PathBuf {
        self.path.join(self.manifest.entries[index].file())
    }

    /// The levels that could be added: those in its own folder that it leaves out, and those in `home`.
    pub fn candidates(&self, home: &Path) -> Vec<PathBuf> {
        let is_listed = |path: &PathBuf| {
            self.manifest.entries.iter().any(|it| it.id == manifest::id_of(&file_names::of(path)))
        };
        let all =
            levels_in(&self.path).into_iter().filter(|it| !is_listed(it)).chain(levels_in(home));
        all.filter(|_| self.manifest.entries.len() < limits::PACK_LEVELS).collect()
    }

    /// Adds a level at the end, and returns where its file is now: in the pack's folder.
    pub fn add(&mut self, file: &Path) -> io::Result<PathBuf> {
        let is_inside = file.parent() == Some(&self.path);
        let moved =
            if is_inside { file.to_owned() } else { file_names::move_to(file, &self.path)? };
        self.manifest.entries.push(Entry::new(&file_names::of(&moved)));
        self.save().map(|()| moved)
    }

    /// Takes a level out, and returns where its file is now, if it has one: in `home`.
    pub fn remove(&mut self, index: usize, home: &Path) -> io::Result<Option<PathBuf>> {
        let file = self.file_of(index);
        let (removed, entries) = (self.manifest.entries.remove(index), &mut self.manifest.entries);
        entries.iter_mut().for_each(|entry| entry.needs.retain(|id| *id != removed.id));
        if let Some(next) = entries.get_mut(index).filter(|next| next.chapter.is_empty()) {
            (next.chapter, next.wins) = (removed.chapter, next.wins.max(removed.wins));
        }
        // A kill between the two then leaves an unlisted file, and not an entry with no file.
        self.save()?;
        storage::is_file(&file).then(|| file_names::move_to(&file, home)).transpose()
    }

    /// Swaps the level at `index` with the next. Chapters begin where they did.
    pub fn swap(&mut self, index: usize) {
        if let Some([first, second]) = self.manifest.entries.get_mut(index..index + 2) {
            std::mem::swap(first, second);
            std::mem::swap(&mut first.chapter, &mut second.chapter);
            std::mem::swap(&mut first.wins, &mut second.wins);
        }
    }
}

fn levels_in(folder: &Path) -> Vec<PathBuf> {
    let is_level = |name: String| is_toml(&name) && !name.eq_ignore_ascii_case(manifest::FILE);
    storage::list(folder).into_iter().filter(|it| is_level(file_names::of(it))).collect()
}
