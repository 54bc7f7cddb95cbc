//! File names that are made from a player's titles and are safe on every system.

use std::io;
use std::path::{Path, PathBuf};

use super::storage;

/// Bytes. Well within any file system's limit, with room for a number and an extension.
const LONGEST: usize = 80;
/// The subfolder that deleted levels move to.
pub const DELETED: &str = "deleted";

/// An unused path in `folder`, named after `title`.
pub fn unused(folder: &Path, title: &str, extension: &str) -> PathBuf {
    let stem = stem(title);
    let (mut path, mut number) = (folder.join(format!("{stem}.{extension}")), 1);
    while storage::is_taken(&path) {
        number += 1;
        path.set_file_name(format!("{stem}-{number}.{extension}"));
    }
    path
}

/// A file name for `title`, with no extension.
pub fn stem(title: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let mut stem = words.join("-");
    stem.truncate(stem.floor_char_boundary(LONGEST));
    // Windows reserves these names for devices, whatever the extension, and `pack.toml` makes a pack.
    let is_reserved = match stem.trim_end_matches(char::is_numeric) {
        "com" | "lpt" => true,
        _ => ["con", "prn", "aux", "nul", "pack"].contains(&stem.as_str()),
    };
    match (stem.is_empty(), is_reserved) {
        (true, _) => "level".to_owned(),
        (_, true) => stem + "-level",
        _ => stem,
    }
}

/// The last part of `path`, as text.
pub fn of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A key that sorts names as people do: in any case, and with `2` before `10`.
pub fn sort_key(name: &str) -> String {
    let letters: Vec<_> = name.to_lowercase().chars().collect();
    let runs =
        letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|it: char| it.is_ascii_digit()) { format!("{run:0>10}") } else { run }
    })
    .collect()
}

/// Renames a level's file after `title`, and returns the new path.
pub fn rename(path: &Path, title: &str) -> io::Result<PathBuf> {
    if path.file_stem().is_some_and(|old| *old == *stem(title)) {
        return Ok(path.to_owned());
    }
    let new = unused(&path.with_file_name(""), title, "toml");
    storage::rename(path, &new).map(|()| new)
}

/// Moves a level or a pack to [`DELETED`], from where it can still be opened.
pub fn delete(path: &Path) -> io::Result<()> {
    let folder = path.with_file_name(DELETED);
    move_to(path, &folder).map(drop)
}

/// Moves a file to `folder` under an unused name that is like its own, and returns its new path.
pub fn move_to(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
    let new = unused(folder, &stem, &extension);
    storage::rename(path, &new).map(|()| new)
}
