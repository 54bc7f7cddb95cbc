//! `downhaul verify`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::source::name_of;
use super::{Failure, print_json};
use crate::i18n::Message;
use crate::replay::{Divergence, Replay};

/// Fly a replay's inputs again, print the last state, and say if it differs from the record
#[derive(Args)]
pub struct Verify {
    /// A replay file
    replay: PathBuf,
}

impl Verify {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (end, divergence) = read(&self.replay)?.verify();
        print_json(out, &end.state())?;
        let differs = |Divergence { tick, cause }| {
            let why = cause.map(|cause| format!(". {}", Message::new(cause.message())));
            let why = why.unwrap_or_default();
            Failure::Refused(format!("the flight differs from its record at tick {tick}{why}"))
        };
        divergence.map(differs).map_or(Ok(()), Err)
    }
}

pub fn read(path: &Path) -> Result<Replay, Failure> {
    Replay::read(path).map_err(|cause| Failure::Refused(format!("{}: {cause}", name_of(path))))
}
