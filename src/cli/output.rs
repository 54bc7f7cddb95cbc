//! Standard output, and the files that a command is given.

use std::io::{BufWriter, Stdout, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::Failure;
use crate::platform::storage::is_stream;
use crate::platform::{log, storage};

/// Buffered standard output. A closed pipe, as from `head`, is not an error: further output is
/// dropped, and the command still finishes with its own exit status.
pub struct Out {
    stream: BufWriter<Stdout>,
    is_closed: bool,
    /// Whether a file was written to standard output, which must then carry nothing else.
    carries_file: bool,
}

impl Default for Out {
    fn default() -> Self {
        Self { stream: BufWriter::new(io::stdout()), is_closed: false, carries_file: false }
    }
}

impl Out {
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Writes a file atomically, to a path that has passed [`check_outputs`].
    pub fn write_file(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        if is_stream(path) {
            self.carries_file = true;
            return Ok(self.write_all(bytes)?);
        }
        // A device or a pipe cannot be replaced.
        let is_special = path.metadata().is_ok_and(|it| !it.is_file());
        let written =
            if is_special { fs::write(path, bytes) } else { storage::replace(path, bytes) };
        written
            .map_err(|error| Failure::Refused(format!("cannot write {}: {error}", path.display())))
    }

    /// Prints a summary of the files written, on standard error if one went to standard output.
    pub fn summarise(&mut self, line: impl fmt::Display) -> Result<(), Failure> {
        if self.carries_file {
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

/// Refuses outputs that would overwrite `input`, each other or, without `force`, any existing file.
/// Call it before doing any work.
pub fn check_outputs(outputs: &[&Path], input: Option<&Path>, force: bool) -> Result<(), Failure> {
    for (index, &path) in outputs.iter().enumerate() {
        let is_same = |other: &Path| canonical(other) == canonical(path);
        let refusal = if outputs[..index].iter().any(|other| is_same(other)) {
            "is named for two results"
        } else if is_stream(path) {
            continue;
        } else if input.is_some_and(is_same) {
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

/// A path that is equal for any two paths to the same file.
fn canonical(path: &Path) -> PathBuf {
    let found = path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    found.filter(|_| !is_stream(path)).unwrap_or(path.to_owned())
}
