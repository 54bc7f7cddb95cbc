//! What players stored with an earlier release opens whole. The files are in `tests/stored`.

mod format_1;
mod format_2;
mod runs;

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use tempfile::TempDir;

use crate::profile::{Folders, Profile};

/// The folder of one format.
struct Stored(u32);

impl Stored {
    fn path(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/stored/{}/{name}", self.0))
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn table(&self, name: &str) -> toml::Table {
        self.text(name).parse().unwrap()
    }

    /// The files in a folder, each with its name less the ending.
    fn files(&self, folder: &str) -> Vec<(String, PathBuf)> {
        let paths = fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = paths
            .map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path))
            .collect();
        files.sort();
        files
    }

    /// A copy of a stored folder, and the profile in it.
    fn open(&self, folder: &str) -> (TempDir, Profile) {
        let home = TempDir::new().unwrap();
        copy(&self.path(folder), home.path());
        let profile = Profile::open(Folders::under(home.path()));
        assert_eq!(profile.take_notices(), []);
        (home, profile)
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[track_caller]
fn assert_keeps_every_value(mut stored: toml::Table, read: impl Serialize) {
    stored.remove("format");
    let read = toml::Value::try_from(read).unwrap();
    assert!(is_kept(&stored.into(), &read), "{read:#?}");
}

/// Whether each key of `stored` has the same value in `read`, which may have more.
fn is_kept(stored: &toml::Value, read: &toml::Value) -> bool {
    match stored.as_table() {
        Some(table) => {
            table.iter().all(|(key, value)| read.get(key).is_some_and(|it| is_kept(value, it)))
        }
        None => stored == read,
    }
}
