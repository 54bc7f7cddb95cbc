//! The gun and the roll at the keys, what is said of harm, and the screen of two pilots.

use super::rig::{ROOM, Rig};

#[test]
fn keys_fire_and_roll_and_a_tap_rolls_once() {
    let mut rig = Rig::flying(ROOM);
    rig.tap("KeyF KeyV");
    rig.frames(3);
    let state = rig.take_ticks().last().unwrap().state();
    assert!(state.bullets.len() == 1 && state.ships[0].roll < 0.1 && state.ships[0].vx > 1.0);
    assert!(rig.shows("hud-roll"));
}

#[test]
fn harm_from_a_machine_is_named() {
    let mut rig = Rig::flying(&format!("{ROOM}\ndrone = {{ kind = 'hunter', at = [6, 3] }}"));
    rig.wait_until(|rig| rig.shows("hurt-drone"));
    assert_eq!(rig.take_ticks().last().unwrap().state().ships[0].hull, 0.75);
}

#[test]
fn results_account_for_drones_and_replaced_cargo() {
    let machines = "drone = { kind = 'patrol', at = [3, 7] }
        blaster = { at = [18, 7], facing = 270, spawn = '0, x; loop 1, 4; 60000, delay', speed = 60 }";
    let level = ROOM.replace("[7, 7] }", "[16, 7], kind = 'fragile' }").replace("lives = 1", "");
    let mut rig = Rig::flying(&format!("{level}\n{machines}"));
    rig.wait_until(|rig| rig.shows("points-total"));
    assert!(rig.shows("points-drones") && rig.shows("points-returned") && rig.mentions("−300"));
}
