use std::fs;

use super::harness::{Harness, ROOM, gift, home_with};
use crate::app::Mission;
use crate::level::{BuiltIn, Level};
use crate::profile::ReplayKind;
use crate::replay::Replay;
use crate::sim::Outcome;

fn saved(app: &Harness) -> Replay {
    Replay::read(&app.game.router.profile.replays.list()[0].0).unwrap()
}

fn last_tick(app: &mut Harness) -> u32 {
    app.frames(1);
    app.take_ticks().last().unwrap().tick()
}

#[test]
fn crash_retry_win_and_watch_it() {
    let mut app = Harness::flying(&gift());
    app.tap("KeyW KeyX KeyR KeyW KeyD");
    app.frames(300);
    let (best, flown) = (saved(&app), app.take_ticks());
    let won = flown.iter().find(|sim| sim.outcome() == Outcome::Won).unwrap();
    let (end, parted) = best.verify();
    assert_eq!((end.state(), parted), (won.state(), None));

    let mut app = app.restarted();
    fs::remove_file(app.home.path().join("progress.toml")).unwrap();
    app.choose("replays");
    app.choose_text("Room");
    app.choose("watch");
    app.frames(300);
    assert!(app.mentions("1 / 1") && app.shows("watch-play"), "{:?}", app.texts());
    assert!(!app.home.path().join("progress.toml").exists());
}

#[test]
fn viewer_steps_scrubs_and_changes_speed() {
    let mut app = Harness::flying(ROOM);
    app.frames(600);
    app.tap("Escape");
    app.choose("replay-save");
    let mut app = app.restarted();
    app.choose("replays");
    app.choose_text("Room");
    app.choose("watch");
    app.tap("Enter KeyQ");
    assert!(app.mentions("0:00.00 / 0:10"), "{:?}", app.texts());
    app.tap("KeyE");
    app.choose("watch-step-back");
    assert!(app.mentions("0:04.98 /"));
    app.tap("ArrowUp ArrowLeft");
    assert!(app.mentions("0:03.98 /"));
    app.choose_text("100%");
    app.choose("watch-play");
    app.frames(60);
    assert!(app.mentions("0:06.0"), "{:?}", app.texts());
}

#[test]
fn rewind_goes_back_ten_seconds_at_most_and_leaves_one_valid_flight() {
    let mut app = Harness::flying(ROOM);
    app.tap("KeyW Space KeyW");
    app.frames(700);
    let latest = last_tick(&mut app);
    app.push("KeyZ", 1.0);
    app.frames(400);
    assert_eq!(last_tick(&mut app), latest - 600);

    app.push("KeyZ", 0.0);
    app.tap("KeyW KeyA KeyW Escape");
    let flown = app.take_ticks().pop().unwrap();
    app.choose("replay-save");
    let (end, parted) = saved(&app).verify();
    assert_eq!((end.state(), parted), (flown.state(), None));
    assert!(saved(&app).is_assisted());
}

#[test]
fn rewind_undoes_the_last_crash_and_marks_the_win() {
    let mut app = Harness::flying(&gift());
    app.scuttle();
    app.frames(120);
    assert!(app.shows("lost"));
    app.push("KeyZ", 1.0);
    app.frames(6);
    app.push("KeyZ", 0.0);
    app.frames(300);
    assert!(app.mentions("Room, with assists"), "{:?}", app.texts());
}

#[test]
fn ghost_of_the_best_flight_gives_the_gap_at_a_delivery() {
    let mut app = Harness::flying(&gift());
    app.frames(300);
    app.choose("fly-again");
    app.begin();
    app.wait_until(|app| app.mentions("0:00.00 ahead"));
}

#[test]
fn show_me_wins_the_level_and_a_flight_key_takes_over() {
    let guided = || {
        let mut app = Harness::start(home_with(&[]), Some(Mission::built_in(&BuiltIn::all()[0])));
        app.tap("Escape");
        app.choose("show-me");
        assert!(app.mentions("The autopilot is flying"));
        app
    };
    let mut app = guided();
    (0..150).for_each(|_| app.frame_after(0.2));
    assert!(app.mentions("with assists") && app.game.router.profile.replays.list().is_empty());

    let mut app = guided();
    app.tap("KeyQ");
    (0..150).for_each(|_| app.frame_after(0.2));
    assert!(!app.mentions("The autopilot is flying") && !app.shows("won"));
}

#[test]
fn show_me_searches_a_level_of_the_players_own_and_proves_it() {
    let (mut app, level) = (Harness::flying(ROOM), Level::parse(ROOM).unwrap());
    app.tap("Escape");
    app.choose("show-me");
    app.wait_until(|app| app.mentions("The autopilot is flying"));
    let code = app.game.router.profile.replays.proof(&level).unwrap().to_share_code(&level);

    let mut friend = Harness::at_title();
    friend.choose("levels");
    friend.events.push(egui::Event::Paste(code));
    friend.frames(3);
    assert!(friend.mentions("Proven"), "{:?}", friend.texts());
}

#[test]
fn code_whose_inputs_do_not_win_proves_nothing() {
    let (app, level) = (Harness::at_title(), Level::parse(ROOM).unwrap());
    let idle = Replay::new(&crate::sim::Sim::new(&level));
    app.game.router.profile.replays.keep_proof_in(&idle.to_share_code(&level)).unwrap();
    assert_eq!(app.game.router.profile.replays.find(ReplayKind::Proof, &level, 1), None);
}

#[test]
fn autopilot_proves_a_level_in_the_designer_until_it_is_edited() {
    let mut app = Harness::at_title();
    app.choose("designer");
    let press = |app: &mut Harness, key, modifiers| {
        app.events.push(egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
        app.frames(2);
    };
    press(&mut app, egui::Key::F6, egui::Modifiers::NONE);
    app.wait_until(|app| app.shows("proving-proven") && app.mentions("The autopilot won"));
    assert!(!app.shows("marks-from-learner"));
    press(&mut app, egui::Key::F7, egui::Modifiers::NONE);
    app.wait_until(|app| app.mentions("100% as a beginner") && app.shows("marks-from-learner"));
    press(&mut app, egui::Key::A, egui::Modifiers::COMMAND);
    press(&mut app, egui::Key::X, egui::Modifiers::NONE);
    app.wait_until(|app| !app.shows("proving-proven"));
}

#[test]
fn title_flies_once_and_then_rests() {
    let mut app = Harness::at_title();
    assert!(!app.is_idle);
    (0..600).for_each(|_| app.frame_after(0.25));
    assert!(app.is_idle);
}
