use super::harness::{Harness, ROOM, home_with};
use crate::app::Mission;
use crate::level::{BuiltIn, Level};
use crate::sim::{Action, Sim};

fn won_at_once() -> String {
    ROOM.replace("[7, 7]", "[16, 7]")
}

#[test]
fn same_keys_give_the_same_flight_at_any_frame_rate() {
    let fly = |rate: u32| {
        let mut app = Harness::flying(ROOM);
        // A third of a tick on, so that no frame ends where a tick does.
        app.frame_after(1.0 / 180.0);
        for (key, value) in [("Space", 1.0), ("KeyW", 1.0), ("KeyD", 1.0), ("KeyW", 0.0)] {
            app.push(key, value);
            (0..rate / 2).for_each(|_| app.frame_after(1.0 / f64::from(rate)));
        }
        app.take_ticks().iter().map(Sim::state).collect::<Vec<_>>()
    };
    let usual = fly(60);
    assert!(usual[100].ships[0].cable.is_some());
    for rate in [6, 30, 144, 500] {
        assert_eq!(fly(rate), usual, "at {rate} frames a second");
    }
}

#[test]
fn catching_up_after_a_stall_is_capped() {
    let mut app = Harness::flying(ROOM);
    app.take_ticks();
    app.frame_after(2.0);
    assert!((14..=16).contains(&app.take_ticks().len()));
}

#[test]
fn half_speed_is_half_the_ticks() {
    let mut app = Harness::flying(ROOM);
    app.change(|settings| settings.assists.speed = 50);
    app.take_ticks();
    app.frames(60);
    assert!((29..=31).contains(&app.take_ticks().len()));
}

#[test]
fn pause_stops_the_sim_and_asks_for_no_frames() {
    let mut app = Harness::flying(ROOM);
    app.tap("Escape");
    app.take_ticks();
    app.frames(60);
    assert!(app.take_ticks().is_empty() && app.is_idle);
}

#[test]
fn restart_is_one_key_and_a_fresh_world() {
    let mut app = Harness::flying(ROOM);
    app.frames(5);
    let first = app.take_ticks()[0].state();
    app.tap("Space KeyW KeyW");
    app.take_ticks();
    app.tap("KeyR");
    app.begin();
    assert_eq!(app.take_ticks().iter().find(|sim| sim.tick() == 1).unwrap().state(), first);
}

#[test]
fn crash_says_why() {
    let mut app = Harness::flying(&ROOM.replace("lives = 1", "lives = 2"));
    app.push("KeyW", 1.0);
    app.frames(75);
    assert!(app.mentions("Hit the roof at ") && app.mentions("; 2.5 is safe"), "{:?}", app.texts());
}

#[test]
fn win_is_saved_before_its_result_is_shown() {
    let mut app = Harness::flying(&won_at_once());
    app.frames(40);
    assert!(!app.shows("won"));
    let key = Level::parse(&won_at_once()).unwrap().fingerprint();
    assert!(app.restarted().game.router.profile.progress.get().standing(&key).best.is_some());
}

#[test]
fn assist_can_change_in_play_and_marks_the_run() {
    let mut app = Harness::flying(&won_at_once());
    app.change(|settings| settings.assists.endless_fuel = true);
    assert_eq!(app.strength(Action::AssistFuel), 1.0);
    app.change(|settings| settings.assists.endless_fuel = false);
    assert_eq!(app.strength(Action::AssistFuel), 0.0);
    app.frames(120);
    assert!(app.mentions("Room, with assists"));
    let key = Level::parse(&won_at_once()).unwrap().fingerprint();
    let standing = app.game.router.profile.progress.get().standing(&key);
    assert!(standing.best.is_none() && standing.assisted.is_some());
}

#[test]
fn level_can_be_skipped() {
    let mut app = Harness::start(home_with(&[]), Some(Mission::built_in(&BuiltIn::all()[0])));
    app.tap("Escape");
    app.choose("skip-level");
    assert!(app.mentions(BuiltIn::all()[1].level.name()));
    assert_eq!(
        app.restarted().game.router.profile.progress.get().next_level(BuiltIn::all()[0].pack),
        Some(1)
    );
}

#[test]
fn window_shrunk_to_nothing_goes_on_flying() {
    let mut app = Harness::flying(ROOM);
    app.push("KeyW", 1.0);
    for size in [[2, 2], [2, 900], [900, 2], [1280, 720]] {
        app.size = size;
        assert_eq!(app.strength(Action::Thrust), 1.0);
        app.tap("Escape ArrowDown ArrowDown Enter KeyE Escape Escape");
    }
}

#[test]
fn frame_takes_at_most_sixty_draw_calls_in_any_level() {
    for level in BuiltIn::all() {
        let home = home_with(&[("settings.toml", "video.quality = 'high'")]);
        let mut app = Harness::start(home, Some(Mission::built_in(level)));
        app.push("KeyW", 1.0);
        (0..3).for_each(|_| app.frame_after(0.25));
        let output = app.game.frame(egui::RawInput::default(), app.size);
        let calls = app.game.egui.tessellate(output.shapes, 1.0).len();
        assert!(calls <= 60, "{}: {calls}", level.id);
    }
}

#[test]
fn crash_shakes_the_view_unless_shake_is_off() {
    let jolts = [true, false].map(|shake| {
        let mut app = Harness::flying(&ROOM.replace("lives = 1", "lives = 3"));
        app.change(|settings| settings.video.shake = shake);
        app.frames(240);
        let sign = |app: &Harness| {
            let name = app.say("pad-start");
            app.labels.iter().find(|label| label.text == name).unwrap().rect.min
        };
        let (still, mut jolt) = (sign(&app), 0.0_f32);
        app.push("KeyX", 1.0);
        for _ in 0..46 {
            app.frames(1);
            jolt = jolt.max(sign(&app).distance(still));
        }
        jolt
    });
    assert!(jolts[0] > 2.0 && jolts[1] < 1.0, "{jolts:?}");
}
