//! `downhaul share`

use std::io::Write;

use clap::Args;

use super::Failure;
use super::source::Source;
use crate::share;

/// Print a level's share code, which any command takes in place of a file
#[derive(Args)]
pub struct Share {
    /// A level file, the id of a built-in level, or a share code
    level: Source,
}

impl Share {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        Ok(writeln!(out, "{}", share::encode(&self.level.level()?))?)
    }
}
