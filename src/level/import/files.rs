//! Finds the files that a map refers to.

use std::path::{Path, PathBuf};

use crate::i18n::Message;
use crate::i18n::text_file::read_text;
use crate::platform::storage;

/// The file that `link`, in the file at `from`, means. If there is none, one of that name beside
/// `from` will do, since a browser's files all arrive in one folder.
pub fn linked(from: &Path, link: &str) -> Option<PathBuf> {
    let link = PathBuf::from(link.replace('\\', "/"));
    let places = [from.with_file_name(&link), from.with_file_name(link.file_name()?)];
    places.iter().find(|path| storage::is_file(path)).and_then(|path| storage::resolve(path))
}

pub fn text_of(file: Option<&Path>) -> Result<String, Message> {
    read_text(file.ok_or("import-file-missing")?)
        .map_err(|report| report.problems()[0].message.clone())
}
