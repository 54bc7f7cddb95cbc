//! Every designer action. The buttons, shortcuts, tooltips and help sheet all come from this table.

use super::{Editor, Selection, Tool};
use crate::level::{ObjectKind, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    New,
    /// A new level from a generated cavern.
    Generate,
    /// A new level from a copy of an example.
    Example,
    Open,
    Packs,
    Save,
    SaveAs,
    /// Gives the level as a file of its own, which in a browser is a download.
    Export,
    Share,
    ShareProven,
    Prove,
    /// Has the learner fly the level.
    Rate,
    /// Shows the flight that proves the level, from which the player can take over.
    Watch,
    /// Runs the level on the canvas, or stops it.
    Run,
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
    Turn(Transform),
    Resize,
    Stamps,
    /// Lets the liquid flow to rest.
    Settle,
    Take(Tool),
    /// Makes the brush this many tiles larger.
    Grow(i32),
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Colliders,
    Guide,
    Help,
}

/// A heading of the help sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    File,
    Edit,
    Tools,
    View,
}

/// A key, named by its printed label, and its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    /// Ctrl or, on a Mac, Command.
    pub command: bool,
    pub shift: bool,
    pub key: &'static str,
}

pub struct ActionInfo {
    pub action: EditorAction,
    pub group: Category,
    /// The message id of the action's name.
    pub label: &'static str,
    /// The first is the one displayed.
    pub shortcuts: &'static [Shortcut],
}

const fn key(key: &'static str) -> Shortcut {
    Shortcut { command: false, shift: false, key }
}

const fn ctrl(name: &'static str) -> Shortcut {
    Shortcut { command: true, ..key(name) }
}

const fn shift(chord: Shortcut) -> Shortcut {
    Shortcut { shift: true, ..chord }
}

macro_rules! actions {
    ($($group:ident { $($action:expr, $label:literal, $shortcuts:expr;)* })*) => {
        &[$($(ActionInfo { action: $action, group: Category::$group, label: $label, shortcuts: &$shortcuts },)*)*]
    };
}

/// Tools that Tiled also has use Tiled's keys.
pub const ACTIONS: &[ActionInfo] = actions! {
    File {
        EditorAction::New, "action-new", [ctrl("N")];
        EditorAction::Generate, "action-generate", [shift(ctrl("N"))];
        EditorAction::Open, "action-open", [ctrl("O")];
        EditorAction::Example, "action-example", [shift(ctrl("O"))];
        EditorAction::Packs, "action-packs", [ctrl("K")];
        EditorAction::Save, "action-save", [ctrl("S")];
        EditorAction::SaveAs, "action-save-as", [shift(ctrl("S"))];
        EditorAction::Export, "export", [ctrl("E")];
        EditorAction::Share, "action-share", [shift(ctrl("C"))];
        EditorAction::ShareProven, "action-share-proven", [shift(ctrl("P"))];
        EditorAction::Prove, "autopilot", [key("F6")];
        EditorAction::Watch, "action-watch", [shift(key("F6"))];
        EditorAction::Rate, "action-rate", [key("F7")];
        EditorAction::Run, "action-run", [key("F4")];
        EditorAction::Playtest, "action-playtest", [key("F5")];
        EditorAction::PlaytestHere, "action-playtest-here", [shift(key("F5"))];
        EditorAction::Close, "action-close", [ctrl("W")];
        EditorAction::Quit, "quit", [ctrl("Q")];
    }
    Edit {
        EditorAction::Undo, "action-undo", [ctrl("Z")];
        EditorAction::Redo, "action-redo", [ctrl("Y"), shift(ctrl("Z"))];
        EditorAction::Cut, "action-cut", [ctrl("X")];
        EditorAction::Copy, "action-copy", [ctrl("C")];
        EditorAction::Paste, "action-paste", [ctrl("V")];
        EditorAction::Duplicate, "action-duplicate", [ctrl("D")];
        EditorAction::Delete, "action-delete", [key("Delete"), key("Backspace")];
        EditorAction::SelectAll, "action-select-all", [ctrl("A")];
        EditorAction::Turn(Transform::LeftToRight), "action-flip-across", [key("X")];
        EditorAction::Turn(Transform::TopToBottom), "action-flip-down", [key("Y")];
        EditorAction::Turn(Transform::Clockwise), "action-rotate", [key("Z")];
        EditorAction::Resize, "action-resize", [ctrl("R")];
        EditorAction::Stamps, "action-stamps", [ctrl("B")];
    }
    Tools {
        EditorAction::Take(Tool::Cave), "tool-cave", [key("C")];
        EditorAction::Take(Tool::Brush), "tool-brush", [key("B")];
        EditorAction::Take(Tool::Line), "tool-line", [key("L")];
        EditorAction::Take(Tool::Box), "tool-box", [key("P")];
        EditorAction::Take(Tool::Fill), "tool-fill", [key("F")];
        EditorAction::Take(Tool::Erase), "tool-erase", [key("E")];
        EditorAction::Take(Tool::Pick), "tool-pick", [key("I")];
        EditorAction::Take(Tool::Select), "tool-select", [key("S"), key("R")];
        EditorAction::Take(Tool::Pour), "tool-pour", [key("O")];
        EditorAction::Take(Tool::Outline), "tool-outline", [key("U")];
        EditorAction::Take(Tool::Wire), "tool-wire", [key("W")];
        EditorAction::Settle, "action-settle", [shift(key("O"))];
        EditorAction::Grow(-1), "action-smaller", [key("["), key("1")];
        EditorAction::Grow(1), "action-larger", [key("]"), key("2")];
    }
    View {
        EditorAction::ZoomIn, "zoom-in", [key("+"), key("="), ctrl("=")];
        EditorAction::ZoomOut, "zoom-out", [key("-"), ctrl("-")];
        EditorAction::Fit, "action-fit", [key("Home"), ctrl("0")];
        EditorAction::Grid, "action-grid", [key("G"), ctrl("G")];
        EditorAction::Colliders, "action-colliders", [key("F3")];
        EditorAction::Guide, "action-guide", [shift(key("F1"))];
        EditorAction::Help, "action-help", [key("F1")];
    }
};

impl EditorAction {
    pub fn entry(self) -> &'static ActionInfo {
        let entry = ACTIONS.iter().find(|entry| entry.action == self);
        entry.expect("only actions from the table are offered")
    }

    /// Whether the action repeats while its key is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Grow(_) | Self::ZoomIn | Self::ZoomOut)
    }

    /// Whether the action would have any effect now.
    pub fn is_enabled(self, editor: &Editor) -> bool {
        match self {
            Self::Undo => editor.document.can_undo(),
            Self::Redo => editor.document.can_redo(),
            Self::Cut | Self::Copy | Self::Duplicate | Self::Delete => editor.selected().is_some(),
            Self::Turn(_) => matches!(editor.selection, Selection::Area(_)),
            Self::Settle => {
                editor.draft().objects.iter().any(|it| matches!(it.kind, ObjectKind::Pool(_)))
            }
            Self::Grow(_) => editor.size().is_some(),
            _ => true,
        }
    }
}
