//! What a flight waits for, asks a hold for, and tells its pilots.

use super::rig::{ROOM, Rig, gift};
use crate::app::Mission;
use crate::level::{BuiltIn, Level};
use crate::sim::Sim;

fn built_in(id: &str) -> Rig {
    Rig::waiting(Mission::built_in(BuiltIn::find(id).unwrap()))
}

impl Rig {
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
    let mut rig = built_in("first-haul");
    rig.change(|settings| settings.assists.endless_fuel = true);
    rig.wait_seconds(2);
    rig.tap("KeyZ KeyX Tab Tab");
    assert_eq!(rig.sim().tick(), 0);
    rig.tap("KeyW");
    assert!((3..8).contains(&rig.sim().tick()));
}

#[test]
fn each_pilot_has_their_keys_by_their_ship_until_they_fly() {
    let mut rig = built_in("heave-ho");
    let shown = |rig: &Rig| ["W", "Up"].map(|key| rig.texts().contains(&key));
    assert_eq!(shown(&rig), [true, true]);
    rig.tap("KeyA");
    assert_eq!(shown(&rig), [false, true]);
    rig.tap("ArrowLeft");
    assert_eq!(shown(&rig), [false, false]);
}

#[test]
fn sound_ship_takes_a_hold_to_scuttle_and_a_dry_one_a_tap() {
    let room = ROOM.replace("lives = 1", "lives = 3");
    let mut rig = Rig::flying(&room);
    for _ in 0..3 {
        rig.hold_for("KeyX", 25);
        assert!(rig.shows("hold-to-scuttle") && rig.sim().lives == 3);
    }
    rig.hold_for("KeyX", 40);
    assert_eq!(rig.sim().lives, 2);

    let mut rig = Rig::flying(&room.replace("lives", "fuel = 0\nlives"));
    rig.tap("KeyX");
    assert_eq!(rig.sim().lives, 2);
}

#[test]
fn long_flight_takes_a_hold_to_restart_but_not_after_a_wreck() {
    let long_flight = || {
        let mut rig = Rig::flying(&ROOM.replace("lives = 1", "lives = 3"));
        rig.wait_seconds(21);
        rig
    };
    let mut rig = long_flight();
    rig.tap("KeyR");
    assert!(rig.shows("hold-to-restart") && rig.sim().tick() > 1200);
    rig.hold_for("KeyR", 40);
    assert_eq!(rig.sim().tick(), 0);

    let mut rig = long_flight();
    rig.hold_for("KeyX", 40);
    rig.tap("KeyR");
    assert_eq!(rig.sim().tick(), 0);
}

#[test]
fn map_key_opens_the_map_stops_the_clock_and_closes_it() {
    let mut rig = Rig::flying(ROOM);
    rig.tap("Tab");
    rig.take_ticks();
    rig.frames(10);
    assert!(rig.shows("map-pan") && rig.take_ticks().is_empty());
    rig.tap("Tab");
    assert!(!rig.shows("map-pan") && rig.sim().tick() > 0);
}

#[test]
fn rewind_says_what_it_is_and_that_the_flight_is_marked() {
    let mut rig = Rig::flying(ROOM);
    rig.frames(60);
    assert!(!rig.shows("hud-assisted"));
    rig.hold_for("KeyZ", 5);
    assert!(rig.shows("rewind") && rig.shows("rewind-marks"));
    rig.frames(3);
    assert!(!rig.shows("rewind-marks") && rig.shows("hud-assisted"));
}

#[test]
fn hint_goes_once_it_is_followed_and_comes_back_with_a_rewind() {
    let hint = "hint = { at = [0, 0], size = [20, 8], text = 'Hook it with {grapple}' }";
    let mut rig = Rig::flying(&format!("{ROOM}{hint}"));
    rig.wait_seconds(6);
    assert!(rig.mentions("Hook it"));
    rig.tap("Space");
    rig.frames(20);
    assert!(!rig.mentions("Hook it"));
    rig.hold_for("KeyZ", 20);
    rig.frames(2);
    assert!(rig.mentions("Hook it"));
}

#[test]
fn gauge_and_result_have_one_score() {
    let mut rig = Rig::flying(&gift());
    let won = std::iter::repeat_with(|| rig.sim()).find(|sim| sim.is_hauled()).unwrap();
    let score = rig.game.shared.words.number(won.tally.score());
    rig.tap("Escape");
    let output = rig.game.frame(egui::RawInput::default(), rig.size);
    let is_score = |it: &&egui::epaint::ClippedShape| matches!(&it.shape, egui::Shape::Text(text) if text.galley.text() == score && text.pos.y < 100.0);
    assert_eq!(output.shapes.iter().filter(is_score).count(), 1);
}

#[test]
fn pilot_with_no_way_left_is_told_and_can_restart_at_once() {
    let gate = "gate = { at = [10, 0], size = [1, 8], opens = 'one-way', toward = 'left' }";
    let mut rig = Rig::flying(&format!("{ROOM}{gate}"));
    rig.wait_seconds(21);
    rig.wait_until(|rig| rig.mentions("no way left"));
    rig.tap("KeyR");
    assert_eq!(rig.sim().tick(), 0);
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
    let mut rig = Rig::waiting(Mission::own(Level::parse(&level).unwrap()));
    rig.wait_until(|rig| rig.place_of("hud-cargo").is_some_and(|at| at.left() < 600.0));
    assert!(rig.place_of("hud-cargo").unwrap().bottom() < 300.0);
}
