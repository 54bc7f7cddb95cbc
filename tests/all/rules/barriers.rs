//! Gates, their keys and switches, and rods.

use downhaul::sim::{Harm, Item};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::scene::{Scene, VOID, assert_near, is, over, under_sky};

/// A gate across the shaft that the ship stands in, four tiles above it.
fn hatch(keys: &str) -> String {
    format!("gate = {{ at = [0, 10], size = [5, 1], {keys} }}")
}

fn shaft() -> String {
    ".....#........\n".repeat(14) + ".SSS.#...c.DDD"
}

impl Scene {
    fn gate(&self) -> f64 {
        self.state().gates[0].shut
    }
}

#[test]
fn timer_gate_keeps_its_cycle_and_its_speed() {
    let mut scene = Scene::new(&hatch("opens = 'timer', off = 1, on = 2, speed = 5"), &shaft());
    let seen = ["59", "15", "15", "90", "15", "15"].map(|ticks| scene.fly(ticks).gate());
    for (shut, expected) in seen.into_iter().zip([1.0, 0.5, 0.0, 0.0, 0.5, 1.0]) {
        assert_near(shut, expected, 1e-9);
    }
    assert_eq!(Scene::new(&hatch("opens = 'timer', phase = 3"), &shaft()).gate(), 0.0);
}

#[test]
fn shut_gate_stops_a_ship_of_any_speed() {
    let keys = "gravity = [0, 200]\ngate = { at = [0, 200], size = [14, 1], opens = 'key' }";
    let mut scene = Scene::new(keys, &over(200, "........c..DDD"));
    assert_near(scene.fly("240 assist-hull").ship().y, 200.05 - 0.65, 0.02);
}

#[test]
fn near_gate_opens_for_a_ship_and_shuts_behind_it() {
    let mut scene = Scene::new(&hatch("opens = 'near', range = 3, speed = 8"), &shaft());
    assert_eq!(scene.fly("120").gate(), 1.0);
    scene.until("thrust:0.35", is!(Slid { closing: true }));
    assert!(scene.ship().y < 7.0 && scene.count(is!(Knocked)) == 0);
}

#[test]
fn one_way_gate_opens_from_one_side_only() {
    for (toward, passes) in [("up", true), ("down", false)] {
        let keys = hatch(&format!("opens = 'one-way', toward = '{toward}'"));
        let mut scene = Scene::new(&keys, &shaft());
        assert_eq!(scene.fly("200 thrust:0.33").ship().y < 9.0, passes);
        // Back down, it finds the way shut.
        assert_eq!(scene.fly("300 assist-hull").ship().y < 10.0, passes);
    }
}

#[test]
fn sensor_gate_waits_for_the_load() {
    let picture =
        ".....#.....\n".repeat(24) + ".SSS.#.....\n" + &".....#.....\n".repeat(5) + "..c..#..DDD";
    let keys =
        "gate = { at = [0, 20], size = [5, 1], opens = 'one-way', toward = 'up', speed = 20 }";
    let mut scene = Scene::new(keys, &picture);
    scene.until("grapple thrust:0.25", is!(Hooked));
    scene.until("thrust:0.55", is!(Slid { closing: true }));
    assert!(scene.fly("20 thrust:0.55").cargo(0).y < 20.0 && scene.ship().cable.is_some());
    assert_eq!(scene.count(is!(Jammed)), 0);
}

#[test]
fn key_opens_the_gates_of_its_link_for_good() {
    let keys = "key = { at = [2, 12], link = 'Attic ' }
        gate = [{ at = [0, 5], size = [5, 1], opens = 'key', link = 'attic' },
                { at = [0, 3], size = [5, 1], opens = 'key', link = 'red' },
                { at = [0, 1], size = [5, 1], opens = 'switch', link = 'attic' }]";
    let mut scene = Scene::new(keys, &shaft());
    assert_eq!(scene.fly("120").gate(), 1.0);
    scene.until("thrust:0.3", is!(Took { item: Item::Key }));
    let state = scene.fly("1 scuttle; 200").state();
    assert!(
        state.gates.iter().map(|gate| gate.shut).eq([0.0, 1.0, 1.0]) && state.pickups.is_empty()
    );
}

#[test]
fn switch_holds_a_gate_while_a_ship_or_a_crate_rests_on_it() {
    let plate =
        |x| format!("{}\nswitch = {{ at = [{x}, 14], link = 'red' }}", hatch("opens = 'switch'"));
    let mut scene = Scene::new(&plate(2), &shaft());
    assert_eq!(scene.fly("60").gate(), 0.0);
    assert_eq!(scene.fly("20 thrust:0.4; 60 thrust:0.25").gate(), 1.0);
    assert_eq!(scene.count(is!(Switched)), 2);

    assert_eq!(Scene::new(&plate(9), &shaft()).fly("600").gate(), 0.0);
    assert_eq!(Scene::new(&plate(8), &shaft()).fly("600").gate(), 1.0);
}

