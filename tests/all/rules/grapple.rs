//! The hook, the cable and the winch.

use downhaul::sim::{Event, Whereabouts};

use super::scene::{Scene, assert_near, is, over, under_sky};

fn hooked(keys: &str, picture: &str) -> Scene {
    let mut scene = Scene::new(keys, picture);
    scene.until("grapple", is!(Hooked));
    scene
}

/// A ship that hangs from the roof, four tiles below it.
fn hanging() -> Scene {
    let mut scene = hooked("", &over(20, "........c..DDD"));
    scene.fly("120");
    scene
}

#[test]
fn hook_is_seen_to_fly_before_it_catches() {
    let mut scene = Scene::new("", &under_sky(12, ".SSS.....c..DDD"));
    assert_eq!(scene.fly("1 grapple").count(is!(Shot)), 1);
    assert_eq!(scene.fly("8").ship().cable, None);
    scene.until("", is!(Hooked { cargo: Some(0) }));
    assert!(scene.sim.tick() <= 15);
    assert_eq!(scene.cargo(0).state, Whereabouts::Hooked);
}

#[test]
fn cable_starts_at_its_usual_length_or_the_distance_if_that_is_more() {
    assert_eq!(hooked("", &under_sky(3, ".SSSc.......DDD")).cable().length, 4.0);
    assert_near(hooked("", &under_sky(3, ".SSS....c...DDD")).cable().length, 6.0, 0.01);
}

#[test]
fn hook_takes_the_nearest_crate_in_clear_sight() {
    assert_eq!(hooked("", &under_sky(3, "c....SSS.c..DDD")).cable().cargo, Some(1));
    assert_eq!(hooked("", &under_sky(3, "c....SSS#c..DDD")).cable().cargo, Some(0));
}

#[test]
fn with_no_crate_in_reach_the_hook_flies_against_gravity_and_catches_rock() {
    let picture = over(3, "..............c..DDD");
    for (gravity, x, y) in [("[0, 4]", 2.5, 0.0), ("[4, 0]", 0.0, 3.35), ("[0, -4]", 2.5, 8.0)] {
        let mut scene = Scene::new(&format!("gravity = {gravity}"), &picture);
        let event = scene.until("grapple", is!(Hooked { cargo: None }));
        let Event::Hooked { at, .. } = event else { panic!() };
        assert_near(at.x, x, 0.01);
        assert_near(at.y, y, 0.01);
    }
}

#[test]
fn hook_that_finds_nothing_comes_back_and_can_be_shot_again() {
    let mut scene = Scene::new("", &under_sky(12, ".SSS.......c..DDD"));
    scene.fly("90 grapple; 1; 30 grapple");
    assert_eq!((scene.count(is!(Shot)), scene.count(is!(Missed))), (2, 2));
    assert_eq!(scene.ship().cable, None);
}

#[test]
fn second_press_lets_go_and_a_held_key_does_not() {
    let mut scene = hooked("", &under_sky(3, ".SSS..c.....DDD"));
    assert_eq!(scene.fly("60 grapple; 1").cable().cargo, Some(0));
    assert_eq!(scene.fly("1 grapple").count(is!(Released)), 1);
    assert_eq!((scene.ship().cable, scene.cargo(0).state), (None, Whereabouts::Loose));
}

#[test]
fn ship_hangs_from_rock_with_its_engine_off() {
    let mut scene = hanging();
    assert_near(scene.fly("600").ship().y, 4.0, 0.02);
    assert_near(scene.cable().span, 4.0, 0.02);
}

#[test]
fn winch_runs_at_three_tiles_a_second_between_two_and_eight() {
    let mut scene = hanging();
    assert_near(scene.fly("30 reel-out; 1").cable().length, 5.5, 1e-6);
    assert_near(scene.fly("30 reel-in reel-out").cable().length, 5.5, 1e-6);
    assert_eq!(scene.fly("120 reel-out").cable().length, 8.0);
    assert_eq!(scene.fly("240 reel-in").cable().length, 2.0);
    assert_near(scene.fly("120").ship().y, 2.0, 0.05);
}

#[test]
fn slack_cable_pulls_nothing() {
    let mut scene = hooked("", &under_sky(12, ".SSSc.......DDD"));
    let mut free = Scene::new("", &under_sky(12, ".SSSc.......DDD"));
    assert_near(scene.fly("25 thrust").ship().y, free.fly("25 thrust").ship().y, 1e-3);
    assert!(scene.cable().span < 3.0);
    assert_near(scene.cargo(0).x, 4.5, 1e-6);
}

#[test]
fn load_pulls_the_ship_toward_it_and_the_cable_keeps_its_length() {
    let mut scene = hooked("", &under_sky(40, ".SSS...c..........DDD"));
    let mut farthest = 0.0_f64;
    for _ in 0..120 {
        let cable = scene.fly("1 thrust").cable();
        assert!(cable.span <= cable.length * 1.041);
        farthest = farthest.max(scene.ship().x);
    }
    assert!(farthest > 4.0 && scene.cargo(0).y < 38.0);
}

#[test]
fn winch_draws_a_crate_up_a_shaft_one_tile_wide() {
    let mut scene = hooked(
        "",
        "............
         ............
         .SSS.....DDD
         ##.#########
         ##.#########
         ##.#########
         ##c#########",
    );
    scene.fly("300 reel-in");
    assert_near(scene.cable().length, 2.0, 0.01);
    assert_near(scene.cargo(0).y, 4.35, 0.05);
    assert_near(scene.ship().y, 2.35, 0.01);
}

#[test]
fn wreck_drops_its_load() {
    let mut scene = hooked("", &under_sky(3, ".SSS..c.....DDD"));
    assert_eq!(scene.fly("1 scuttle").count(is!(Released)), 1);
    scene.until("", is!(Revived));
    assert_eq!((scene.ship().cable, scene.cargo(0).state), (None, Whereabouts::Loose));
}

#[test]
fn two_pilots_lift_what_one_cannot() {
    let picture = under_sky(80, &over(1, "..h.....DDD"));
    let lifted = |second| {
        let mut scene = Scene::new("pilots = 2\ngravity = [0, 8]", &picture);
        scene.fly(&format!("300 grapple thrust | {second} thrust")).cargo(0).y < 80.0
    };
    assert!(!lifted("") && lifted("grapple"));
}
