//! Crates, deliveries and the score.

use downhaul::sim::{Event, Outcome, Whereabouts};

use super::scene::{Scene, assert_near, is, over, under_sky};

const ABOVE_DEPOT: &str = "
    ..........
    .......c..
    ..........
    .SSS..DDD.";

#[test]
fn crate_that_comes_to_rest_on_a_depot_wins_the_level() {
    let mut scene = Scene::new("", ABOVE_DEPOT);
    assert_eq!(scene.fly("60").sim.state().delivered, 0);
    scene.until("", is!(Delivered { cargo: 0, points: 500 }));
    assert_eq!(scene.events.last(), Some(&Event::Won));
    assert_eq!((scene.sim.outcome(), scene.cargo(0).state), (Outcome::Won, Whereabouts::Delivered));
}

#[test]
fn result_stands_whatever_happens_after_it() {
    let mut scene = Scene::new("lives = 1", ABOVE_DEPOT);
    scene.until("", is!(Won));
    let score = scene.sim.state().score;
    let state = scene.fly("120 thrust; 1 scuttle; 120").sim.state();
    assert_eq!((state.outcome, state.score, state.ships[0].hull), (Outcome::Won, score, 1.0));

    let mut scene = Scene::new("lives = 1", ABOVE_DEPOT);
    let state = scene.fly("1 scuttle; 300").sim.state();
    assert_eq!((state.outcome, state.delivered), (Outcome::Lost, 0));
}

#[test]
fn delivery_frees_the_cable() {
    let mut scene = Scene::new("", ABOVE_DEPOT);
    scene.until("grapple", is!(Hooked { cargo: Some(0) }));
    scene.until("reel-out", is!(Delivered));
    assert_eq!((scene.ship().cable, scene.count(is!(Released))), (None, 1));
}

#[test]
fn ballast_and_crates_beside_the_depot_are_not_counted() {
    let state = Scene::new("", &under_sky(1, ".......b..\n.SSS..DDDc")).fly("300").sim.state();
    assert_eq!((state.delivered, state.required), (0, 1));
    assert!(state.crates.iter().all(|cargo| cargo.state == Whereabouts::Loose));
}

#[test]
fn crate_that_slides_across_a_depot_is_not_counted() {
    let picture = under_sky(2, ".SSS#c....DDD..........\n#####~~~~~~~~~~~~~~~~~~");
    let mut scene = Scene::new("gravity = [1, 4]", &picture);
    assert!(scene.fly("600").cargo(0).x > 20.0);
    assert_eq!(scene.sim.state().delivered, 0);
}

#[test]
fn stack_on_a_depot_is_delivered_from_the_bottom() {
    let mut scene = Scene::new("", ".......h..\n.......c..\n.SSS..DDD.");
    scene.until("", is!(Delivered { cargo: 1, points: 500 }));
    assert_eq!(scene.sim.outcome(), Outcome::Flying);
    scene.until("", is!(Delivered { cargo: 0, points: 800 }));
    assert_eq!(scene.sim.outcome(), Outcome::Won);
}

#[test]
fn deliver_sets_how_many_crates_win() {
    let picture = ".......c....\n.SSS..DDD..c";
    assert_eq!(Scene::new("", picture).fly("300").sim.outcome(), Outcome::Flying);
    assert_eq!(Scene::new("deliver = 1", picture).fly("300").sim.outcome(), Outcome::Won);
}

#[test]
fn score_adds_cargo_time_fuel_and_lives() {
    let mut scene = Scene::new("fuel = 0.5\nlives = 2\nmedals = { time = 10 }", ABOVE_DEPOT);
    scene.until("", is!(Won));
    let time = 2000.0 * 10.0 / (10.0 + f64::from(scene.sim.tick()) / 60.0);
    assert_near(f64::from(scene.sim.state().score), 500.0 + time + 500.0 + 2.0 * 250.0, 1.0);
}

#[test]
fn each_kind_of_crate_has_its_own_weight() {
    for (kind, thrust_to_weight) in [('g', 2.5), ('c', 2.2), ('b', 2.2), ('x', 2.0), ('h', 1.5)] {
        let picture = under_sky(80, &over(3, &format!("..{kind}.........c.DDD")));
        let mut scene = Scene::new("", &picture);
        let before = scene.fly("15 grapple thrust:0.25; 120 thrust").ship().vy;
        let after = scene.fly("1 thrust").ship().vy;
        // The forces on ship and load together, with the ship's mass as the unit.
        let mass = (18.0 + 0.3 * after) / (4.5 + (before - after) * 60.0);
        assert_near(18.0 / (4.5 * mass), thrust_to_weight, 0.02);
    }
}

/// Whether a crate on `floor` slides when gravity pulls sideways by `slant` of its pull down.
fn slides(kind: char, floor: char, slant: f64) -> bool {
    let picture = format!(".SSS#{kind}........#c.DDD\n{}", floor.to_string().repeat(20));
    let mut scene = Scene::new(&format!("gravity = [{}, 4]", 4.0 * slant), &under_sky(1, &picture));
    scene.fly("180").cargo(0).x > 5.6
}

#[test]
fn each_kind_of_crate_and_of_tile_has_its_own_grip() {
    let crates = [('g', 0.4), ('x', 0.5), ('c', 0.6), ('b', 0.6), ('h', 0.8)];
    for (kind, friction) in crates {
        for (floor, floor_friction) in [('=', 0.5), ('#', 0.8), ('%', 1.0_f64)] {
            let grip = (friction * floor_friction).sqrt();
            assert!(!slides(kind, floor, grip * 0.96), "{kind} slides on {floor}");
            assert!(slides(kind, floor, grip * 1.04), "{kind} sticks on {floor}");
        }
    }
}

#[test]
fn nothing_grips_ice() {
    assert!(slides('h', '~', 0.02));
    let picture = under_sky(2, ".SSS......#c.DDD\n~~~~~~~~~~######");
    assert!(Scene::new("gravity = [0.2, 4]", &picture).fly("180").ship().x > 3.0);
}
