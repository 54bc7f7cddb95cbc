//! What is wrong with a file that a person wrote, and where.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::i18n::Message;
use crate::terrain::Cell;
use crate::tuning::limit;

/// More would bury the first, which is the one to mend.
pub(crate) const MOST_SHOWN: usize = 50;
/// Bytes of a line that are quoted: twice the widest row of a map.
const MOST_QUOTED: usize = 2 * limit::MAP_SIDE as usize;

/// An error or a warning. It displays its cause in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub(crate) message: Message,
    is_error: bool,
    /// The bytes of the text that it is about.
    span: Option<Range<usize>>,
    place: Option<[usize; 2]>,
    at: Option<Cell>,
    /// The word by which a file can mark it as meant.
    pub(crate) doubt: Option<&'static str>,
}

impl Problem {
    pub(crate) fn error(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            is_error: true,
            span: None,
            place: None,
            at: None,
            doubt: None,
        }
    }

    pub(crate) fn warning(message: impl Into<Message>) -> Self {
        Self { is_error: false, ..Self::error(message) }
    }

    pub(crate) fn spanning(self, span: impl Into<Option<Range<usize>>>) -> Self {
        Self { span: span.into(), ..self }
    }

    pub(crate) fn meant_by(self, word: &'static str) -> Self {
        Self { doubt: Some(word), ..self }
    }

    pub(crate) fn on_tile(self, cell: Cell) -> Self {
        Self { at: Some(cell), ..self }
    }

    /// Whether it stops the file from being used. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// Its line and column in the text, from 1.
    pub fn place(&self) -> Option<[usize; 2]> {
        self.place
    }

    /// The tile that it is about.
    pub fn at(&self) -> Option<Cell> {
        self.at
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// The problems of one text, errors first. It displays each with the line that it is on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    text: String,
    problems: Vec<Problem>,
}

impl Report {
    pub(crate) fn new(text: &str, mut problems: Vec<Problem>) -> Self {
        if problems.is_empty() {
            return Self::default();
        }
        problems.sort_by_key(|problem| problem.span.as_ref().map(|span| span.start));
        let (mut done, mut place) = (0, [1, 1]);
        for problem in &mut problems {
            let Some(span) = &mut problem.span else { continue };
            *span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
            for character in text[done..span.start].chars() {
                place =
                    if character == '\n' { [place[0] + 1, 1] } else { [place[0], place[1] + 1] };
            }
            (done, problem.place) = (span.start, Some(place));
        }
        problems.sort_by_key(|problem| !problem.is_error);
        Self { text: text.to_owned(), problems }
    }

    /// The errors, then the warnings, each in the order of the text.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The problems as a compiler shows them, for a file called `name`.
    pub(crate) fn render(&self, name: &str) -> String {
        let shown = self.problems.iter().take(MOST_SHOWN);
        let mut parts: Vec<_> =
            shown.map(|p| Renderer::plain().render(&[self.group(p, name)])).collect();
        if let Some(more @ 1..) = self.problems.len().checked_sub(MOST_SHOWN) {
            parts.push(format!("… and {more} more"));
        }
        parts.join("\n\n")
    }

    fn group<'a>(&'a self, problem: &Problem, name: &'a str) -> Group<'a> {
        let level = if problem.is_error { Level::ERROR } else { Level::WARNING };
        let title = level.primary_title(problem.to_string());
        let (Some(span), Some([line, column])) = (&problem.span, problem.place) else {
            return title.element(Origin::path(name));
        };
        if column > MOST_QUOTED {
            return title.element(Origin::path(name).line(line).char_column(column));
        }
        let start = self.text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let end = self.text.floor_char_boundary(span.start + MOST_QUOTED);
        let source = self.text[start..end].lines().next().unwrap_or_default();
        let [from, to] = [span.start, span.end].map(|offset| (offset - start).min(source.len()));
        let mark = AnnotationKind::Primary.span(from..to);
        title.element(Snippet::source(source).line_start(line).path(name).annotation(mark))
    }
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        Self { text: String::new(), problems: vec![problem] }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render("<text>"))
    }
}

impl std::error::Error for Report {}

/// Whether `path` is `-`, which stands for standard input or output.
pub(crate) fn is_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The bytes of a file or of standard input, up to `most` and one more.
pub(crate) fn read_up_to(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    // It can be read only once, and a map is read twice.
    static INPUT: OnceLock<Vec<u8>> = OnceLock::new();
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    match INPUT.get() {
        _ if !is_stream(path) => read(&mut File::open(path)?),
        Some(bytes) => Ok(bytes.clone()),
        None => read(&mut io::stdin()).map(|bytes| INPUT.get_or_init(|| bytes).clone()),
    }
}

/// The bytes of a file that is within the limit of size.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Report> {
    let bytes = read_up_to(path, limit::FILE_MEBIBYTES << 20).map_err(|error| {
        Problem::error(Message::new("file-unreadable").with("cause", error.to_string()))
    })?;
    within_limit(bytes.len())?;
    Ok(bytes)
}

/// The text of a file that is within the limit of size.
pub(crate) fn read_text(path: &Path) -> Result<String, Report> {
    let bytes = read_bytes(path)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if bytes.starts_with(b"downhaul replay ") {
        return Err(Problem::error("file-is-replay").into());
    }
    if malformed {
        let span = text.find(char::REPLACEMENT_CHARACTER).map(|start| start..start + 1);
        return Err(Report::new(&text, vec![Problem::error("file-not-utf8").spanning(span)]));
    }
    Ok(text.into_owned())
}

pub(crate) fn within_limit(bytes: usize) -> Result<(), Report> {
    let too_large = Message::new("file-too-large").with("limit", limit::FILE_MEBIBYTES);
    if bytes as u64 > limit::FILE_MEBIBYTES << 20 {
        Err(Problem::error(too_large).into())
    } else {
        Ok(())
    }
}

/// Why `source` is not TOML, where a parser gave this `cause` and `span`. Its words puzzle when the
/// text looks right: when it was pasted from a page, or has numbers as the author's language does.
pub(crate) fn not_toml(cause: &str, span: Option<Range<usize>>, source: &str) -> Message {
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

/// The start of a person's word, short enough to quote.
pub(crate) fn quoted(word: &str) -> &str {
    &word[..word.floor_char_boundary(60)]
}

/// The one of `known` that `word` is, or is probably a slip for.
pub(crate) fn nearest_word<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = quoted(word).to_lowercase();
    let distance = |known: &str| strsim::damerau_levenshtein(&typed, &known.to_lowercase());
    let (distance, nearest) = known.iter().map(|&known| (distance(known), known)).min()?;
    (distance <= (nearest.len().max(typed.chars().count()) + 1) / 3).then_some(nearest)
}

/// The message that `word` is none of `known`, with the one that was probably meant.
pub(crate) fn unknown_word(word: &str, known: &[&str]) -> Message {
    let message = match nearest_word(word, known) {
        Some(meant) => Message::new("word-misspelt").with("meant", meant),
        None => Message::new("word-unknown").with("known", known.join(", ")),
    };
    message.with("word", quoted(word))
}

/// Prints a line on standard error. Unlike `eprintln!`, it cannot panic: a line that nobody can
/// take is dropped.
pub(crate) fn log(line: impl fmt::Display) {
    _ = writeln!(io::stderr(), "{line}");
}
