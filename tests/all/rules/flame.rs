//! The flame as a force.

use super::scene::{Scene, assert_near, is, over, under_sky};

/// The ship's upward acceleration at full thrust, with a standard crate on about `length` of cable.
fn climb(keys: &str, length: f64) -> f64 {
    let picture = under_sky(200, ".SSS.....\n.........\n.........\n..c..DDD.");
    let mut scene = Scene::second(keys, &picture);
    scene.fly("1 grapple thrust:0.25; 20 thrust:0.25");
    while (scene.cable().length - length).abs() > 0.03 {
        scene.fly(if scene.cable().length > length {
            "1 thrust:0.6 reel-in"
        } else {
            "1 thrust:0.6 reel-out"
        });
    }
    let before = scene.fly("120 thrust").ship().vy;
    // Drag takes a share that grows with speed, so it is added back.
    let after = scene.fly("30 thrust").ship().vy;
    2.0 * (before - after) - 0.3 / 1.82 * (before + after) / 2.0
}

#[test]
fn short_cable_costs_two_fifths_of_the_climb() {
    let [short, long] = [2.0, 5.0].map(|length| climb("", length));
    assert!(short > 0.0 && short < 0.6 * long, "{short} against {long}");
    assert_near(climb("exhaust = false", 2.0), long, 0.05 * long);
}

/// A ship that hovers with its nozzle about a tile over `thing`.
fn hovering_over(thing: char) -> Scene {
    Scene::second("", &under_sky(6, &format!(".SSS.......\n...........\n..{thing}..DDD..c")))
}

#[test]
fn flame_scorches_glass_and_lights_fuses_but_spares_wood() {
    let mut glass = hovering_over('g');
    glass.until("thrust:0.25", is!(Cracked));
    assert!(glass.cargo(0).condition < 1.0);
    hovering_over('x').until("thrust:0.25", is!(Lit));
    assert_eq!(hovering_over('c').fly("600 thrust:0.25").cargo(0).condition, 1.0);
}

#[test]
fn flame_melts_ice_and_no_other_ground() {
    hovering_over('~').until("thrust:0.25", is!(Melted));
    assert_eq!(hovering_over('%').fly("600 thrust:0.25").count(is!(Melted)), 0);
}

#[test]
fn flame_rolls_a_boulder() {
    let rolled = |exhaust| {
        // The ship leans on the wall, with its tail to the boulder.
        let keys = format!("exhaust = {exhaust}\ncargo = [{{ kind = 'boulder', at = [2, 9] }}]");
        let mut scene = Scene::second(&keys, &under_sky(8, "SS...........\n.........DDD."));
        scene.fly("18 left thrust:0.25; 60 thrust:0.6").state().cargo[0].x - 2.5
    };
    assert!(rolled(true) > 0.1, "{}", rolled(true));
    assert_near(rolled(false), 0.0, 0.001);
}

#[test]
fn flame_turns_a_vane_which_turns_its_link_on_until_it_slows() {
    let keys = "contraption = [{ kind = 'vane', at = [3.5, 6], link = 'red' }]";
    let mut scene = Scene::second(keys, &over(30, "....DDD.c"));
    scene.until("thrust:0.25", is!(Switched { on: true }));
    assert_eq!(scene.state().links, ["red"]);
    scene.fly("20 thrust");
    scene.until("thrust:0.25", is!(Switched { on: false }));
}
