use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::geometry::vec2;
use crate::level::Transform;

fn all(editor: &mut Editor) {
    editor.select(Selection::Area(Area::of_map(&editor.draft().map)));
}

#[test]
fn moved_area_takes_its_objects_and_gives_back_what_it_passed_over() {
    let mut editor = editing("...... #.~... ......", "crate = [{ at = [0, 0] }]");
    draw(&mut editor, Tool::Select, &[[0, 2], [0, 0]]);
    draw(&mut editor, Tool::Select, &[[0, 1], [2, 1]]);
    editor.nudge([1, 0]);
    editor.nudge([1, 0]);
    assert_eq!(editor.draft().map.to_string().lines().nth(1).unwrap()[1..], *".~.#.");
    assert_eq!(places(&editor), [[4, 0]]);
}

#[test]
fn moved_room_leaves_rock_behind() {
    let mut editor = editing("##### #.### #####", "");
    editor.select(Selection::Area(Area::between([1, 1], [1, 1])));
    editor.nudge([2, 0]);
    assert_map(&editor, "##### ###.# #####");
}

#[test]
fn flips_and_turns_carry_slopes_and_objects() {
    let cases = [
        (Transform::LeftToRight, "... ..J =##", [0, 1]),
        (Transform::TopToBottom, "##= F.. ...", [2, 2]),
        (Transform::Clockwise, "#F. #.. =..", [1, 2]),
    ];
    for (turn, rows, place) in cases {
        let mut editor = editing("... L.. ##=", "crate = [{ at = [2, 1] }]");
        all(&mut editor);
        editor.turn(turn);
        assert_map(&editor, rows);
        assert_eq!(places(&editor), [place]);
    }
}

#[test]
fn pad_that_is_turned_over_lands_on_the_new_floor() {
    let mut editor =
        editing("#### .... .... ####", "pad = [{ kind = 'fuel', at = [0, 2], width = 2 }]");
    all(&mut editor);
    editor.turn(Transform::TopToBottom);
    assert_eq!(places(&editor), [[0, 2]]);
}

#[test]
fn four_quarter_turns_change_nothing() {
    let mut editor = Editor::new(new_level());
    editor.select(Selection::Area(Area::between([3, 12], [25, 23])));
    (0..4).for_each(|_| editor.turn(Transform::Clockwise));
    assert_eq!(editor.draft(), new_level().draft());
}

#[test]
fn piece_and_object_go_between_levels_as_text() {
    let hint = "hint = [{ at = [0, 0], size = [1, 2], text = '[[crate]] \"x\"' }]";
    let (mut from, mut to) = (editing("~. #J", hint), editing("#### #### ####", ""));
    for (selection, centre) in
        [(Selection::Area(Area::between([0, 0], [1, 1])), [3, 2]), (Selection::Object(0), [0, 1])]
    {
        from.select(selection);
        to.paste(&Clip::parse(&from.copy().unwrap().to_text()).unwrap(), centre);
    }
    assert_map(&to, "#### ##~. ###J");
    assert_eq!(places(&to), [[2, 1], [0, 0]]);
    assert!(to.draft().objects.iter().all(|it| it.kind == from.draft().objects[0].kind));
    assert!(Clip::parse("some words").is_none() && Clip::parse("").is_none());
}

#[test]
fn duplicate_lies_beside_its_original_and_deleting_it_uncovers_what_was_there() {
    let mut editor = editing("L~~", "");
    editor.select(Selection::Area(Area::between([0, 0], [0, 0])));
    editor.duplicate();
    assert_map(&editor, "LL~");
    editor.delete();
    assert_map(&editor, "L~~");
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn turned_map_is_solid_at_the_turned_points(tiles in prop::array::uniform9(prop::sample::select(&Tile::ALL[..]))) {
        let map = TileMap::from_fn(3, 3, |[x, y]| tiles[(3 * y + x) as usize]);
        let is_solid = |map: &TileMap, [x, y]: [f64; 2]| {
            map.get([x as i32, y as i32]).covers(vec2(x.fract(), y.fract()))
        };
        for turn in [Transform::LeftToRight, Transform::TopToBottom, Transform::Clockwise] {
            let mut editor = Editor::new(Document::new(Draft::blank(map.clone())));
            all(&mut editor);
            editor.turn(turn);
            for [x, y] in Area::between([0, 0], [5, 5]).cells() {
                let [x, y] = [f64::from(x) / 2.0 + 0.1, f64::from(y) / 2.0 + 0.3];
                let turned = match turn {
                    Transform::LeftToRight => [3.0 - x, y],
                    Transform::TopToBottom => [x, 3.0 - y],
                    Transform::Clockwise => [3.0 - y, x],
                };
                prop_assert_eq!(is_solid(&map, [x, y]), is_solid(&editor.draft().map, turned));
            }
        }
    }
}

#[test]
fn copy_at_the_edge_lands_on_the_map() {
    let depot = "pad = { kind = 'depot', at = [5, 1], width = 2 }";
    let mut editor = editing("#......# #......# ########", depot);
    editor.select(Selection::Area(Area::between([5, 0], [7, 2])));
    editor.duplicate();
    assert_eq!(places(&editor), [[5, 1], [2, 1]]);
    assert_map(&editor, "#...#..# #...#..# ########");

    let clip = editor.copy().unwrap();
    editor.paste(&clip, [7, 2]);
    assert_eq!(editor.selected(), Some(Area::between([5, 0], [7, 2])));
}

#[test]
fn crates_of_a_flipped_room_go_to_its_floor_and_one_that_hung_stays_hanging() {
    let crates = "crate = [{ at = [1, 5] }, { at = [1, 4] }, { at = [3, 4] }]";
    for corner in [[0, 0], [1, 1]] {
        let mut editor = editing("##### #...# #...# #...# #...# #...# #####", crates);
        editor.select(Selection::Area(Area::between(corner, [4 - corner[0], 6 - corner[1]])));
        editor.turn(Transform::TopToBottom);
        assert_eq!(places(&editor), [[1, 4], [1, 5], [3, 2]]);
        editor.turn(Transform::TopToBottom);
        assert_eq!(places(&editor), [[1, 5], [1, 4], [3, 4]]);
    }
}