#[test]
fn sleeping_crate_falls_when_a_gate_opens_under_it() {
    for x in [6, 7] {
        let picture = format!(
            "{:.<14}\n{}",
            ".".repeat(x) + "c",
            "#####.....####\n..............\n..............\n.SSS......DDD."
        );
        let keys = "gate = { at = [5, 1], size = [5, 1], opens = 'timer', off = 4, on = 9 }";
        let mut scene = Scene::new(keys, &picture);
        assert_near(scene.fly("235").cargo(0).y, 0.57, 0.01);
        assert_near(scene.fly("240").cargo(0).y, 4.52, 0.01);
    }
}

#[test]
fn gate_that_would_crush_a_ship_costs_hull_once_and_draws_back() {
    // A fast gate also strikes a blow, which may cost more than the squeeze.
    for (speed, least_hull) in [(0.5, 0.699), (2.0, 0.699), (3.0, 0.5), (4.0, 0.1)] {
        for x in [0, 1, 2] {
            let keys = format!(
                "gate = {{ at = [{x}, 4], size = [4, 2], opens = 'timer', phase = 20, off = 20, on = 1, speed = {speed} }}"
            );
            let mut scene = Scene::new(&keys, &under_sky(5, ".SSS.......c.DDD"));
            scene.until("", is!(Jammed));
            let state = scene.fly("400").state();
            assert!(state.gates[0].jammed && state.gates[0].shut == 0.0, "{speed}, {x}: {state:?}");
            assert_eq!(scene.count(is!(Jammed)), 1);
            assert!((least_hull..0.701).contains(&state.ships[0].hull), "{speed}, {x}: {state:?}");
            assert!(speed > 2.0 || scene.count(is!(Hurt { harm: Harm::Squeeze })) == 1);
            assert!(scene.ship().y < 5.6);
        }
    }
}

#[test]
fn ship_that_rams_a_closing_gate_does_not_jam_it() {
    let keys = "[[gate]]\nat = [1, 2]\nsize = [3, 4]\nopens = 'timer'\nspeed = 1\noff = 20\non = 1\nphase = 20";
    let mut scene = Scene::new(keys, &shaft());
    assert_eq!(scene.fly("300 thrust assist-hull").count(is!(Jammed)), 0);
    assert!(scene.gate() == 1.0 && scene.ship().y > 6.0);
}

#[test]
fn gate_hides_a_crate_from_the_hook_and_cuts_a_cable_that_it_shuts_on() {
    let keys = "gate = { at = [5, 2], size = [1, 4], opens = 'timer', off = 1, on = 2 }";
    let mut scene = Scene::new(keys, &under_sky(5, ".SSS....c..DDD"));
    scene.until("grapple", is!(Hooked { cargo: None }));
    scene.fly("1; 1 grapple; 100").until("grapple", is!(Hooked { cargo: Some(0) }));
    scene.until("", is!(Cut));
    assert_eq!((scene.gate(), scene.ship().cable), (1.0, None));
}

#[test]
fn nothing_begins_or_revives_inside_a_gate() {
    let keys = "gate = { at = [6, 2], size = [1, 4], opens = 'key' }";
    let mut scene = Scene::new(keys, &under_sky(5, ".SSS..c..DDD"));
    assert_eq!(scene.fly("120").gate(), 0.0);
    assert_near(scene.cargo(0).x, 6.5, 1e-3);

    let keys = "gate = { at = [4, 0], size = [1, 6], opens = 'key', speed = 20 }";
    let mut scene = Scene::new(keys, &under_sky(5, "...SSS...c..DDD"));
    scene.until("scuttle", is!(Revived));
    assert!(scene.fly("60").gate() == 1.0 && (scene.ship().x - 4.5).abs() > 1.1);
}

const PISTON: &str = "rod = { at = [6, 0], size = [1, 6], toward = 'down', off = 2, on = 2 }";

#[test]
fn rod_goes_out_and_back_on_its_cycle() {
    let mut scene = Scene::new(PISTON, &under_sky(5, ".SSS....c..DDD"));
    let seen = ["119", "45", "75", "45", "75"].map(|ticks| scene.fly(ticks).state().rods[0].shut);
    for (out, expected) in seen.into_iter().zip([0.0, 0.5, 1.0, 0.5, 0.0]) {
        assert_near(out, expected, 1e-9);
    }
}

