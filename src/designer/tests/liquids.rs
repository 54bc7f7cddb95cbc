use super::*;
use crate::level::objects::Pool;
use crate::physics::Liquid;

const BOWL: &str = "...... ...... ...... #....# #....#";

fn pour(editor: &mut Editor, kind: Liquid, button: Button, cells: &[Cell]) {
    editor.select_object(ObjectKind::Pool(Pool { kind, ..Pool::DEFAULT }));
    stroke(editor, button, cells);
}

/// Each `[[liquid]]`: its kind, its tile and its size.
fn pools(editor: &Editor) -> Vec<(&'static str, Cell, [i32; 2])> {
    let saved = Draft::parse(&editor.draft().to_text()).unwrap();
    saved.objects.iter().map(|it| (it.kind.variety(), it.at, it.size())).collect()
}

#[test]
fn brush_pours_into_the_air_alone_and_dries_it_again() {
    let mut editor = editing(BOWL, "");
    pour(&mut editor, Liquid::Water, Button::Primary, &[[0, 4], [5, 4], [5, 3], [0, 3]]);
    assert_eq!(pools(&editor), [("water", [1, 3], [4, 2])]);
    pour(&mut editor, Liquid::Water, Button::Secondary, &[[0, 3], [5, 3]]);
    pour(&mut editor, Liquid::Lava, Button::Primary, &[[4, 4]]);
    assert_eq!(pools(&editor), [("water", [1, 4], [3, 1]), ("lava", [4, 4], [1, 1])]);
}

#[test]
fn poured_water_settles_level_as_one_step_to_undo() {
    let mut editor = editing(BOWL, "");
    pour(&mut editor, Liquid::Water, Button::Primary, &[[2, 0], [3, 0], [3, 1], [2, 1]]);
    editor.settle();
    while editor.flowing().is_some() {
        editor.flow();
    }
    assert_eq!(pools(&editor), [("water", [1, 4], [4, 1])]);
    editor.undo();
    assert_eq!(pools(&editor), [("water", [2, 0], [2, 2])]);
}

#[test]
fn edit_stops_the_settling_and_is_kept() {
    let mut editor = editing(BOWL, "");
    pour(&mut editor, Liquid::Water, Button::Primary, &[[2, 0]]);
    editor.settle();
    pour(&mut editor, Liquid::Water, Button::Primary, &[[3, 0]]);
    editor.settle();
    editor.flow();
    assert_eq!(pools(&editor), [("water", [2, 0], [2, 1])]);
}
