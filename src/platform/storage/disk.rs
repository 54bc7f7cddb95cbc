//! Files and folders on a disk.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::SystemTime;
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;

use super::is_stream;

/// The folders for settings and for data: `$DOWNHAUL_HOME`, or the system's own for this user.
pub fn user_folders() -> Option<[PathBuf; 2]> {
    match std::env::var_os("DOWNHAUL_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Some([home.clone().into(), home.into()]),
        None => directories::ProjectDirs::from("", "", "downhaul")
            .map(|folders| [folders.config_dir().into(), folders.data_dir().into()]),
    }
}

/// `path`, with the user's home folder in place of a leading `~`.
pub fn expand_home(path: &Path) -> PathBuf {
    let parts = path.strip_prefix("~").ok().zip(std::env::home_dir());
    parts.map_or(path.into(), |(rest, home)| home.join(rest))
}

/// The canonical path of a file, which need not exist.
pub fn resolve(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

/// Whether what is saved there is kept. In a browser, some places are not.
pub fn is_lasting(_: &Path) -> bool {
    true
}

/// Whether the name is taken, even by a broken link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn exists(path: &Path) -> io::Result<bool> {
    path.try_exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// The entries of a folder, sorted. Empty if the folder cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// At most `most + 1` bytes of a file or of standard input.
pub fn read_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    // Standard input can be read only once, so it is kept for any later call.
    static INPUT: OnceLock<Vec<u8>> = OnceLock::new();
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    match INPUT.get() {
        _ if !is_stream(path) => read(&mut File::open(path)?),
        Some(bytes) => Ok(bytes.clone()),
        None => read(&mut io::stdin()).map(|bytes| INPUT.get_or_init(|| bytes).clone()),
    }
}

/// As [`replace`], but first creates the file's folder if needed.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    make_parent(path)?;
    replace(path, contents)
}

/// Replaces the file atomically.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // Resolve symlinks, or the write would replace the link and not its target.
    let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or(path.to_owned()))?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// Moves a file, and creates the destination folder if needed.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    make_parent(to)?;
    fs::rename(from, to)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// A lock between processes. The system releases it when it is dropped or the process dies.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let lock = Self::open(path)?;
        lock.0.lock().map(|()| lock)
    }

    /// Fails if another process holds it.
    pub fn take(path: &Path) -> io::Result<Self> {
        let lock = Self::open(path)?;
        lock.0.try_lock()?;
        Ok(lock)
    }

    fn open(path: &Path) -> io::Result<Self> {
        make_parent(path)?;
        File::create(path).map(Self)
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
