//! `downhaul solve`

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::source::FlightArgs;
use super::{Failure, Out, check_outputs, preview, print_json};
use crate::autopilot;
use crate::autopilot::{Terms, Trajectory};
use crate::level::{Object, ObjectKind, PickupKind};
use crate::platform::storage::is_stream;
use crate::platform::{Job, log};

/// How often the time limit and the progress are polled.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Have the autopilot fly a level, and print the last state as JSON
#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    flight: FlightArgs,
    /// Give up after this long by the clock
    #[arg(long, value_name = "N", default_value = "180", value_parser = seconds)]
    seconds: Duration,
    /// Ignore the level's errand list
    #[arg(long)]
    no_errands: bool,
    /// Fly as a keyboard does, with each control fully on or off
    #[arg(long)]
    keys: bool,
    /// Take the level's relic on the way
    #[arg(long)]
    relic: bool,
    /// Write the win as a replay
    #[arg(short, long, value_name = "REPLAY")]
    output: Option<PathBuf>,
    /// Write the winning inputs, as `downhaul sim` reads them
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Draw the flight over the level, or with no win, the one that got furthest
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Solve {
    pub fn run(self, out: &mut Out) -> Result<(), Failure> {
        let (level, pilots) = self.flight.load()?;
        let outputs = [&self.output, &self.inputs, &self.picture];
        let outputs: Vec<_> = outputs.into_iter().filter_map(Option::as_deref).collect();
        check_outputs(&outputs, self.flight.level.file(), self.force)?;

        let is_relic = |it: &Object| it.kind == ObjectKind::Pickup(PickupKind::Relic);
        if self.relic && !level.draft().objects.iter().any(is_relic) {
            return Err(Failure::Refused(format!("{} has no relic", self.flight.level.name())));
        }
        let terms = Terms {
            ignores_errands: self.no_errands,
            is_keys_only: self.keys,
            is_brief: false,
            needs_relic: self.relic,
        };
        let (mut search, began) = (
            autopilot::Search::start(autopilot::Solve { level: level.clone(), pilots, terms }),
            Instant::now(),
        );
        let in_time = wait(&search, self.seconds);
        let (flight, stuck) = match search.finish() {
            Ok(flight) => (flight, None),
            Err(stuck) => (stuck.flight, Some(stuck.message)),
        };
        let (name, took) = (self.flight.level.name(), began.elapsed().as_secs_f64());

        if !outputs.into_iter().any(is_stream) {
            print_json(out, &flight.end.state())?;
        }
        if let Some(path) = &self.picture {
            out.write_file(path, &preview::png(level.draft(), &flight.tracks)?)?;
        }
        if let Some(message) = stuck {
            let ending = if in_time { "gave up" } else { "ran out of time" };
            log(format_args!("{name}: the autopilot {ending} after {took:.1} s. {message}"));
            return Err(Failure::No);
        }
        if let Some(path) = &self.output {
            let bytes = flight.replay().to_bytes();
            out.write_file(path, &bytes.map_err(|cause| Failure::Refused(cause.to_string()))?)?;
        }
        if let Some(path) = &self.inputs {
            let checksum = flight.end.state().checksum;
            let text = format!("# Wins with checksum {checksum}\n{}", flight.inputs);
            out.write_file(path, text.as_bytes())?;
        }
        log(format_args!("{name}: {}; found in {took:.1} s", summary(&flight)));
        Ok(())
    }
}

/// Shows the progress of a search until it ends, or cancels it at `limit` and returns false.
pub fn wait<T>(search: &Job<T>, limit: Duration) -> bool {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}");
    let bar = ProgressBar::new(100).with_style(style.expect("the template is sound"));
    let began = Instant::now();
    while !search.is_finished() && began.elapsed() < limit {
        bar.set_position((search.progress() * 100.0) as u64);
        thread::sleep(POLL_INTERVAL);
    }
    bar.finish_and_clear();
    let in_time = search.is_finished();
    search.cancel();
    in_time
}

fn summary(flight: &Trajectory) -> String {
    let tally = flight.end.tally();
    format!(
        "won in {:.1} s on {:.1} s of fuel, {}, with never less than {:.0}% of a tank",
        tally.seconds(),
        tally.burn,
        if tally.damaged { "damaged" } else { "undamaged" },
        (flight.least_fuel * 100.0).floor(),
    )
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("it must be a number of seconds, from 0 up")
}
