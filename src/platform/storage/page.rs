//! Files in a browser, with the functions of `disk.rs`. A folder is the start of its files' paths.
//! A write cannot fail here: the page saves it later, and reports a failure itself.

#![warn(dead_code, unused_imports)]

use std::collections::BTreeSet;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::platform::browser::storage as page;

const HOME: &str = "/home";

pub fn user_folders() -> Option<[PathBuf; 2]> {
    Some([HOME.into(), HOME.into()])
}

pub fn expand_home(path: &Path) -> PathBuf {
    path.strip_prefix("~").map_or(path.into(), |rest| Path::new(HOME).join(rest))
}

pub fn resolve(path: &Path) -> Option<PathBuf> {
    Some(key(path).into())
}

/// A dropped or picked file is only a copy, which goes with the page.
pub fn is_lasting(path: &Path) -> bool {
    Path::new(&key(path)).starts_with(HOME)
}

pub fn is_taken(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn exists(path: &Path) -> io::Result<bool> {
    Ok(is_taken(path))
}

pub fn is_file(path: &Path) -> bool {
    modified(path).is_some()
}

pub fn is_folder(path: &Path) -> bool {
    !list(path).is_empty()
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    Some(UNIX_EPOCH + Duration::from_millis(page::modified(&key(path))? as u64))
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let start = key(folder);
    let entry = |path: &String| {
        Some(folder.join(Path::new(path).strip_prefix(&start).ok()?.iter().next()?))
    };
    page::paths().iter().filter_map(entry).collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    page::read(&key(path)).ok_or(io::ErrorKind::NotFound.into())
}

pub fn read_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = read(path)?;
    bytes.truncate(most as usize + 1);
    Ok(bytes)
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    page::write(&key(path), contents.as_ref());
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, read(from)?)?;
    remove(from)
}

pub fn remove(path: &Path) -> io::Result<()> {
    page::remove(&key(path));
    Ok(())
}

/// A lock between tabs, by its name.
#[derive(Debug)]
pub struct Lock(Option<String>);

impl Lock {
    /// A page cannot wait, and need not: it reads and writes a file in one go, and a player is in one
    /// tab at a time.
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self(None))
    }

    pub fn take(path: &Path) -> io::Result<Self> {
        let name = key(path);
        if page::lock(&name) { Ok(Self(Some(name))) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.iter().for_each(|name| page::unlock(name));
    }
}

/// `path` from the root, with no `.` or `..`.
fn key(path: &Path) -> String {
    let mut whole = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => whole.push(name),
            Component::ParentDir => _ = whole.pop(),
            _ => {}
        }
    }
    whole.to_string_lossy().into()
}
