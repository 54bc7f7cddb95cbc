use super::*;
use crate::designer::ACTIONS;
use crate::i18n::Message;
use crate::level::{CrateKind, Hint, ObjectKind, Theme};

#[test]
fn every_shortcut_is_a_real_key_and_does_one_thing() {
    let shortcuts: Vec<_> = ACTIONS.iter().flat_map(|entry| entry.shortcuts).collect();
    for (index, chord) in shortcuts.iter().enumerate() {
        assert!(
            Key::from_name(chord.key).is_some() && !shortcuts[..index].contains(chord),
            "{chord:?}"
        );
    }
}

#[test]
fn stroke_within_one_frame_keeps_its_shape_and_is_one_step() {
    let mut desk = Desk::new();
    desk.keys("E");
    let [from, corner, to] = [[30, 2], [38, 2], [38, 8]].map(|cell| desk.place(cell));
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let button = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    desk.events.extend([
        button(from, true),
        Event::PointerMoved(corner),
        Event::PointerMoved(to),
        button(to, false),
    ]);
    desk.frames(2);
    let map = desk.level().map;
    assert_eq!(
        [[38, 2], [38, 8], [34, 5]].map(|cell| map.get(cell)),
        [Tile::Air, Tile::Air, Tile::Rock]
    );
    desk.keys("Ctrl+Z");
    assert_eq!(desk.level(), fresh());
}

#[test]
fn field_takes_every_key_and_all_that_is_typed_is_one_step() {
    let mut desk = Desk::new();
    desk.click_field("setting-name");
    desk.keys("B E S X Backspace W A D Q");
    desk.keys("Escape");
    assert!(desk.is_in_designer() && desk.shows("advice-cave"));
    assert_eq!(desk.level().name, "BESWADQ");
    desk.keys("Ctrl+Z");
    assert_eq!(desk.level(), fresh());
}

#[test]
fn numbers_are_read_as_people_type_them_and_kept_in_range() {
    let mut desk = Desk::new();
    desk.type_in("setting-gravity-down", " 2,25 ");
    desk.type_in("setting-lives", "1000");
    desk.type_in("setting-fuel", "NaN");
    desk.type_in("setting-gravity-across", "200");
    desk.type_in("setting-time-mark", "30");
    desk.click_field("field-theme");
    let level = desk.level();
    assert_eq!((level.gravity.x, level.gravity.y, level.lives, level.fuel), (0.0, 2.25, 99, 1.0));
    assert_eq!((level.time_marks[2], level.theme), (Some(30.0), Theme::Sand));
    desk.click_field("setting-time-mark");
    desk.keys("Backspace Enter");
    assert_eq!(desk.level().time_marks[2], None);
}

#[test]
fn tab_goes_on_to_the_next_field() {
    let mut desk = Desk::new();
    desk.click_field("setting-name");
    desk.keys("A Tab B Enter");
    let level = desk.level();
    assert_eq!([level.name, level.author], ["A", "B"]);
}

#[test]
fn hint_is_placed_sized_and_worded() {
    let mut desk = Desk::new();
    desk.choose("tab-special");
    desk.choose("thing-hint");
    desk.drag([12, 17], [12, 17]);
    let corner = desk.place([15, 19]) - egui::Vec2::splat(desk.scale / 2.0);
    desk.origin += corner - desk.place([15, 19]) + egui::Vec2::splat(1.0);
    desk.drag([15, 19], [17, 20]);
    desk.type_in("field-text", "Press {grapple}");
    let hint = desk.level().objects.pop().unwrap();
    assert_eq!(
        (hint.at, hint.kind),
        ([9, 15], ObjectKind::Hint(Hint { size: [8, 5], text: "Press {grapple}".into() }))
    );
}

#[test]
fn warning_is_listed_found_by_a_click_and_can_be_meant() {
    let mut desk = Desk::new();
    desk.keys("S");
    desk.drag([13, 22], [13, 16]);
    desk.choose("show-level-settings");
    assert!(desk.shows("setting-author"));
    let warning = "This crate hangs in the air, and will fall";
    desk.wait_until(|app| app.mentions(warning));
    desk.choose_text(warning);
    desk.choose("word-in-air");
    desk.wait_until(|app| app.shows("checks-passed"));
}

#[test]
fn level_with_an_error_is_neither_flown_nor_shared_and_says_why() {
    let mut desk = Desk::new();
    desk.keys("S");
    desk.drag([13, 22], [30, 5]);
    for keys in ["F5", "Shift+F5", "Ctrl+Shift+C"] {
        desk.keys(keys);
        assert!(desk.is_in_designer() && desk.mentions("yet: this crate is in rock"));
    }
    assert!(desk.clipboard.is_empty());
}

