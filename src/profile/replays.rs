//! The player's `replays` folder: saved flights, the best flight of each level, and proofs.

use std::path::{Path, PathBuf};

use super::Folders;
use crate::i18n::Message;
use crate::level::Level;
use crate::platform::{file_names, storage};
use crate::replay::Replay;

/// A flight that the game keeps automatically, one for each level and number of pilots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayKind {
    /// The player's quickest win. An assisted win never replaces an unassisted one.
    Best,
    /// The quickest win by the autopilot, in a playtest, or from a share code.
    Proof,
}

#[derive(Clone, Debug)]
pub struct ReplayFolder(PathBuf);

impl ReplayFolder {
    pub fn new(folders: &Folders) -> Self {
        Self(folders.data.join("replays"))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The saved flights and then the best ones, each with the newest first.
    pub fn list(&self) -> Vec<(PathBuf, Option<ReplayKind>)> {
        let files = |kind: Option<ReplayKind>| {
            let folder = kind.map_or(self.0.clone(), |kind| self.folder_of(kind));

            let is_replay = |path: &PathBuf| Replay::is_file(path);
            let mut paths: Vec<_> = storage::list(&folder).into_iter().filter(is_replay).collect();
            paths.sort_by_cached_key(|path| {
                std::cmp::Reverse((storage::modified(path), path.clone()))
            });
            paths.into_iter().map(move |path| (path, kind))
        };
        files(None).chain(files(Some(ReplayKind::Best))).collect()
    }

    /// Saves `replay` under a new name, and returns its path.
    pub fn save(&self, replay: &Replay) -> Result<PathBuf, Message> {
        let path = file_names::unused(&self.0, replay.level.name(), Replay::EXTENSION);
        write(&path, replay).map(|()| path)
    }

    /// Saves `replay` under a new name, and returns what to tell the player.
    pub fn save_and_describe(&self, replay: &Replay) -> Message {
        let saved =
            |path: PathBuf| Message::new("replay-saved").with("file", path.display().to_string());
        self.save(replay).map_or_else(|cause| cause, saved)
    }

    /// Keeps the proof from the share code in `message`, if it wins its level.
    pub fn keep_proof_in(&self, message: &str) -> Result<(), Message> {
        let proof = Replay::from_share_code(message).filter(Replay::is_proof);
        proof.map_or(Ok(()), |win| self.offer(ReplayKind::Proof, &win))
    }

    pub fn find(&self, kind: ReplayKind, level: &Level, pilots: usize) -> Option<Replay> {
        let replay = Replay::read(&self.path_of(kind, &level.fingerprint(), pilots)).ok();
        replay.filter(|replay| replay.level.fingerprint() == level.fingerprint())
    }

    /// A win that shows, in this version of the game, that `level` can be won.
    pub fn proof(&self, level: &Level) -> Option<Replay> {
        [ReplayKind::Proof, ReplayKind::Best]
            .into_iter()
            .find_map(|kind| self.proof_on(kind, level, level.pilots()))
    }

    /// Flies the kept inputs of this `kind` again in `level`, and returns the flight if it is a
    /// proof.
    pub fn proof_on(&self, kind: ReplayKind, level: &Level, pilots: usize) -> Option<Replay> {
        Some(self.find(kind, level, pilots)?.flown_in(level)).filter(Replay::is_proof)
    }

    /// Keeps `win` if it beats the kept flight of its `kind`.
    pub fn offer(&self, kind: ReplayKind, win: &Replay) -> Result<(), Message> {
        let path = self.path_of(kind, &win.level.fingerprint(), win.pilots);
        let rank = |replay: &Replay| match kind {
            ReplayKind::Best => (replay.is_assisted(), replay.ticks()),
            ReplayKind::Proof => (!replay.flown_in(&win.level).is_proof(), replay.ticks()),
        };
        match Replay::read(&path) {
            Ok(kept) if rank(&kept) <= rank(win) => return Ok(()),
            // The file may be from a later version. Move it to the saved replays, where it is
            // listed with its error.
            Err(_) if storage::is_file(&path) => {
                let aside = file_names::unused(&self.0, win.level.name(), Replay::EXTENSION);
                storage::rename(&path, &aside).map_err(not_saved)?;
            }
            _ => {}
        }
        write(&path, win)
    }

    pub(super) fn folder_of(&self, kind: ReplayKind) -> PathBuf {
        self.0.join(match kind {
            ReplayKind::Best => "best",
            ReplayKind::Proof => "proofs",
        })
    }

    fn path_of(&self, kind: ReplayKind, fingerprint: &str, pilots: usize) -> PathBuf {
        self.folder_of(kind).join(format!("{fingerprint}-{pilots}.{}", Replay::EXTENSION))
    }
}

fn write(path: &Path, replay: &Replay) -> Result<(), Message> {
    storage::write(path, replay.to_bytes()?).map_err(not_saved)
}

fn not_saved(error: std::io::Error) -> Message {
    Message::new("replay-not-saved").with("cause", error.to_string())
}
