//! `downhaul` and `downhaul play`

use std::io;
use std::io::Write;
use std::rc::Rc;

use clap::Args;

use super::Failure;
use super::pack::faults_in;
use super::source::FlightArgs;
use crate::app::{Mission, Open, Tracer};
use crate::desktop;
use crate::level::pack::Pack;
use crate::sim::Sim;

/// Go straight into flight, or to the levels of a pack
#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    flight: FlightArgs,
    /// Print the state after every tick, with the count of frames drawn
    #[arg(long)]
    trace: bool,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        if let Some(path) = self.flight.level.pack() {
            if self.flight.has_options() {
                return Err(Failure::Refused(
                    "a pack's pilots and ship are chosen in its list".into(),
                ));
            }
            let pack = Pack::read(path).map_err(faults_in(path))?;
            return Ok(desktop::run(vec![Open::Pack(pack.into())], self.trace.then(tracer))?);
        }
        let (level, pilots) = self.flight.load()?;
        let ship = level.draft().ship();
        let mut mission =
            self.flight.level.built_in().map_or_else(|| Mission::own(level), Mission::built_in);
        mission.pilots = pilots;
        Ok(desktop::run(vec![mission.preferring(Some(ship)).into()], self.trace.then(tracer))?)
    }
}

/// Prints the state after every tick.
pub fn tracer() -> Tracer {
    // A closed pipe, as from `head`, must not end the flight.
    Rc::new(|sim: &Sim, frame| drop(writeln!(io::stdout(), "{}", sim.traced(frame))))
}
