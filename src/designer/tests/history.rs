use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::level::Transform;

#[test]
fn undo_or_delete_in_the_middle_of_a_drag_ends_the_drag_first() {
    let mut editor = editing(".....", "crate = [{ at = [4, 0] }]");
    editor.select_tool(Tool::Brush);
    editor.press([0, 0], Button::Primary);
    editor.drag([2, 0]);
    editor.undo();
    editor.drag([3, 0]);
    assert_map(&editor, ".....");
    editor.redo();
    assert_map(&editor, "###..");

    editor.select_tool(Tool::Select);
    editor.press([4, 0], Button::Primary);
    editor.drag([3, 0]);
    editor.delete();
    editor.drag([4, 0]);
    assert!(places(&editor).is_empty());
    editor.undo();
    assert_eq!(places(&editor), [[3, 0]]);
}

#[test]
fn stroke_that_changes_nothing_is_no_step() {
    let mut editor = editing("##", "");
    draw(&mut editor, Tool::Brush, &[[0, 0], [1, 0]]);
    assert!(!EditorAction::Undo.is_enabled(&editor));
}

#[test]
fn shrinking_says_what_is_cut_and_one_undo_brings_all_of_it_back() {
    let mut editor = Editor::new(new_level());
    let area = Area::between([10, -2], [19, 25]);
    let cut: Vec<_> = editor.cut_by(area).map(|object| object.kind.variety()).collect();
    assert_eq!(cut, ["start", "depot"]);
    editor.resize(area);
    assert_eq!(
        (places(&editor), Area::of_map(&editor.draft().map).size),
        (vec![[3, 24]], [10, 28])
    );
    editor.undo();
    assert_eq!(editor.draft(), new_level().draft());
}

#[test]
fn hundreds_of_steps_on_a_large_map_take_less_room_than_a_few_copies() {
    let map = TileMap::filled(1000, 1000, Tile::Rock);
    let mut editor = Editor::new(Document::new(Draft::blank(map.clone())));
    let memory = allocation_counter::measure(|| {
        (0..300)
            .for_each(|step| draw(&mut editor, Tool::Cave, &[[3 * step, 500], [3 * step, 510]]));
    });
    assert!(memory.bytes_current < 4_000_000, "{memory:?}");
    (0..300).for_each(|_| editor.undo());
    assert!(editor.draft().map == map);
}

fn apply(editor: &mut Editor, (what, from, to): (usize, Cell, Cell)) {
    let tools =
        [Tool::Cave, Tool::Brush, Tool::Line, Tool::Box, Tool::Fill, Tool::Erase, Tool::Select];
    match what {
        0..7 => draw(editor, tools[what], &[from, to]),
        7 => stroke(editor, Button::Secondary, &[from, to]),
        8 => {
            let things = ObjectKind::varieties();
            editor.select_object(things[to[0].unsigned_abs() as usize % things.len()].clone());
            stroke(editor, Button::Primary, &[from, to]);
        }
        9 => editor.select(Selection::Area(Area::between(from, to))),
        10 => editor.turn(Transform::Clockwise),
        11 => editor.duplicate(),
        12 => editor.delete(),
        13 => editor.nudge(from),
        _ => editor.resize(Area::between(from, to)),
    }
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_save_and_are_undone_and_redone_one_at_a_time(
        edits in prop::collection::vec((0..15_usize, [-4..48, -4..32], [-4..48, -4..32]), 1..24)
    ) {
        let mut editor = Editor::new(new_level());
        let mut states = vec![editor.draft().clone()];
        for edit in edits {
            apply(&mut editor, edit);
            states.push(editor.draft().clone());
        }
        let text = editor.draft().to_text();
        prop_assert_eq!(Draft::parse(&text).unwrap().to_text(), text);
        states.dedup();
        for state in states.iter().rev().skip(1) {
            editor.undo();
            prop_assert_eq!(editor.draft(), state);
        }
        for state in &states[1..] {
            editor.redo();
            prop_assert_eq!(editor.draft(), state);
        }
    }
}
