//! Fans and magnets.

use super::scene::{Scene, VOID, assert_near, under_sky};

#[test]
fn fan_pushes_what_is_in_its_wind_and_the_heavy_less() {
    let keys = "fan = { at = [0, 4], size = [12, 4], toward = 'right', strength = 3 }";
    let picture = VOID.replacen(".SSS........", ".SSS..c..h..", 1);
    let state = Scene::weightless(keys, &picture).fly("6").state();
    assert_near(state.ships[0].vx, 0.3, 0.01);
    assert_near(state.crates[0].vx, 0.3 / 0.82, 1e-6);
    assert_near(state.crates[1].vx, 0.3 / 1.67, 1e-6);
    assert_eq!(state.crates[2].vx, 0.0);
}

#[test]
fn fan_that_turns_on_wakes_a_crate_and_lifts_it() {
    let keys = "fan = { at = [5, 4], size = [3, 8], toward = 'up', off = 3, on = 2 }";
    let mut scene = Scene::new(keys, &under_sky(11, ".SSS..c..DDD"));
    assert_eq!(scene.fly("179").cargo(0).vy, 0.0);
    assert!(scene.fly("60").cargo(0).y < 10.0);
}

#[test]
fn magnet_pulls_every_mass_alike_and_fades_to_its_range() {
    let picture = VOID.replacen(".SSS........", ".SSS......h.", 1);
    let magnet = |keys: &str| {
        Scene::weightless(&format!("magnet = {{ at = [6, 5], {keys} }}"), &picture).fly("1").state()
    };
    let pulled = magnet("range = 8, strength = 12");
    assert_near(pulled.ships[0].vx * 60.0, 6.0, 0.05);
    assert_near(pulled.crates[0].vx * 60.0, -6.0, 0.05);
    assert_near(magnet("range = 8, strength = -12").crates[0].vx * 60.0, 6.0, 0.05);
    assert_near(magnet("range = 8, strength = 0, swirl = 12").crates[0].vy * 60.0, 6.0, 0.05);
    assert_eq!(magnet("range = 3.9").crates[0].vx, 0.0);
}

#[test]
fn magnet_holds_a_crate_to_the_roof_until_it_goes_off() {
    let keys = "magnet = { at = [8, 0], range = 5, strength = 40, off = 4, on = 5, phase = 4 }";
    let mut scene = Scene::new(keys, &under_sky(3, ".SSS....c..DDD"));
    assert!(scene.fly("290").cargo(0).y < 1.0);
    assert_near(scene.fly("200").cargo(0).y, 3.52, 0.01);
}
