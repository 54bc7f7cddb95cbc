//! Keeps a value in a TOML file without ever losing what the file held.
//!
//! A save takes a lock, rereads the file and writes only the keys that changed here. This preserves
//! comments, unknown keys and changes made by another running game.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, TableLike};

use super::lenient;
use super::lenient::BadValue;
use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::text_file::{decode, read_text};
use crate::level::check_tokens;
use crate::platform::storage::Lock;
use crate::platform::{file_names, storage};

/// Tables whose keys only make sense together, so a change to one key rewrites them all.
const WRITTEN_WHOLE: [&str; 2] = ["controls", "run"];

pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &str;
    const LATEST_FORMAT: i64 = 1;

    /// The lowest format that holds this value. An earlier release never writes a later format.
    fn format(&self) -> i64 {
        1
    }

    /// Clamps a loaded value into range.
    fn mend(&mut self) {}

    /// The bad values in `file` that deserialising silently skips.
    fn faults(_file: &toml::Table) -> Vec<BadValue> {
        Vec::new()
    }

    /// Merges in what another running game has saved.
    fn absorb(&mut self, _saved: &Self) {}

    /// Reads such a file from elsewhere, and adds a notice of each bad value in it to `notices`.
    fn from_bytes(bytes: &[u8], notices: &mut Vec<Message>) -> Result<Self, Message> {
        let failure = |id| Message::new(id).with("file", Self::FILE);
        match decode(bytes).and_then(|text| parse(&text)) {
            Ok(Loaded::File(value, _, bad_values)) => {
                notices.extend(bad_values.into_iter().map(bad_value_notice::<Self>));
                Ok(value)
            }
            Ok(Loaded::Nothing) => Ok(Self::default()),
            Ok(Loaded::Newer(_)) => Err(failure("backup-newer")),
            Err(report) => Err(with_cause(failure("backup-bad-file"), &report)),
        }
    }
}

/// A handle to a stored value. Clones share it.
#[derive(Clone, Debug)]
pub struct Store<T>(Rc<RefCell<StoredFile<T>>>);

#[derive(Debug)]
struct StoredFile<T> {
    value: Rc<T>,
    /// The value as it was last read or written.
    saved: T,
    path: PathBuf,
    /// Messages not yet shown to the player.
    notices: Vec<Message>,
    /// Set after a failure, so that a full disk is reported once and not at every change.
    is_failing: bool,
}

enum Loaded<T> {
    Nothing,
    File(T, Box<DocumentMut>, Vec<BadValue>),
    /// A file from a later version, with as much of it as this version can read.
    Newer(T),
}

impl<T: Stored> Store<T> {
    pub(super) fn open(folder: &Path) -> Self {
        Self(Rc::new(RefCell::new(StoredFile::open(folder))))
    }

    pub fn get(&self) -> Rc<T> {
        Rc::clone(&self.0.borrow().value)
    }

    /// Changes the value and saves it. The change holds for this run even if the save fails.
    pub fn change<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut value = T::clone(&self.get());
        let result = change(&mut value);
        let file = &mut *self.0.borrow_mut();
        if value != *file.value {
            file.value = Rc::new(value);
            file.save().unwrap_or_else(|error| file.report_failure(&error));
        }
        result
    }

    /// Takes in what another running game has saved, unless this one has changes that it could not save.
    pub fn reload(&self) {
        let file = &mut *self.0.borrow_mut();
        if *file.value == file.saved
            && let Ok(Loaded::File(value, ..)) = file.load()
        {
            (file.saved, file.value) = (T::clone(&value), Rc::new(value));
        }
    }

    pub fn has_file(&self) -> bool {
        storage::is_file(&self.0.borrow().path)
    }

    /// Keeps a copy of the file, before something replaces what is in it.
    pub(super) fn copy_aside(&self) -> io::Result<()> {
        if !self.has_file() {
            return Ok(());
        }
        let path = &self.0.borrow().path;
        let aside = file_names::unused(
            &path.with_file_name(""),
            &T::FILE.replace(".toml", " before"),
            "toml",
        );
        storage::write(&aside, storage::read(path)?)
    }

    pub(super) fn add_notices(&self, notices: Vec<Message>) {
        self.0.borrow_mut().notices.extend(notices);
    }

    pub(super) fn take_notices(&self) -> Vec<Message> {
        std::mem::take(&mut self.0.borrow_mut().notices)
    }
}

