//! The arguments that name a level, and who flies it.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use crate::i18n::Message;
use crate::level::{BuiltIn, Level};
use crate::report::{Problem, Report, read_text};
use crate::tuning::limit;

/// A file or, where there is no such file, the id of a built-in level.
#[derive(Clone)]
pub struct Source(pub PathBuf);

impl From<std::ffi::OsString> for Source {
    fn from(argument: std::ffi::OsString) -> Self {
        Self(argument.into())
    }
}

impl Source {
    pub fn name(&self) -> String {
        self.0.display().to_string()
    }

    pub fn built_in(&self) -> Option<&'static BuiltIn> {
        self.0.to_str().and_then(BuiltIn::find).filter(|_| !self.0.is_file())
    }

    pub fn text(&self) -> Result<String, Report> {
        match self.built_in() {
            Some(built_in) => Ok(built_in.text.to_owned()),
            None if self.0.try_exists().is_ok_and(|exists| !exists) => {
                Err(Problem::error(Message::new("level-not-found")).into())
            }
            None => read_text(&self.0),
        }
    }

    pub fn level(&self) -> Result<Level, Failure> {
        self.text().and_then(|text| Level::parse(&text)).map_err(problems_in(&self.0))
    }
}

pub fn problems_in(file: &Path) -> impl Fn(Report) -> Failure {
    |report| Failure::Problems(report.render(&file.display().to_string()))
}

#[derive(Args)]
pub struct Crewed {
    /// A level file, or the id of a built-in level
    pub level: Source,
    /// How many ships fly [default: as many as the level needs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=limit::PILOTS as i64))]
    pilots: Option<u8>,
}

impl Crewed {
    /// The level, and the number of pilots.
    pub fn load(&self) -> Result<(Level, usize), Failure> {
        let level = self.level.level()?;
        let pilots = self.pilots.map_or(level.pilots(), usize::from);
        if pilots < level.pilots() {
            return Err(Failure::Refused(format!("this level needs {} pilots", level.pilots())));
        }
        Ok((level, pilots))
    }
}
