use super::rig::{ROOM, Rig, home_with};
use crate::app::Mission;
use crate::level::{BuiltIn, Level};
use crate::sim::{Action, Sim};

fn won_at_once() -> String {
    ROOM.replace("[7, 7]", "[16, 7]")
}

#[test]
fn same_keys_give_the_same_flight_at_any_frame_rate() {
    let fly = |rate: u32| {
        let mut rig = Rig::flying(ROOM);
        // A third of a tick on, so that no frame ends where a tick does.
        rig.frame_after(1.0 / 180.0);
        for (key, value) in [("Space", 1.0), ("KeyW", 1.0), ("KeyD", 1.0), ("KeyW", 0.0)] {
            rig.push(key, value);
            (0..rate / 2).for_each(|_| rig.frame_after(1.0 / f64::from(rate)));
        }
        rig.take_ticks().iter().map(Sim::state).collect::<Vec<_>>()
    };
    let usual = fly(60);
    assert!(usual[100].ships[0].cable.is_some());
    for rate in [6, 30, 144, 500] {
        assert_eq!(fly(rate), usual, "at {rate} frames a second");
    }
}

#[test]
fn catching_up_after_a_stall_is_capped() {
    let mut rig = Rig::flying(ROOM);
    rig.take_ticks();
    rig.frame_after(2.0);
    assert!((14..=16).contains(&rig.take_ticks().len()));
}

#[test]
fn half_speed_is_half_the_ticks() {
    let mut rig = Rig::flying(ROOM);
    rig.change(|settings| settings.assists.speed = 50);
    rig.take_ticks();
    rig.frames(60);
    assert!((29..=31).contains(&rig.take_ticks().len()));
}

#[test]
fn pause_stops_the_sim_and_asks_for_no_frames() {
    let mut rig = Rig::flying(ROOM);
    rig.tap("Escape");
    rig.take_ticks();
    rig.frames(60);
    assert!(rig.take_ticks().is_empty() && rig.is_idle);
}

#[test]
fn restart_is_one_key_and_a_fresh_world() {
    let mut rig = Rig::flying(ROOM);
    rig.frames(5);
    let first = rig.take_ticks()[0].state();
    rig.tap("Space KeyW KeyW");
    rig.take_ticks();
    rig.tap("KeyR");
    rig.begin();
    assert_eq!(rig.take_ticks().iter().find(|sim| sim.tick() == 1).unwrap().state(), first);
}

#[test]
fn crash_says_why() {
    let mut rig = Rig::flying(&ROOM.replace("lives = 1", "lives = 2"));
    rig.push("KeyW", 1.0);
    rig.frames(75);
    assert!(rig.mentions("Hit the roof at ") && rig.mentions("; 2.5 is safe"), "{:?}", rig.texts());
}

#[test]
fn win_is_saved_before_its_result_is_shown() {
    let mut rig = Rig::flying(&won_at_once());
    rig.frames(40);
    assert!(!rig.shows("won"));
    let key = Level::parse(&won_at_once()).unwrap().fingerprint();
    assert!(rig.restarted().game.shared.profile.progress.standing(&key).best.is_some());
}

#[test]
fn assist_can_change_in_play_and_marks_the_run() {
    let mut rig = Rig::flying(&won_at_once());
    rig.change(|settings| settings.assists.endless_fuel = true);
    assert_eq!(rig.strength(Action::AssistFuel), 1.0);
    rig.change(|settings| settings.assists.endless_fuel = false);
    assert_eq!(rig.strength(Action::AssistFuel), 0.0);
    rig.frames(120);
    assert!(rig.mentions("Room, with assists"));
    let key = Level::parse(&won_at_once()).unwrap().fingerprint();
    let standing = rig.game.shared.profile.progress.standing(&key);
    assert!(standing.best.is_none() && standing.assisted.is_some());
}

#[test]
fn level_can_be_skipped() {
    let mut rig = Rig::start(home_with(&[]), Some(Mission::built_in(&BuiltIn::all()[0])));
    rig.tap("Escape");
    rig.choose("skip-level");
    assert!(rig.mentions(BuiltIn::all()[1].level.name()));
    assert!(rig.restarted().mentions(BuiltIn::all()[1].level.name()));
}

#[test]
fn window_shrunk_to_nothing_goes_on_flying() {
    let mut rig = Rig::flying(ROOM);
    rig.push("KeyW", 1.0);
    for size in [[2, 2], [2, 900], [900, 2], [1280, 720]] {
        rig.size = size;
        assert_eq!(rig.strength(Action::Thrust), 1.0);
        rig.tap("Escape ArrowDown ArrowDown Enter KeyE Escape Escape");
    }
}

#[test]
fn frame_takes_at_most_sixty_draw_calls_in_any_level() {
    for level in BuiltIn::all() {
        let home = home_with(&[("settings.toml", "video.quality = 'high'")]);
        let mut rig = Rig::start(home, Some(Mission::built_in(level)));
        rig.push("KeyW", 1.0);
        (0..3).for_each(|_| rig.frame_after(0.25));
        let output = rig.game.frame(egui::RawInput::default(), rig.size);
        let calls = rig.game.egui.tessellate(output.shapes, 1.0).len();
        assert!(calls <= 60, "{}: {calls}", level.id);
    }
}

#[test]
fn crash_shakes_the_view_unless_shake_is_off() {
    let jolts = [true, false].map(|shake| {
        let mut rig = Rig::flying(&ROOM.replace("lives = 1", "lives = 3"));
        rig.change(|settings| settings.video.shake = shake);
        rig.frames(240);
        let sign = |rig: &Rig| {
            let name = rig.say("pad-start");
            rig.labels.iter().find(|label| label.text == name).unwrap().rect.min
        };
        let (still, mut jolt) = (sign(&rig), 0.0_f32);
        rig.push("KeyX", 1.0);
        for _ in 0..46 {
            rig.frames(1);
            jolt = jolt.max(sign(&rig).distance(still));
        }
        jolt
    });
    assert!(jolts[0] > 2.0 && jolts[1] < 1.0, "{jolts:?}");
}
