//! The gun and the roll at the keys, what is said of harm, and the screen of two pilots.

use super::harness::{Harness, ROOM};

#[test]
fn keys_fire_and_roll_and_a_tap_rolls_once() {
    let mut app = Harness::flying(ROOM);
    app.tap("KeyF KeyV");
    app.frames(3);
    let state = app.take_ticks().last().unwrap().state();
    assert!(state.bullets.len() == 1 && state.ships[0].roll < 0.1 && state.ships[0].vx > 1.0);
}

#[test]
fn harm_from_a_machine_is_named() {
    let mut app = Harness::flying(&format!("{ROOM}\ndrone = {{ kind = 'hunter', at = [6, 3] }}"));
    app.wait_until(|app| app.shows("hurt-drone"));
    assert_eq!(app.take_ticks().last().unwrap().state().ships[0].hull, 0.75);
}

#[test]
fn results_account_for_drones_and_replaced_cargo() {
    let machines = "drone = { kind = 'patrol', at = [3, 7] }
        blaster = { at = [18, 7], facing = 270, spawn = '0, x; loop 1, 4; 60000, delay', speed = 60 }";
    let level = ROOM.replace("[7, 7] }", "[16, 7], kind = 'fragile' }").replace("lives = 1", "");
    let mut app = Harness::flying(&format!("{level}\n{machines}"));
    app.wait_until(|app| app.shows("points-total"));
    assert!(app.shows("points-drones") && app.shows("points-returned") && app.mentions("−300"));
}
