//! Fuel cans, wrenches and spare lives.

use downhaul::sim::Item;

use super::scene::{Scene, VOID, assert_near, is};

fn pickup(kind: &str, x: i32) -> String {
    format!("pickup = {{ kind = '{kind}', at = [{x}, 5] }}")
}

#[test]
fn each_pickup_drifts_to_a_near_ship_and_gives_what_it_holds() {
    let mut scene = Scene::weightless(&format!("fuel = 0.5\n{}", pickup("fuel-can", 5)), VOID);
    scene.until("", is!(Took { item: Item::FuelCan }));
    assert_eq!((scene.ship().fuel, scene.state().pickups.len()), (0.85, 0));

    let mut scene = Scene::weightless(&pickup("spare-life", 5), VOID);
    assert_eq!(scene.fly("120").ship().lives, 4);

    let gunfire = "blaster = { at = [2, 7], spawn = '0, x; loop 1, 4; 9000, delay', speed = 200 }";
    let mut scene = Scene::weightless(&format!("{gunfire}\n{}", pickup("wrench", 5)), VOID);
    assert_near(scene.fly("2").ship().hull, 0.4, 1e-9);
    assert_near(scene.fly("120").ship().hull, 0.9, 1e-9);
}

#[test]
fn pickup_stays_put_far_from_a_ship_or_behind_rock_and_a_key_never_drifts() {
    let scenes = [
        (Scene::weightless(&pickup("wrench", 7), VOID), 7.5),
        (Scene::weightless(&pickup("wrench", 5), &VOID.replace(".SSS.", ".SSS#")), 5.5),
        (Scene::weightless("key = { at = [4, 5], link = 'red' }", VOID), 4.5),
    ];
    for (mut scene, x) in scenes {
        assert_eq!(scene.fly("120").state().pickups[0].x, x);
    }
}
