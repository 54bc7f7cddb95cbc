use super::rig::{Hand, PAD, ROOM, Rig, home_with};
use crate::app::Mission;
use crate::app::input::{Device, Signal};
use crate::level::Level;
use crate::profile::{Command, Control, Controls, Hardware};
use crate::sim::{Action, Sim};

fn at_controls(hand: Hand) -> Rig {
    let mut rig = Rig::at_title();
    rig.hand = hand;
    rig.choose("options");
    rig.tap("KeyE");
    rig
}

fn thrust_of(rig: &Rig, hardware: Hardware) -> &'static str {
    let bindings = &rig.game.shared.profile.settings.controls.bindings;
    bindings.of((0, Command::Fly(Action::Thrust)), hardware)[0].name()
}

fn with_hint() -> Rig {
    Rig::flying(&format!(
        "{ROOM}hint = [{{ at = [0, 0], size = [20, 8], text = 'Hold {{thrust}}!' }}]"
    ))
}

fn pair() -> Rig {
    let mut mission = Mission::own(Level::parse(ROOM).unwrap());
    mission.pilots = 2;
    Rig::start(home_with(&[]), Some(mission))
}

fn thrusting(rig: &mut Rig) -> Vec<bool> {
    rig.frames(3);
    let sim = rig.take_ticks().pop().unwrap();
    sim.ships.iter().map(|ship| ship.input.holds(Action::Thrust)).collect()
}

#[test]
fn both_sets_of_keys_fly_a_lone_ship_and_one_each_of_two() {
    for (key, of_two) in [("KeyW", [true, false]), ("ArrowUp", [false, true])] {
        let (mut alone, mut two) = (Rig::flying(ROOM), pair());
        alone.push(key, 1.0);
        two.push(key, 1.0);
        assert_eq!((thrusting(&mut alone), thrusting(&mut two)), (vec![true], of_two.to_vec()));
    }
}

#[test]
fn second_pad_to_be_pressed_flies_the_second_ship() {
    let mut rig = pair();
    rig.tap("LeftBumper");
    rig.game.signal(Signal::Moved(Device::Pad(7), Control::named("RightTrigger").unwrap(), 1.0));
    assert_eq!(thrusting(&mut rig), [false, true]);
}

#[test]
fn on_azerty_the_same_key_flies_and_is_named_as_printed_from_then_on() {
    let mut rig = with_hint();
    assert!(rig.mentions("Hold  W !"));
    rig.game.signal(Signal::Printed(Control::named("KeyW").unwrap(), "Z".into()));
    rig.push("KeyW", 1.0);
    assert_eq!(rig.strength(Action::Thrust), 1.0);
    assert!(rig.mentions("Hold  Z !"));
    assert_eq!(rig.restarted().game.shared.label(Control::named("KeyW").unwrap()), "Z");
}

#[test]
fn hint_shows_what_is_bound_now_on_the_device_used_last() {
    let mut rig = with_hint();
    rig.tap("LeftBumper");
    assert!(rig.mentions("Hold  RT !"));
    let thrust = (0, Command::Fly(Action::Thrust));
    rig.change(|s| _ = s.controls.bindings.bind(thrust, 0, Control::named("KeyI").unwrap()));
    rig.tap("KeyQ");
    assert!(rig.mentions("Hold  I !"));
}

#[test]
fn clash_swaps_says_what_moved_and_is_saved_at_once() {
    let mut rig = at_controls(Hand::Keys);
    rig.choose_text("W");
    rig.tap("KeyA");
    assert!(rig.mentions("A was “Turn left”, which is now on W."), "{:?}", rig.texts());
    assert_eq!(thrust_of(&rig.restarted(), Hardware::Desk), "KeyA");
}

#[test]
fn prompt_waits_for_a_fresh_press() {
    let mut rig = at_controls(Hand::Keys);
    rig.tap("ArrowDown ArrowDown");
    for _ in 0..30 {
        rig.push("Enter", 1.0);
        rig.frames(2);
    }
    assert!(rig.shows("press-a-key"));
    rig.push("Enter", 0.0);
    rig.tap("KeyI");
    assert_eq!(thrust_of(&rig, Hardware::Desk), "KeyI");
}

