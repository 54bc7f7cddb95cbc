use super::*;
use crate::level::{Level, Pad};

const OPEN: &str = "....... ....... ....... ....... .......";

#[test]
fn new_level_has_no_error_or_warning() {
    assert_eq!(new_level().draft().problems(), []);
}

#[test]
fn brush_leaves_no_gap_between_far_moves_and_stops_at_the_edge() {
    let mut editor = editing(OPEN, "");
    draw(&mut editor, Tool::Brush, &[[0, 0], [4, 4], [40, 4]]);
    assert_map(&editor, "#...... .#..... ..#.... ...#... ....###");
}

#[test]
fn brush_has_sizes_and_its_other_button_erases() {
    let mut editor = editing(OPEN, "");
    editor.select_tile(Tile::Ice);
    editor.set_size(3);
    stroke(&mut editor, Button::Primary, &[[2, 2]]);
    editor.set_size(-5);
    stroke(&mut editor, Button::Secondary, &[[2, 2]]);
    assert_map(&editor, "....... .~~~... .~.~... .~~~... .......");
}

#[test]
fn line_and_box_keep_only_where_the_drag_ends() {
    let mut editor = editing(OPEN, "");
    draw(&mut editor, Tool::Line, &[[0, 0], [6, 4], [3, 0]]);
    draw(&mut editor, Tool::Box, &[[6, 4], [0, 1], [5, 3]]);
    assert_map(&editor, "####... ....... ....... .....## .....##");
}

#[test]
fn fill_goes_by_sides_and_not_through_corners() {
    let mut editor = editing("..#. .#.. #...", "");
    editor.select_tile(Tile::Metal);
    draw(&mut editor, Tool::Fill, &[[0, 0]]);
    draw(&mut editor, Tool::Fill, &[[-3, 0]]);
    assert_map(&editor, "==#. =#.. #...");
}

#[test]
fn cave_brush_carves_and_sets_slopes() {
    let mut editor = editing(&"######### ".repeat(5), "");
    editor.set_size(3);
    draw(&mut editor, Tool::Cave, &[[2, 2], [6, 2]]);
    assert_map(&editor, "######### #F.....7# #.......# #L.....J# #########");
}

#[test]
fn cave_brush_leaves_no_slope_hanging_where_it_carves_on() {
    let mut editor = editing(&"######### ".repeat(5), "");
    editor.set_size(3);
    draw(&mut editor, Tool::Cave, &[[2, 2]]);
    draw(&mut editor, Tool::Cave, &[[5, 2]]);
    assert_map(&editor, "######### #F....7## #......## #L....J## #########");
}

#[test]
fn cave_brush_spares_the_floor_and_the_air_of_what_stands() {
    let mut editor = editing("..... ..... ##### #####", "crate = [{ at = [2, 1] }]");
    editor.set_size(15);
    stroke(&mut editor, Button::Secondary, &[[2, 1]]);
    assert_map(&editor, "##### ##.## ##### #####");
    stroke(&mut editor, Button::Primary, &[[2, 1]]);
    assert_eq!(editor.draft().map.get([2, 2]), Tile::Rock);
}

#[test]
fn pick_takes_a_tile_an_object_or_the_eraser() {
    let mut editor = editing("~..", "crate = [{ at = [1, 0], kind = 'heavy' }]");
    draw(&mut editor, Tool::Pick, &[[0, 0]]);
    assert_eq!(editor.tile(), Some(Tile::Ice));
    draw(&mut editor, Tool::Pick, &[[1, 0]]);
    assert_eq!(editor.object_kind(), Some(&ObjectKind::Crate(CrateKind::Heavy)));
    draw(&mut editor, Tool::Pick, &[[2, 0]]);
    assert_eq!(editor.tool(), Tool::Erase);
}

#[test]
fn crate_goes_to_a_floor_that_is_near_from_above_or_below() {
    let mut editor = editing("..... ..... ..... ..... ..... #####", "");
    editor.select_object(CRATE);
    for cell in [[0, 3], [1, 5], [2, 0]] {
        stroke(&mut editor, Button::Primary, &[cell]);
    }
    assert_eq!(places(&editor), [[0, 4], [1, 4], [2, 0]]);
}

#[test]
fn crates_stack_and_the_other_button_removes_one() {
    let mut editor = editing("... ... ... ###", "");
    editor.select_object(CRATE);
    for cell in [[1, 2], [1, 1], [1, 0]] {
        stroke(&mut editor, Button::Primary, &[cell]);
    }
    assert_eq!(places(&editor), [[1, 2], [1, 1], [1, 0]]);
    stroke(&mut editor, Button::Secondary, &[[1, 0]]);
    assert_eq!(places(&editor), [[1, 2], [1, 1]]);
}

#[test]
fn placing_a_second_start_moves_the_first() {
    let mut editor = editing(OPEN, "pad = [{ kind = 'start', at = [0, 4], width = 3 }]");
    editor.select_object(ObjectKind::Pad(Pad::new(PadKind::Start, 3)));
    stroke(&mut editor, Button::Primary, &[[5, 4]]);
    assert_eq!(places(&editor), [[4, 4]]);
}

#[test]
fn handle_sizes_an_object_down_to_one_tile() {
    let mut editor = editing(OPEN, "hint = [{ at = [1, 1], size = [2, 2], text = '' }]");
    editor.select(Selection::Object(0));
    editor.press_handle(Handle::Corner, [3, 3], Button::Primary);
    editor.drag([6, -9]);
    assert_eq!(editor.object().unwrap().size(), [5, 1]);
}

#[test]
fn every_variety_of_object_can_be_placed_saved_and_read_again() {
    // Liquid is poured instead.
    for kind in ObjectKind::varieties().into_iter().filter(|it| !matches!(it, ObjectKind::Pool(_)))
    {
        let mut editor = Editor::new(new_level());
        editor.select_object(kind.clone());
        stroke(&mut editor, Button::Primary, &[[11, 18]]);
        let placed = editor.object().unwrap();
        assert_eq!(placed.kind.variety(), kind.variety());
        assert!(Draft::parse(&editor.draft().to_text()).unwrap().objects.contains(placed));
    }
}

#[test]
fn checks_are_those_of_the_saved_file() {
    let mut editor = Editor::new(new_level());
    draw(&mut editor, Tool::Box, &[[16, 10], [16, 22]]);
    editor.select_object(CRATE);
    stroke(&mut editor, Button::Primary, &[[11, 16]]);
    let mut checks = Checks::default();
    checks.poll(&editor);
    while checks.is_running() {
        std::thread::yield_now();
        checks.poll(&editor);
    }
    let gist = |problems: &[crate::level::Problem]| {
        problems
            .iter()
            .map(|it| (it.to_string(), it.at()))
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert!(
        gist(checks.problems()).iter().any(|(words, _)| words.contains("depot is out of reach"))
    );
    assert_eq!(gist(checks.problems()), gist(Level::check(&editor.draft().to_text()).problems()));
}

#[test]
fn playtest_from_the_pointer_starts_at_the_nearest_room_and_not_in_rock() {
    let editor = Editor::new(new_level());
    let spawn_point = |cell| Some(editor.starting_at(cell)?.draft().spawn_points(1)[0]);
    assert!(
        spawn_point([12, 16]).unwrap().metric_distance(&crate::terrain::centre_of([12, 16])) < 1.0
    );
    assert!(spawn_point([24, 19]).unwrap().x < 24.0);
    assert_eq!(spawn_point([36, 5]), None);
}
