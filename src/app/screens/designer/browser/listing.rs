//! What can be opened in a folder. A file is read only when its card comes into view, and on
//! another thread.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use egui::{Context, TextureHandle, TextureOptions};

use crate::app::render::picture;
use crate::app::screens::Mission;
use crate::app::shared::Shared;
use crate::designer::Document;
use crate::level::import::is_map;
use crate::level::{BuiltIn, Report};

/// Pixels.
const PICTURE: [u32; 2] = [384, 216];
/// Cards that stay in memory on either side of those in view.
const KEPT: usize = 60;

#[derive(Clone)]
pub enum Source {
    Level(PathBuf),
    /// Another program's.
    Map(PathBuf),
    Folder(PathBuf),
    BuiltIn(&'static BuiltIn),
}

/// A level's title and picture, or why it cannot be opened.
type Contents = Result<(String, TextureHandle), Report>;

pub struct Entry {
    pub source: Source,
    /// What to call it without reading it.
    pub name: String,
    pub contents: Option<Contents>,
}

pub struct Listing {
    pub folder: PathBuf,
    pub entries: Vec<Entry>,
    reader: Option<JoinHandle<(usize, Option<Contents>)>>,
}

impl Entry {
    pub fn title(&self) -> &str {
        match (&self.contents, &self.source) {
            (Some(Ok((title, _))), Source::Level(_) | Source::Map(_))
                if !title.trim().is_empty() =>
            {
                title
            }
            _ => &self.name,
        }
    }

    fn at(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().into_owned();
        let source = match path.to_owned() {
            _ if name.starts_with('.') => return None,
            path if path.is_dir() => Source::Folder(path),
            path if !path.is_file() => return None,
            path if is_map(&path) => Source::Map(path),
            path if path.extension()?.eq_ignore_ascii_case("toml") => Source::Level(path),
            _ => return None,
        };
        Some(Self { source, name, contents: None })
    }
}

impl Listing {
    /// Files, then folders, each by name. The player's own folder has the built-in levels too.
    pub fn new(folder: PathBuf, shared: &Shared) -> Self {
        let found = std::fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut entries: Vec<_> = found.filter_map(|found| Entry::at(&found.path())).collect();
        entries.sort_by_cached_key(|it| {
            (matches!(it.source, Source::Folder(_)), it.name.to_lowercase())
        });
        if folder == shared.profile.folders.levels() {
            entries.extend(BuiltIn::all().iter().map(|level| Entry {
                source: Source::BuiltIn(level),
                name: Mission::built_in(level).title(&shared.words),
                contents: None,
            }));
        }
        Self { folder, entries, reader: None }
    }

    /// Takes in what has been read, starts on the next that is `in_view`, and forgets what is far.
    pub fn tend(&mut self, context: &Context, in_view: &[usize]) {
        if let Some(Ok((index, contents))) =
            self.reader.take_if(|it| it.is_finished()).map(JoinHandle::join)
        {
            self.entries[index].contents = contents;
            context.request_repaint();
        }
        let (Some(&first), Some(&last)) = (in_view.first(), in_view.last()) else { return };
        for (index, entry) in self.entries.iter_mut().enumerate() {
            entry.contents.take_if(|_| index + KEPT < first || index > last + KEPT);
        }
        let is_unread =
            |entry: &Entry| entry.contents.is_none() && !matches!(entry.source, Source::Folder(_));
        let Some(&index) = in_view.iter().find(|&&index| is_unread(&self.entries[index])) else {
            return;
        };
        let (source, painter) = (self.entries[index].source.clone(), context.clone());
        self.reader
            .get_or_insert_with(|| std::thread::spawn(move || (index, read(&source, &painter))));
        context.request_repaint_after_secs(0.02);
    }
}

fn read(source: &Source, context: &Context) -> Option<Contents> {
    let document = match source {
        Source::Level(path) | Source::Map(path) => {
            Document::open(path).map(|(document, _)| document)
        }
        Source::BuiltIn(level) => Document::parse(level.text),
        Source::Folder(_) => return None,
    };
    Some(document.map(|document| {
        let picture = picture(document.draft(), PICTURE);
        (
            document.draft().name.clone(),
            context.load_texture("card", picture, TextureOptions::LINEAR),
        )
    }))
}
