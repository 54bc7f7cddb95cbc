//! Reads level files, and checks that they can be flown.
//!
//! ```
//! use downhaul::level::Level;
//!
//! let report = Level::parse("format = 1\nname = 'Nowhere'\nmap = '...'\nlifes = 3").unwrap_err();
//! let misspelt = &report.problems()[0];
//! assert_eq!(misspelt.to_string(), "`lifes` is not known here; did you mean `lives`?");
//! assert_eq!(misspelt.place(), Some([4, 1]));
//! ```

pub(crate) mod assembly;
mod built_in;
mod check;
mod check_links;
mod check_parts;
mod check_totals;
mod colours;
mod direction;
mod draft;
mod duty_cycle;
mod fingerprint;
mod format_defaults;
mod goals;
pub(crate) mod import;
mod keyword;
pub(crate) mod limits;
mod links;
mod map_rows;
mod material;
mod medals;
pub(crate) mod music;
pub(crate) mod objects;
pub(crate) mod pack;
pub(crate) mod paint;
mod patrol_path;
pub(crate) mod pattern;
pub(crate) mod pools;
mod reach;
mod reach_through_gates;
mod read;
pub(crate) mod schema;
pub(crate) mod share;
mod ships;
mod spawn_points;
mod toml_values;
mod transform;
mod translations;
pub(crate) mod tuning;
mod warnings;
mod write;

use std::sync::{Arc, OnceLock};

pub(crate) use built_in::BuiltIn;
pub(crate) use colours::Colours;
pub(crate) use direction::Direction;
pub(crate) use draft::{Draft, Theme, WarningKind};
pub(crate) use duty_cycle::Cycle;
pub(crate) use format_defaults::Format;
pub(crate) use goals::Depots;
pub(crate) use keyword::Keyword;
pub(crate) use links::{Link, Links, Power, Runs, Wiring};
pub(crate) use material::Material;
pub(crate) use medals::{MedalMarks, Rank};
pub(crate) use objects::{
    Blaster, CargoKind, ContraptionKind, CrateKind, Drone, DroneKind, Errand, Fan, Gate, Hint,
    JointKind, Key, Magnet, Object, ObjectKind, Opens, Pad, PadKind, PickupKind, Placement,
    PropKind, Rod, Signalling, Switch, Task,
};
pub(crate) use patrol_path::PatrolPath;
pub(crate) use reach_through_gates::{Access, Situation};
pub(crate) use ships::{ShipKind, ShipSpec};
pub(crate) use toml_values::check_tokens;
pub(crate) use transform::Transform;
pub(crate) use translations::Translations;
pub(crate) use warnings::downward;

pub use crate::i18n::report::{Problem, Report};
use crate::i18n::text_file::within_limit;
use crate::physics::Liquids;
use crate::terrain::TileMap;

/// A level with no errors, ready to be flown. Clones share its contents.
#[derive(Clone, Debug)]
pub struct Level(Arc<Draft>, Arc<OnceLock<Liquids>>);

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Level {
    /// Reads the text of a level file.
    ///
    /// # Errors
    /// Every problem that stops the level from being flown.
    pub fn parse(text: &str) -> Result<Self, Report> {
        match examine(text, Depth::Errors) {
            (Some(draft), report) if !report.has_errors() => {
                Ok(Self(Arc::new(draft), Arc::default()))
            }
            (_, report) => Err(report),
        }
    }

    /// The errors and warnings of the text of a level file.
    pub fn check(text: &str) -> Report {
        examine(text, Depth::Warnings).1
    }

    /// The title.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// How many pilots it needs.
    pub fn pilots(&self) -> usize {
        self.0.pilots
    }

    /// The tiles.
    pub fn map(&self) -> &TileMap {
        &self.0.map
    }

    /// A level that the game generated, which skips the checks.
    pub(crate) fn trusted(mut draft: Draft) -> Self {
        draft.sort_objects();
        Self(Arc::new(draft), Arc::default())
    }

    /// Its liquid at the start. That takes long to `settle`, so every attempt shares the first's.
    pub(crate) fn settled(&self, settle: impl FnOnce() -> Liquids) -> Liquids {
        self.1.get_or_init(settle).clone()
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.0
    }
}

impl Draft {
    /// The draft in `text`, if it is readable. It may still fail the checks.
    pub(crate) fn parse(text: &str) -> Result<Self, Report> {
        let (draft, report) = examine(text, Depth::Errors);
        draft.ok_or(report)
    }

    /// The problems that `check` would report for this draft's file, errors first.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let found = check::check(self, Depth::Warnings).into_iter();
        let mut problems: Vec<_> = found.map(|(_, problem)| problem).collect();
        problems.sort_by_key(|problem| !problem.is_error());
        problems
    }

    /// The level as far as it can run, which it can before it has anything to win.
    pub(crate) fn to_rehearsal(&self) -> Result<Level, Box<Problem>> {
        let mut found = check::check(self, Depth::Errors).into_iter().map(|(_, problem)| problem);
        let stops = |it: &Problem| !["no-depot", "no-cargo"].contains(&it.message.id);
        found.find(stops).map_or_else(|| Ok(Level::trusted(self.clone())), |it| Err(it.into()))
    }

    /// The level that this draft's file would load as, or its first error.
    pub(crate) fn to_level(&self) -> Result<Level, Box<Problem>> {
        let mut found = check::check(self, Depth::Errors).into_iter().map(|(_, problem)| problem);
        if let Some(error) = found.find(Problem::is_error) {
            return Err(error.into());
        }
        Level::parse(&self.to_text()).map_err(|report| report.problems()[0].clone().into())
    }
}

/// How much to check. Warnings need a search of the whole map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Errors,
    Warnings,
}

/// The level in `text`, if it can be read at all, and its problems.
pub(crate) fn examine(text: &str, depth: Depth) -> (Option<Draft>, Report) {
    if let Err(report) = within_limit(text.len()) {
        return (None, report);
    }
    let mut problems = Vec::new();
    let draft = read::read(text, &mut problems).map(|(draft, spans)| {
        let found = check::check(&draft, depth).into_iter();
        problems.extend(found.map(|(subject, problem)| problem.spanning(spans.of(subject))));
        draft
    });
    (draft, Report::new(text, problems))
}
