use std::fs;

use super::*;
use crate::app::tests::harness::ROOM;
use crate::level::{BuiltIn, Level, share};

type Way = fn(&mut Desk);
type Sign = fn(&Desk) -> bool;

/// Each way out, and whether it has been taken.
const WAYS_OUT: [(Way, Sign); 7] = [
    (|desk| desk.keys("Escape"), |desk| desk.shows("tagline")),
    (|desk| desk.choose("action-close"), |desk| desk.shows("tagline")),
    (|desk| desk.keys("Ctrl+N"), |desk| desk.shows("untitled")),
    (|desk| desk.keys("Ctrl+Q"), |desk| desk.game.has_ended()),
    (close_the_window, |desk| desk.game.has_ended()),
    (|desk| desk.paste(&code()), |desk| desk.mentions("Room")),
    (
        |desk| {
            desk.keys("Ctrl+O");
            desk.choose_text("1-1  First Haul");
        },
        |desk| desk.is_in_designer() && desk.mentions("First Haul"),
    ),
];

fn close_the_window(desk: &mut Desk) {
    desk.game.quit();
    desk.frames(3);
}

fn code() -> String {
    share::encode(&Level::parse(ROOM).unwrap())
}

fn desk_with_saved(name: &str) -> Desk {
    let mut desk = Desk::new();
    desk.save_as(name);
    desk
}

#[test]
fn every_way_out_asks_once_about_unsaved_work() {
    for (index, (leave, has_left)) in WAYS_OUT.into_iter().enumerate() {
        for answer in ["action-save", "discard"] {
            let mut desk = desk_with_saved("A");
            desk.carve();
            leave(&mut desk);
            desk.choose("cancel");
            assert!(is_carved(&desk.level()), "way {index}");
            leave(&mut desk);
            assert!(desk.shows("unsaved-question"), "way {index}");
            desk.choose(answer);
            assert!(has_left(&desk), "way {index}: {:?}", desk.texts());
            assert_eq!(is_carved(&desk.read("a")), answer == "action-save");
            assert!(!desk.app.restarted().shows("recover-question"));
        }
        let mut desk = desk_with_saved("A");
        leave(&mut desk);
        assert!(has_left(&desk), "way {index}");
    }
}

#[test]
fn closing_the_window_asks_from_under_any_other_screen() {
    for keys in ["F5", "Ctrl+O", "F1", "Escape"] {
        let mut desk = Desk::new();
        desk.carve();
        desk.keys(keys);
        close_the_window(&mut desk);
        desk.choose("discard");
        assert!(desk.game.has_ended(), "after {keys}");
    }
}

#[test]
fn next_start_offers_what_a_killed_game_had_not_saved() {
    let wait: Way = |desk| desk.frames(150);
    let playtest: Way = |desk| desk.keys("F5");
    for before_the_end in [wait, playtest] {
        let mut desk = desk_with_saved("A");
        desk.carve();
        before_the_end(&mut desk);
        desk.app = desk.app.restarted();
        desk.choose("recover-later");
        desk.app = desk.app.restarted();
        desk.choose("recover");
        assert!(!is_carved(&desk.read("a")));
        desk.keys("Ctrl+S");
        assert!(is_carved(&desk.read("a")));
        assert!(!desk.app.restarted().shows("recover-question"));
    }
}

#[test]
fn open_that_is_cancelled_leaves_the_first_level_to_be_saved() {
    let mut desk = Desk::with(&[("levels/b.toml", ROOM)], [1280, 720]);
    desk.save_as("A");
    desk.carve();
    desk.keys("Ctrl+O");
    desk.wait_until(|app| app.mentions("Room"));
    desk.choose_text("Room");
    desk.choose("cancel");
    desk.keys("Ctrl+S");
    assert!(is_carved(&desk.read("a")));
    assert_eq!(fs::read_to_string(desk.file("b")).unwrap(), ROOM);
}

#[test]
fn file_that_another_program_changed_is_replaced_only_when_confirmed() {
    for (answer, stem) in [("keep-both", "a-2"), ("replace", "a")] {
        let mut desk = desk_with_saved("A");
        desk.carve();
        fs::write(desk.file("a"), ROOM).unwrap();
        desk.keys("Ctrl+S");
        assert_eq!(desk.read("a").name, "Room");
        desk.choose(answer);
        assert!(is_carved(&desk.read(stem)));
        assert_eq!(desk.read("a").name == "Room", answer == "keep-both");
    }
}

#[test]
fn save_that_fails_says_so_and_does_not_leave() {
    let mut desk = Desk::with(&[("levels", "a file where the folder should be")], [1280, 720]);
    desk.carve();
    desk.keys("Escape");
    desk.choose("action-save");
    assert!(desk.shows("not-saved"));
    desk.keys("Enter");
    assert!(is_carved(&desk.level()));
}

#[test]
fn broken_files_are_listed_with_their_causes_and_a_draft_with_errors_opens() {
    let draft = ROOM.replace("crate =", "# crate =");
    let files = [("levels/a.toml", ""), ("levels/b.toml", "format = ["), ("levels/c.toml", &draft)];
    let mut desk = Desk::with(&files, [1280, 720]);
    desk.keys("Ctrl+O");
    desk.wait_until(|app| app.mentions("Room"));
    assert!(desk.mentions("‘format’ is missing") && desk.mentions("not valid TOML"));
    desk.choose_text("Room");
    desk.wait_until(|app| app.mentions("The level has no cargo"));
}

