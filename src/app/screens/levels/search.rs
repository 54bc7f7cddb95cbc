//! Searching and sorting the library. Files are read for it only when it needs them, in the background.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use egui::Context;

use super::source::Source;
use crate::app::Mission;
use crate::i18n::Translator;
use crate::i18n::text_file::read_text;
use crate::level::Draft;
use crate::level::pack::Pack;
use crate::platform::{Job, file_names, storage};

/// Folders within folders that a search goes into. A link to a parent would otherwise go on for ever.
const MAX_DEPTH: usize = 6;
const MAX_FOUND: usize = 20_000;
/// Files read before the list is shown again.
const BATCH: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    File,
    Title,
    Author,
    Difficulty,
    Newest,
}

impl Order {
    pub fn next(self) -> Self {
        [Self::Title, Self::Author, Self::Difficulty, Self::Newest, Self::File][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["order-file", "order-title", "order-author", "order-difficulty", "order-newest"]
            [self as usize]
    }
}

/// What is known of a level or a pack. Its texts are in lower case.
#[derive(Clone, Default)]
struct Summary {
    title: String,
    author: String,
    difficulty: Option<u32>,
    /// The titles of a pack's levels, a line each.
    levels: String,
}

#[derive(Default)]
pub struct Search {
    pub query: String,
    pub order: Order,
    summaries: HashMap<PathBuf, Summary>,
    unread: Vec<Source>,
    reader: Job<Vec<(PathBuf, Summary)>>,
}

impl Summary {
    fn of(source: &Source) -> Option<Self> {
        let (title, author, difficulty, levels) = match source {
            Source::File(path) => {
                let draft = Draft::parse(&read_text(path).ok()?).ok()?;
                (draft.name, draft.author, draft.difficulty, String::new())
            }
            Source::Pack(path) => {
                let Pack { manifest, levels, .. } = Pack::read(path).ok()?;
                let titles = levels.iter().map(|it| it.level.name().to_lowercase() + "\n");
                (manifest.title, manifest.author, None, titles.collect())
            }
            Source::Folder(_) | Source::Packed(..) => return None,
        };
        Some(Self {
            title: title.to_lowercase(),
            author: author.to_lowercase(),
            difficulty,
            levels,
        })
    }
}

impl Search {
    pub fn is_on(&self) -> bool {
        !self.query.trim().is_empty()
    }

    /// Forgets what it has read, since files may have changed.
    pub fn forget(&mut self) {
        self.summaries.clear();
    }

    /// What matches in `folder`, in order: packs, then folders, then levels. A search goes into subfolders.
    pub fn list(&mut self, folder: &Path) -> Vec<Source> {
        let mut found: Vec<_> = Source::in_folder(folder).collect();
        for _ in 0..if self.is_on() { MAX_DEPTH } else { 0 } {
            let folders: Vec<_> =
                found.extract_if(.., |it| matches!(it, Source::Folder(_))).collect();
            let inner = folders.iter().filter_map(Source::path).flat_map(Source::in_folder);
            found.extend(inner.take(MAX_FOUND.saturating_sub(found.len())));
        }
        let needs_reading = self.is_on() || !matches!(self.order, Order::File | Order::Newest);
        let is_unread = |it: &&Source| {
            needs_reading && it.path().is_some_and(|it| !self.summaries.contains_key(it))
        };
        self.unread = found.iter().filter(is_unread).cloned().collect();

        let unknown = Summary::default();
        let facts = |source: &Source| {
            let path = source.path().unwrap_or(folder);
            (
                self.summaries.get(path).unwrap_or(&unknown),
                path.strip_prefix(folder).unwrap_or(path).to_string_lossy().to_lowercase(),
            )
        };
        found.retain(|source| {
            let (it, file) = facts(source);
            self.matches([&it.title, &it.author, &it.levels, &file])
        });
        found.sort_by_cached_key(|source| {
            let (it, file) = facts(source);
            let text = match self.order {
                Order::Title => it.title.clone(),
                Order::Author => it.author.clone(),
                _ => String::new(),
            };
            let difficulty =
                it.difficulty.filter(|_| self.order == Order::Difficulty).unwrap_or(u32::MAX);
            let changed =
                source.path().filter(|_| self.order == Order::Newest).and_then(storage::modified);
            let kind = [matches!(source, Source::File(_)), matches!(source, Source::Folder(_))];
            let [text, file] = [text, file].map(|it| file_names::sort_key(&it));
            (kind, text.is_empty(), text, difficulty, Reverse(changed), file)
        });
        found
    }

    /// Whether a level of a pack is to be listed.
    pub fn admits(&self, source: &Source, words: &Translator) -> bool {
        let Source::Packed(pack, index) = source else { return true };
        let mission = Mission::in_pack(pack, *index);
        self.matches([&mission.title(words).to_lowercase(), &mission.author().to_lowercase()])
    }

    /// Whether each word of the query is in one of `texts`.
    fn matches<const N: usize>(&self, texts: [&str; N]) -> bool {
        self.query
            .to_lowercase()
            .split_whitespace()
            .all(|word| texts.iter().any(|it| it.contains(word)))
    }

    /// Reads on, and returns whether the list may have changed.
    pub fn poll(&mut self, context: &Context) -> bool {
        let read = self.reader.poll().map(|read| self.summaries.extend(read));
        if read.is_none() && !self.reader.is_running() && !self.unread.is_empty() {
            let unread: Vec<_> = self.unread.drain(..).take(BATCH).collect();
            self.reader = Job::spawn(move |job| {
                // A browser ends the job after a few milliseconds, and the next frame starts another.
                let wanted = unread
                    .iter()
                    .enumerate()
                    .take_while(|&(count, _)| count == 0 || !job.is_cancelled());
                wanted
                    .filter_map(|(_, it)| {
                        Some((it.path()?.to_owned(), Summary::of(it).unwrap_or_default()))
                    })
                    .collect()
            });
        }
        if read.is_some() || self.reader.is_running() {
            context.request_repaint_after_secs(0.03);
        }
        read.is_some()
    }
}
