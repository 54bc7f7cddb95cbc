//! What a flight waits for, asks a hold for, and tells its pilots.

use super::harness::{Harness, ROOM};
use crate::app::Mission;
use crate::level::{BuiltIn, Level};
use crate::sim::Sim;

fn built_in(id: &str) -> Harness {
    Harness::waiting(Mission::built_in(BuiltIn::find(id).unwrap()))
}

impl Harness {
    fn sim(&mut self) -> Sim {
        self.frames(2);
        self.take_ticks().pop().unwrap()
    }

    fn hold_for(&mut self, name: &str, frames: u32) {
        self.push(name, 1.0);
        self.frames(frames);
        self.push(name, 0.0);
    }

    fn wait_seconds(&mut self, seconds: u32) {
        (0..4 * seconds).for_each(|_| self.frame_after(0.25));
    }

    fn place_of(&self, message: &'static str) -> Option<egui::Rect> {
        let text = self.say(message);
        self.labels.iter().rfind(|label| label.text == text).map(|label| label.rect)
    }
}

#[test]
fn nothing_runs_until_the_first_flight_input_not_even_with_assists() {
    let mut app = built_in("first-haul");
    app.change(|settings| settings.assists.endless_fuel = true);
    app.wait_seconds(2);
    app.tap("KeyZ KeyX Tab Tab");
    assert_eq!(app.sim().tick(), 0);
    app.tap("KeyW");
    assert!((3..8).contains(&app.sim().tick()));
}

#[test]
fn each_pilot_has_their_keys_by_their_ship_until_they_fly() {
    let mut app = built_in("heave-ho");
    app.tap("KeyJ");
    let shown = |app: &Harness| ["W", "Up"].map(|key| app.texts().contains(&key));
    assert_eq!(shown(&app), [true, true]);
    app.tap("KeyA");
    assert_eq!(shown(&app), [false, true]);
    app.tap("ArrowLeft");
    assert_eq!(shown(&app), [false, false]);
}

#[test]
fn sound_ship_takes_a_hold_to_scuttle_and_a_dry_one_a_tap() {
    let room = ROOM.replace("lives = 1", "lives = 3");
    let mut app = Harness::flying(&room);
    for _ in 0..3 {
        app.hold_for("KeyX", 25);
        assert!(app.shows("hold-to-scuttle") && app.sim().lives() == 3);
    }
    app.hold_for("KeyX", 40);
    assert_eq!(app.sim().lives(), 2);

    let mut app = Harness::flying(&room.replace("lives", "fuel = 0\nlives"));
    app.tap("KeyX");
    assert_eq!(app.sim().lives(), 2);
}

#[test]
fn long_flight_takes_a_hold_to_restart_but_not_after_a_wreck() {
    let long_flight = || {
        let mut app = Harness::flying(&ROOM.replace("lives = 1", "lives = 3"));
        app.wait_seconds(21);
        app
    };
    let mut app = long_flight();
    app.tap("KeyR");
    assert!(app.shows("hold-to-restart") && app.sim().tick() > 1200);
    app.hold_for("KeyR", 40);
    assert_eq!(app.sim().tick(), 0);

    let mut app = long_flight();
    app.hold_for("KeyX", 40);
    app.tap("KeyR");
    assert_eq!(app.sim().tick(), 0);
}

#[test]
fn map_key_opens_the_map_stops_the_clock_and_closes_it() {
    let mut app = Harness::flying(ROOM);
    app.tap("Tab");
    app.take_ticks();
    app.frames(10);
    assert!(app.shows("map-pan") && app.take_ticks().is_empty());
    app.tap("Tab");
    assert!(!app.shows("map-pan") && app.sim().tick() > 0);
}

#[test]
fn rewind_says_what_it_is_and_that_the_flight_is_marked() {
    let mut app = Harness::flying(ROOM);
    app.frames(60);
    assert!(!app.shows("hud-assisted"));
    app.hold_for("KeyZ", 5);
    assert!(app.shows("rewind") && app.shows("rewind-marks"));
    app.frames(3);
    assert!(!app.shows("rewind-marks") && app.shows("hud-assisted"));
}

#[test]
fn hint_goes_once_it_is_followed_and_comes_back_with_a_rewind() {
    let hint = "hint = { at = [0, 0], size = [20, 8], text = 'Hook it with {grapple}' }";
    let mut app = Harness::flying(&format!("{ROOM}{hint}"));
    app.wait_seconds(6);
    assert!(app.mentions("Hook it"));
    app.tap("Space");
    app.frames(20);
    assert!(!app.mentions("Hook it"));
    app.hold_for("KeyZ", 20);
    app.frames(2);
    assert!(app.mentions("Hook it"));
}

#[test]
fn pilot_with_no_way_left_is_told_and_can_restart_at_once() {
    let gate = "gate = { at = [10, 0], size = [1, 8], opens = 'one-way', toward = 'left' }";
    let mut app = Harness::flying(&format!("{ROOM}{gate}"));
    app.wait_seconds(21);
    app.wait_until(|app| app.mentions("no way left"));
    app.tap("KeyR");
    assert_eq!(app.sim().tick(), 0);
}

#[test]
fn pointer_shows_the_way_and_not_the_line_through_the_rock() {
    // The crate is far to the right, and the only way to it is up and over.
    let (open, parted) =
        (".".repeat(80), format!("{}{}{}", ".".repeat(8), "#".repeat(62), ".".repeat(10)));
    let map = [vec![open; 5], vec![parted; 55]].concat().join("\n");
    let pads =
        "{ kind = 'start', at = [0, 59], width = 3 }, { kind = 'depot', at = [4, 59], width = 3 }";
    let level = format!(
        "format = 1\nname = ''\nmap = '''\n{map}'''\npad = [{pads}]\ncrate = {{ at = [75, 59] }}"
    );
    let mut app = Harness::waiting(Mission::own(Level::parse(&level).unwrap()));
    app.wait_until(|app| app.place_of("hud-cargo").is_some_and(|at| at.left() < 600.0));
    assert!(app.place_of("hud-cargo").unwrap().bottom() < 300.0);
}
