//! `downhaul restore`

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::Failure;
use crate::i18n::Message;
use crate::profile::{Folders, Profile};

/// Add a backup, as Options exports it, to your own files
#[derive(Args)]
pub struct Restore {
    /// The backup
    #[arg(value_name = "FILE.zip")]
    backup: PathBuf,
}

impl Restore {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let no_home = || {
            Failure::Refused("there is no folder for your files; set DOWNHAUL_HOME to one".into())
        };
        let profile = Profile::open(Folders::of_user().ok_or_else(no_home)?);
        let refused = |cause| Failure::Refused(format!("{}: {cause}", self.backup.display()));
        let count = profile.restore(&self.backup).map_err(refused)?;
        profile
            .take_notices()
            .iter()
            .for_each(|notice| crate::platform::log(format_args!("warning: {notice}")));
        Ok(writeln!(out, "{}", Message::new("backup-restored").with("count", count))?)
    }
}
