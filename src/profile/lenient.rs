//! Lenient reading of hand-edited TOML: a bad value is dropped and the rest of the file is kept.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};
use toml_edit::{DocumentMut, Item};

use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::spelling::quoted;
use crate::i18n::text_file::not_toml;

/// A file with more bad values than this is rejected as a whole.
const MAX_BAD_VALUES: usize = 30;

/// A key whose value was changed or ignored, and the reason.
pub type BadValue = (String, Message);

/// Parses `text`, commenting out any `key = value` line that is not valid TOML.
pub fn document(text: &str, bad_values: &mut Vec<BadValue>) -> Result<DocumentMut, Report> {
    let (mut repaired, mut first) = (text.to_owned(), None);
    loop {
        let error = match repaired.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let cause = not_toml(error.message(), error.span(), &repaired);
        let problem =
            first.get_or_insert_with(|| Problem::error(cause.clone()).spanning(error.span()));
        let before = error.span().and_then(|span| repaired.get(..span.start)).unwrap_or_default();
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = repaired[start..].lines().next().unwrap_or_default();
        match line.split_once('=').filter(|_| bad_values.len() < MAX_BAD_VALUES) {
            Some((key, _)) => bad_values.push((quoted(key.trim()).to_owned(), cause)),
            None => return Err(Report::new(text, vec![problem.clone()])),
        }
        repaired.insert_str(start, "# ");
    }
}

/// Deserialises `document`. A number that must be an integer is rounded, and any other value that
/// does not fit is dropped.
pub fn value<T: DeserializeOwned>(
    mut document: DocumentMut,
    bad_values: &mut Vec<BadValue>,
) -> Result<T, Report> {
    loop {
        let text = document.to_string();
        let error = match toml::from_str(&text) {
            Ok(value) => return Ok(value),
            Err(error) => error,
        };
        let path =
            DeTable::parse(&text).ok().zip(error.span()).map(|(it, at)| path_to(it.get_ref(), &at));
        let path = path.filter(|_| bad_values.len() < MAX_BAD_VALUES).unwrap_or_default();
        let Some(cause) = repair(&mut document, &path) else {
            let cause = Message::new("stored-fault").with("cause", error.message());
            return Err(Report::new(&text, vec![Problem::error(cause).spanning(error.span())]));
        };
        bad_values.push((quoted(&path.join(".")).to_owned(), cause.into()));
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

/// Rounds or removes the value at `path`, and returns the id of the message that says which.
fn repair(document: &mut DocumentMut, path: &[String]) -> Option<&'static str> {
    let (key, tables) = path.split_last()?;
    let item = tables.iter().try_fold(document.as_item_mut(), |item, key| item.get_mut(key))?;
    let table = item.as_table_like_mut()?;
    let value = table.get_mut(key).and_then(Item::as_value_mut);
    if value.is_some_and(round) {
        return Some("stored-rounded");
    }
    table.remove(key).map(|_| "stored-not-understood")
}

/// Rounds a number, or each number in a list, to the nearest `u32`. Returns whether any changed.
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
