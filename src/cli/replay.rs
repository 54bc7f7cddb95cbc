//! `downhaul replay`

use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::verify::read;
use crate::app::Open;
use crate::desktop;

/// Watch a replay
#[derive(Args)]
pub struct Watch {
    /// A replay file
    replay: PathBuf,
}

impl Watch {
    pub fn run(self) -> Result<(), Failure> {
        Ok(desktop::run(vec![Open::Replay(read(&self.replay)?.into())], None)?)
    }
}
