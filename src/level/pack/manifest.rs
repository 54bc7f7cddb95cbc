//! `pack.toml`: a pack's title, its levels in order, what opens them, and its story.

use std::collections::BTreeSet;
use std::ops::Range;

use toml::de::DeTable;
use toml_edit::{DocumentMut, Item, Value as Written};

use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::spelling::quoted;
use crate::i18n::text_file::not_toml;
use crate::level::toml_values::{
    Fields, Read, Value, check_tokens, flag, items, normalised_text, short_list, table, text,
    whole, wrong,
};
use crate::level::write::{KeyValue, in_order, update};
use crate::level::{Translations, limits};
use crate::platform::file_names;

pub const FILE: &str = "pack.toml";
const FORMAT: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub title: String,
    pub author: String,
    /// Told after the last level that is not a bonus.
    pub ending: String,
    pub entries: Vec<Entry>,
    pub translations: Translations,
}

/// One level of a pack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The name of its file, without `.toml`.
    pub id: String,
    /// The title of the chapter that it begins. Empty if it begins none.
    pub chapter: String,
    /// Told before it.
    pub story: String,
    /// The wins in the pack that open it and the rest of its chapter.
    pub wins: u32,
    /// The ids of the levels that must be won first.
    pub needs: Vec<String>,
    /// Whether it is off the main line: Next passes it by, and winning it adds to no count.
    pub bonus: bool,
}

/// Why a level is not open yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// This many more wins open it.
    Wins(usize),
    /// The level at this index must be won.
    Level(usize),
}

/// The id of the level in the file with this `name`.
pub fn id_of(name: &str) -> &str {
    let name = name.trim();
    let parts =
        name.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("toml"));
    parts.map_or(name, |(stem, _)| stem)
}

impl Entry {
    pub fn new(file: &str) -> Self {
        Self { id: id_of(file).to_owned(), ..Self::default() }
    }

    pub fn file(&self) -> String {
        format!("{}.toml", self.id)
    }

    fn keys(&self) -> Vec<KeyValue> {
        let needs = self.needs.iter().map(|id| format!("{id}.toml"));
        vec![
            ("file", Some(self.file().into())),
            ("chapter", unless_empty(&self.chapter)),
            ("story", unless_empty(&self.story)),
            ("wins", (self.wins > 0).then(|| i64::from(self.wins).into())),
            ("needs", (!self.needs.is_empty()).then(|| needs.collect())),
            ("bonus", self.bonus.then(|| true.into())),
        ]
    }
}

impl Manifest {
    pub fn parse(source: &str) -> Result<Self, Report> {
        let not_read = |error: toml::de::Error| {
            let problem = Problem::error(not_toml(error.message(), error.span(), source));
            Report::new(source, vec![problem.spanning(error.span())])
        };
        check_tokens(source)?;
        let (document, mut problems) = (DeTable::parse(source).map_err(not_read)?, Vec::new());
        let mut fields = Fields::new(document.get_ref(), 0..0, &mut problems);
        let format =
            fields.optional("format", |it| whole(it, 1..=u32::MAX)).filter(|&it| it > FORMAT);
        if let Some(format) = format {
            return Err(Problem::error(Message::new("format-newer").with("format", format)).into());
        }
        let [title, author, ending] = ["title", "author", "ending"]
            .map(|key| fields.optional(key, |it| normalised_text(it, source)).unwrap_or_default());
        let translations = fields.optional("translations", |it| Translations::read(it, source));
        let listed = fields.optional("level", |it| match items(it).get(limits::PACK_LEVELS) {
            Some(excess) => Err(wrong(excess, super::too_large())),
            None => Ok(items(it)),
        });
        let entries =
            listed.unwrap_or_default().iter().filter_map(|it| entry(it, source, fields.problems));
        let entries = entries.collect();
        fields.finish();
        let manifest =
            Self { title, author, ending, entries, translations: translations.unwrap_or_default() };
        if problems.is_empty() { Ok(manifest) } else { Err(Report::new(source, problems)) }
    }

    /// The text of `original`, which may be empty, changed to hold this manifest. Its comments stay.
    pub fn to_text_over(&self, original: &str) -> String {
        let parsed = original.parse::<DocumentMut>().ok().zip(Self::parse(original).ok());
        let ((mut document, old), mut orphans) = (parsed.unwrap_or_default(), String::new());
        let root = document.as_table_mut();
        update(root, &old.keys(), self.keys(), &["format", "title"], &mut orphans);
        if old.entries != self.entries {
            let written = root.get("level").and_then(Item::as_array_of_tables);
            let table_of = |entry: &Entry| {
                let index = old.entries.iter().position(|it| it.id == entry.id);
                let kept = index.and_then(|index| {
                    Some((written?.get(index)?.clone(), old.entries[index].clone()))
                });
                let (mut table, before) = kept.unwrap_or_default();
                update(&mut table, &before.keys(), entry.keys(), &["file"], &mut orphans);
                table.into()
            };
            let first = written.and_then(|it| it.get(0)?.position());
            let tables = in_order(self.entries.iter().map(table_of).collect(), first);
            root.remove("level");
            root.insert("level", tables.into());
        }
        self.translations.write(&old.translations, root);
        format!("{document}{orphans}")
    }