#[test]
fn playtest_in_the_middle_of_a_drag_ends_it_and_leaves_all_as_it_was() {
    let mut desk = Desk::new();
    desk.keys("S");
    desk.drag([13, 22], [19, 22]);
    desk.keys("Escape C");
    desk.button([30, 5], true);
    let to = desk.place([36, 5]);
    desk.point(to);
    let start = |desk: &Desk| desk.labels.iter().find(|it| it.text == "START").unwrap().rect;
    desk.keys("F5");
    assert!(desk.shows("hud-hull"));
    desk.begin();
    desk.wait_until(|app| app.shows("tool-cave"));
    desk.frames(2);
    assert!(desk.mentions("Playtest won") && !desk.home.path().join("progress.toml").exists());

    desk.button([36, 10], false);
    assert_eq!(desk.level().map.get([36, 10]), Tile::Rock);
    desk.choose("marks-from-playtest");
    assert!(desk.level().time_marks[2].is_some_and(|mark| mark < 5.0));
    desk.keys("Ctrl+Z Ctrl+Z");
    let level = desk.level();
    assert!(!is_carved(&level) && level.crates().eq([(CrateKind::Standard, [19, 22])]));

    let fitted = start(&desk);
    desk.scroll(40.0);
    let panned = start(&desk);
    desk.keys("F5 F5");
    assert!(panned != fitted && start(&desk) == panned);
}

#[test]
fn playtest_from_the_pointer_starts_there_and_counts_its_wrecks() {
    let mut desk = Desk::new();
    let at = desk.place([16, 16]);
    desk.point(at);
    desk.keys("Shift+F5");
    desk.frames(20);
    let ship = &desk.take_ticks()[0].state().ships[0];
    assert!((ship.x - 16.5).abs() < 1.0 && (ship.y - 16.5).abs() < 1.0);
    desk.scuttle();
    desk.frames(60);
    desk.keys("Escape");
    assert!(desk.shows(Message::new("playtest-wrecks").with("count", 1)));
    assert_eq!(desk.level(), fresh());
}

#[test]
fn wheel_zooms_about_the_pointer() {
    let mut desk = Desk::new();
    let (at, unit) = (desk.place([7, 22]), egui::MouseWheelUnit::Line);
    desk.point(at);
    let (delta, phase, modifiers) = (egui::vec2(0.0, 5.0), egui::TouchPhase::Move, Modifiers::NONE);
    desk.events.push(Event::MouseWheel { unit, delta, phase, modifiers });
    desk.frames(2);
    assert!(desk.mentions("7, 22 ") && desk.mentions("171%"), "{:?}", desk.texts());
    desk.keys("Home");
    assert!(desk.mentions("56%"));
}

#[test]
fn shrinking_the_map_says_what_will_be_cut() {
    let mut desk = Desk::new();
    desk.choose("action-resize");
    desk.type_in("side-left", "-15");
    desk.type_in("side-top", "3");
    assert!(desk.mentions("This cuts 2 objects: Start pad, Crate"));
    desk.choose("apply");
    assert!(desk.mentions("29 × 31 tiles"));
    desk.keys("Ctrl+Z");
    assert_eq!(desk.level(), fresh());
}

#[test]
fn copied_area_is_pasted_into_another_level() {
    let mut desk = Desk::new();
    desk.keys("S");
    desk.drag([12, 21], [14, 23]);
    desk.keys("Ctrl+C Ctrl+N");
    let at = desk.place([33, 5]);
    desk.point(at);
    desk.keys("F1");
    desk.choose("action-paste");
    desk.frames(2);
    let level = desk.level();
    assert!(is_carved(&level) && level.cargo() == 2, "{level:?}");
}

#[test]
fn pad_alone_places_a_crate_changes_it_and_saves() {
    let mut desk = Desk::new();
    desk.hand = Hand::Pad;
    // To the toolbox, down to the tabs, Special, and the first entry.
    desk.tap("RightBumper RightBumper DPadDown DPadDown DPadDown DPadDown DPadDown");
    desk.tap("DPadDown DPadDown DPadLeft South DPadDown South");
    // To the map, put it down, and move it; then to its kind.
    desk.tap("LeftBumper LeftBumper South DPadDown DPadLeft");
    desk.tap("LeftBumper LeftBumper DPadDown DPadDown DPadRight North");
    desk.choose("action-save");
    desk.tap("DPadDown");
    desk.choose("action-save");
    assert_eq!(desk.read("level").crates().last(), Some((CrateKind::Heavy, [21, 15])));
}

#[test]
fn gate_is_set_to_open_with_a_key_and_the_checks_follow_its_link() {
    let mut desk = Desk::with(&[], [1280, 800]);
    desk.choose("tab-special");
    for (kind, cell) in [("thing-key", [10, 18]), ("thing-gate", [16, 18])] {
        desk.choose(kind);
        desk.drag(cell, cell);
    }
    while !desk.shows("word-key") {
        desk.click_field("field-opens");
    }
    desk.type_in("field-link", " Gold ");
    desk.wait_until(|app| app.shows("word-unlinked") && app.mentions("gold"));
    desk.click_field("field-link");
    desk.keys("Escape ArrowRight ArrowRight");
    desk.wait_until(|app| app.shows("checks-passed"));
    assert!(desk.level().objects.iter().filter_map(|it| it.kind.link()).eq(["red", "red"]));
}
