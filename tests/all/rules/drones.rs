//! Patrols and hunters, and the ways to bring them down.

use downhaul::sim::{DroneState, Harm};

use super::scene::{Scene, VOID, assert_near, is, under_sky};

impl Scene {
    fn drone(&self) -> DroneState {
        self.state().drones.remove(0)
    }
}

#[test]
fn patrol_passes_its_stops_on_time_and_never_jerks() {
    let keys =
        "drone = { kind = 'patrol', at = [8, 2], path = [[14, 2], [14, 8], [8, 8]], lap = 4 }";
    let mut scene = Scene::new(keys, VOID);
    let mut last = scene.fly("1").drone();
    for (ticks, stop) in [
        (59, [14.5, 2.5]),
        (60, [14.5, 8.5]),
        (60, [8.5, 8.5]),
        (60, [8.5, 2.5]),
        (60, [14.5, 2.5]),
    ] {
        for _ in 0..ticks {
            let now = scene.fly("1").drone();
            assert!((now.vx - last.vx).abs().max((now.vy - last.vy).abs()) < 0.4);
            last = now;
        }
        assert_near(last.x, stop[0], 1e-6);
        assert_near(last.y, stop[1], 1e-6);
    }
}

#[test]
fn patrol_between_two_tiles_turns_at_each_and_one_with_no_path_hovers() {
    let keys = "drone = { kind = 'patrol', at = [8, 2], path = [[14, 2]], lap = 4, phase = 2 }";
    let mut scene = Scene::new(keys, VOID);
    assert_eq!(scene.drone().x, 14.5);
    let far = scene.fly("120").drone();
    assert!((far.x - 8.5).abs() < 1e-6 && far.vx.abs() < 0.1);
    let still = Scene::new("drone = { kind = 'patrol', at = [8, 2] }", VOID).fly("99").drone();
    assert_eq!((still.x, still.y), (8.5, 2.5));
}

const HUNTER: &str = "drone = { kind = 'hunter', at = [12, 5] }";

#[test]
fn hunter_stares_then_chases_and_bursts_on_the_ship() {
    let mut scene = Scene::weightless(HUNTER, VOID);
    scene.until("", is!(Spotted { pilot: 0 }));
    assert_eq!(scene.fly("40").drone().x, 12.5);
    scene.until("", is!(Hurt { harm: Harm::Drone }));
    assert_eq!((scene.ship().hull, scene.state().drones.len()), (0.75, 0));
}

#[test]
fn hunter_sees_neither_past_its_range_nor_through_rock_or_a_gate() {
    let gate = format!("{HUNTER}\ngate = {{ at = [7, 3], size = [1, 5], opens = 'key' }}");
    let scenes = [
        Scene::weightless(&HUNTER.replace('}', ", range = 9 }"), VOID),
        Scene::weightless(HUNTER, &VOID.replace(".SSS..", ".SSS.#")),
        Scene::weightless(&gate, VOID),
    ];
    for mut scene in scenes {
        assert_eq!(scene.fly("300").count(is!(Spotted)), 0);
        assert_eq!(scene.drone().x, 12.5);
    }
}

#[test]
fn hunter_cannot_pass_a_slit_and_goes_home_when_it_loses_its_pilot() {
    let wall = |row: &str| {
        format!("{}{}{}\n", &row[..7], if row.contains('S') { '.' } else { '#' }, &row[8..])
    };
    let picture: String = VOID.split_whitespace().map(wall).collect();
    let mut scene = Scene::weightless(&format!("lives = 1\n{HUNTER}"), &picture);
    assert!((8.0..8.6).contains(&scene.fly("400").drone().x));
    assert_near(scene.fly("1 scuttle; 900").drone().x, 12.5, 0.3);
}

#[test]
fn drone_takes_as_many_shots_as_it_has_armour_and_scores() {
    let mut scene = Scene::weightless("drone = { kind = 'patrol', at = [2, 1], armour = 3 }", VOID);
    assert_eq!(scene.fly("30 fire").drone().armour, 1);
    scene.until("fire", is!(Downed { points: 50 }));
    assert_eq!((scene.state().score, scene.count(is!(Fired))), (50, 3));
}

#[test]
fn fast_crate_brings_a_drone_down_and_a_slow_one_is_nudged_aside() {
    let picture = format!("......c.....\n{}", under_sky(6, ".SSS.....DDD"));
    let mut scene = Scene::new("drone = { kind = 'patrol', at = [6, 5] }", &picture);
    scene.until("", is!(Downed));

    let keys = "drone = { kind = 'patrol', at = [9, 5], path = [[6, 5]], lap = 20 }";
    let mut scene = Scene::weightless(keys, &VOID.replace(".SSS....", ".SSS...b"));
    assert!(scene.fly("400").cargo(0).x < 7.0 && scene.count(is!(Downed)) == 0);
}

#[test]
fn blasters_do_not_harm_drones() {
    let keys = "drone = { kind = 'patrol', at = [8, 1] }
        blaster = { at = [8, 9], spawn = '100, x', speed = 20 }";
    assert_eq!(Scene::new(keys, VOID).fly("120").drone().armour, 2);
}
