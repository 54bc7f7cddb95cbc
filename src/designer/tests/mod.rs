//! The designer's model, on maps that a reader can see.

mod bodies;
mod history;
mod liquids;
mod machines;
mod selection;
mod storage;
mod tools;
mod wiring;

use super::*;
use crate::level::{CrateKind, PadKind};
use crate::terrain::{Cell, TileMap};

const CRATE: ObjectKind = ObjectKind::Crate(CrateKind::Standard);

/// An editor on these rows, which are parted by spaces, and on the TOML of `objects`.
fn editing(rows: &str, objects: &str) -> Editor {
    let rows = rows.split_whitespace().collect::<Vec<_>>().join("\n");
    let text = format!("format = 1\nname = 'Scene'\nmap = '''\n{rows}\n'''\n{objects}");
    Editor::new(Document::parse(&text).unwrap())
}

fn stroke(editor: &mut Editor, button: Button, cells: &[Cell]) {
    editor.press(cells[0], button);
    cells.iter().for_each(|&cell| editor.drag(cell));
    editor.finish();
}

fn draw(editor: &mut Editor, tool: Tool, cells: &[Cell]) {
    editor.select_tool(tool);
    stroke(editor, Button::Primary, cells);
}

#[track_caller]
fn assert_map(editor: &Editor, rows: &str) {
    assert_eq!(editor.draft().map, editing(rows, "").draft().map);
}

fn places(editor: &Editor) -> Vec<Cell> {
    editor.draft().objects.iter().map(|object| object.at).collect()
}
