//! `downhaul pack`

use std::path::{Path, PathBuf};

use clap::Args;

use super::{Failure, Out, check_outputs};
use crate::level::pack::{Fault, Files, Pack as Levels};
use crate::platform::log;

/// Make one file of a folder of levels
#[derive(Args)]
pub struct Pack {
    /// A folder of level files. A pack.toml in it gives their order; otherwise their names do
    folder: PathBuf,
    /// The .downhaul file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Pack {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        check_outputs(&[&self.output], Some(&self.folder), self.force)?;
        if self.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
            return Err(Failure::Refused(format!(
                "{} would be taken for a level: end the name in .downhaul",
                self.output.display()
            )));
        }
        let files = Files::read(&self.folder).map_err(faults_in(&self.folder))?;
        let pack = Levels::of(&files, None).map_err(faults_in(&self.folder))?;
        for file in &files.unlisted {
            log(format!("warning: {file} is not in pack.toml, and is left out"));
        }
        out.write_file(&self.output, &files.to_archive()?)?;
        let count = pack.levels.len();
        out.summarise(format!(
            "{}: {count} level{}",
            self.output.display(),
            if count == 1 { "" } else { "s" }
        ))
    }
}

/// The name of a `file` of the pack at `path`, or of the pack if that is empty.
pub fn name_in(path: &Path, file: &str) -> String {
    if file.is_empty() { path.to_owned() } else { path.join(file) }.display().to_string()
}

pub fn faults_in(path: &Path) -> impl Fn(Fault) -> Failure {
    |Fault { file, report }| Failure::Problems(report.render(&name_in(path, &file)))
}
