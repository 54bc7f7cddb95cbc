//! Running in place, the guide, stamps, reloading, taking over, and packs.

use super::*;
use crate::app::tests::harness::{ROOM, gift};
use crate::level::pack::Pack;

fn answer(desk: &mut Desk, text: &str) {
    desk.events.push(Event::Text(text.to_owned()));
    desk.keys("Enter");
}

#[test]
fn running_in_place_changes_nothing_and_an_edit_stops_it() {
    let mut desk = Desk::new();
    desk.keys("F4");
    desk.frames(70);
    assert!(desk.mentions("Running 0:01"), "{:?}", desk.texts());
    desk.keys("F4");
    assert!(!desk.mentions("Running") && desk.level() == fresh());
    desk.keys("F4");
    desk.carve();
    assert!(!desk.mentions("Running"));
}

#[test]
fn author_is_told_when_an_object_changes_the_rules() {
    let mut desk = Desk::new();
    desk.carve();
    assert!(!desk.shows("format-raised"));
    desk.paste("[[trigger]]\nat = [0, 0]\nsize = [2, 2]\nlink = 'red'");
    desk.frames(2);
    assert!(desk.shows("format-raised"), "{:?}", desk.texts());
}

#[test]
fn first_time_author_is_walked_to_a_shared_level_and_others_are_not() {
    let mut desk = Desk::new();
    assert!(desk.mentions("carve your cave"));
    desk.carve();
    assert!(desk.mentions("Give the pilot a job"));
    desk.paste("[[pickup]]\nkind = 'wrench'\nat = [0, 0]");
    desk.keys("Ctrl+Z F6");
    desk.wait_until(|app| app.mentions("save it with"));
    desk.save_as("Mine");
    desk.keys("Ctrl+Shift+P");
    assert!(desk.mentions("That is a level, shared"), "{:?}", desk.texts());
    assert!(!Desk::with(&[("levels/a.toml", ROOM)], [1280, 720]).mentions("carve your cave"));
}

#[test]
fn file_that_another_program_changes_is_reloaded_unless_work_would_be_lost() {
    let mut desk = Desk::new();
    desk.save_as("Mine");
    let change = |desk: &mut Desk, text: &str| {
        std::fs::write(desk.file("mine"), text).unwrap();
        (0..3).for_each(|_| desk.frame_after(1.0));
        desk.level().name
    };
    assert_eq!(change(&mut desk, ROOM), "Room");
    assert_eq!(change(&mut desk, "name = "), "Room");
    desk.keys("Ctrl+Z");
    assert_eq!(change(&mut desk, &ROOM.replace("Room", "Other")), "Mine");
}

#[test]
fn stamp_is_kept_for_another_level() {
    let mut desk = Desk::new();
    desk.keys("S");
    desk.drag([12, 20], [14, 23]);
    desk.keys("Ctrl+B Enter");
    answer(&mut desk, "Load");
    desk.keys("Ctrl+N");
    let place = desk.place([10, 18]);
    desk.point(place);
    desk.keys("Ctrl+B");
    desk.choose_text("load");
    assert_eq!(desk.level().cargo(), 2);
}

#[test]
fn autopilot_is_watched_and_taken_over_from_where_it_is() {
    let mut desk = Desk::new();
    desk.keys("Shift+F6");
    desk.wait_until(|app| app.shows("watch-take-over"));
    desk.frames(120);
    desk.choose("watch-take-over");
    desk.take_ticks();
    desk.frames(5);
    let waiting: Vec<_> = desk.take_ticks().iter().map(|sim| sim.tick()).collect();
    assert!(waiting[0] > 100 && waiting.iter().all(|&tick| tick == waiting[0]), "{waiting:?}");
    desk.begin();
    assert!(desk.take_ticks().last().unwrap().tick() > waiting[0]);
    desk.keys("Escape");
    assert!(desk.is_in_designer());
}

#[test]
fn pack_is_made_and_ordered_and_a_level_that_is_taken_out_is_kept() {
    let mut desk =
        Desk::with(&[("levels/one.toml", ROOM), ("levels/two.toml", &gift())], [1280, 720]);
    desk.keys("Ctrl+K");
    desk.choose("pack-new");
    answer(&mut desk, "Trip");
    for level in ["one", "two"] {
        desk.choose("pack-add");
        desk.choose_text(level);
    }
    desk.type_in("pack-story", "Off we go.");
    desk.choose("pack-earlier");
    let read =
        |desk: &Desk| Pack::read(&desk.home.path().join("levels/trip")).unwrap().manifest.entries;
    let entries = read(&desk);
    assert_eq!([&entries[0].id, &entries[0].story, &entries[1].id], ["two", "Off we go.", "one"]);
    desk.choose("pack-remove");
    assert!(read(&desk).len() == 1 && desk.file("two").exists());
}
