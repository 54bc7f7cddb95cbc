//! Reads a user's text file, and explains why one cannot be read.

use std::ops::Range;
use std::path::Path;

use super::Message;
use super::report::{Problem, Report};
use crate::platform::storage::read_up_to;

pub const FILE_MEBIBYTES: u64 = 16;

/// The bytes of a file, if it is within the size limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Report> {
    let bytes = read_up_to(path, FILE_MEBIBYTES << 20)
        .map_err(|error| Problem::error(unreadable(error)))?;
    within_limit(bytes.len())?;
    Ok(bytes)
}

pub fn unreadable(error: std::io::Error) -> Message {
    Message::new("file-unreadable").with("cause", error.to_string())
}

/// The text of a file, if it is within the size limit.
pub fn read_text(path: &Path) -> Result<String, Report> {
    decode(&read_bytes(path)?)
}

pub fn decode(bytes: &[u8]) -> Result<String, Report> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if bytes.starts_with(b"downhaul replay ") {
        return Err(Problem::error("file-is-replay").into());
    }
    if malformed {
        let span = text.find(char::REPLACEMENT_CHARACTER).map(|start| start..start + 1);
        return Err(Report::new(&text, vec![Problem::error("file-not-utf8").spanning(span)]));
    }
    Ok(text.into_owned())
}

pub fn within_limit(bytes: usize) -> Result<(), Report> {
    let too_large = Message::new("file-too-large").with("limit", FILE_MEBIBYTES);
    if bytes as u64 > FILE_MEBIBYTES << 20 { Err(Problem::error(too_large).into()) } else { Ok(()) }
}

/// Explains a TOML parse error. The parser's own `cause` is confusing when the text looks right, as
/// with characters pasted from a web page or a decimal comma.
pub fn not_toml(cause: &str, span: Option<Range<usize>>, source: &str) -> Message {
    let span = span.unwrap_or_default();
    let faulty =
        source.get(span.start..source.ceil_char_boundary(span.end + 1)).unwrap_or_default();
    let before = source.get(..span.start).unwrap_or_default();
    let line = source[before.rfind('\n').map_or(0, |newline| newline + 1)..].lines().next();
    let has_decimal_comma = |value: &str| {
        let value = value.trim_start().trim_start_matches(['-', '+']);
        let rest = value.trim_start_matches(|c: char| c.is_ascii_digit());
        rest != value
            && rest.strip_prefix(',').is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
    };
    if faulty.contains('\u{A0}') {
        Message::new("file-no-break-space")
    } else if faulty.starts_with(['“', '”', '„', '‘', '’']) {
        Message::new("file-curly-quotes")
    } else if line.unwrap_or_default().split('=').skip(1).any(has_decimal_comma) {
        Message::new("file-decimal-comma")
    } else {
        Message::new("file-not-toml").with("cause", cause)
    }
}
