//! All that can be asked of the designer. Its buttons, shortcuts, tooltips and help sheet come
//! from this one table.

use super::{Editor, Selection, Tool};
use crate::level::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    /// A new level from a generated cavern.
    Generate,
    Open,
    Save,
    SaveAs,
    Share,
    ShareProven,
    Prove,
    Playtest,
    PlaytestHere,
    Close,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Turn(Turn),
    Resize,
    Take(Tool),
    /// Makes the brush this many tiles larger.
    Grow(i32),
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Colliders,
    Help,
}

/// A heading of the help sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    File,
    Edit,
    Tools,
    View,
}

/// A key, by what is printed on it, and what is held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// Ctrl or, on a Mac, Command.
    pub command: bool,
    pub shift: bool,
    pub key: &'static str,
}

pub struct Entry {
    pub action: Action,
    pub group: Group,
    /// The id of its name.
    pub label: &'static str,
    /// The first is the one that is shown.
    pub chords: &'static [Chord],
}

const fn key(key: &'static str) -> Chord {
    Chord { command: false, shift: false, key }
}

const fn ctrl(name: &'static str) -> Chord {
    Chord { command: true, ..key(name) }
}

const fn shift(chord: Chord) -> Chord {
    Chord { shift: true, ..chord }
}

macro_rules! actions {
    ($($group:ident { $($action:expr, $label:literal, $chords:expr;)* })*) => {
        &[$($(Entry { action: $action, group: Group::$group, label: $label, chords: &$chords },)*)*]
    };
}

/// Where Tiled has the same tool, it has the same key.
pub const ACTIONS: &[Entry] = actions! {
    File {
        Action::New, "action-new", [ctrl("N")];
        Action::Generate, "action-generate", [shift(ctrl("N"))];
        Action::Open, "action-open", [ctrl("O")];
        Action::Save, "action-save", [ctrl("S")];
        Action::SaveAs, "action-save-as", [shift(ctrl("S"))];
        Action::Share, "action-share", [shift(ctrl("C"))];
        Action::ShareProven, "action-share-proven", [shift(ctrl("P"))];
        Action::Prove, "autopilot", [key("F6")];
        Action::Playtest, "action-playtest", [key("F5")];
        Action::PlaytestHere, "action-playtest-here", [shift(key("F5"))];
        Action::Close, "action-close", [ctrl("W")];
        Action::Quit, "quit", [ctrl("Q")];
    }
    Edit {
        Action::Undo, "action-undo", [ctrl("Z")];
        Action::Redo, "action-redo", [ctrl("Y"), shift(ctrl("Z"))];
        Action::Cut, "action-cut", [ctrl("X")];
        Action::Copy, "action-copy", [ctrl("C")];
        Action::Paste, "action-paste", [ctrl("V")];
        Action::Duplicate, "action-duplicate", [ctrl("D")];
        Action::Delete, "action-delete", [key("Delete"), key("Backspace")];
        Action::SelectAll, "action-select-all", [ctrl("A")];
        Action::Turn(Turn::LeftToRight), "action-flip-across", [key("X")];
        Action::Turn(Turn::TopToBottom), "action-flip-down", [key("Y")];
        Action::Turn(Turn::Clockwise), "action-rotate", [key("Z")];
        Action::Resize, "action-resize", [ctrl("R")];
    }
    Tools {
        Action::Take(Tool::Cave), "tool-cave", [key("C")];
        Action::Take(Tool::Brush), "tool-brush", [key("B")];
        Action::Take(Tool::Line), "tool-line", [key("L")];
        Action::Take(Tool::Box), "tool-box", [key("P")];
        Action::Take(Tool::Fill), "tool-fill", [key("F")];
        Action::Take(Tool::Erase), "tool-erase", [key("E")];
        Action::Take(Tool::Pick), "tool-pick", [key("I")];
        Action::Take(Tool::Select), "tool-select", [key("S"), key("R")];
        Action::Grow(-1), "action-smaller", [key("["), key("1")];
        Action::Grow(1), "action-larger", [key("]"), key("2")];
    }
    View {
        Action::ZoomIn, "zoom-in", [key("+"), key("="), ctrl("=")];
        Action::ZoomOut, "zoom-out", [key("-"), ctrl("-")];
        Action::Fit, "action-fit", [key("Home"), ctrl("0")];
        Action::Grid, "action-grid", [key("G"), ctrl("G")];
        Action::Colliders, "action-colliders", [key("F3")];
        Action::Help, "action-help", [key("F1")];
    }
};

impl Action {
    pub fn entry(self) -> &'static Entry {
        let entry = ACTIONS.iter().find(|entry| entry.action == self);
        entry.expect("only actions from the table are offered")
    }

    /// Whether it is done again and again while its key is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Grow(_) | Self::ZoomIn | Self::ZoomOut)
    }

    /// Whether it would do anything now.
    pub fn is_enabled(self, editor: &Editor) -> bool {
        match self {
            Self::Undo => editor.document.can_undo(),
            Self::Redo => editor.document.can_redo(),
            Self::Cut | Self::Copy | Self::Duplicate | Self::Delete => editor.selected().is_some(),
            Self::Turn(_) => matches!(editor.selection, Selection::Area(_)),
            Self::Grow(_) => editor.size().is_some(),
            _ => true,
        }
    }
}
