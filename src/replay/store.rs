//! The player's `replays` folder: what they saved, the best flight of each level, and proofs.

use std::path::{Path, PathBuf};

use super::Replay;
use crate::i18n::Message;
use crate::level::Level;
use crate::profile::{Folders, files};

const EXTENSION: &str = "replay";

/// A flight that the game keeps by itself, one for each level and crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The player's quickest win. One with assists never replaces one without.
    Best,
    /// The quickest win by the autopilot, in a playtest, or from a share code.
    Proof,
}

#[derive(Clone, Debug)]
pub struct Store(PathBuf);

impl Store {
    pub fn new(folders: &Folders) -> Self {
        Self(folders.data.join("replays"))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The saved flights and then the best ones, each with the newest first.
    pub fn list(&self) -> Vec<(PathBuf, Option<Shelf>)> {
        let files = |shelf: Option<Shelf>| {
            let folder = shelf.map_or(self.0.clone(), |shelf| self.shelf(shelf));
            let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
            let is_replay = |path: &PathBuf| {
                path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION))
            };
            let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_replay).collect();
            paths.sort_by_cached_key(|path| {
                std::cmp::Reverse((path.metadata().and_then(|it| it.modified()).ok(), path.clone()))
            });
            paths.into_iter().map(move |path| (path, shelf))
        };
        files(None).chain(files(Some(Shelf::Best))).collect()
    }

    /// Saves `replay` under a new name, and returns its path.
    pub fn save(&self, replay: &Replay) -> Result<PathBuf, Message> {
        let path = files::unused(&self.0, replay.level.name(), EXTENSION);
        write(&path, replay).map(|()| path)
    }

    pub fn find(&self, shelf: Shelf, level: &Level, pilots: usize) -> Option<Replay> {
        let replay = Replay::read(&self.place(shelf, &level.fingerprint(), pilots)).ok();
        replay.filter(|replay| replay.level.fingerprint() == level.fingerprint())
    }

    /// A win that shows, in this version of the game, that `level` can be won.
    pub fn proof(&self, level: &Level) -> Option<Replay> {
        [Shelf::Proof, Shelf::Best]
            .into_iter()
            .find_map(|shelf| self.proof_on(shelf, level, level.pilots()))
    }

    /// The flight that the inputs on a shelf give in `level` now, if it is a proof.
    pub fn proof_on(&self, shelf: Shelf, level: &Level, pilots: usize) -> Option<Replay> {
        Some(self.find(shelf, level, pilots)?.flown_in(level)).filter(Replay::is_proof)
    }

    /// Keeps a win if it is better than the one on its shelf.
    pub fn offer(&self, shelf: Shelf, win: &Replay) -> Result<(), Message> {
        let path = self.place(shelf, &win.level.fingerprint(), win.pilots);
        let rank = |replay: &Replay| match shelf {
            Shelf::Best => (replay.is_assisted(), replay.ticks()),
            Shelf::Proof => (!replay.flown_in(&win.level).is_proof(), replay.ticks()),
        };
        match Replay::read(&path) {
            Ok(kept) if rank(&kept) <= rank(win) => return Ok(()),
            // It may be a later version's. Among the saved ones, it is listed with its cause.
            Err(_) if path.exists() => {
                let aside = files::unused(&self.0, win.level.name(), EXTENSION);
                std::fs::rename(&path, aside).map_err(not_saved)?;
            }
            _ => {}
        }
        write(&path, win)
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.0.join(match shelf {
            Shelf::Best => "best",
            Shelf::Proof => "proofs",
        })
    }

    fn place(&self, shelf: Shelf, fingerprint: &str, pilots: usize) -> PathBuf {
        self.shelf(shelf).join(format!("{fingerprint}-{pilots}.{EXTENSION}"))
    }
}

fn write(path: &Path, replay: &Replay) -> Result<(), Message> {
    files::write(path, replay.to_bytes()?).map_err(not_saved)
}

fn not_saved(error: std::io::Error) -> Message {
    Message::new("replay-not-saved").with("cause", error.to_string())
}
