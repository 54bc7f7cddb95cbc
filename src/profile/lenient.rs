//! Reads a file that a person may have edited, so that a bad value costs only itself.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};
use toml_edit::{DocumentMut, Item};

use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::spelling::quoted;
use crate::i18n::text_file::not_toml;

/// A file with more faults than this is not one of ours.
const MOST_FAULTS: usize = 30;

/// A key whose value was not used as it stands, and why.
pub type BadValue = (String, Message);

/// The document in `text`. A line that sets a key, and is not TOML, becomes a comment.
pub fn document(text: &str, faults: &mut Vec<BadValue>) -> Result<DocumentMut, Report> {
    let (mut mended, mut first) = (text.to_owned(), None);
    loop {
        let error = match mended.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let cause = not_toml(error.message(), error.span(), &mended);
        let problem =
            first.get_or_insert_with(|| Problem::error(cause.clone()).spanning(error.span()));
        let before = error.span().and_then(|span| mended.get(..span.start)).unwrap_or_default();
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = mended[start..].lines().next().unwrap_or_default();
        match line.split_once('=').filter(|_| faults.len() < MOST_FAULTS) {
            Some((key, _)) => faults.push((quoted(key.trim()).to_owned(), cause)),
            None => return Err(Report::new(text, vec![problem.clone()])),
        }
        mended.insert_str(start, "# ");
    }
}

/// The value in `document`. A number that has to be whole becomes the nearest that is, and any other
/// value that does not fit is left out.
pub fn value<T: DeserializeOwned>(
    mut document: DocumentMut,
    faults: &mut Vec<BadValue>,
) -> Result<T, Report> {
    loop {
        let text = document.to_string();
        let error = match toml::from_str(&text) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let path =
            DeTable::parse(&text).ok().zip(error.span()).map(|(it, at)| path_to(it.get_ref(), &at));
        let path = path.filter(|_| faults.len() < MOST_FAULTS).unwrap_or_default();
        let Some(cause) = mend(&mut document, &path) else {
            let cause = Message::new("stored-fault").with("cause", error.message());
            return Err(Report::new(&text, vec![Problem::error(cause).spanning(error.span())]));
        };
        faults.push((quoted(&path.join(".")).to_owned(), cause.into()));
    }
}

/// The keys that lead to the innermost value that holds `span`.
fn path_to(table: &DeTable, span: &Range<usize>) -> Vec<String> {
    let step = |(key, value): (&toml::Spanned<_>, &toml::Spanned<DeValue>)| {
        let inner = value.get_ref().as_table().map(|it| path_to(it, span)).unwrap_or_default();
        let holds = value.span().start <= span.start && span.end <= value.span().end;
        (holds || !inner.is_empty()).then(|| [vec![format!("{}", key.get_ref())], inner].concat())
    };
    table.iter().find_map(step).unwrap_or_default()
}

/// Mends or removes the value at `path`, and returns the id of the message that says which.
fn mend(document: &mut DocumentMut, path: &[String]) -> Option<&'static str> {
    let (key, tables) = path.split_last()?;
    let item = tables.iter().try_fold(document.as_item_mut(), |item, key| item.get_mut(key))?;
    let table = item.as_table_like_mut()?;
    let value = table.get_mut(key).and_then(Item::as_value_mut);
    if value.is_some_and(round) {
        return Some("stored-rounded");
    }
    table.remove(key).map(|_| "stored-not-understood")
}

/// Makes a number, or each in a list, the nearest that a `u32` holds. Returns whether any changed.
fn round(value: &mut toml_edit::Value) -> bool {
    use toml_edit::Value;
    let whole = match value {
        Value::Array(items) => return items.iter_mut().map(round).filter(|&it| it).count() > 0,
        Value::Float(number) if !number.value().is_nan() => number.value().round() as u32,
        Value::Integer(number) if u32::try_from(*number.value()).is_err() => {
            *number.value() as f64 as u32
        }
        _ => return false,
    };
    *value = i64::from(whole).into();
    true
}