impl<T: Stored> StoredFile<T> {
    fn open(folder: &Path) -> Self {
        let (value, saved) = (Rc::default(), T::default());
        let mut store = Self {
            value,
            saved,
            path: folder.join(T::FILE),
            notices: Vec::new(),
            is_failing: false,
        };
        // A folder that cannot be locked cannot be written by another game either.
        let _lock = storage::is_file(&store.path).then(|| store.lock());
        match store.load() {
            Ok(Loaded::Nothing) => {}
            Ok(Loaded::File(value, _, bad_values)) => {
                store.value = Rc::new(value);
                store.notices.extend(bad_values.into_iter().map(bad_value_notice::<T>));
            }
            Ok(Loaded::Newer(value)) => {
                store.value = Rc::new(value);
                store.notices.push(Message::new("stored-newer").with("file", T::FILE));
            }
            Err(error) => store.report_failure(&error),
        }
        store.saved = T::clone(&store.value);
        store
    }

    fn save(&mut self) -> io::Result<()> {
        let _lock = self.lock()?;
        let (base, mut document) = match self.load()? {
            Loaded::Nothing => (T::default(), DocumentMut::new()),
            Loaded::File(on_disk, document, _) => {
                Rc::make_mut(&mut self.value).absorb(&on_disk);
                (self.saved.clone(), *document)
            }
            Loaded::Newer(_) => return Ok(()),
        };
        if format_of(&document) < Some(self.value.format()) {
            let format = toml::Table::from_iter([("format".into(), self.value.format().into())]);
            write_changes(document.as_table_mut(), &toml::Table::new(), &format, false);
        }
        let table = |value| toml::Table::try_from(value).map_err(io::Error::other);
        write_changes(document.as_table_mut(), &table(&base)?, &table(&*self.value)?, false);
        storage::write(&self.path, document.to_string())?;
        (self.saved, self.is_failing) = (T::clone(&self.value), false);
        Ok(())
    }

    fn lock(&self) -> io::Result<Lock> {
        Lock::wait_for(&self.path.with_file_name(".lock"))
    }

    /// Reads the file. An unreadable file is renamed out of the way.
    fn load(&mut self) -> io::Result<Loaded<T>> {
        if !storage::exists(&self.path)? {
            return Ok(Loaded::Nothing);
        }
        read_text(&self.path).and_then(|text| parse(&text)).or_else(|report| {
            let name = |n| T::FILE.replace(".toml", &format!(".unreadable-{n}.toml"));
            let mut names = (1_u32..).map(name);
            let aside = names
                .find(|name| !storage::is_taken(&self.path.with_file_name(name)))
                .unwrap_or_default();
            storage::rename(&self.path, &self.path.with_file_name(&aside))?;
            let notice =
                Message::new("stored-set-aside").with("file", T::FILE).with("aside", aside);
            self.notices.push(with_cause(notice, &report));
            Ok(Loaded::Nothing)
        })
    }

    fn report_failure(&mut self, error: &io::Error) {
        if !std::mem::replace(&mut self.is_failing, true) {
            let notice = Message::new("stored-not-saved").with("file", T::FILE);
            self.notices.push(notice.with("cause", error.to_string()));
        }
    }
}

fn bad_value_notice<T: Stored>((key, cause): BadValue) -> Message {
    Message::new("stored-bad-value").with("file", T::FILE).with("key", key).with("cause", cause)
}

/// `message`, with the line and the cause of the first problem in `report`.
fn with_cause(message: Message, report: &Report) -> Message {
    let problem = report.problems().first();
    let line = problem.and_then(Problem::place).map_or(1, |[line, _]| line);
    let cause = problem.map_or("stored-not-understood".into(), |it| it.message.clone());
    message.with("line", line).with("cause", cause)
}

fn parse<T: Stored>(text: &str) -> Result<Loaded<T>, Report> {
    check_tokens(text)?;
    let mut bad_values = Vec::new();
    let document = lenient::document(text, &mut bad_values)?;
    let value = lenient::value(document.clone(), &mut bad_values).map(|mut value: T| {
        value.mend();
        value
    });
    if format_of(&document) > Some(T::LATEST_FORMAT) {
        return Ok(Loaded::Newer(value.unwrap_or_default()));
    }
    bad_values.extend(document.to_string().parse().iter().flat_map(T::faults));
    Ok(Loaded::File(value?, document.into(), bad_values))
}

fn format_of(document: &toml_edit::Table) -> Option<i64> {
    document.get("format")?.as_integer()
}

/// Applies the differences between `old` and `new` to `target`.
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
