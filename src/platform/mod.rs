//! The only code that touches files, threads, clocks or the clipboard, on a desktop or in a browser.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(feature = "desktop")]
mod clipboard;
pub mod clock;
pub mod file_names;
#[cfg(feature = "game")]
pub mod fonts;
mod job;
pub mod parallel;
pub mod storage;
#[cfg(feature = "game")]
pub mod transfer;

use std::fmt;

#[cfg(feature = "desktop")]
pub use clipboard::Clipboard;
#[cfg(target_family = "wasm")]
pub use job::Portable;
#[cfg(test)]
pub use job::run_jobs_inline;
pub use job::{Job, JobControl, Task};

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Prints a line on standard error, or in a browser's console. Unlike `eprintln!`, it ignores a failed write.
pub fn log(line: impl fmt::Display) {
    cfg_select! {
        target_family = "wasm" => { browser::warn(&line.to_string()) }
        _ => { _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{line}\n")) }
    }
}
