use std::fs;

use super::rig::{ROOM, Rig, gift, home_with};
use crate::app::Mission;
use crate::level::{BuiltIn, Level};
use crate::replay::{Replay, Shelf};
use crate::share;
use crate::sim::Outcome;

fn saved(rig: &Rig) -> Replay {
    Replay::read(&rig.game.shared.replays.list()[0].0).unwrap()
}

fn last_tick(rig: &mut Rig) -> u32 {
    rig.frames(1);
    rig.take_ticks().last().unwrap().tick()
}

#[test]
fn crash_retry_win_and_watch_it() {
    let mut rig = Rig::flying(&gift());
    rig.tap("KeyW KeyX KeyR KeyW KeyD");
    rig.frames(300);
    let (best, flown) = (saved(&rig), rig.take_ticks());
    let won = flown.iter().find(|sim| sim.outcome() == Outcome::Won).unwrap();
    let (end, parted) = best.verify();
    assert_eq!((end.state(), parted), (won.state(), None));

    let mut rig = rig.restarted();
    fs::remove_file(rig.home.path().join("progress.toml")).unwrap();
    rig.choose("replays");
    rig.choose_text("Room");
    rig.choose("watch");
    rig.frames(300);
    assert!(rig.mentions("1 / 1") && rig.shows("watch-play"), "{:?}", rig.texts());
    assert!(!rig.home.path().join("progress.toml").exists());
}

#[test]
fn viewer_steps_scrubs_and_changes_speed() {
    let mut rig = Rig::flying(ROOM);
    rig.frames(600);
    rig.tap("Escape");
    rig.choose("replay-save");
    let mut rig = rig.restarted();
    rig.choose("replays");
    rig.choose_text("Room");
    rig.choose("watch");
    rig.tap("Enter KeyQ");
    assert!(rig.mentions("0:00.00 / 0:10"), "{:?}", rig.texts());
    rig.tap("KeyE");
    rig.choose("watch-step-back");
    assert!(rig.mentions("0:04.98 /"));
    rig.tap("ArrowUp ArrowLeft");
    assert!(rig.mentions("0:03.98 /"));
    rig.choose_text("100%");
    rig.choose("watch-play");
    rig.frames(60);
    assert!(rig.mentions("0:06.0"), "{:?}", rig.texts());
}

#[test]
fn rewind_goes_back_ten_seconds_at_most_and_leaves_one_valid_flight() {
    let mut rig = Rig::flying(ROOM);
    rig.tap("KeyW Space KeyW");
    rig.frames(700);
    let latest = last_tick(&mut rig);
    rig.push("KeyZ", 1.0);
    rig.frames(400);
    assert_eq!(last_tick(&mut rig), latest - 600);

    rig.push("KeyZ", 0.0);
    rig.tap("KeyW KeyA KeyW Escape");
    let flown = rig.take_ticks().pop().unwrap();
    rig.choose("replay-save");
    let (end, parted) = saved(&rig).verify();
    assert_eq!((end.state(), parted), (flown.state(), None));
    assert!(saved(&rig).is_assisted());
}

#[test]
fn rewind_undoes_the_last_crash_and_marks_the_win() {
    let mut rig = Rig::flying(&gift());
    rig.scuttle();
    rig.frames(90);
    assert!(rig.shows("lost"));
    rig.push("KeyZ", 1.0);
    rig.frames(6);
    rig.push("KeyZ", 0.0);
    rig.frames(300);
    assert!(rig.mentions("Room, with assists"), "{:?}", rig.texts());
}

#[test]
fn ghost_of_the_best_flight_gives_the_gap_at_a_delivery() {
    let mut rig = Rig::flying(&gift());
    rig.frames(300);
    rig.choose("fly-again");
    rig.begin();
    rig.wait_until(|rig| rig.mentions("0:00.00 ahead"));
}

#[test]
fn show_me_wins_the_level_and_a_flight_key_takes_over() {
    let guided = || {
        let mut rig = Rig::start(home_with(&[]), Some(Mission::built_in(&BuiltIn::all()[0])));
        rig.tap("Escape");
        rig.choose("show-me");
        assert!(rig.mentions("The autopilot is flying"));
        rig
    };
    let mut rig = guided();
    (0..150).for_each(|_| rig.frame_after(0.2));
    assert!(rig.mentions("with assists") && rig.game.shared.replays.list().is_empty());

    let mut rig = guided();
    rig.tap("KeyQ");
    (0..150).for_each(|_| rig.frame_after(0.2));
    assert!(!rig.mentions("The autopilot is flying") && !rig.shows("won"));
}

#[test]
fn show_me_searches_a_level_of_the_players_own_and_proves_it() {
    let (mut rig, level) = (Rig::flying(ROOM), Level::parse(ROOM).unwrap());
    rig.tap("Escape");
    rig.choose("show-me");
    rig.wait_until(|rig| rig.mentions("The autopilot is flying"));
    let code = share::encode_proven(&level, &rig.game.shared.replays.proof(&level).unwrap());

    let mut friend = Rig::at_title();
    friend.choose("levels");
    friend.events.push(egui::Event::Paste(code));
    friend.frames(3);
    assert!(friend.mentions("Proven"), "{:?}", friend.texts());
}

#[test]
fn code_whose_inputs_do_not_win_proves_nothing() {
    let (mut rig, level) = (Rig::at_title(), Level::parse(ROOM).unwrap());
    let idle = Replay::new(&crate::sim::Sim::new(&level));
    rig.game.shared.keep_proof_in(&share::encode_proven(&level, &idle));
    assert_eq!(rig.game.shared.replays.find(Shelf::Proof, &level, 1), None);
}

#[test]
fn autopilot_proves_a_level_in_the_designer_until_it_is_edited() {
    let mut rig = Rig::at_title();
    rig.choose("designer");
    let press = |rig: &mut Rig, key, modifiers| {
        rig.events.push(egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
        rig.frames(2);
    };
    press(&mut rig, egui::Key::F6, egui::Modifiers::NONE);
    rig.wait_until(|rig| rig.shows("proving-proven") && rig.mentions("The autopilot won"));
    press(&mut rig, egui::Key::A, egui::Modifiers::COMMAND);
    press(&mut rig, egui::Key::X, egui::Modifiers::NONE);
    rig.wait_until(|rig| !rig.shows("proving-proven"));
}

#[test]
fn title_flies_once_and_then_rests() {
    let mut rig = Rig::at_title();
    assert!(!rig.is_idle);
    (0..600).for_each(|_| rig.frame_after(0.25));
    assert!(rig.is_idle);
}
