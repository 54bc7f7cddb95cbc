//! Two pilots, whom the rules treat alike.

use super::scene::{Scene, assert_near, is, under_sky};

#[test]
fn massive_crate_needs_both_ships() {
    let picture =
        under_sky(60, "....SSS......\n.............\n.............\n.............\n.....m...DDD.");
    let lifts = |second: &str| {
        let mut scene = Scene::new("pilots = 2", &picture);
        scene.fly(&format!("15 grapple thrust:0.25 | {second} thrust:0.25"));
        let pull = if second.is_empty() { "thrust:0.25" } else { "thrust" };
        scene.fly(&format!("30 thrust:0.35 | thrust:0.3; 120 thrust | {pull}")).cargo(0).y < 62.0
    };
    assert!(lifts("grapple") && !lifts(""));
}

#[test]
fn delivery_frees_both_cables_and_counts_once() {
    let mut scene = Scene::new("pilots = 2", "..........\n.......m..\n..........\n..SSS.DDD.");
    scene.fly("30 grapple | grapple");
    assert_eq!(scene.count(is!(Hooked { cargo: Some(0) })), 2);
    scene.until("reel-out | reel-out", is!(Delivered { points: 1500 }));
    assert_eq!((scene.count(is!(Released)), scene.state().delivered), (2, 1));
}

#[test]
fn hunters_pickups_and_gates_answer_to_whichever_pilot_is_nearer() {
    let picture = under_sky(4, "...........SSS.........c.DDD");
    for (pilot, x) in [(0, 8), (1, 16)] {
        let keys = format!(
            "pilots = 2\nfuel = 0.5
            drone = {{ kind = 'hunter', at = [{x}, 1] }}
            pickup = {{ kind = 'fuel-can', at = [{x}, 4] }}
            gate = {{ at = [{x}, 0], size = [1, 1], opens = 'near', range = 4.5 }}"
        );
        let state = Scene::new(&keys, &picture).fly("300").state();
        let [near, far] = [pilot, 1 - pilot].map(|pilot| &state.ships[pilot]);
        assert_eq!([near.hull, near.fuel, far.hull, far.fuel], [0.75, 0.85, 1.0, 0.5]);
        assert_near(state.gates[0].shut, 0.0, 1e-9);
    }
}

#[test]
fn pilots_cannot_shoot_each_other() {
    let mut scene = Scene::weightless("pilots = 2", &under_sky(4, ".SSS.........\n........c.DDD"));
    let state = scene.fly("25 left | left; 60 fire | fire").state();
    assert!(state.ships.iter().all(|ship| ship.hull == 1.0) && scene.count(is!(Fired)) == 8);
}

const EVERYTHING: &str = "pilots = 2
    blaster = { at = [12, 0], facing = 180, spawn = '90, x; 90, b; 90, h', rotation = '7, 1' }
    gate = { at = [9, 6], size = [1, 4], opens = 'timer', off = 1, on = 1 }
    rod = { at = [15, 5], size = [1, 5], toward = 'down' }
    fan = { at = [4, 0], size = [3, 10], toward = 'up' }
    magnet = { at = [18, 3] }
    drone = [{ kind = 'hunter', at = [20, 1] }, { kind = 'patrol', at = [3, 1], path = [[9, 3]] }]";

#[test]
fn clone_has_the_same_future_amid_all_the_machines() {
    let mut scene = Scene::new(EVERYTHING, &under_sky(9, ".SSS.g.x...%%..c....DDD"));
    let flight = "20 thrust fire | thrust:0.4 right; 1 grapple | roll-left; 40 thrust:0.3 | fire";
    for _ in 0..20 {
        let mut clone = scene.clone();
        assert_eq!(clone.fly(flight).state(), scene.fly(flight).state());
    }
    assert!(scene.count(is!(Exploded)) > 0 && scene.count(is!(Hurt)) > 0);
}
