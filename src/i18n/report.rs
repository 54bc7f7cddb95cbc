//! Errors and warnings about a text file, with their positions.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Message;
use crate::terrain::Cell;

/// More problems would bury the first, which is the one to fix.
pub(crate) const MAX_SHOWN: usize = 50;
/// Bytes of a line that are quoted: twice the widest row of a map.
const MAX_QUOTED: usize = 4096;

/// An error or a warning. It displays its cause in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub(crate) message: Message,
    is_error: bool,
    /// The byte range in the text.
    span: Option<Range<usize>>,
    place: Option<[usize; 2]>,
    at: Option<Cell>,
    /// The keyword that suppresses this warning in a file's `meant` list.
    pub(crate) warning_kind: Option<&'static str>,
}

impl Problem {
    pub(crate) fn error(message: impl Into<Message>) -> Self {
        Self {
            message: message.into(),
            is_error: true,
            span: None,
            place: None,
            at: None,
            warning_kind: None,
        }
    }

    pub(crate) fn warning(message: impl Into<Message>) -> Self {
        Self { is_error: false, ..Self::error(message) }
    }

    pub(crate) fn spanning(self, span: impl Into<Option<Range<usize>>>) -> Self {
        Self { span: span.into(), ..self }
    }

    pub(crate) fn meant_by(self, word: &'static str) -> Self {
        Self { warning_kind: Some(word), ..self }
    }

    pub(crate) fn on_tile(self, cell: Cell) -> Self {
        Self { at: Some(cell), ..self }
    }

    /// Whether it stops the file from being used. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// The line and column in the text, from 1.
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

/// The problems of one text, errors first. It displays each with its source line.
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

    /// The first problem, with its line.
    pub(crate) fn summary(&self) -> Message {
        let Some(Problem { message, place, .. }) = self.problems.first() else {
            return String::new().into();
        };
        let on_line = |[line, _]: [usize; 2]| {
            Message::new("level-fault").with("line", line).with("cause", message.clone())
        };
        place.map_or_else(|| message.clone(), on_line)
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// The problems as a compiler shows them, for a file called `name`.
    pub(crate) fn render(&self, name: &str) -> String {
        let shown = self.problems.iter().take(MAX_SHOWN);
        let mut parts: Vec<_> =
            shown.map(|p| Renderer::plain().render(&[self.group(p, name)])).collect();
        if let Some(more @ 1..) = self.problems.len().checked_sub(MAX_SHOWN) {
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
        if column > MAX_QUOTED {
            return title.element(Origin::path(name).line(line).char_column(column));
        }
        let start = self.text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let end = self.text.floor_char_boundary(span.start + MAX_QUOTED);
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
