//! The levels on offer. A file is read, and its picture drawn, only when its card comes into view,
//! and on another thread, so a folder of any size opens at once.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use egui::{Context, TextureHandle, TextureOptions};

use crate::app::render::picture;
use crate::app::screens::Mission;
use crate::level::{BuiltIn, Level, Report};
use crate::replay::Store;
use crate::report::read_text;

/// Pixels.
const PICTURE: [u32; 2] = [448, 252];
/// Cards that stay in memory on either side of those in view.
const KEPT: usize = 40;

#[derive(Clone)]
pub enum Origin {
    BuiltIn(&'static BuiltIn),
    File(PathBuf),
}

/// A level, or why it cannot be flown.
pub type Contents = Result<Loaded, Report>;

pub struct Loaded {
    pub mission: Mission,
    pub picture: TextureHandle,
    /// Whether it is the player's own, and a flight that is kept wins it.
    pub is_proven: bool,
}

pub struct Card {
    pub origin: Origin,
    pub contents: Option<Contents>,
}

pub struct Shelf {
    pub cards: Vec<Card>,
    reader: Option<JoinHandle<Vec<(usize, Contents)>>>,
}

impl Origin {
    /// The chapter of a built-in level.
    pub fn chapter(&self) -> Option<u32> {
        match self {
            Self::BuiltIn(level) => Some(level.chapter),
            Self::File(_) => None,
        }
    }

    pub fn read(&self) -> Result<Mission, Report> {
        match self {
            Self::BuiltIn(level) => Ok(Mission::built_in(level)),
            Self::File(path) => {
                read_text(path).and_then(|text| Level::parse(&text)).map(Mission::own)
            }
        }
    }
}

impl Shelf {
    /// The built-in levels, then the level files in `folder` by name.
    pub fn new(folder: &Path) -> Self {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.map(|entry| entry.path()).filter(|path| is_level(path)).collect();
        files.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        let origins =
            BuiltIn::all().iter().map(Origin::BuiltIn).chain(files.into_iter().map(Origin::File));
        Self {
            cards: origins.map(|origin| Card { origin, contents: None }).collect(),
            reader: None,
        }
    }

    /// Takes in what has been read, starts on what is `in_view` and has not, and forgets what is far.
    pub fn tend(&mut self, context: &Context, replays: &Store, in_view: &[usize]) {
        if let Some(reader) = self.reader.take_if(|reader| reader.is_finished()) {
            for (index, contents) in reader.join().unwrap_or_default() {
                self.cards[index].contents = Some(contents);
            }
            context.request_repaint();
        }
        let (Some(&first), Some(&last)) = (in_view.first(), in_view.last()) else { return };
        for (index, card) in self.cards.iter_mut().enumerate() {
            card.contents.take_if(|_| index + KEPT < first || index > last + KEPT);
        }
        let unread = in_view.iter().filter(|&&index| self.cards[index].contents.is_none());
        let unread: Vec<_> =
            unread.map(|&index| (index, self.cards[index].origin.clone())).collect();
        if self.reader.is_none() && !unread.is_empty() {
            let (context, replays) = (context.clone(), replays.clone());
            let read = move |(index, origin): (usize, Origin)| {
                let contents = origin.read().map(|mission| {
                    let picture = picture(mission.level.draft(), PICTURE);
                    let picture = context.load_texture("card", picture, TextureOptions::LINEAR);
                    let is_proven =
                        mission.built_in.is_none() && replays.proof(&mission.level).is_some();
                    Loaded { mission, picture, is_proven }
                });
                (index, contents)
            };
            self.reader = Some(std::thread::spawn(move || unread.into_iter().map(read).collect()));
        }
        if self.reader.is_some() {
            context.request_repaint_after_secs(0.03);
        }
    }
}

/// Hidden files are those that editors and macOS leave beside a level.
fn is_level(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
