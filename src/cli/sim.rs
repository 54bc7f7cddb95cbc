//! `downhaul sim`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::source::{FlightArgs, problems_in};
use super::{Failure, Out, check_inputs, print_json};
use crate::i18n::text_file::read_text;
use crate::level::limits;
use crate::level::schema::Choice;
use crate::sim::{Input, Inputs, Outcome, Sim, State, WetTile};

/// Fly a level with no window, and print the last state as JSON
#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    flight: Flight,
    /// Print the state after every tick
    #[arg(long)]
    trace: bool,
    /// Add `wet` to the state: each tile that holds liquid
    #[arg(long)]
    wet: bool,
}

#[derive(Args)]
pub struct Flight {
    #[command(flatten)]
    pub args: FlightArgs,
    /// The inputs to fly, until they end or the level is won or lost
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Fly exactly this many ticks, whatever the outcome
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(limits::FLIGHT_TICKS)))]
    ticks: Option<u32>,
}

impl Simulate {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        let (mut sim, inputs) = self.flight.load()?;
        let mut held = inputs.ticks();
        while let Some(next) = self.flight.next(&sim, &mut held).filter(|_| !out.is_closed()) {
            sim.step(next);
            if self.trace {
                self.print(out, &sim)?;
            }
        }
        if !self.trace || sim.tick() == 0 {
            self.print(out, &sim)?;
        }
        Ok(())
    }

    fn print(&self, out: &mut Out, sim: &Sim) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Printed {
            #[serde(flatten)]
            state: State,
            #[serde(skip_serializing_if = "Option::is_none")]
            wet: Option<Vec<(i32, i32, &'static str, f64)>>,
        }

        let row =
            |WetTile { at: [x, y], kind, share }| (x, y, kind.word(), (share * 1e4).round() / 1e4);
        let wet = self
            .wet
            .then(|| sim.wet().into_iter().map(row).filter(|&(.., share)| share > 0.0).collect());
        Ok(print_json(out, &Printed { state: sim.state(), wet })?)
    }
}

impl Flight {
    pub fn load(&self) -> Result<(Sim, Inputs), Failure> {
        check_inputs(self.inputs.as_deref().into_iter().chain([self.args.level.argument()]))?;
        let (level, pilots) = self.args.load()?;
        let inputs = match &self.inputs {
            Some(path) => {
                read_text(path).and_then(|text| Inputs::parse(&text)).map_err(problems_in(path))?
            }
            None => Inputs::default(),
        };
        if inputs.pilots() > pilots {
            let count = inputs.pilots();
            return Err(Failure::Refused(format!(
                "the inputs are for {count} pilots; add `--pilots {count}`"
            )));
        }
        Ok((Sim::with_pilots(&level, pilots), inputs))
    }

    /// The inputs of the next tick, unless the flight is over.
    pub fn next<'a>(
        &self,
        sim: &Sim,
        held: &mut impl Iterator<Item = &'a [Input]>,
    ) -> Option<&'a [Input]> {
        match self.ticks {
            Some(ticks) => (sim.tick() < ticks).then(|| held.next().unwrap_or_default()),
            None => held.next().filter(|_| sim.outcome() == Outcome::Flying),
        }
    }
}
