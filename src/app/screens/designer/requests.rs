//! Requests to the designer from its panels and from the screens above it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use egui::Rect;

use super::shortcuts;
use crate::app::screen::Go;
use crate::app::ui::Page;
use crate::designer::{Clip, Document, Editor, EditorAction, Opened, Origin};
use crate::i18n::Message;
use crate::terrain::Cell;

#[derive(Clone)]
pub enum Request {
    Act(EditorAction),
    Paste(String),
    /// Pastes a stamp, or says that it could not be read.
    Stamp(Option<Box<Clip>>),
    /// Brings a problem's cell into view, and selects its object.
    Reveal(Option<Cell>),
    Focus(Panel),
    /// Asks about unsaved work, then takes the exit.
    Leave(Exit),
    Discard(Exit),
    Save(Saving, Option<Exit>),
    /// Switches to another level.
    Load(Box<Opened>),
    /// A file was renamed, giving this document, or deleted (`None`).
    Moved(PathBuf, Option<Box<Document>>),
}

#[derive(Clone)]
pub enum Exit {
    Close,
    Quit,
    Open(Origin),
}

#[derive(Clone)]
pub enum Saving {
    Normal,
    /// Overwrites a file that another program has changed.
    Over,
    /// To a new file, under this title.
    As(String),
}

/// The panels that Tab and the bumpers cycle through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Canvas,
    Bar,
    Toolbox,
    Inspector,
    Problems,
}

/// A queue shared by its clones. The designer drains it while it is the top screen.
#[derive(Clone, Default)]
pub struct Requests(Rc<RefCell<VecDeque<Request>>>);

impl Requests {
    pub fn push(&self, request: Request) {
        self.0.borrow_mut().push_back(request);
    }

    pub fn pop(&self) -> Option<Request> {
        self.0.borrow_mut().pop_front()
    }

    /// Queues a request from a screen above the designer, and closes that screen.
    pub fn send(&self, request: Request) -> Go {
        self.push(request);
        Go::Back
    }

    pub fn open(&self, origin: Origin) -> Go {
        self.send(Request::Leave(Exit::Open(origin)))
    }

    /// A dialog callback that sends `request`.
    pub fn answer(&self, request: Request) -> impl Fn(&mut Page) -> Go + use<> {
        let requests = self.clone();
        move |_| requests.send(request.clone())
    }

    /// A button for `action`, with its shortcut in a tooltip.
    pub fn button(&self, page: &mut Page, rect: Rect, action: EditorAction, editor: &Editor) {
        let (name, keys) = (page.say(action.entry().label), shortcuts::name(action, page.words));
        let is_main = action == EditorAction::Playtest;
        let label = if is_main { format!("{name}  {keys}") } else { name.clone() };
        let is_chosen = is_main || action == EditorAction::Take(editor.tool());
        if page.toggle(rect, label, is_chosen, action.is_enabled(editor)) {
            self.push(Request::Act(action));
        }
        page.tooltip(rect, || {
            page.say(Message::new("tooltip").with("name", name).with("keys", keys))
        });
    }
}
