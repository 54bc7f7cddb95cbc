//! The only code that touches files, threads, clocks or the clipboard.

#[cfg(feature = "desktop")]
mod clipboard;
pub mod clock;
pub mod file_names;
#[cfg(feature = "desktop")]
pub mod fonts;
mod job;
pub mod storage;

use std::io::Write;
use std::{fmt, io};

#[cfg(feature = "desktop")]
pub use clipboard::Clipboard;
#[cfg(test)]
pub use job::run_jobs_inline;
pub use job::{Job, JobControl};

/// Prints a line on standard error. Unlike `eprintln!`, it ignores a failed write.
pub fn log(line: impl fmt::Display) {
    _ = writeln!(io::stderr(), "{line}");
}