#[test]
fn prompt_waits_for_a_large_move_of_an_axis() {
    let mut rig = at_controls(Hand::Pad);
    rig.push("LeftTrigger", 1.0);
    rig.choose("control-RightTrigger");
    rig.push("LeftTrigger", 0.9);
    rig.push("RightStickUp", 0.3);
    rig.frames(3);
    assert!(rig.shows("press-a-button"));
    rig.tap("RightStickUp");
    assert_eq!(thrust_of(&rig, Hardware::Pad), "RightStickUp");
}

#[test]
fn reset_is_in_reach_of_every_hand_after_all_was_bound_to_one_button() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Mouse] {
        let mut rig = at_controls(hand);
        for control in ["Enter", "South", "MouseLeft"].map(|name| Control::named(name).unwrap()) {
            for command in Command::ALL {
                rig.change(|s| _ = s.controls.bindings.bind((0, command), 0, control));
            }
        }
        rig.choose("reset-controls");
        rig.choose("reset-controls");
        assert_eq!(rig.game.shared.profile.settings.controls, Controls::default());
    }
}

#[test]
fn unplugged_pad_lets_go_pauses_and_works_again() {
    let mut rig = Rig::flying(ROOM);
    rig.push("RightTrigger", 1.0);
    assert_eq!(rig.strength(Action::Thrust), 1.0);
    rig.game.signal(Signal::Lost(PAD));
    rig.frames(2);
    assert!(rig.shows("paused"));
    rig.tap("Escape");
    assert_eq!(rig.strength(Action::Thrust), 0.0);
    rig.game.signal(Signal::Moved(Device::Pad(1), Control::named("RightTrigger").unwrap(), 1.0));
    assert_eq!(rig.strength(Action::Thrust), 1.0);
}

#[test]
fn unplugging_at_the_prompt_closes_it_and_binds_nothing() {
    let mut rig = at_controls(Hand::Pad);
    rig.choose("control-RightTrigger");
    rig.game.signal(Signal::Lost(PAD));
    rig.frames(2);
    assert!(rig.shows("slot-pad"));
    assert_eq!(thrust_of(&rig, Hardware::Pad), "RightTrigger");
}

#[test]
fn losing_the_focus_pauses_and_nothing_stays_held() {
    let mut rig = Rig::flying(ROOM);
    rig.push("KeyW", 1.0);
    rig.game.signal(Signal::Lost(Device::Desk));
    rig.frames(2);
    assert!(rig.shows("paused"));
    rig.choose("resume");
    assert_eq!(rig.strength(Action::Thrust), 0.0);
}

#[test]
fn resting_stick_neither_turns_the_ship_nor_scrolls_a_menu() {
    let mut rig = Rig::flying(ROOM);
    rig.push("LeftStickRight", 0.15);
    assert_eq!(rig.strength(Action::Right), 0.0);
    rig.change(|settings| settings.controls.dead_zone = 0);
    assert_eq!(rig.strength(Action::Right), 0.15);

    rig.tap("Escape");
    let focus = rig.focus;
    rig.push("LeftStickDown", 0.15);
    rig.frames(60);
    assert_eq!(rig.focus, focus);
}

#[test]
fn sticks_and_triggers_are_analogue_and_the_turn_rate_scales_a_turn() {
    let mut rig = Rig::flying(ROOM);
    rig.push("RightTrigger", 0.6);
    assert_eq!(rig.strength(Action::Thrust), 0.5);
    rig.change(|settings| settings.controls.turn_rate = 70);
    rig.push("KeyA", 1.0);
    assert_eq!(rig.strength(Action::Left), 0.7);
}

#[test]
fn tap_shorter_than_a_tick_counts_once() {
    for (key, action) in [("KeyW", Action::Thrust), ("Space", Action::Grapple)] {
        let mut rig = Rig::flying(ROOM);
        rig.push(key, 1.0);
        rig.push(key, 0.0);
        (0..50).for_each(|_| rig.frame_after(0.002));
        let holds = |sim: &&Sim| sim.ships[0].input.holds(action);
        assert_eq!(rig.take_ticks().iter().filter(holds).count(), 1);
    }
}

#[test]
fn key_that_leaves_the_pause_menu_does_not_fly_the_ship() {
    let mut rig = Rig::flying(ROOM);
    rig.tap("Escape");
    rig.push("Space", 1.0);
    rig.frames(2);
    assert_eq!(rig.strength(Action::Grapple), 0.0);
}
