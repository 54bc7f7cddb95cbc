//! How the three ships differ.

use super::scene::{Scene, hall, under_sky};

const SHIPS: [&str; 3] = ["lifter", "tug", "racer"];

#[test]
fn empty_racer_climbs_and_turns_fastest_and_the_lifter_slowest() {
    let ends = SHIPS.map(|ship| {
        Scene::second(&format!("ships = ['{ship}']"), &hall()).fly("60 thrust; 15 right").ship()
    });
    assert!(ends.is_sorted_by(|a, b| a.y > b.y && a.angle < b.angle), "{ends:#?}");
}

#[test]
fn only_the_lifter_raises_a_massive_crate() {
    let raised = SHIPS.map(|ship| {
        let picture =
            under_sky(30, ".SSS.....\n.........\n.........\n.........\n.........\n..m..DDD.");
        let mut scene = Scene::second(&format!("ships = ['{ship}']"), &picture);
        scene.fly("1 grapple; 15; 180 thrust").cargo(0).y < 33.0
    });
    assert_eq!(raised, [true, false, false]);
}
