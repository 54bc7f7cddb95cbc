use super::*;
use crate::geometry::vec2;
use crate::level::Transform;

/// An editor on an empty room of 20 by 20 tiles.
fn room() -> Editor {
    editing(&format!("{} ", ".".repeat(20)).repeat(20), "")
}

fn place(editor: &mut Editor, variety: &str, cell: Cell) {
    editor.select_object(
        ObjectKind::varieties().into_iter().rfind(|it| it.variety() == variety).unwrap(),
    );
    stroke(editor, Button::Primary, &[cell]);
}

#[track_caller]
fn assert_written(editor: &Editor, lines: &[&str]) {
    let text = editor.draft().to_text();
    assert!(lines.iter().all(|line| text.contains(line)), "{text}");
}

#[test]
fn every_variety_is_saved_and_pasted_as_it_was_placed() {
    for kind in ObjectKind::varieties().into_iter().filter(|it| it.table() != "liquid") {
        let mut editor = room();
        editor.select_object(kind);
        stroke(&mut editor, Button::Primary, &[[10, 10]]);
        assert_eq!(Draft::parse(&editor.draft().to_text()).unwrap(), *editor.draft());
        let Some(Clip::Object(pasted)) = Clip::parse(&editor.copy().unwrap().to_text()) else {
            panic!()
        };
        assert_eq!(Some(&pasted), editor.object());
    }
}

#[test]
fn joint_takes_the_bodies_under_it_and_a_copy_keeps_to_its_own() {
    let mut editor = room();
    place(&mut editor, "box", [4, 4]);
    place(&mut editor, "disc", [5, 4]);
    place(&mut editor, "hinge", [5, 4]);
    assert_written(&editor, &["format = 2", r#"bodies = ["disc-1", "box-1"]"#, "at = [5.5, 4.5]"]);
    editor.select(Selection::Area(Area { at: [0, 0], size: [9, 9] }));
    editor.duplicate();
    editor.turn(Transform::LeftToRight);
    assert_written(
        &editor,
        &[r#"bodies = ["disc-1", "box-1"]"#, r#"bodies = ["disc-2", "box-2"]"#, "at = [12.5, 4.5]"],
    );
}

#[test]
fn corners_of_a_rock_are_dragged_added_and_removed_but_three_stay() {
    let mut editor = room();
    place(&mut editor, "rock", [10, 10]);
    for (handle, to) in [
        (Handle::Point("points", 0), vec2(1.3, 15.6)),
        (Handle::NewPoint("points", 1), vec2(2.0, 9.1)),
    ] {
        editor.press_handle(handle, [0, 0], Button::Primary);
        editor.drag_to(to);
        editor.finish();
    }
    assert_written(&editor, &["[1.25, 15.5], [2.0, 9.0]"]);
    for _ in 0..5 {
        editor.press_handle(Handle::Point("points", 2), [0, 0], Button::Secondary);
    }
    assert_eq!(editor.draft().polygons().next().unwrap().corners().len(), 3);
}
