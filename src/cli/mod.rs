//! The command line. Results go to standard output and messages to standard error.

mod check;
mod completions;
mod edit;
mod generate;
mod import;
mod levels;
mod output;
mod play;
mod preview;
mod replay;
mod share;
mod sim;
mod solve;
mod source;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::{Out, check_inputs, check_outputs};

use crate::report::log;

const EXAMPLES: &str = "\
Examples:
  downhaul                                  Play
  downhaul play the-well --pilots 2         Fly a built-in level with a friend
  downhaul generate --seed 7 -o cave.toml   Make a cavern
  downhaul edit cave.toml                   Open it in the designer
  downhaul check cave.toml                  List what is wrong with it
  downhaul solve cave.toml -o win.replay    Have the autopilot win it
  downhaul replay win.replay                Watch that flight
  downhaul share cave.toml                  Print it as one line of text";

/// A physics cave lander: fly a rocket through caverns, grapple crates and swing them home.
///
/// With no command, it starts the game.
#[derive(Parser)]
#[command(name = "downhaul", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Edit(edit::Edit),
    /// Watch a replay
    Replay(replay::Recorded),
    Levels(levels::Levels),
    Sim(sim::Simulate),
    Check(check::Check),
    Solve(solve::Solve),
    /// Fly a replay's inputs again, print the last state, and say if it differs from the record
    Verify(replay::Recorded),
    Preview(preview::Preview),
    Share(share::Share),
    Import(import::Import),
    Generate(generate::Generate),
    Completions(completions::Completions),
}

/// Why a command ends with status 1.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("error: {0}")]
    Refused(String),
    #[error("error: {0}")]
    Window(#[from] crate::app::Error),
    /// Problems, rendered with their lines.
    #[error("{0}")]
    Problems(String),
    /// The answer is no, and has been given.
    #[error("")]
    No,
    #[error("error: cannot write the result: {0}")]
    Output(#[from] io::Error),
}

/// Runs the `downhaul` program on the arguments of this process.
pub fn run() -> ExitCode {
    let out = &mut Out::default();
    let result = match Arguments::parse().command {
        None => crate::app::run(None, None).map_err(Failure::from),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Replay(file)) => file.watch(),
        Some(Command::Verify(file)) => file.verify(out),
        Some(Command::Completions(command)) => command.run(out),
        Some(Command::Levels(command)) => command.run(out),
        Some(Command::Sim(command)) => command.run(out),
        Some(Command::Check(command)) => command.run(out),
        Some(Command::Solve(command)) => command.run(out),
        Some(Command::Generate(command)) => command.run(out),
        Some(Command::Preview(command)) => command.run(out),
        Some(Command::Share(command)) => command.run(out),
        Some(Command::Import(command)) => command.run(out),
    };
    let flushed = out.flush().map_err(Failure::from);
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::No) => ExitCode::FAILURE,
        Err(failure) => {
            log(failure);
            ExitCode::FAILURE
        }
    }
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
