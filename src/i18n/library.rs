//! The available languages: those built in, and those in the player's `locales` folder.

use std::collections::BTreeMap;
use std::path::Path;

use fluent::FluentResource;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::Translator;
use super::translator::Bundle;
use crate::platform::storage;

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
const ENGLISH: &str = "en";

/// Fluent source texts, by language.
type Sources = BTreeMap<LanguageIdentifier, Vec<String>>;

#[derive(Debug, Default)]
pub struct Library {
    built_in: Sources,
    own: Sources,
    /// The contents of the player's font files, for scripts that the game's font lacks.
    pub fonts: Vec<Vec<u8>>,
    /// The system's preferred languages, best first.
    pub system_languages: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: String,
    /// The language's name in that language.
    pub name: String,
}

impl Library {
    pub fn built_in() -> Self {
        let read_folder = |folder: &Dir| {
            let texts = folder.files().filter_map(|file| file.contents_utf8().map(str::to_owned));
            Some((language_of(folder.path())?, texts.collect()))
        };
        Self { built_in: BUILT_IN.dirs().filter_map(read_folder).collect(), ..Self::default() }
    }

    /// The built-in languages, plus the translations and fonts in `folder` and its subfolders.
    pub fn with_folder(folder: &Path) -> Self {
        let mut library = Self::built_in();
        let paths = storage::list(folder)
            .into_iter()
            .flat_map(|path| [storage::list(&path), vec![path]])
            .flatten();
        for path in paths {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            let language = path.parent().filter(|parent| *parent != folder).and_then(language_of);
            match (extension.to_str(), language) {
                (Some("ftl"), Some(language)) => {
                    let text = storage::read(&path)
                        .map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
                    library.own.entry(language).or_default().extend(text);
                }
                (Some("ttf" | "otf" | "ttc"), _) => library.fonts.extend(storage::read(&path)),
                _ => {}
            }
        }
        library
    }

    pub fn languages(&self) -> Vec<Language> {
        let describe = |language: LanguageIdentifier| {
            let own_words = Translator { bundles: self.bundles(&language).collect() };
            let tag = language.to_string();
            Language {
                name: own_words.lookup("language-name", Vec::new()).unwrap_or(tag.clone()),
                tag,
            }
        };
        self.tags().into_iter().map(describe).collect()
    }

    /// The tag of the available language that best matches `preferences`, tried in order. A
    /// preference may be a POSIX locale, such as `de_DE.UTF-8@euro`.
    pub fn nearest(&self, preferences: impl IntoIterator<Item = String>) -> String {
        let parse =
            |wanted: String| wanted.split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok();
        let preferences: Vec<_> = preferences.into_iter().filter_map(parse).collect();
        let tags = self.tags();
        let found = negotiate_languages(&preferences, &tags, None, NegotiationStrategy::Filtering);
        found.first().map_or(ENGLISH.to_owned(), ToString::to_string)
    }

    /// The tag of the language to use, given the player's setting.
    pub fn choose(&self, setting: Option<&String>) -> String {
        self.nearest(setting.into_iter().chain(&self.system_languages).cloned())
    }

    /// The translator for a tag from [`Self::nearest`]. Each message comes from the first of these
    /// that formats it without error: the player's files, the built-in ones, English.
    pub fn translator(&self, tag: &str) -> Translator {
        let languages = [tag, ENGLISH].into_iter().filter_map(|tag| tag.parse().ok());
        Translator {
            bundles: languages.flat_map(|l| self.bundles(&l).collect::<Vec<_>>()).collect(),
        }
    }

    pub(super) fn english(&self) -> Translator {
        self.translator(ENGLISH)
    }

    fn tags(&self) -> Vec<LanguageIdentifier> {
        let mut tags: Vec<_> = self.built_in.keys().chain(self.own.keys()).cloned().collect();
        tags.sort();
        tags.dedup();
        tags
    }

    fn bundles(&self, language: &LanguageIdentifier) -> impl Iterator<Item = Bundle> {
        [&self.own, &self.built_in].into_iter().filter_map(|sources| {
            let mut bundle = Bundle::new_concurrent(vec![language.clone()]);
            // Unicode isolation marks draw as boxes in most fonts.
            bundle.set_use_isolating(false);
            for text in sources.get(language)? {
                let parsed = FluentResource::try_new(text.clone());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(rest, _broken)| rest));
            }
            Some(bundle)
        })
    }
}

fn language_of(folder: &Path) -> Option<LanguageIdentifier> {
    folder.file_name()?.to_str()?.parse().ok()
}