#[test]
fn open_level_follows_its_file_when_that_is_renamed_or_deleted() {
    let mut desk = desk_with_saved("A");
    desk.carve();
    desk.keys("Ctrl+O F2 B Enter Escape");
    assert!(!desk.file("a").exists() && !is_carved(&desk.read("b")));
    desk.keys("Ctrl+S");
    assert!(is_carved(&desk.read("b")) && desk.read("b").name == "B");

    desk.keys("Ctrl+O Delete");
    desk.choose("action-delete");
    assert!(!desk.file("b").exists() && is_carved(&desk.read("deleted/b")));
    desk.keys("Escape Escape");
    assert!(desk.shows("unsaved-question"));
}

#[test]
fn map_is_imported_from_a_typed_path_with_the_importers_notes() {
    let room = "x          x\n".repeat(8);
    let map =
        format!("mapwidth: 12\nmapheight: 9\nmapdata: \\multiline: END\n{room}xxxxxxxxxxxx\nEND\n");
    let mut desk = Desk::with(&[("elsewhere/pit.xp", &map)], [1280, 720]);
    desk.keys("Ctrl+O ArrowUp ArrowLeft Enter");
    let path = desk.home.path().join("elsewhere/pit.xp");
    desk.paste(&format!("\"{}\"", path.display()));
    desk.keys("Enter");
    assert!(desk.mentions("depot"), "{:?}", desk.texts());
    assert_eq!(desk.level().name, "pit");
}

fn importing(name: &str, text: &str) -> Desk {
    let mut desk = Desk::with(&[(name, text)], [1280, 720]);
    let dropped_files =
        vec![egui::DroppedFile { path: Some(desk.home.path().join(name)), ..Default::default() }];
    let size = desk.size;
    desk.game.frame(egui::RawInput { dropped_files, ..Default::default() }, size);
    desk.frames(4);
    desk
}

#[test]
fn the_import_screen_chooses_the_rock() {
    let layer =
        |name, gid| format!("<layer name='{name}'><data><tile gid='{gid}'/></data></layer>");
    let layers = layer("walls", 0) + &layer("Roof", 1);
    let map = format!(
        "<map width='12' height='6'>{layers}{}</map>",
        layer("Mist", 1).replace("<tile", "<tile/><tile")
    );
    let mut desk = importing("a.tmx", &map);
    desk.wait_until(|app| app.mentions("became rock: ‘Roof’, ‘Mist’"));
    desk.keys("ArrowDown ArrowRight ArrowDown Enter ArrowUp ArrowUp Enter");
    desk.wait_until(|app| app.mentions("as air: ‘Mist’") && app.shows("action-save"));
    let map = desk.level().map;
    assert_eq!(
        [[0, 0], [1, 0]].map(|cell| map.get(cell)),
        [crate::terrain::Tile::Rock, crate::terrain::Tile::Air]
    );
}

#[test]
fn the_import_screen_saves_all_the_levels_of_a_project_as_a_pack() {
    let level = |name| {
        format!(
            r#"{{"identifier": "{name}", "pxWid": 192, "pxHei": 96, "layerInstances": [{{"__type": "Tiles"}}]}}"#
        )
    };
    let mut desk =
        importing("moon.ldtk", &format!(r#"{{"levels": [{}, {}]}}"#, level("Top"), level("Deep")));
    desk.choose("import-all");
    desk.frames(3);
    let pack =
        crate::level::pack::Pack::read(desk.file("x").with_file_name("moon").as_path()).unwrap();
    assert_eq!(pack.levels.iter().map(|it| it.level.name()).collect::<Vec<_>>(), ["Top", "Deep"]);
    assert!(desk.is_in_designer() && desk.texts().contains(&"Top"));
}

#[test]
fn pasted_code_that_is_cut_says_so() {
    let mut desk = Desk::new();
    desk.paste(&code()[..40]);
    assert!(desk.mentions("cut short"));
    desk.paste("hello");
    assert!(desk.shows("nothing-to-paste"));
}

fn in_the_list() -> Desk {
    let mut desk = Desk::new();
    desk.keys("Escape");
    desk.choose("levels");
    desk
}

#[test]
fn built_in_level_is_edited_from_the_list_as_a_copy_which_the_list_then_has() {
    let mut desk = in_the_list();
    desk.keys("F2");
    assert_eq!(&desk.level(), BuiltIn::all()[0].level.draft());
    desk.save_as("Mine");
    desk.keys("Escape");
    desk.wait_until(|app| app.labels.iter().any(|label| label.text == "MINE"));
}

#[test]
fn code_that_is_pasted_in_the_list_is_flown_kept_or_edited() {
    let mut desk = in_the_list();
    desk.clipboard = format!("try this:\n> {}", code().replace('A', "\n> A"));
    desk.choose("paste-code");
    desk.choose("keep-level");
    assert_eq!(desk.read("room").name, "Room");
    desk.paste(&code());
    desk.choose("edit-level");
    assert!(desk.is_in_designer() && desk.mentions("Room"));
    desk.keys("Escape");
    desk.paste(&code()[..40]);
    assert!(desk.mentions("cut short"));
    desk.keys("Escape");
    desk.paste(&code());
    desk.choose("fly");
    assert!(desk.shows("hud-hull"));
}

#[test]
fn level_of_a_pack_keeps_its_file_when_renamed_and_is_not_deleted() {
    let mut desk = desk_with_saved("A");
    std::fs::write(desk.file("pack"), "level = ['a.toml']").unwrap();
    desk.keys("Ctrl+O F2 B Enter Delete");
    assert!(!desk.shows("delete-question"));
    assert_eq!(desk.read("a").name, "B");
}
