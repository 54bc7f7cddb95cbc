//! Lists the levels, maps and subfolders in a folder.

use std::path::{Path, PathBuf};

use egui::{Context, TextureHandle, TextureOptions};

use crate::app::Mission;
use crate::app::ui::Gallery;
use crate::designer::Origin;
use crate::i18n::Translator;
use crate::level::import::is_map;
use crate::level::{BuiltIn, Report, pack};
use crate::platform::{file_names, storage};
use crate::render::picture;

/// Pixels.
const PICTURE: [u32; 2] = [384, 216];

#[derive(Clone)]
pub enum ListedKind {
    Level(PathBuf),
    /// A map from another program.
    Map(PathBuf),
    Folder(PathBuf),
    BuiltIn(&'static BuiltIn),
}

#[derive(Clone)]
pub struct Listed {
    pub kind: ListedKind,
    /// The name to show before the file is read.
    pub name: String,
}

/// A level's title and picture, or why it cannot be opened. A folder has none.
pub type Card = Option<Result<(String, TextureHandle), Report>>;

/// Files, then folders, each sorted by name, then the built-in levels if `words` is given.
pub fn list(folder: &Path, words: Option<&Translator>) -> Gallery<Listed, Card> {
    let mut entries: Vec<_> = storage::list(folder).into_iter().filter_map(Listed::at).collect();
    entries.sort_by_cached_key(|it| {
        (matches!(it.kind, ListedKind::Folder(_)), file_names::sort_key(&it.name))
    });
    let built_in = |level| Some(Listed::built_in(level, words?));
    Gallery::new(entries.into_iter().chain(BuiltIn::all().iter().filter_map(built_in)))
}

pub fn examples(words: &Translator) -> Gallery<Listed, Card> {
    Gallery::new(
        BuiltIn::all().iter().filter(|it| it.is_example()).map(|it| Listed::built_in(it, words)),
    )
}

impl Listed {
    fn built_in(level: &'static BuiltIn, words: &Translator) -> Self {
        Self { kind: ListedKind::BuiltIn(level), name: Mission::built_in(level).title(words) }
    }

    pub fn title<'a>(&'a self, card: &'a Option<Card>) -> &'a str {
        match (card, &self.kind) {
            (Some(Some(Ok((title, _)))), ListedKind::Level(_) | ListedKind::Map(_))
                if !title.trim().is_empty() =>
            {
                title
            }
            _ => &self.name,
        }
    }

    pub fn origin(&self) -> Option<Origin> {
        match &self.kind {
            ListedKind::Level(path) | ListedKind::Map(path) => Some(Origin::File(path.clone())),
            ListedKind::BuiltIn(level) => Some(Origin::Text(level.text.into())),
            ListedKind::Folder(_) => None,
        }
    }

    pub fn load(&self, context: &Context) -> Card {
        Some(self.origin()?.open().map(|(document, _)| {
            let picture = picture(document.draft(), PICTURE);
            (
                document.draft().name.clone(),
                context.load_texture("card", picture, TextureOptions::LINEAR),
            )
        }))
    }

    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().into_owned();
        let kind = match path {
            _ if name.starts_with('.') || pack::is_manifest(&path) => return None,
            path if storage::is_folder(&path) => ListedKind::Folder(path),
            path if !storage::is_file(&path) => return None,
            path if is_map(&path) => ListedKind::Map(path),
            path if path.extension()?.eq_ignore_ascii_case("toml") => ListedKind::Level(path),
            _ => return None,
        };
        Some(Self { kind, name })
    }
}
