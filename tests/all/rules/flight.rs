//! Thrust, turning and fuel.

use super::scene::{Scene, assert_near, is, over, under_sky};

const FLOOR: &str = ".SSS......c..DDD";

fn hall(keys: &str) -> Scene {
    Scene::new(keys, &under_sky(60, FLOOR))
}

fn falling() -> Scene {
    Scene::new("", &over(300, "..........c..DDD"))
}

#[test]
fn ship_left_alone_stays_on_its_pad() {
    let mut scene = hall("");
    let ship = scene.fly("600").ship();
    assert_near(ship.x, 2.5, 1e-6);
    assert_near(ship.y, 60.35, 1e-3);
    assert_eq!((ship.fuel, ship.hull), (1.0, 1.0));
    assert_eq!(scene.events, []);
}

#[test]
fn thrust_is_four_times_the_weight_and_acts_in_the_first_tick() {
    assert_near(hall("").fly("1 thrust").ship().vy * 60.0, -13.5, 0.1);
    assert_near(falling().fly("60 thrust:0.25").ship().vy, 0.0, 1e-6);
}

#[test]
fn engine_has_the_same_force_under_any_gravity() {
    for (x, y) in [(0.0, 0.0), (0.0, 12.0), (3.0, -2.0)] {
        let picture = over(5, "..........c..DDD");
        let ship = Scene::new(&format!("gravity = [{x}, {y}]"), &picture).fly("1 thrust").ship();
        assert_near(ship.vx * 60.0, x, 0.1);
        assert_near(ship.vy * 60.0, y - 18.0, 0.1);
    }
}

#[test]
fn drag_caps_the_fall_of_a_ship_but_not_of_a_crate() {
    assert_near(falling().fly("1200").ship().vy, 15.0, 0.1);
    let picture = format!("..........c.....\n{}", under_sky(60, ".SSS.........DDD"));
    assert_near(Scene::new("", &picture).fly("240").cargo(0).vy, 18.0, 0.01);
}

#[test]
fn turn_reaches_its_rate_in_a_tenth_of_a_second_and_stops_on_release() {
    for (key, sign) in [("right", 1.0), ("left", -1.0)] {
        let mut scene = falling();
        let begun = scene.fly(&format!("2; 6 {key}")).ship().angle;
        let released = scene.fly(&format!("15 {key}")).ship().angle;
        assert_near(released - begun, sign * 60.0, 0.1);
        assert_near(scene.fly("60").ship().angle, released, 2.5);
    }
}

#[test]
fn stick_half_over_turns_at_half_the_rate_and_both_keys_cancel() {
    let mut scene = falling();
    let begun = scene.fly("2; 6 right:0.5").ship().angle;
    assert_near(scene.fly("15 right:0.5").ship().angle - begun, 30.0, 0.1);
    assert_eq!(falling().fly("30 left right").ship().angle, 0.0);
}

#[test]
fn thrust_follows_the_nose() {
    let ship = Scene::new("gravity = [0, 0]", &over(5, "..........c..DDD"))
        .fly("12 right; 5; 10 thrust")
        .ship();
    assert!(ship.vx > 1.0);
    assert_near(libm::atan2(ship.vx, -ship.vy).to_degrees(), ship.angle, 0.01);
}

#[test]
fn standing_ship_leans_but_never_tips_itself_over() {
    let mut scene = hall("");
    let leaning = scene.fly("300 right").ship();
    assert!((3.0..15.0).contains(&leaning.angle), "{leaning:?}");
    let ship = scene.fly("120").ship();
    assert_near(ship.angle, 0.0, 0.1);
    assert_near(ship.x, 2.5, 0.2);
    assert_eq!(ship.hull, 1.0);
}

#[test]
fn tank_holds_a_minute_of_full_thrust() {
    assert_near(hall("").fly("60 thrust").ship().fuel, 59.0 / 60.0, 1e-9);
    assert_near(hall("").fly("120 thrust:0.5").ship().fuel, 59.0 / 60.0, 1e-9);
}

#[test]
fn dry_ship_has_no_thrust_but_still_turns() {
    let mut scene = hall("fuel = 0.01");
    scene.until("thrust", is!(RanDry));
    assert_near(f64::from(scene.sim.tick()), 36.0, 1.0);
    let dry = scene.ship();
    let later = scene.fly("20 thrust right").ship();
    assert!(later.vy > dry.vy && later.angle > 45.0);
    assert_eq!((later.fuel, scene.count(is!(RanDry))), (0.0, 1));
}

#[test]
fn fuel_assist_flies_on_an_empty_tank_and_spares_a_full_one() {
    assert!(hall("fuel = 0").fly("30 thrust assist-fuel").ship().vy < -5.0);
    assert_eq!(hall("").fly("30 thrust assist-fuel").ship().fuel, 1.0);
}

#[test]
fn level_assist_rights_the_ship_when_it_is_not_being_turned() {
    let mut scene = falling();
    assert!(scene.fly("30 right assist-level").ship().angle > 90.0);
    assert_near(scene.fly("75 assist-level").ship().angle, 0.0, 1.0);
}

#[test]
fn two_pilots_start_side_by_side_and_each_flies_their_own_ship() {
    let ships = hall("pilots = 2").fly("30 | thrust").sim.state().ships;
    assert_near(ships[1].x - ships[0].x, 1.5, 1e-3);
    assert!(ships[1].y < ships[0].y - 1.0);
    assert!(ships[0].fuel == 1.0 && ships[1].fuel < 1.0);
}

#[test]
fn ships_start_clear_of_a_wall_beside_a_narrow_pad() {
    for (keys, floor) in [("", "#S........c..DDD"), ("pilots = 2", "#SS.......c..DDD")] {
        let mut scene = Scene::new(keys, &under_sky(3, floor));
        assert!(scene.ship().x >= 1.7);
        assert_eq!(scene.fly("60").events, []);
    }
}

#[test]
fn clone_has_the_same_future() {
    let mut scene = Scene::new("", &under_sky(20, ".SSS.cc......DDD"));
    scene.fly("1 grapple; 20; 50 thrust; 6 thrust right");
    let mut twin = scene.clone();
    for line in ["40 thrust reel-in", "90 left", "1 grapple", "400"] {
        assert_eq!(scene.fly(line).sim.state(), twin.fly(line).sim.state());
    }
    assert_eq!(scene.events, twin.events);
    assert_ne!(scene.fly("1 thrust:0.01").sim.checksum(), twin.fly("1").sim.checksum());
}