    /// Gives one that lists no levels those with these `ids`, in the order of their names.
    pub fn list_if_empty(&mut self, ids: impl Iterator<Item = String>) {
        if self.entries.is_empty() {
            self.entries = ids.map(|id| Entry { id, ..Entry::default() }).collect();
            self.entries.sort_by_cached_key(|entry| file_names::sort_key(&entry.file()));
        }
    }

    fn keys(&self) -> Vec<KeyValue> {
        vec![
            ("format", Some(i64::from(FORMAT).into())),
            ("title", Some(self.title.as_str().into())),
            ("author", unless_empty(&self.author)),
            ("ending", unless_empty(&self.ending)),
        ]
    }

    /// All that a player reads of the author's own words, each once.
    pub fn texts(&self) -> Vec<&str> {
        let of_entries = self.entries.iter().flat_map(|it| [&it.chapter, &it.story]);
        let (all, mut seen) =
            ([&self.title].into_iter().chain(of_entries).chain([&self.ending]), BTreeSet::new());
        all.map(String::as_str).filter(|it| !it.is_empty() && seen.insert(*it)).collect()
    }

    /// The indices of each chapter's levels.
    pub fn chapters(&self) -> impl Iterator<Item = Range<usize>> {
        let lengths = self.entries.chunk_by(|_, next| next.chapter.is_empty()).map(<[_]>::len);
        lengths.scan(0, |start, length| Some(std::mem::replace(start, *start + length)..*start))
    }

    /// The number, from 1, and the levels of the chapter that has the level at `index`.
    pub fn chapter_of(&self, index: usize) -> (usize, Range<usize>) {
        (1..).zip(self.chapters()).find(|(_, levels)| levels.contains(&index)).unwrap_or_default()
    }

    /// The indices of the levels that are not a bonus.
    pub fn main_line(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| !self.entries[index].bonus)
    }

    /// What keeps the level at `index` shut, given which levels are `won`, and a `credit` of wins from elsewhere.
    /// One that is won stays open.
    pub fn lock(&self, index: usize, won: &[bool], credit: usize) -> Option<Lock> {
        let asked =
            self.entries[self.chapter_of(index).1.start..=index].iter().map(|it| it.wins).max();
        let wins = self.main_line().filter(|&it| won[it]).count();
        let lacking = (asked.unwrap_or(0) as usize).saturating_sub(wins + credit);
        let needs = self.entries[index].needs.iter();
        let mut needs = needs.filter_map(|id| self.entries.iter().position(|it| it.id == *id));
        let lock = (lacking > 0).then_some(Lock::Wins(lacking));
        lock.or_else(|| needs.find(|&it| !won[it]).map(Lock::Level)).filter(|_| !won[index])
    }

    /// The first thing that would stop a player from getting through it.
    pub fn fault(&self) -> Option<Message> {
        let say = |id, level: &str| {
            Some(Message::new(id).with("file", format!("{}.toml", quoted(level))))
        };
        let mut ids = BTreeSet::new();
        if let Some(twice) = self.entries.iter().find(|it| !ids.insert(&it.id)) {
            return say("pack-level-twice", &twice.id);
        }
        if let Some(unknown) =
            self.entries.iter().flat_map(|it| &it.needs).find(|it| !ids.contains(it))
        {
            return say("pack-needs-unknown", unknown);
        }
        let mut won = vec![false; self.entries.len()];
        while let Some(open) =
            (0..won.len()).find(|&it| !won[it] && self.lock(it, &won, 0).is_none())
        {
            won[open] = true;
        }
        say("pack-never-opens", &self.entries[won.iter().position(|won| !won)?].id)
    }
}

fn unless_empty(text: &str) -> Option<Written> {
    (!text.is_empty()).then(|| text.into())
}

/// A level's table, or just the name of its file.
fn entry(value: &Value, source: &str, problems: &mut Vec<Problem>) -> Option<Entry> {
    if let Ok(file) = text(value) {
        return Some(Entry::new(file));
    }
    let (table, span) = table(value).map_err(|problem| problems.push(problem)).ok()?;
    let mut fields = Fields::new(table, span, problems);
    let file = fields.required("file", text);
    let [chapter, story] = ["chapter", "story"]
        .map(|key| fields.optional(key, |it| normalised_text(it, source)).unwrap_or_default());
    let wins = fields.optional("wins", |it| whole(it, 0..=limits::PACK_LEVELS as u32)).unwrap_or(0);
    let needs = fields.optional("needs", |value| -> Read<Vec<_>> {
        short_list(value)?.iter().map(|it| Ok(id_of(text(it)?).to_owned())).collect()
    });
    let bonus = fields.optional("bonus", flag).unwrap_or(false);
    fields.finish();
    Some(Entry {
        chapter,
        story,
        wins,
        needs: needs.unwrap_or_default(),
        bonus,
        ..Entry::new(file?)
    })
}
