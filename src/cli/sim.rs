//! `downhaul sim`

use std::path::PathBuf;

use clap::Args;

use super::source::{FlightArgs, problems_in};
use super::{Failure, Out, check_inputs, print_json};
use crate::i18n::text_file::read_text;
use crate::level::limits;
use crate::sim::{Inputs, Outcome, Sim};

/// Fly a level with no window, and print the last state as JSON
#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    flight: FlightArgs,
    /// The inputs to fly, until they end or the level is won or lost
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Fly exactly this many ticks, whatever the outcome
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(limits::FLIGHT_TICKS)))]
    ticks: Option<u32>,
    /// Print the state after every tick
    #[arg(long)]
    trace: bool,
}

impl Simulate {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        check_inputs(self.inputs.as_deref().into_iter().chain([self.flight.level.argument()]))?;
        let (level, pilots) = self.flight.load()?;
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

        let mut sim = Sim::with_pilots(&level, pilots);
        let mut held = inputs.ticks();
        while !out.is_closed() {
            let next = match self.ticks {
                Some(ticks) => (sim.tick() < ticks).then(|| held.next().unwrap_or_default()),
                None => held.next().filter(|_| sim.outcome() == Outcome::Flying),
            };
            let Some(next) = next else { break };
            sim.step(next);
            if self.trace {
                print_json(out, &sim.state())?;
            }
        }
        if !self.trace || sim.tick() == 0 {
            print_json(out, &sim.state())?;
        }
        Ok(())
    }
}
