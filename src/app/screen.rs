//! The `Screen` trait, and transitions between screens.

use std::path::PathBuf;
use std::sync::Arc;

use super::Mission;
use super::input::Press;
use super::thumb_controls::Thumb;
use super::ui::Page;
use crate::audio::Music;
use crate::designer::{Opened, Origin};
use crate::expedition::{Edition, Seed};
use crate::level::pack::Pack;
use crate::replay::Replay;

/// Each frame, the top scene is updated, then drawn, and then the screens over it are shown.
pub trait Screen {
    fn cover(&self) -> Cover;

    /// Advances a [`Cover::Scene`] in time.
    fn update(&mut self, _page: &mut Page) {}

    /// Draws a [`Cover::Scene`], behind any widgets.
    fn draw(&self, _page: &Page) {}

    /// Shows the widgets, which take input if the screen is on top.
    fn show(&mut self, page: &mut Page) -> Go;

    /// The music for this screen, and for any screen above it that chooses none.
    fn music(&self, _is_on_top: bool) -> Option<Music> {
        None
    }

    /// Handles a press before the widgets do, or returns `None` to pass it on.
    fn on_press(&mut self, _press: Press, _page: &mut Page) -> Option<Go> {
        None
    }

    /// The controls that a touch screen shows over it.
    fn thumbs(&self) -> Vec<Thumb> {
        Vec::new()
    }

    /// Whether it opens a level that is dropped on it.
    fn takes_files(&self) -> bool {
        false
    }

    /// Handles Esc and the pad's B.
    fn back(&mut self) -> Go {
        Go::Back
    }

    /// A pad was unplugged, or the window lost the focus.
    fn interrupt(&mut self) -> Go {
        Go::Stay
    }

    /// Saves unsaved work now, since there may be no later frame to do it in.
    fn rescue(&mut self) {}

    /// Called before quitting. Returning true cancels the quit and closes the screens above this one.
    fn blocks_quit(&mut self) -> bool {
        false
    }
}

/// How much a screen hides of those under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Hides everything.
    Scene,
    /// Hides their widgets. The scene shows through, dimmed.
    Sheet,
    /// Only dims them.
    Dialog,
}

/// Where to go next.
pub enum Go {
    Stay,
    Back,
    To(Open),
    /// Closes this screen and opens another.
    Swap(Open),
    /// Closes the top scene and every screen above it, then opens the given screen, if any.
    Leave(Option<Open>),
    Quit,
}

/// A screen to open: one that is already made, or one that the router makes.
pub enum Open {
    Screen(Box<dyn Screen>),
    Title,
    Campaign,
    Levels,
    Expedition,
    /// A new expedition, for one pilot.
    Seed(Seed, Edition),
    Replays,
    Options,
    Flight(Mission),
    /// A flight that follows a win until the player takes over.
    Guided(Mission, Arc<Replay>),
    /// A flight that begins at this tick of a replay.
    TakeOver(Mission, Arc<Replay>, u32),
    Replay(Arc<Replay>),
    /// A replay to watch, and the playtest that takes over from it.
    Proof(Mission, Arc<Replay>),
    /// The list of a pack's levels.
    Pack(Arc<Pack>),
    Designer(Origin),
    Document(Box<Opened>),
    /// A level, a pack, a map, a replay or a backup.
    File(PathBuf),
    /// A message that should have share codes in it.
    Code(String),
    /// Offers to recover unsaved work from an earlier run, if there is any. With `replaces`,
    /// accepting closes the screen under the dialog.
    Recovery {
        replaces: bool,
    },
}

impl Go {
    pub fn to(screen: impl Into<Open>) -> Self {
        Self::To(screen.into())
    }

    pub fn swap(screen: impl Into<Open>) -> Self {
        Self::Swap(screen.into())
    }

    /// Asks the player for a file, and opens it.
    pub fn pick_file() -> Self {
        crate::platform::transfer::pick().map_or(Self::Stay, |path| Self::To(Open::File(path)))
    }

    /// Opens `screen` in place of the top scene.
    pub fn instead(screen: impl Into<Open>) -> Self {
        Self::Leave(Some(screen.into()))
    }
}

impl<S: Screen + 'static> From<S> for Open {
    fn from(screen: S) -> Self {
        Self::Screen(Box::new(screen))
    }
}

impl From<Mission> for Open {
    fn from(mission: Mission) -> Self {
        Self::Flight(mission)
    }
}
