use super::*;
use crate::level::{Blaster, Drone, Gate, Magnet, Transform};

const ROOM: &str = "######### #.......# #.......# #.......# #######.# #######.# #########";

fn placed(kind: ObjectKind, cell: Cell) -> Editor {
    let mut editor = editing(ROOM, "");
    editor.select_object(kind);
    stroke(&mut editor, Button::Primary, &[cell]);
    editor
}

fn pull(editor: &mut Editor, handle: Handle, to: Cell) {
    let (_, at) = editor.handles().into_iter().find(|&(it, _)| it == handle).unwrap();
    editor.press_handle(handle, crate::terrain::cell_at(at), Button::Primary);
    editor.drag([0, 0]);
    editor.drag(to);
    editor.finish();
}

fn facing(editor: &Editor) -> f64 {
    let ObjectKind::Blaster(blaster) = &editor.draft().objects[0].kind else { panic!() };
    blaster.facing
}

#[test]
fn blaster_faces_away_from_its_wall_and_is_aimed_by_its_handle() {
    for (cell, degrees) in [([4, 0], 180.0), ([1, 2], 90.0), ([4, 3], 0.0), ([7, 1], 225.0)] {
        assert_eq!(facing(&placed(ObjectKind::Blaster(Blaster::DEFAULT), cell)), degrees);
    }
    let mut editor = placed(ObjectKind::Blaster(Blaster::DEFAULT), [4, 1]);
    pull(&mut editor, Handle::Facing, [1, 3]);
    assert_eq!(facing(&editor), 240.0);
    editor.select(Selection::Area(Area::of_map(&editor.draft().map)));
    editor.turn(Transform::LeftToRight);
    assert_eq!(facing(&editor), 120.0);
}

#[test]
fn gate_spans_the_passage_the_short_way() {
    let area = |cell| placed(ObjectKind::Gate(Gate::DEFAULT), cell).selected().unwrap();
    assert_eq!(area([4, 2]), Area::between([4, 1], [4, 3]));
    assert_eq!(area([7, 5]), Area::between([7, 5], [7, 5]));
}

#[test]
fn range_is_dragged_out_and_stays_within_its_limits() {
    let mut editor = placed(ObjectKind::Magnet(Magnet::DEFAULT), [2, 2]);
    for (to, range) in [([5, 6], 5.0), ([2, 2], 1.0)] {
        pull(&mut editor, Handle::Range, to);
        assert_eq!(
            editor.object().unwrap().kind,
            ObjectKind::Magnet(Magnet { range, ..Magnet::DEFAULT })
        );
    }
}

#[test]
fn stops_of_a_patrol_are_added_moved_and_removed() {
    let mut editor = placed(ObjectKind::Drone(Drone::DEFAULT), [1, 1]);
    let path = |steps: &[Cell]| ObjectKind::Drone(Drone { path: steps.to_vec(), ..Drone::DEFAULT });
    pull(&mut editor, Handle::NewStop(0), [60, 1]);
    pull(&mut editor, Handle::NewStop(0), [4, 3]);
    pull(&mut editor, Handle::Stop(0), [3, 3]);
    assert_eq!(editor.object().unwrap().kind, path(&[[2, 2], [7, 0]]));
    editor.press_handle(Handle::Stop(1), [8, 1], Button::Secondary);
    assert_eq!(editor.object().unwrap().kind, path(&[[2, 2]]));
}

#[test]
fn inside_of_a_hint_is_clicked_to_take_it_and_dragged_to_take_an_area() {
    let mut editor = editing(ROOM, "hint = [{ at = [0, 0], size = [9, 7], text = '' }]");
    draw(&mut editor, Tool::Select, &[[2, 2], [4, 3]]);
    assert_eq!(editor.selection(), Selection::Area(Area::between([2, 2], [4, 3])));
    draw(&mut editor, Tool::Select, &[[6, 2]]);
    assert_eq!(editor.selection(), Selection::Object(0));
    draw(&mut editor, Tool::Select, &[[2, 2], [3, 2]]);
    assert_eq!(places(&editor), [[1, 0]]);
}

#[test]
fn level_in_the_designer_is_the_level_in_its_file_in_whatever_order_it_was_made() {
    let mut draft = new_level().draft().clone();
    let [x, y] = draft.crates().next().unwrap().1;
    draft
        .objects
        .push(Object::new([x, y - 2], ObjectKind::Pickup(crate::level::PickupKind::Wrench)));
    draft.objects.push(Object::new([x, y - 3], ObjectKind::Drone(Drone::DEFAULT)));
    let [made, read] =
        [draft.to_level().unwrap(), crate::level::Level::parse(&draft.to_text()).unwrap()];
    assert_eq!((made.fingerprint(), made), (read.fingerprint(), read));
}
