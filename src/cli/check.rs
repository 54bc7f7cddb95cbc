//! `downhaul check`

use std::io;
use std::io::Write;
use std::path::Path;

use clap::Args;
use serde::Serialize;

use super::pack::name_in;
use super::source::Source;
use super::{Failure, check_inputs, print_json};
use crate::level::pack::{Fault, Files, Pack};
use crate::level::{Depth, Level, Problem, Report, examine};
use crate::platform::log;
use crate::terrain::{Cell, Terrain, cell_at};

/// Report the errors and warnings of levels and packs
#[derive(Args)]
pub struct Check {
    /// Level files, packs, ids of built-in levels, or share codes
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<Source>,
    /// Print one line of JSON for each level or pack
    #[arg(long)]
    json: bool,
    /// Add the outlines of the rock and its convex pieces: counts, or with --json, their corners
    #[arg(long)]
    colliders: bool,
}

#[derive(Serialize)]
struct CheckJson {
    errors: Vec<ProblemJson>,
    warnings: Vec<ProblemJson>,
    #[serde(flatten)]
    colliders: Option<Colliders>,
}

#[derive(Serialize)]
struct ProblemJson {
    message: String,
    /// Within a pack.
    #[serde(skip_serializing_if = "String::is_empty")]
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Cell>,
}

#[derive(Serialize)]
struct Colliders {
    outlines: Vec<Vec<Cell>>,
    pieces: Vec<Vec<Cell>>,
}

impl Check {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        check_inputs(self.levels.iter().map(Source::argument))?;
        let mut is_valid = true;
        for source in &self.levels {
            let (draft, reports) = match source.pack() {
                Some(path) => (None, reports_of_pack(path)),
                None => {
                    let (draft, report) = source
                        .text()
                        .map_or_else(|it| (None, it), |it| examine(&it, Depth::Warnings));
                    (draft, vec![(String::new(), report)])
                }
            };
            is_valid &= reports.iter().all(|(_, report)| !report.has_errors());
            let colliders =
                draft.filter(|_| self.colliders).map(|d| Colliders::of(&Terrain::new(d.map)));
            let verdict = CheckJson::new(&reports, colliders);
            if self.json {
                print_json(out, &verdict)?;
            } else {
                for (file, report) in
                    reports.iter().filter(|(_, report)| !report.problems().is_empty())
                {
                    log(report.render(&name_in(source.name().as_ref(), file)) + "\n");
                }
                verdict.summarise(&source.name(), out)?;
            }
        }
        if is_valid { Ok(()) } else { Err(Failure::No) }
    }
}

/// The problems of a pack, by the name of the file that they are in.
fn reports_of_pack(path: &Path) -> Vec<(String, Report)> {
    let files = match Files::read(path) {
        Ok(files) => files,
        Err(Fault { file, report }) => return vec![(file, report)],
    };
    if let Some(whole) = Pack::of(&files, None).err().filter(|it| it.file.is_empty()) {
        return vec![(whole.file, whole.report)];
    }
    let levels = files.manifest.entries.iter().zip(&files.texts);
    let unlisted = files
        .unlisted
        .iter()
        .map(|file| (file.clone(), Problem::warning("pack-level-unlisted").into()));
    levels.map(|(entry, text)| (entry.file(), Level::check(text))).chain(unlisted).collect()
}

impl CheckJson {
    fn new(reports: &[(String, Report)], colliders: Option<Colliders>) -> Self {
        let entry = |(file, problem): (&String, &Problem)| {
            let [line, column] = [0, 1].map(|i| problem.place().map(|place| place[i]));
            ProblemJson {
                message: problem.to_string(),
                file: file.clone(),
                line,
                column,
                at: problem.at(),
            }
        };
        let entries = |errors| {
            let all = reports
                .iter()
                .flat_map(|(file, it)| it.problems().iter().map(move |it| (file, it)));
            all.filter(|(_, it)| it.is_error() == errors).map(entry).collect()
        };
        Self { errors: entries(true), warnings: entries(false), colliders }
    }

    fn summarise(&self, name: &str, out: &mut impl Write) -> io::Result<()> {
        let count =
            |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let mut parts = match (self.errors.len(), self.warnings.len()) {
            (0, 0) => vec!["ok".to_owned()],
            (0, warnings) => vec![count(warnings, "warning")],
            (errors, _) => vec![count(errors, "error")],
        };
        if let Some(Colliders { outlines, pieces }) = &self.colliders {
            parts.extend([count(outlines.len(), "outline"), count(pieces.len(), "convex piece")]);
        }
        writeln!(out, "{name}: {}", parts.join(", "))?;
        out.flush()
    }
}

impl Colliders {
    fn of(terrain: &Terrain) -> Self {
        let groups = terrain.groups().into_iter();
        Self {
            outlines: groups
                .flat_map(|group| std::iter::once(group.outline).chain(group.holes))
                .collect(),
            pieces: terrain
                .pieces()
                .map(|piece| piece.corners().iter().copied().map(cell_at).collect())
                .collect(),
        }
    }
}
