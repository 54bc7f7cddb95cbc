//! Contraptions and joints in a level. The examples pack flies each kind to a win.

use downhaul::level::Level;

use super::scene::{Scene, assert_near, hall, is, level};

/// The hall, with a `[[contraption]]` of these keys, and a box of `mass` at `at`.
fn loaded(keys: &str, at: [f64; 2], mass: f64) -> Scene {
    let body = format!("body = [{{ name = 'box', at = {at:?}, size = [1, 1], mass = {mass} }}]");
    Scene::second(&format!("{body}\ncontraption = [{{ {keys} }}]"), &hall())
}

/// How far down the box is after eight seconds.
fn depth(mut scene: Scene) -> f64 {
    scene.fly("480").state().bodies[0].y
}

#[test]
fn chain_and_bridge_hold_a_load_up_to_their_force() {
    let chain = |mass| {
        loaded("kind = 'chain', at = [10, 20], holds = 'box', breaks = 20", [10.0, 24.5], mass)
    };
    assert_near(depth(chain(3.0)), 24.5, 0.05);
    assert!(depth(chain(5.0)) > 39.0);
    let bridge = |mass| loaded("kind = 'bridge', at = [6, 30], breaks = 150", [10.0, 29.8], mass);
    assert!(depth(bridge(1.0)) < 31.0 && depth(bridge(20.0)) > 38.0);
}

#[test]
fn trapdoor_gives_way_to_a_load_unless_its_link_locks_it() {
    let door = |keys, mass| {
        depth(loaded(&format!("kind = 'trapdoor', at = [8, 30] {keys}"), [11.0, 29.35], mass))
    };
    assert!(door("", 0.1) < 30.0 && door("", 1.0) > 39.0 && door(", link = 'red'", 1.0) < 30.0);
}

#[test]
fn lift_sinks_under_more_than_its_mass() {
    let lift = |mass| depth(loaded("kind = 'lift', at = [8, 30], mass = 0.5", [8.0, 29.3], mass));
    assert_near(lift(0.4), 29.3, 0.05);
    assert_near(lift(2.0), 34.3, 0.05);
}

#[test]
fn platform_carries_a_load_there_and_back() {
    let mut scene = loaded("kind = 'platform', at = [8, 30]", [8.0, 29.3], 1.0);
    let places: Vec<_> = (0..60).map(|_| scene.fly("10").state().bodies[0].x).collect();
    assert_near(places.iter().copied().fold(0.0, f64::max), 14.0, 0.05);
    assert_near(places[59], 8.0, 0.1);
}

#[test]
fn lever_and_plug_turn_their_links_on_when_pulled() {
    for keys in
        ["kind = 'lever', at = [6, 38], to = [4, 38]", "kind = 'plug', at = [3.9, 39.2], force = 3"]
    {
        let mut scene =
            Scene::second(&format!("contraption = [{{ {keys}, link = 'red' }}]"), &hall());
        assert!(scene.fly("200; 1 grapple; 20").state().links.is_empty(), "{keys}");
        scene.until("thrust assist-level", is!(Switched { on: true }));
        assert_eq!(scene.state().links, ["red"], "{keys}");
    }
}

#[test]
fn cable_bends_round_a_pulley_and_passes_a_plain_body() {
    let bends = ["pulley", "vane"].map(|kind| {
        let keys = format!(
            "contraption = [{{ kind = '{kind}', at = [6.5, 36.5], width = 1.6 }}]
        body = [{{ at = [8.5, 39.5], size = [1, 1], mass = 4, hooks = [[0, 0]] }}]"
        );
        Scene::second(&keys, &hall())
            .fly("1 grapple; 20; 30 reel-out; 200 thrust:0.5 assist-level")
            .cable()
    });
    assert!(
        bends.iter().all(|cable| cable.body == Some(0))
            && bends[0].bends > 0
            && bends[1].bends == 0,
        "{bends:?}"
    );
}

#[test]
fn pit_prop_bears_its_slab_and_no_more() {
    let prop = |mass| loaded("kind = 'pit-prop', at = [10, 40]", [10.0, 34.5], mass);
    assert_near(depth(prop(0.05)), 34.5, 0.05);
    assert!(depth(prop(3.0)) > 37.0);
}

#[test]
fn motor_turns_at_its_speed_and_a_joint_reports_its_breaking() {
    let keys = "body = [{ name = 'arm', at = [10, 20], size = [4, 0.5] }, { name = 'bob', at = [18, 20], radius = 0.5, mass = 2 }]
        joint = [
            { kind = 'hinge', bodies = ['arm'], at = [10, 20], speed = 45 },
            { kind = 'rope', bodies = ['bob'], at = [18, 20], to = [18, 17], breaks = 8 },
        ]";
    let mut scene = Scene::second(keys, &hall());
    let state = scene.fly("60").state();
    assert_near(state.bodies[0].angle, 45.0, 1.0);
    assert_eq!(
        (state.joints[0].broken, state.joints[1].broken, scene.count(is!(Parted))),
        (false, true, 1)
    );
}

#[test]
fn mistakes_are_named() {
    for (keys, words) in [
        ("body = [{ at = [9, 9] }]", "exactly one of"),
        ("body = [{ at = [9, 9], points = [[0, 0], [2, 2], [2, 0], [0, 2]] }]", "do not cross"),
        (
            "body = [{ name = 'door', at = [9, 9], radius = 1 }]\njoint = [{ kind = 'hinge', bodies = ['dor'], at = [9, 9] }]",
            "did you mean `door`",
        ),
        (
            "body = [{ name = 'a', at = [9, 9], radius = 1 }]\njoint = [{ kind = 'rope', bodies = ['a'], at = [9, 9] }]",
            "needs `to`",
        ),
        (
            "rock = [{ points = [[5, 5], [15, 5], [9, 15]] }]\nbody = [{ at = [9, 9], radius = 1 }]",
            "is in rock",
        ),
        ("contraption = [{ kind = 'chain', at = [9, 9], to = [9, 9] }]", "half a tile"),
        ("ships = []", "at least one ship"),
    ] {
        let text = level(keys, &hall());
        let report =
            Level::parse(&text.replacen("format = 1", "format = 2", 1)).unwrap_err().to_string();
        assert!(report.contains(words), "{report}");
        assert!(Level::parse(&text).unwrap_err().to_string().contains("format = 2"), "{keys}");
    }
}
