//! Selections that are kept for other levels. Each is a file with the text that copying it gives.

use std::io;
use std::path::{Path, PathBuf};

use super::Clip;
use crate::i18n::text_file::read_text;
use crate::level::pack::is_toml;
use crate::platform::{file_names, storage};

pub fn keep(folder: &Path, name: &str, clip: &Clip) -> io::Result<PathBuf> {
    let path = file_names::unused(folder, name, "toml");
    storage::write(&path, clip.to_text()).map(|()| path)
}

/// The name and the file of each.
pub fn list(folder: &Path) -> Vec<(String, PathBuf)> {
    let files = storage::list(folder).into_iter().filter(|it| is_toml(&file_names::of(it)));
    files
        .map(|path| (path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path))
        .collect()
}

pub fn read(path: &Path) -> Option<Clip> {
    Clip::parse(&read_text(path).ok()?)
}
