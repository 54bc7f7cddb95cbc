//! Bodies at rest sleep, and wake when anything that bears on them changes.

use downhaul::geometry::vec2;
use downhaul::physics::{Body, BodyId};
use downhaul::terrain::Tile;

use super::scene::{GRAVITY, SPRING, Scene, assert_under, cargo, slab};

/// A stack of three on a ledge and a crate by itself, all asleep.
fn asleep() -> (Scene, [BodyId; 4]) {
    let map = "
        ..*......
        ..c......
        ..b......
        ..a....z.
        ..%...###
        .........
        .........";
    let mut scene = Scene::new(GRAVITY, map);
    let crates = ['a', 'b', 'c', 'z'].map(|mark| scene.stand(cargo(), mark));
    scene.run(2.0);
    assert_eq!(sleepers(&scene, crates), [true; 4]);
    (scene, crates)
}

fn sleepers(scene: &Scene, crates: [BodyId; 4]) -> [bool; 4] {
    crates.map(|id| scene.world[id].is_asleep())
}

#[test]
fn sleepers_do_not_move_at_all() {
    let (mut scene, crates) = asleep();
    let before = crates.map(|id| scene.world[id].position());
    scene.run(5.0);
    assert_eq!(crates.map(|id| scene.world[id].position()), before);
}

#[test]
fn a_stack_wakes_when_its_bottom_crate_is_taken() {
    let (mut scene, [a, b, c, z]) = asleep();
    scene.world.remove(a);
    scene.step();
    assert_eq!([b, c, z].map(|id| scene.world[id].is_asleep()), [false, false, true]);
    scene.run(2.0);
    assert_under!((scene.world[c].position().y - 2.56).abs(), 0.001);
}

#[test]
fn a_stack_wakes_when_the_tile_under_it_goes() {
    let (mut scene, [_, _, top, _]) = asleep();
    scene.terrain.set([2, 4], Tile::Air);
    scene.run(3.0);
    assert_under!((scene.world[top].position().y - 4.6).abs(), 0.001);
}

#[test]
fn a_force_wakes_one_island_which_is_already_bearing_its_load() {
    let (mut scene, crates) = asleep();
    scene.world[crates[2]].push(vec2(0.01, 0.0));
    scene.step();
    assert_eq!(sleepers(&scene, crates), [false, false, false, true]);
    assert_under!(scene.world[crates[2]].velocity().norm(), 0.001);
}

#[test]
fn a_crate_held_up_by_a_steady_force_sleeps_and_wakes_when_it_stops() {
    let mut scene = Scene::new(GRAVITY, ".o.  ...  ...");
    let id = scene.put(cargo(), 'o');
    scene.watch(2.0, |scene| scene.world[id].push(vec2(0.0, -10.0)));
    assert!(scene.world[id].is_asleep());
    scene.run(2.0);
    assert_under!((scene.world[id].position().y - 2.52).abs(), 0.001);
}

#[test]
fn a_change_of_gravity_wakes_everything() {
    let (mut scene, crates) = asleep();
    scene.world.set_gravity(vec2(0.0, -GRAVITY));
    scene.step();
    assert_eq!(sleepers(&scene, crates), [false; 4]);
}

#[test]
fn a_knock_wakes_what_it_hits() {
    let (mut scene, [.., z]) = asleep();
    let missile = scene.world.add(cargo().at(vec2(5.0, 3.4)));
    scene.world[missile].set_velocity(vec2(30.0, 0.0));
    scene.run(0.5);
    assert!(scene.world[z].position().x > 8.0);
}

#[test]
fn a_winch_wakes_its_load_and_so_does_letting_go() {
    let (mut scene, [.., top, _]) = asleep();
    let cable = scene.hang(top, '*', SPRING);
    scene.run(2.0);
    scene.world[cable].wind(0.5, 1.0);
    scene.run(3.0);
    assert!(scene.world[top].is_asleep() && scene.world[top].position().y < 1.1);
    scene.world.untie(cable);
    scene.run(1.0);
    assert_under!((scene.world[top].position().y - 1.6).abs(), 0.001);
}

#[test]
fn a_crate_wakes_when_the_gate_under_it_opens() {
    let mut scene = Scene::new(GRAVITY, ".o....  .g....  ......  ......");
    let (id, gate) = (
        scene.stand(cargo(), 'o'),
        scene.put(Body::driven(slab(1.0, 1.0)).with_friction(0.0), 'g'),
    );
    scene.run(2.0);
    assert!(scene.world[id].is_asleep());
    scene.watch(0.25, |scene| {
        let next = scene.world[gate].position() + vec2(0.25, 0.0);
        scene.world[gate].drive_to(next, 0.0);
    });
    scene.run(3.0);
    assert_under!((scene.world[id].position().y - 3.52).abs(), 0.001);
}

#[test]
fn a_body_falling_under_the_faintest_gravity_stays_awake() {
    let mut scene = Scene::new(0.001, ".o.  ...  ...");
    let id = scene.put(cargo(), 'o');
    scene.watch(3.0, |scene| assert!(!scene.world[id].is_asleep()));
}
