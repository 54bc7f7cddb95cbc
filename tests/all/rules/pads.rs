//! What pads do for a ship.

use super::scene::{Scene, assert_near, is, over};

#[test]
fn fuel_pad_fills_the_tank_of_a_resting_ship() {
    let mut scene = Scene::new("fuel = 0.1", &over(1, ".UUU....c..DDD"));
    scene.until("", is!(Landed));
    assert_near(scene.ship().fuel, 0.1, 0.01);
    assert_near(scene.fly("60").ship().fuel, 0.4, 0.01);
    assert_eq!(scene.fly("180").ship().fuel, 1.0);
}

#[test]
fn fuel_pad_does_nothing_for_a_ship_over_it_or_beside_it() {
    let hovering =
        Scene::new("fuel = 0.5", &over(0, ".UUU....c..DDD")).fly("120 thrust:0.25").ship();
    assert!(hovering.fuel < 0.5);
    assert_eq!(Scene::new("fuel = 0.5", &over(0, "...UUU..c..DDD")).fly("240").ship().fuel, 0.5);
}

#[test]
fn repair_pad_mends_the_hull_and_not_the_tank() {
    let mut scene = Scene::new("fuel = 0.5", &over(12, ".RRR....c..DDD"));
    scene.until("", is!(Landed));
    let dented = scene.ship().hull;
    assert_near(scene.fly("60").ship().hull, dented + 0.3, 0.01);
    let ship = scene.fly("180").ship();
    assert_eq!((ship.hull, ship.fuel), (1.0, 0.5));
}

#[test]
fn ship_revives_on_the_last_pad_that_it_landed_on() {
    for (floor, y) in [(".RRR....c..DDD", 5.35), ("........c..DDD", 3.35)] {
        let mut scene = Scene::new("", &over(1, floor));
        scene.until("", is!(Landed));
        scene.fly("15 thrust").until("scuttle", is!(Revived));
        assert_near(scene.ship().y, y, 1e-3);
    }
}

#[test]
fn revived_ship_has_its_old_fuel_or_what_the_level_starts_with() {
    for (floor, fuel) in [(".UUU....c..DDD", 1.0), ("........c..DDD", 0.2)] {
        let mut scene = Scene::new("fuel = 0.2", &over(1, floor));
        scene.fly("30 thrust:0.1; 300").until("scuttle", is!(Revived));
        assert_eq!(scene.ship().fuel, fuel);
    }
}
