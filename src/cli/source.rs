//! The arguments that name a level and its number of pilots.

use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use crate::i18n::Message;
use crate::i18n::report::{Problem, Report};
use crate::i18n::text_file::read_text;
use crate::level::schema::Choice;
use crate::level::{BuiltIn, Level, limits, pack, share};
use crate::level::{Keyword, ShipKind};
use crate::platform::storage::is_stream;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A file or, where there is no such file, a share code or the id of a built-in level. `-` is
/// standard input.
#[derive(Clone)]
pub struct Source(PathBuf);

impl From<std::ffi::OsString> for Source {
    fn from(argument: std::ffi::OsString) -> Self {
        Self(argument.into())
    }
}

impl Source {
    pub fn name(&self) -> String {
        match self.code() {
            Some(_) => "<share code>".to_owned(),
            None => name_of(&self.0),
        }
    }

    pub fn built_in(&self) -> Option<&'static BuiltIn> {
        self.0.to_str().and_then(BuiltIn::find).filter(|_| !self.0.is_file())
    }

    pub fn file(&self) -> Option<&Path> {
        (self.0.is_file() && !is_stream(&self.0)).then_some(&self.0)
    }

    /// The pack's path, if it is a `.downhaul` file, a manifest, or a folder that is not a built-in level's id.
    pub fn pack(&self) -> Option<&Path> {
        let is_folder = self.0.is_dir() && (self.built_in().is_none() || pack::is_pack(&self.0));
        (is_folder || pack::is_archive(&self.0))
            .then_some(&*self.0)
            .or_else(|| pack::folder_of(&self.0))
    }

    /// The argument as it was given.
    pub fn argument(&self) -> &Path {
        &self.0
    }

    fn code(&self) -> Option<Result<String, Message>> {
        self.0.to_str().filter(|_| !self.0.is_file()).and_then(share::decode)
    }

    pub fn text(&self) -> Result<String, Report> {
        let refusal = |cause: Message| Report::from(Problem::error(cause));
        match (self.built_in(), self.code()) {
            (Some(built_in), _) => Ok(built_in.text.to_owned()),
            _ if pack::is_pack(&self.0) => Err(refusal("file-is-pack".into())),
            (_, Some(text)) => text.map_err(refusal),
            _ if !is_stream(&self.0) && self.0.try_exists().is_ok_and(|exists| !exists) => {
                Err(refusal("level-not-found".into()))
            }
            _ => share::from_file(read_text(&self.0)?).map_err(refusal),
        }
    }

    pub fn level(&self) -> Result<Level, Failure> {
        self.text().and_then(|text| Level::parse(&text)).map_err(|report| self.failure(report))
    }

    pub fn failure(&self, report: Report) -> Failure {
        Failure::Problems(report.render(&self.name()))
    }
}

pub fn problems_in(file: &Path) -> impl Fn(Report) -> Failure {
    |report| Failure::Problems(report.render(&name_of(file)))
}

pub fn name_of(file: &Path) -> String {
    if is_stream(file) { "<standard input>".to_owned() } else { file.display().to_string() }
}

#[derive(Args)]
pub struct FlightArgs {
    /// A level file, the id of a built-in level, or a share code
    pub level: Source,
    /// How many ships fly [default: as many as the level needs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=limits::PILOTS as i64))]
    pilots: Option<u8>,
    /// The ship to fly, of those that the level allows [default: the first of them]
    #[arg(long, value_name = "SHIP", value_parser = ship_parser())]
    ship: Option<ShipKind>,
}

fn ship_parser() -> impl TypedValueParser<Value = ShipKind> {
    PossibleValuesParser::new(ShipKind::Tug.words())
        .try_map(|word| ShipKind::named(&word).ok_or("no such ship"))
}

impl FlightArgs {
    #[cfg(feature = "desktop")]
    pub fn has_options(&self) -> bool {
        self.pilots.is_some() || self.ship.is_some()
    }

    /// The level, and the number of pilots.
    pub fn load(&self) -> Result<(Level, usize), Failure> {
        let level = self.level.level()?;
        let pilots = self.pilots.map_or(level.pilots(), usize::from);
        if pilots < level.pilots() {
            return Err(Failure::Refused(format!("this level needs {} pilots", level.pilots())));
        }
        if !level.draft().has_room_for(pilots) {
            return Err(Failure::Refused(format!("the start pad has no room for {pilots} ships")));
        }
        let Some(ship) = self.ship else { return Ok((level, pilots)) };
        let refusal = || {
            Failure::Refused(format!(
                "this level does not allow the {}, or has no room for it",
                ship.word()
            ))
        };
        Ok((level.in_ship(ship, pilots).ok_or_else(refusal)?, pilots))
    }
}
