//! Springs, drains, pumps, sluices, float switches, and depots that ask for water.

use downhaul::sim::Outcome;

use super::liquids::{amount, pool};
use super::scene::{Scene, assert_near, is, under_sky};

/// Two tanks, from column 6 to 10 and from 11 to 15, and from row 4 to 12. The ship takes a red key
/// if it thrusts.
fn tanks(keys: &str) -> Scene {
    let picture = format!(".SSS............DDD.c\n{}", "######....#....######\n".repeat(8));
    Scene::second(
        &format!("key = {{ at = [2, 0], link = 'red' }}\n{keys}"),
        &under_sky(3, &picture),
    )
}

fn held(scene: &Scene) -> [f64; 2] {
    [6..10, 11..15].map(|columns| amount(scene, |x, _| columns.contains(&x)))
}

#[test]
fn spring_runs_at_its_rate_with_its_link_until_the_level_is_full() {
    let mut scene = tanks("liquid-capacity = 12\nspring = { at = [7, 5], rate = 2, link = 'red' }");
    assert_eq!(scene.fly("120").state().liquids.water, 0.0);
    scene.until("thrust", is!(Took));
    assert_near(scene.fly("180").state().liquids.water, 6.0, 0.15);
    assert_eq!(scene.fly("600").state().liquids.water, 12.0);
}

#[test]
fn spring_at_the_bottom_raises_a_lake_without_throwing_it_about() {
    let mut scene = tanks("spring = { at = [6, 11], size = [4, 1], rate = 4, speed = 0 }");
    for second in 1..=6 {
        scene.fly("60");
        assert_near(held(&scene)[0], f64::from(4 * second), 0.5);
        assert!(amount(&scene, |_, y| y < 10 - second) < 0.3, "after {second} s");
    }
}

#[test]
fn spring_in_a_sealed_cave_stops_when_it_is_full() {
    let picture = under_sky(3, ".SSS..DDD.c\n###########\n####...####\n####...####");
    let mut scene = Scene::second("spring = { at = [5, 6], rate = 5 }", &picture);
    let water = scene.fly("900").state().liquids.water;
    assert!((6.0..8.5).contains(&water), "{water}");
    assert_near(amount(&scene, |_, y| y > 4), water, 0.01);
}

#[test]
fn drain_empties_a_tank_down_to_itself() {
    let mut scene = tanks(&format!(
        "drain = {{ at = [6, 8], link = 'red', runs = 'without' }}\n{}",
        pool("water", [6, 5], [4, 7])
    ));
    assert_near(held(scene.fly("900"))[0], 12.3, 0.8);
}

#[test]
fn pump_moves_water_until_the_float_switch_stops_it() {
    let works = "pump = { at = [8, 11.3], to = [13, 5], link = 'blue', runs = 'without' }
                 float-switch = { at = [11, 9], link = 'blue' }";
    let mut scene = tanks(&format!("{works}\n{}", pool("water", [6, 5], [4, 7])));
    scene.fly("1200");
    assert_eq!((scene.state().links, scene.state().liquids.water), (vec!["blue".to_owned()], 28.0));
    assert_near(held(&scene)[1], 11.5, 1.6);
}

#[test]
fn shut_sluice_or_gate_holds_deep_water_until_its_link_opens_it() {
    for door in [
        "sluice = { at = [10, 13], size = [1, 3], link = 'red' }",
        "gate = { at = [10, 13], size = [1, 3], opens = 'key' }",
    ] {
        let picture = format!(
            ".SSS............DDD.c\n{}{}",
            "######....#....######\n".repeat(9),
            "######.........######\n".repeat(3)
        );
        let stone = "[[body]]\nat = [8, 1]\nradius = 0.6\nmaterial = 'stone'";
        let keys = format!(
            "key = {{ at = [2, 0], link = 'red' }}\n{door}\n{}{stone}",
            pool("water", [6, 6], [4, 10])
        );
        let mut scene = Scene::second(&keys, &under_sky(3, &picture));
        assert_eq!(held(scene.fly("600"))[1], 0.0);
        scene.until("thrust", is!(Took));
        let [left, right] = held(scene.fly("1500"));
        assert_near(left, right, 2.0);
    }
}

#[test]
fn falling_stream_turns_a_water_wheel_which_turns_its_link_on() {
    let keys = "contraption = { kind = 'water-wheel', at = [10, 7], link = 'blue' }
                spring = { at = [11, 1] }
                drain = { at = [5, 12], size = [9, 1], rate = 20 }";
    let mut scene = Scene::second(keys, &under_sky(12, ".SSS............DDD.c"));
    scene.until("", is!(Switched { on: true }));
    assert_eq!(scene.fly("600").count(is!(Switched)), 1);
}

#[test]
fn depot_that_asks_for_water_takes_that_much_and_counts_as_a_delivery() {
    let keys = "pad = [{ kind = 'start', at = [1, 5], width = 3 }, { kind = 'depot', at = [8, 5], width = 3, water = 2 }]
                spring = { at = [9, 1], rate = 1 }";
    let mut scene = Scene::second(keys, &under_sky(5, "............"));
    assert_eq!(scene.state().required, 1);
    scene.until("", is!(Filled));
    assert_eq!(scene.sim.outcome(), Outcome::Won);
    assert_near(scene.state().liquids.water, f64::from(scene.sim.tick()) / 60.0 - 2.0, 0.15);
}
