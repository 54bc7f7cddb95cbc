//! The command line. Results go to standard output and messages to standard error.

mod check;
mod completions;
#[cfg(feature = "desktop")]
mod edit;
mod generate;
mod import;
mod levels;
mod output;
mod pack;
#[cfg(feature = "desktop")]
mod photo;
#[cfg(feature = "desktop")]
mod play;
mod preview;
mod rate;
#[cfg(feature = "desktop")]
mod replay;
mod restore;
mod share;
mod sim;
mod solve;
mod source;
mod verify;

use std::io;
use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::{Out, check_inputs, check_outputs};

use crate::platform::log;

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
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[cfg(feature = "desktop")]
    Play(play::Play),
    #[cfg(feature = "desktop")]
    Edit(edit::Edit),
    #[cfg(feature = "desktop")]
    Replay(replay::Watch),
    Levels(levels::Levels),
    Sim(sim::Simulate),
    Check(check::Check),
    Solve(solve::Solve),
    Rate(rate::Rate),
    Verify(verify::Verify),
    Preview(preview::Preview),
    #[cfg(feature = "desktop")]
    Photo(photo::Photo),
    Share(share::Share),
    Pack(pack::Pack),
    Import(import::Import),
    Generate(generate::Generate),
    Restore(restore::Restore),
    Completions(completions::Completions),
}

/// Why a command ends with status 1.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("error: {0}")]
    Refused(String),
    #[cfg(feature = "desktop")]
    #[error("error: {0}")]
    Window(#[from] crate::desktop::Error),
    /// Problems, rendered with their source lines.
    #[error("{0}")]
    Problems(String),
    /// The command has already printed its negative result.
    #[error("")]
    No,
    #[error("error: cannot write the result: {0}")]
    Output(#[from] io::Error),
}

/// Runs the `downhaul` program on the arguments of this process.
pub fn run() -> ExitCode {
    let out = &mut Out::default();
    let result = match Arguments::parse().command {
        #[cfg(feature = "desktop")]
        None => {
            crate::desktop::run(Vec::new(), None).inspect_err(|it| it.show()).map_err(Failure::from)
        }
        #[cfg(not(feature = "desktop"))]
        None => {
            Err(Failure::Refused("this build has no window; `--help` lists its commands".into()))
        }
        #[cfg(feature = "desktop")]
        Some(CliCommand::Play(command)) => command.run(),
        #[cfg(feature = "desktop")]
        Some(CliCommand::Edit(command)) => command.run(),
        #[cfg(feature = "desktop")]
        Some(CliCommand::Replay(command)) => command.run(),
        #[cfg(feature = "desktop")]
        Some(CliCommand::Photo(command)) => command.run(out),
        Some(CliCommand::Restore(command)) => command.run(out),
        Some(CliCommand::Verify(command)) => command.run(out),
        Some(CliCommand::Completions(command)) => command.run(out),
        Some(CliCommand::Levels(command)) => command.run(out),
        Some(CliCommand::Sim(command)) => command.run(out),
        Some(CliCommand::Check(command)) => command.run(out),
        Some(CliCommand::Solve(command)) => command.run(out),
        Some(CliCommand::Rate(command)) => command.run(out),
        Some(CliCommand::Generate(command)) => command.run(out),
        Some(CliCommand::Preview(command)) => command.run(out),
        Some(CliCommand::Share(command)) => command.run(out),
        Some(CliCommand::Pack(command)) => command.run(out),
        Some(CliCommand::Import(command)) => command.run(out),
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
