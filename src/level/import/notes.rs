//! The wording of notes about what a map's author drew or typed.

use std::collections::BTreeSet;

use super::vocabulary::{Class, plain};
use crate::i18n::Message;
use crate::i18n::spelling::{nearest_word, quoted};
use crate::level::limits;
use crate::terrain::Cell;

/// The most names in one note.
const MAX_NAMES: usize = 40;

/// A note about `count` things, unless the count is zero.
pub fn tally(id: &'static str, count: usize) -> Option<Message> {
    (count > 0).then(|| Message::new(id).with("count", count))
}

/// A note that lists `names`, each once, unless there are none.
pub fn listing<T: AsRef<str>>(
    id: &'static str,
    names: impl IntoIterator<Item = T>,
) -> Option<Message> {
    let mut seen = BTreeSet::new();
    let names = names.into_iter().map(|name| format!("`{}`", on_one_line(name.as_ref())));
    let mut names: Vec<_> =
        names.filter(|it| seen.insert(it.clone())).take(MAX_NAMES + 1).collect();
    names.iter_mut().skip(MAX_NAMES).for_each(|name| *name = "…".into());
    (!names.is_empty()).then(|| Message::new(id).with("names", names.join(", ")))
}

pub fn on_one_line(text: &str) -> String {
    quoted(text).replace(char::is_control, " ")
}

pub fn object(name: &str, [x, y]: Cell) -> Message {
    let id = if name.is_empty() { "import-shape" } else { "import-object" };
    Message::new(id).with("name", on_one_line(name)).with("x", x).with("y", y)
}

pub fn layer(name: &str) -> Message {
    Message::new("import-layer").with("name", on_one_line(name))
}

pub fn left_out(what: Message, cause: impl Into<Message>) -> Message {
    Message::new("import-left-out").with("what", what).with("cause", cause.into())
}

pub fn key_left_out(what: Message, [key, value]: [&str; 2], cause: Message) -> Message {
    let note = Message::new("import-key-lost").with("what", what).with("cause", cause);
    note.with("key", on_one_line(key)).with("value", on_one_line(value))
}

/// The message that `word` may be a slip for one of the `known`, if one is near.
pub fn slip(word: &str, known: &[&str]) -> Option<Message> {
    // Most words in a map are another game's, so `coin` must not be taken for `chain`.
    let typed = plain(quoted(word));
    let is_alike = |meant: &&str| match strsim::damerau_levenshtein(&typed, &plain(meant)) {
        0 => false,
        1 => true,
        _ => typed.chars().take(3).eq(meant.chars().take(3)),
    };
    let meant = nearest_word(word, known).filter(is_alike)?;
    Some(Message::new("word-misspelt").with("word", on_one_line(word)).with("meant", meant))
}

/// A note for each of the `unused` properties that is a slip for a `known` key, and one for the rest.
pub fn keys_left_out<'a>(
    what: &Message,
    unused: impl IntoIterator<Item = &'a (String, String)>,
    known: &[&str],
) -> Vec<Message> {
    let (mut notes, mut others) = (Vec::new(), Vec::new());
    for (key, value) in unused.into_iter().take(MAX_NAMES + 1) {
        match slip(key, known) {
            Some(cause) => notes.push(key_left_out(what.clone(), [key, value], cause)),
            None => others.push(key),
        }
    }
    notes.extend(listing("import-keys-lost", others).map(|note| note.with("what", what.clone())));
    notes
}

/// A note for each of `classes` that is a slip for one of ours, and one for the rest.
pub fn classes_left_out<'a>(
    what: &Message,
    classes: impl IntoIterator<Item = &'a String>,
) -> Vec<Message> {
    let (mut notes, mut others) = (Vec::new(), Vec::new());
    for class in classes.into_iter().take(MAX_NAMES + 1) {
        match slip(class, &Class::words()) {
            Some(cause) => notes.push(key_left_out(what.clone(), ["class", class], cause)),
            None => others.push(class),
        }
    }
    notes
        .extend(listing("import-classes-lost", others).map(|note| note.with("what", what.clone())));
    notes
}

/// `notes` with a count in place of those in the middle, if there are too many.
pub fn shortened(mut notes: Vec<Message>) -> Vec<Message> {
    let excess = notes.len().saturating_sub(limits::NOTES);
    let middle = (notes.len() - excess) / 2;
    notes.splice(middle..middle + excess, tally("import-notes-lost", excess));
    notes
}
