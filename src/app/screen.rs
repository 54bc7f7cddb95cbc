//! What a screen is, and how it names the next one.

use std::sync::Arc;

use super::Mission;
use super::input::Press;
use super::ui::Page;
use crate::audio::Music;
use crate::designer::{Opened, Origin};
use crate::replay::Replay;

/// Each frame, the top scene is updated, then drawn, and then the screens over it are shown.
pub trait Screen {
    fn cover(&self) -> Cover;

    /// Moves a [`Cover::Scene`] on in time.
    fn update(&mut self, _page: &mut Page) {}

    /// Draws a [`Cover::Scene`], behind any widgets.
    fn draw(&self, _page: &Page) {}

    /// Shows the widgets, which take input if the screen is on top.
    fn show(&mut self, page: &mut Page) -> Go;

    /// What plays under this screen, and under any over it that names nothing else.
    fn music(&self, _is_on_top: bool) -> Option<Music> {
        None
    }

    /// Takes a press before the widgets do, or returns `None` to leave it to them.
    fn on_press(&mut self, _press: Press, _page: &mut Page) -> Option<Go> {
        None
    }

    /// What Esc and the pad's B do.
    fn back(&mut self) -> Go {
        Go::Back
    }

    /// A pad was unplugged, or the window lost the focus.
    fn interrupt(&mut self) -> Go {
        Go::Stay
    }

    /// The game has failed: this is the last chance to keep unsaved work.
    fn rescue(&mut self) {}

    /// The game is about to end. A screen that returns true comes to the top instead.
    fn holds_quit(&mut self) -> bool {
        false
    }
}

/// How much a screen hides of those under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// All.
    Scene,
    /// Their interface. The scene shows through, dimmed.
    Sheet,
    /// Nothing, but it dims them.
    Dialog,
}

/// Where to go next.
pub enum Go {
    Stay,
    Back,
    To(Open),
    /// Closes this screen and opens another.
    Swap(Open),
    /// Closes the top scene with all that is over it, and opens this screen in its place.
    Leave(Option<Open>),
    Quit,
}

/// A screen to open: one that is already made, or one that the router makes.
pub enum Open {
    Screen(Box<dyn Screen>),
    Title,
    Levels,
    Expedition,
    Replays,
    Options,
    Flight(Mission),
    /// A flight that follows a win until the player takes over.
    Guided(Mission, Arc<Replay>),
    Replay(Arc<Replay>),
    Designer(Origin),
    Document(Box<Opened>),
    /// The offer of work that an earlier run left unsaved, if there is any. With `replaces`, taking
    /// it closes the screen under the offer.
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
