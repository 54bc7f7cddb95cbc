//! `downhaul check`

use std::io;
use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::source::Source;
use super::{Failure, check_inputs, print_json};
use crate::level::{Depth, Problem, Report, examine};
use crate::platform::log;
use crate::terrain::{Cell, Terrain, cell_at};

/// Report the errors and warnings of levels
#[derive(Args)]
pub struct Check {
    /// Level files, ids of built-in levels, or share codes
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<Source>,
    /// Print one line of JSON for each level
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
            let (draft, report) = match source.text() {
                Ok(text) => examine(&text, Depth::Warnings),
                Err(report) => (None, report),
            };
            is_valid &= !report.has_errors();
            let colliders =
                draft.filter(|_| self.colliders).map(|d| Colliders::of(&Terrain::new(d.map)));
            let verdict = CheckJson::new(&report, colliders);
            if self.json {
                print_json(out, &verdict)?;
            } else {
                if !report.problems().is_empty() {
                    log(report.render(&source.name()) + "\n");
                }
                verdict.summarise(&source.name(), out)?;
            }
        }
        if is_valid { Ok(()) } else { Err(Failure::No) }
    }
}

impl CheckJson {
    fn new(report: &Report, colliders: Option<Colliders>) -> Self {
        let entry = |problem: &Problem| {
            let [line, column] = [0, 1].map(|i| problem.place().map(|place| place[i]));
            ProblemJson { message: problem.to_string(), line, column, at: problem.at() }
        };
        let entries = |errors| {
            report.problems().iter().filter(|p| p.is_error() == errors).map(entry).collect()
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
