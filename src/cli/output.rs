//! Standard output, and the files that a command is given.

use std::io::{BufWriter, Stdout, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::Failure;
use crate::platform::storage::is_stream;
use crate::platform::{log, storage};

/// Standard output. A reader that has all it wants, such as `head`, is no error: the command goes
/// on to its own verdict, and what it prints is dropped.
pub struct Out {
    stream: BufWriter<Stdout>,
    is_closed: bool,
    /// Whether a file has gone to it, so that nothing else may.
    is_taken: bool,
}

impl Default for Out {
    fn default() -> Self {
        Self { stream: BufWriter::new(io::stdout()), is_closed: false, is_taken: false }
    }
}

impl Out {
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Writes a file whole or not at all, to a path that [`check_outputs`] has passed.
    pub fn write_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        if is_stream(path) {
            self.is_taken = true;
            return Ok(self.write_all(bytes)?);
        }
        // A device or a pipe cannot be replaced.
        let is_special = path.metadata().is_ok_and(|it| !it.is_file());
        let written =
            if is_special { fs::write(path, bytes) } else { storage::replace(path, bytes) };
        written
            .map_err(|error| Failure::Refused(format!("cannot write {}: {error}", path.display())))
    }

    /// Prints a line about the files that were written, on standard error if one of them went here.
    pub fn summarise(&mut self, line: impl fmt::Display) -> Result<(), Failure> {
        if self.is_taken {
            log(line);
        } else {
            writeln!(self, "{line}")?;
        }
        Ok(())
    }

    fn unless_closed(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.is_closed
            && let Err(error) = write(&mut self.stream)
        {
            self.is_closed = error.kind() == io::ErrorKind::BrokenPipe;
            return if self.is_closed { Ok(()) } else { Err(error) };
        }
        Ok(())
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|stream| stream.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(Write::flush)
    }
}

/// Refuses, before any work is done, outputs that would replace the `input` or each other or,
/// without `force`, any file.
pub fn check_outputs(outputs: &[&Path], input: Option<&Path>, force: bool) -> Result<(), Failure> {
    for (index, &path) in outputs.iter().enumerate() {
        let is_it = |other: &Path| place(other) == place(path);
        let refusal = if outputs[..index].iter().any(|other| is_it(other)) {
            "is named for two results"
        } else if is_stream(path) {
            continue;
        } else if input.is_some_and(is_it) {
            "is the input, and is never replaced"
        } else if !force && path.symlink_metadata().is_ok() {
            "exists; add `--force` to replace it"
        } else {
            continue;
        };
        return Err(Failure::Refused(format!("{} {refusal}", path.display())));
    }
    Ok(())
}

/// Refuses more than one input that is `-`.
pub fn check_inputs<'a>(inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), Failure> {
    match inputs.into_iter().filter(|path| is_stream(path)).count() {
        0 | 1 => Ok(()),
        _ => Err(Failure::Refused("only one file can come from standard input".into())),
    }
}

/// The same for any two paths to one file.
fn place(path: &Path) -> PathBuf {
    let found = path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    found.filter(|_| !is_stream(path)).unwrap_or(path.to_owned())
}
