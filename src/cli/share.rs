//! `downhaul share`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::source::Source;
use super::{Failure, check_inputs, verify};
use crate::level::share;
use crate::replay::{Help, Replay};

/// Print a level's share code, which any command takes in place of a file
#[derive(Args)]
pub struct Share {
    /// A level file, the id of a built-in level, or a share code
    level: Source,
    /// A win to carry in the code, as proof that the level can be won
    #[arg(long, value_name = "REPLAY")]
    proof: Option<PathBuf>,
}

impl Share {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        check_inputs(self.proof.as_deref().into_iter().chain([self.level.argument()]))?;
        let level = self.level.level()?;
        let code = match self.proof.as_deref().map(verify::read).transpose()? {
            None => share::encode(&level),
            Some(flight) => {
                let win = Replay::fly(&level, level.pilots(), &flight.inputs(), Help::default());
                if !win.is_proof() {
                    return Err(Failure::Refused(
                        "the replay does not win this level without assists".into(),
                    ));
                }
                win.to_share_code(&level)
            }
        };
        Ok(writeln!(out, "{code}")?)
    }
}
