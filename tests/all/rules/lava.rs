//! What lava burns and melts, and what water makes of it.

use downhaul::sim::{Cause, Event, Harm, Whereabouts};

use super::liquids::{amount, low_over_pit, pit, pool};
use super::scene::{Scene, assert_near, is, under_sky};

#[test]
fn lava_warns_a_pilot_and_then_burns_the_ship() {
    let mut scene = Scene::second(&pool("lava", [0, 7], [8, 23]), &pit(6));
    scene.until("", is!(Overheating));
    assert_eq!(scene.ship().hull, 1.0);
    let warned = scene.sim.tick();
    scene.until("", is!(Hurt { harm: Harm::Heat }));
    assert!(scene.sim.tick() >= warned + 20);
    scene.until("", is!(Wrecked { cause: Cause::Harm(Harm::Heat) }));
}

#[test]
fn ship_that_climbs_away_when_it_is_warned_cools_unharmed() {
    let mut scene = Scene::second(&pool("lava", [0, 26], [8, 4]), &low_over_pit());
    scene.until("", is!(Overheating));
    let ship = scene.fly("70 thrust; 20").ship();
    assert_eq!(ship.hull, 1.0);
    assert!(scene.fly("30").ship().heat < ship.heat);
}

#[test]
fn lava_burns_wood_and_spares_steel() {
    let picture = ".SSS......c..h....DDD
                   #########......######
                   #########......######
                   #########......######";
    let mut scene = Scene::second(&pool("lava", [9, 4], [6, 3]), &under_sky(3, picture));
    assert!(matches!(scene.until("", is!(Broke)), Event::Broke { cargo: 0, .. }));
    assert_near(f64::from(scene.sim.tick()) / 60.0, 3.3, 0.4);
    assert_eq!((scene.cargo(1).state, scene.cargo(1).condition), (Whereabouts::Loose, 1.0));
}

#[test]
fn lava_burns_through_a_cable() {
    let picture = ".SSS.....m..DDD.c";
    let keys = "[[spring]]\nkind = 'lava'\nat = [7, 2]\nrate = 3\n";
    let mut scene = Scene::second(keys, &under_sky(5, picture));
    scene.fly("1 grapple").until("", is!(Hooked));
    scene.until("", is!(Cut));
}

#[test]
fn water_turns_lava_to_rock_that_bears_a_ship_and_can_be_shot_away() {
    let keys = pool("lava", [0, 26], [8, 4]) + &pool("water", [0, 25], [8, 1]);
    let mut scene = Scene::second(&keys, &low_over_pit());
    scene.until("", is!(Landed));
    assert_eq!(scene.count(is!(Hardened)), 8);
    assert_near(scene.ship().y, 26.0 - 0.65, 0.01);
    let lava = scene.fly("300").state().liquids.lava;
    assert_near(lava, 24.0, 1.0);
    assert_near(amount(&scene, |_, y| y > 26), lava, 0.2);
    scene.fly("40 thrust; 47 right").until("fire", is!(Crumbled));
}

#[test]
fn rock_between_water_and_lava_dams_them_both() {
    let keys = pool("lava", [6, 5], [6, 3]) + &pool("water", [12, 5], [6, 3]);
    let picture = format!(".SSS................DDD.c\n{}", "######............#######\n".repeat(4));
    let mut scene = Scene::second(&keys, &under_sky(3, &picture));
    let after = scene.fly("600").state().liquids;
    assert!(after.water > 12.0 && after.lava > 10.0, "{after:?}");
    assert_eq!(scene.fly("600").state().liquids, after);
}

#[test]
fn lava_melts_ice_to_water() {
    let picture = ".SSS..........DDD.c
                   ######...~~########
                   ######...~~########";
    let mut scene = Scene::second(&pool("lava", [6, 4], [3, 2]), &under_sky(3, picture));
    scene.until("", is!(Melted));
    assert!(scene.state().liquids.water > 0.8);
    scene.until("", is!(Hardened));
}

#[test]
fn burnt_crate_waits_for_its_home_to_be_clear_of_lava() {
    let picture = ".SSS..........DDD\n########.c.######";
    let mut scene = Scene::second(&pool("lava", [8, 4], [3, 1]), &under_sky(3, picture));
    assert_eq!(scene.fly("900").count(is!(Broke)), 1);
}
