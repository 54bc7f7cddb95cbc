//! Keeps a value in a TOML file without ever losing what the file held.
//!
//! A save takes a lock, reads the file again and changes only the keys that changed here. So
//! comments, unknown keys and the changes of another running game all stay.

use std::fs::{self, File};
use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use serde::{Serialize, de::DeserializeOwned};
use toml_edit::{DocumentMut, Item, TableLike};

use super::files;
use super::salvage::{self, Fault};
use crate::i18n::Message;
use crate::report::{Problem, Report, read_text};

const FORMAT: i64 = 1;
/// Bindings make sense only together, as do the parts of a run, so a change to one writes them all.
const WRITTEN_WHOLE: [&str; 2] = ["controls", "run"];

pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &str;

    /// Brings what was read into range.
    fn mend(&mut self) {}

    /// What is wrong in `file` that reading it passes over.
    fn faults(_file: &toml::Table) -> Vec<Fault> {
        Vec::new()
    }

    /// Takes in what another game has saved.
    fn absorb(&mut self, _saved: &Self) {}
}

#[derive(Debug)]
pub struct Store<T> {
    value: T,
    /// The value as it was last read or written.
    saved: T,
    path: PathBuf,
    /// What the player has yet to be told.
    pub(super) notices: Vec<Message>,
    /// A full disk is told of once, and not again at every change.
    is_failing: bool,
}

enum Found<T> {
    Nothing,
    File(T, DocumentMut, Vec<Fault>),
    /// From a later version, with as much as this one can read of it.
    Newer(T),
}

impl<T> Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Stored> Store<T> {
    pub(super) fn open(folder: &Path) -> Self {
        let (value, saved) = (T::default(), T::default());
        let mut store = Self {
            value,
            saved,
            path: folder.join(T::FILE),
            notices: Vec::new(),
            is_failing: false,
        };
        // A folder that cannot be locked cannot be written by another game either.
        let _lock = store.path.exists().then(|| store.lock());
        match store.find() {
            Ok(Found::Nothing) => {}
            Ok(Found::File(value, _, faults)) => {
                store.value = value;
                store.notices.extend(faults.into_iter().map(|(key, cause)| {
                    let notice = Message::new("stored-bad-value").with("file", T::FILE);
                    notice.with("key", key).with("cause", cause)
                }));
            }
            Ok(Found::Newer(value)) => {
                store.value = value;
                store.notices.push(Message::new("stored-newer").with("file", T::FILE));
            }
            Err(error) => store.tell_failure(&error),
        }
        store.saved = store.value.clone();
        store
    }

    /// Changes the value and saves it. The change holds for this run even if the save fails.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.value.clone();
        let result = change(&mut self.value);
        if self.value != before
            && let Err(error) = self.save()
        {
            self.tell_failure(&error);
        }
        result
    }

    fn save(&mut self) -> io::Result<()> {
        let _lock = self.lock()?;
        let (base, mut document) = match self.find()? {
            Found::Nothing => (T::default(), DocumentMut::new()),
            Found::File(on_disk, document, _) => {
                self.value.absorb(&on_disk);
                (self.saved.clone(), document)
            }
            Found::Newer(_) => return Ok(()),
        };
        document.entry("format").or_insert(toml_edit::value(FORMAT));
        let table = |value| toml::Table::try_from(value).map_err(io::Error::other);
        write_changes(document.as_table_mut(), &table(&base)?, &table(&self.value)?, false);
        files::write(&self.path, document.to_string())?;
        (self.saved, self.is_failing) = (self.value.clone(), false);
        Ok(())
    }

    fn lock(&self) -> io::Result<File> {
        self.path.parent().map(fs::create_dir_all).transpose()?;
        let lock = File::create(self.path.with_file_name(".lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    /// What is in the file. One that cannot be read is moved out of the way.
    fn find(&mut self) -> io::Result<Found<T>> {
        if !self.path.try_exists()? {
            return Ok(Found::Nothing);
        }
        read_text(&self.path).and_then(|text| parse(&text)).or_else(|report| {
            let name = |n| T::FILE.replace(".toml", &format!(".unreadable-{n}.toml"));
            let mut names = (1_u32..).map(name);
            let aside =
                names.find(|name| !self.path.with_file_name(name).exists()).unwrap_or_default();
            fs::rename(&self.path, self.path.with_file_name(&aside))?;
            let problem = report.problems().first();
            let line = problem.and_then(Problem::place).map_or(1, |[line, _]| line);
            let cause = problem.map_or("stored-not-understood".into(), |it| it.message.clone());
            let notice =
                Message::new("stored-set-aside").with("file", T::FILE).with("aside", aside);
            self.notices.push(notice.with("line", line).with("cause", cause));
            Ok(Found::Nothing)
        })
    }

    fn tell_failure(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.is_failing, true) {
            let notice = Message::new("stored-not-saved").with("file", T::FILE);
            self.notices.push(notice.with("cause", error.to_string()));
        }
    }
}

fn parse<T: Stored>(text: &str) -> Result<Found<T>, Report> {
    let mut faults = Vec::new();
    let document = salvage::document(text, &mut faults)?;
    let value = salvage::value(document.clone(), &mut faults).map(|mut value: T| {
        value.mend();
        value
    });
    if document.get("format").and_then(Item::as_integer).is_some_and(|format| format > FORMAT) {
        return Ok(Found::Newer(value.unwrap_or_default()));
    }
    faults.extend(document.to_string().parse().iter().flat_map(T::faults));
    Ok(Found::File(value?, document, faults))
}

/// Makes in `target` the changes that lead from `old` to `new`.
fn write_changes(target: &mut dyn TableLike, old: &toml::Table, new: &toml::Table, whole: bool) {
    for key in old.keys().filter(|key| !new.contains_key(*key)) {
        target.remove(key);
    }
    let none = toml::Table::new();
    for (key, value) in new.iter().filter(|&(key, value)| whole || old.get(key) != Some(value)) {
        if let Some(new) = value.as_table() {
            let mut implicit = toml_edit::Table::new();
            implicit.set_implicit(true);
            if !target.get(key).is_some_and(Item::is_table_like) {
                target.insert(key, Item::Table(implicit));
            }
            if let Some(target) = target.get_mut(key).and_then(Item::as_table_like_mut) {
                let old = old.get(key).and_then(toml::Value::as_table).unwrap_or(&none);
                write_changes(target, old, new, whole || WRITTEN_WHOLE.contains(&key.as_str()));
            }
        } else if let Ok(mut value) = value.to_string().parse::<toml_edit::Value>() {
            match target.get_mut(key).and_then(Item::as_value_mut) {
                Some(existing) => {
                    *value.decor_mut() = existing.decor().clone();
                    *existing = value;
                }
                None => drop(target.insert(key, Item::Value(value))),
            }
        }
    }
}