#[test]
fn crate_jams_a_rod_until_it_is_pulled_out() {
    let mut scene = Scene::new(PISTON, &under_sky(5, ".SSS..c....DDD"));
    scene.until("", is!(Jammed));
    assert_near(scene.state().rods[0].shut, 5.04 / 6.0, 0.01);
    assert_eq!(scene.fly("600").state().rods[0].shut, 0.0);
    assert_near(scene.cargo(0).y, 5.52, 0.005);

    scene.fly("20 grapple; 300 reel-in");
    assert!(scene.cargo(0).x < 5.5 && !scene.state().rods[0].jammed);
    scene.until("", is!(Slid { closing: true }));
}

#[test]
fn rod_pushes_a_crate_that_has_room() {
    let keys = "rod = { at = [5, 5], size = [4, 1], toward = 'right', speed = 2, on = 3 }";
    let mut scene = Scene::new(keys, &under_sky(5, ".SSS#.c........DDD"));
    assert!(scene.fly("400").cargo(0).x > 9.4);
    assert_eq!(scene.count(is!(Jammed)), 0);
}

#[test]
fn machines_run_with_their_link_or_without_it() {
    let keys = "key = { at = [2, 3], link = 'red' }
        rod = { at = [9, 0], size = [1, 2], toward = 'down', off = 0, link = 'red' }
        blaster = { at = [12, 1], spawn = '100, x', link = 'red', runs = 'without' }";
    let mut scene = Scene::weightless(keys, VOID);
    assert_eq!(scene.fly("60").state().rods[0].shut, 0.0);
    scene.until("thrust:0.05", is!(Took));
    let shots = scene.count(is!(Discharged));
    assert_eq!(scene.fly("60").state().rods[0].shut, 1.0);
    assert!(shots > 10 && scene.count(is!(Discharged)) == shots);
}

const PRESS: &str = "
    ##############
    ##############
    #............#
    #............#
    #.......h....#
    #.SSS.c.b.DDD#
    ##############
    ##############";

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn nothing_is_ever_pressed_into_rock(
        (gate, rod) in (1..10, 1..12),
        speeds in [0.5..60.0, 0.5..60.0_f64],
        toward in prop::sample::select(&["left", "right"][..]),
        flight in prop::collection::vec("(thrust )?(left |right )?(grapple |reel-in )?", 20),
    ) {
        let [first, second] = speeds;
        let keys = format!(
            "gate = {{ at = [{gate}, 2], size = [1, 4], opens = 'timer', off = 1, on = 0.7, speed = {first} }}
            rod = [{{ at = [{rod}, 2], size = [1, 4], toward = 'down', off = 0.6, speed = {second} }},
                   {{ at = [1, 5], size = [12, 1], toward = '{toward}', speed = {first} }}]"
        );
        let mut scene = Scene::new(&keys, PRESS);
        for held in flight.iter().flat_map(|held| [held; 25]) {
            let state = scene.fly(&format!("1 assist-hull {held}")).state();
            let ships = state.ships.iter().map(|it| (it.x, it.y));
            for (x, y) in ships.chain(state.crates.iter().map(|it| (it.x, it.y))) {
                // No side of a ship or a crate is nearer than 0.44 to its centre.
                prop_assert!((1.4..12.6).contains(&x) && (2.4..5.6).contains(&y), "{x}, {y}");
            }
        }
    }
}

#[test]
fn gate_that_jams_on_a_ship_gives_it_no_more_speed_than_a_leaf_has() {
    let gate = "gate = { at = [8, 1], size = [1, 6], opens = 'timer' }";
    let picture = format!(
        "{}\n{}#.SSS.............c.DD.#",
        "#".repeat(24),
        "#......................#\n".repeat(5)
    );
    let mut scene = Scene::new(gate, &picture);
    scene.fly("295; 14 thrust; 10 right thrust:0.3; 29 thrust:0.9; 12 left");
    scene.until("", is!(Jammed));
    for _ in 0..10 {
        let ship = scene.ship();
        assert!(libm::hypot(ship.vx, ship.vy) <= 3.0, "{ship:?}");
        scene.fly("1");
    }
    assert!((0.1..0.7).contains(&scene.ship().hull));
}

#[test]
fn rod_draws_back_though_a_crate_is_behind_its_base() {
    let rod = "rod = { at = [8, 0], size = [1, 3], toward = 'up', off = 1, on = 1, phase = 1 }";
    let mut scene = Scene::new(rod, &under_sky(3, ".SSS....c...DDD"));
    assert_eq!(scene.fly("110").state().rods[0].shut, 0.0);
}
