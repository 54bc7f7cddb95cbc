//! Reads typed values from a TOML table, and collects its problems.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keyword::Keyword;
use super::limits;
use crate::i18n::Message;
use crate::i18n::report::{MAX_SHOWN, Problem};
use crate::i18n::spelling::unknown_word;

pub(super) type Value<'a> = Spanned<DeValue<'a>>;
/// A value, or what is wrong with it.
pub(super) type Read<T> = Result<T, Problem>;

pub(super) struct Fields<'a, 'p> {
    table: &'a DeTable<'a>,
    span: Range<usize>,
    asked: Vec<&'static str>,
    missing: Vec<&'static str>,
    pub problems: &'p mut Vec<Problem>,
}

impl<'a, 'p> Fields<'a, 'p> {
    pub fn new(table: &'a DeTable<'a>, span: Range<usize>, problems: &'p mut Vec<Problem>) -> Self {
        Self { table, span, asked: Vec::new(), missing: Vec::new(), problems }
    }

    pub fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'a Value<'a>) -> Read<T>,
    ) -> Option<T> {
        self.asked.push(key);
        let read = read(self.table.get(key)?);
        read.map_err(|problem| self.problems.push(problem)).ok()
    }

    pub fn required<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'a Value<'a>) -> Read<T>,
    ) -> Option<T> {
        if !self.table.contains_key(key) {
            self.missing.push(key);
        }
        self.optional(key, read)
    }

    pub fn span_of(&self, key: &str) -> Option<Range<usize>> {
        self.table.get(key).map(Spanned::span)
    }

    /// Reports unknown keys, and missing required keys that no misspelling explains.
    pub fn finish(mut self) {
        let unknown = self.table.keys().filter(|key| !self.asked.contains(&&**key.get_ref()));
        // A file that is not a level may have a million unknown keys.
        for key in unknown.take(MAX_SHOWN) {
            let message = unknown_word(key.get_ref(), &self.asked);
            self.missing.retain(|missing| message != unknown_word(key.get_ref(), &[missing]));
            self.problems.push(Problem::error(message).spanning(key.span()));
        }
        for key in self.missing {
            let message = Message::new("key-missing").with("key", key);
            self.problems.push(Problem::error(message).spanning(self.span.clone()));
        }
    }
}

pub(super) fn wrong(value: &Value, message: impl Into<Message>) -> Problem {
    Problem::error(message).spanning(value.span())
}

pub(super) fn text<'a>(value: &'a Value) -> Read<&'a str> {
    value.get_ref().as_str().ok_or_else(|| wrong(value, "value-not-text"))
}

pub(super) fn flag(value: &Value) -> Read<bool> {
    value.get_ref().as_bool().ok_or_else(|| wrong(value, "value-not-flag"))
}

pub(super) fn number(value: &Value, range: RangeInclusive<f64>) -> Read<f64> {
    let number = any_number(value).filter(|number| range.contains(number));
    number.ok_or_else(|| wrong(value, with_range("value-not-number", &range)))
}

/// `4` and `4.0` are both whole.
pub(super) fn whole<T>(value: &Value, range: RangeInclusive<T>) -> Read<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    let whole = any_number(value).filter(|number| number.fract() == 0.0);
    let whole =
        whole.and_then(|whole| T::try_from(whole as i64).ok()).filter(|n| range.contains(n));
    whole.ok_or_else(|| wrong(value, with_range("value-not-whole", &range)))
}

pub(super) fn pair<T>(value: &Value, read: impl Fn(&Value) -> Read<T>) -> Read<[T; 2]> {
    match value.get_ref().as_array().map(|items| &items[..]) {
        Some([x, y]) => Ok([read(x)?, read(y)?]),
        _ => Err(wrong(value, "value-not-pair")),
    }
}

pub(super) fn word<T: Keyword>(value: &Value) -> Read<T> {
    let typed = text(value)?.trim();
    T::named(typed).ok_or_else(|| {
        let words: Vec<_> = T::WORDS.iter().map(|&(word, _)| word).collect();
        wrong(value, unknown_word(typed, &words))
    })
}

/// The items of a list. A lone value is a list of one.
pub(super) fn items<'a>(value: &'a Value<'a>) -> &'a [Value<'a>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items)
}

pub(super) fn table<'a>(value: &'a Value<'a>) -> Read<(&'a DeTable<'a>, Range<usize>)> {
    let table = value.get_ref().as_table().ok_or_else(|| wrong(value, "value-not-table"))?;
    Ok((table, value.span()))
}

pub(super) fn any_number(value: &Value) -> Option<f64> {
    match value.get_ref() {
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|n| n as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    }
}

fn with_range(id: &'static str, range: &RangeInclusive<impl Display>) -> Message {
    Message::new(id).with("least", range.start().to_string()).with("most", range.end().to_string())
}

/// A text value with its line endings normalised.
pub(super) fn normalised_text(value: &Value, source: &str) -> Read<String> {
    let spans_crlf = source.get(value.span()).is_some_and(|written| written.contains('\r'));
    text(value).map(|text| if spans_crlf { text.replace("\r\n", "\n") } else { text.to_owned() })
}

/// The items of a list of links, cargo or levels, unless there are too many.
pub(super) fn short_list<'a>(value: &'a Value<'a>) -> Read<&'a [Value<'a>]> {
    let too_long =
        |excess| wrong(excess, Message::new("list-too-long").with("limit", limits::LIST));
    items(value).get(limits::LIST).map_or(Ok(items(value)), |excess| Err(too_long(excess)))
}

/// Refuses a file that would take too long to parse.
pub fn check_tokens(source: &str) -> Read<()> {
    match toml_parser::Source::new(source).lex().nth(limits::TOKENS) {
        Some(_) => {
            Err(Problem::error(Message::new("too-many-tokens").with("limit", limits::TOKENS)))
        }
        None => Ok(()),
    }
}
