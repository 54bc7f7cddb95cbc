use super::harness::{Hand, Harness, PAD, ROOM, home_with};
use crate::app::Mission;
use crate::app::input::{Device, DeviceEvent, label};
use crate::level::Level;
use crate::profile::{Command, Control, Controls, Hardware};
use crate::sim::{Action, Sim};

fn at_controls(hand: Hand) -> Harness {
    let mut app = Harness::at_title();
    app.hand = hand;
    app.choose("options");
    app.tap("KeyE");
    app
}

fn thrust_of(app: &Harness, hardware: Hardware) -> &'static str {
    let bindings = &app.game.router.profile.settings.get().controls.bindings;
    bindings.of((0, Command::Fly(Action::Thrust)), hardware)[0].name()
}

fn with_hint() -> Harness {
    Harness::flying(&format!(
        "{ROOM}hint = [{{ at = [0, 0], size = [20, 8], text = 'Hold {{thrust}}!' }}]"
    ))
}

fn pair() -> Harness {
    let mut mission = Mission::own(Level::parse(ROOM).unwrap());
    mission.pilots = 2;
    Harness::start(home_with(&[]), Some(mission))
}

fn thrusting(app: &mut Harness) -> Vec<bool> {
    app.frames(3);
    let sim = app.take_ticks().pop().unwrap();
    sim.ships().map(|ship| ship.input.holds(Action::Thrust)).collect()
}

#[test]
fn both_sets_of_keys_fly_a_lone_ship_and_one_each_of_two() {
    for (key, of_two) in [("KeyW", [true, false]), ("ArrowUp", [false, true])] {
        let (mut alone, mut two) = (Harness::flying(ROOM), pair());
        alone.push(key, 1.0);
        two.push(key, 1.0);
        assert_eq!((thrusting(&mut alone), thrusting(&mut two)), (vec![true], of_two.to_vec()));
    }
}

#[test]
fn second_pad_to_be_pressed_flies_the_second_ship() {
    let mut app = pair();
    app.tap("LeftBumper");
    app.game.on_device(DeviceEvent::Moved(
        Device::Pad(7),
        Control::named("RightTrigger").unwrap(),
        1.0,
    ));
    assert_eq!(thrusting(&mut app), [false, true]);
}

#[test]
fn on_azerty_the_same_key_flies_and_is_named_as_printed_from_then_on() {
    let mut app = with_hint();
    assert!(app.mentions("Hold   W  !"));
    app.game.on_device(DeviceEvent::KeyLabel(Control::named("KeyW").unwrap(), "Z".into()));
    app.push("KeyW", 1.0);
    assert_eq!(app.strength(Action::Thrust), 1.0);
    assert!(app.mentions("Hold   Z  !"));
    let Harness { game, .. } = app.restarted();
    assert_eq!(label(Control::named("KeyW").unwrap(), &game.settings(), &game.words), "Z");
}

#[test]
fn hint_shows_what_is_bound_now_on_the_device_used_last() {
    let mut app = with_hint();
    app.tap("LeftBumper");
    assert!(app.mentions("Hold   RT  !"));
    let thrust = (0, Command::Fly(Action::Thrust));
    app.change(|s| _ = s.controls.bindings.bind(thrust, 0, Control::named("KeyI").unwrap()));
    app.tap("KeyQ");
    assert!(app.mentions("Hold   I  !"));
}

#[test]
fn clash_swaps_says_what_moved_and_is_saved_at_once() {
    let mut app = at_controls(Hand::Keys);
    app.choose_text("W");
    app.tap("KeyA");
    assert!(app.mentions("“Turn left” has moved from A to W."), "{:?}", app.texts());
    assert_eq!(thrust_of(&app.restarted(), Hardware::Keyboard), "KeyA");
}

#[test]
fn prompt_waits_for_a_fresh_press() {
    let mut app = at_controls(Hand::Keys);
    app.tap("ArrowDown ArrowDown");
    for _ in 0..30 {
        app.push("Enter", 1.0);
        app.frames(2);
    }
    assert!(app.shows("press-a-key"));
    app.push("Enter", 0.0);
    app.tap("KeyI");
    assert_eq!(thrust_of(&app, Hardware::Keyboard), "KeyI");
}

#[test]
fn prompt_waits_for_a_large_move_of_an_axis() {
    let mut app = at_controls(Hand::Pad);
    app.push("LeftTrigger", 1.0);
    app.choose("control-RightTrigger");
    app.push("LeftTrigger", 0.9);
    app.push("RightStickUp", 0.3);
    app.frames(3);
    assert!(app.shows("press-a-button"));
    app.tap("RightStickUp");
    assert_eq!(thrust_of(&app, Hardware::Pad), "RightStickUp");
}

#[test]
fn reset_is_in_reach_of_every_hand_after_all_was_bound_to_one_button() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Mouse] {
        let mut app = at_controls(hand);
        for control in ["Enter", "South", "MouseLeft"].map(|name| Control::named(name).unwrap()) {
            for command in Command::ALL {
                app.change(|s| _ = s.controls.bindings.bind((0, command), 0, control));
            }
        }
        app.choose("reset-controls");
        app.choose("reset-controls");
        assert_eq!(app.game.router.profile.settings.get().controls, Controls::default());
    }
}

#[test]
fn unplugged_pad_lets_go_pauses_and_works_again() {
    let mut app = Harness::flying(ROOM);
    app.push("RightTrigger", 1.0);
    assert_eq!(app.strength(Action::Thrust), 1.0);
    app.game.on_device(DeviceEvent::Lost(PAD));
    app.frames(2);
    assert!(app.shows("paused"));
    app.tap("Escape");
    assert_eq!(app.strength(Action::Thrust), 0.0);
    app.game.on_device(DeviceEvent::Moved(
        Device::Pad(1),
        Control::named("RightTrigger").unwrap(),
        1.0,
    ));
    assert_eq!(app.strength(Action::Thrust), 1.0);
}

#[test]
fn unplugging_at_the_prompt_closes_it_and_binds_nothing() {
    let mut app = at_controls(Hand::Pad);
    app.choose("control-RightTrigger");
    app.game.on_device(DeviceEvent::Lost(PAD));
    app.frames(2);
    assert!(app.shows("slot-pad"));
    assert_eq!(thrust_of(&app, Hardware::Pad), "RightTrigger");
}

#[test]
fn losing_the_focus_pauses_and_nothing_stays_held() {
    let mut app = Harness::flying(ROOM);
    app.push("KeyW", 1.0);
    app.game.on_device(DeviceEvent::Lost(Device::Keyboard));
    app.frames(2);
    assert!(app.shows("paused"));
    app.choose("resume");
    assert_eq!(app.strength(Action::Thrust), 0.0);
}

#[test]
fn resting_stick_neither_turns_the_ship_nor_scrolls_a_menu() {
    let mut app = Harness::flying(ROOM);
    app.push("LeftStickRight", 0.15);
    assert_eq!(app.strength(Action::Right), 0.0);
    app.change(|settings| settings.controls.dead_zone = 0);
    assert_eq!(app.strength(Action::Right), 0.15);

    app.tap("Escape");
    let focus = app.focus;
    app.push("LeftStickDown", 0.15);
    app.frames(60);
    assert_eq!(app.focus, focus);
}

#[test]
fn sticks_and_triggers_are_analogue_and_the_turn_rate_scales_a_turn() {
    let mut app = Harness::flying(ROOM);
    app.push("RightTrigger", 0.6);
    assert_eq!(app.strength(Action::Thrust), 0.5);
    app.change(|settings| settings.controls.turn_rate = 70);
    app.push("KeyA", 1.0);
    assert_eq!(app.strength(Action::Left), 0.7);
}

#[test]
fn tap_shorter_than_a_tick_counts_once() {
    for (key, action) in [("KeyW", Action::Thrust), ("Space", Action::Grapple)] {
        let mut app = Harness::flying(ROOM);
        app.push(key, 1.0);
        app.push(key, 0.0);
        (0..50).for_each(|_| app.frame_after(0.002));
        let holds = |sim: &&Sim| sim.ship(0).input.holds(action);
        assert_eq!(app.take_ticks().iter().filter(holds).count(), 1);
    }
}

#[test]
fn key_that_leaves_the_pause_menu_does_not_fly_the_ship() {
    let mut app = Harness::flying(ROOM);
    app.tap("Escape");
    app.push("Space", 1.0);
    app.frames(2);
    assert_eq!(app.strength(Action::Grapple), 0.0);
}
