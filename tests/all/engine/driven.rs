//! Bodies on a set path carry and push others, and jam rather than crush them.

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::{Body, BodyId};

use super::scene::{
    Dice, GRAVITY, SKIN, Scene, assert_under, cargo, overlap, ship, slab, unit_box,
};

fn drive(scene: &mut Scene, id: BodyId, velocity: Vec2) {
    let body = &mut scene.world[id];
    body.drive_to(body.position() + velocity / 60.0, body.angle());
}

#[test]
fn a_platform_carries_a_crate_along_and_up() {
    let map = "
        ............
        ............
        ............
        ............
        ..o.........
        ..p.........";
    let mut scene = Scene::new(GRAVITY, map);
    let platform = scene.put(Body::driven(slab(3.0, 1.0)), 'p');
    let id = scene.stand(cargo(), 'o');
    scene.run(1.0);
    scene.watch(5.0, |scene| drive(scene, platform, vec2(1.0, -0.5)));
    assert_under!((scene.world[id].velocity() - vec2(1.0, -0.5)).norm(), 0.001);
    let travelled = scene.world[platform].position() - scene.at('p');
    assert_under!((travelled - vec2(1.0, -0.5) * 299.0 / 60.0).norm(), 1e-9);
}

#[test]
fn a_rod_pushes_a_row_of_crates_and_keeps_to_its_path() {
    for speed in [1.0, 6.0] {
        let mut scene = Scene::new(GRAVITY, "....................  r.abc...............");
        let rod = scene.put(Body::driven(slab(1.0, 0.9)), 'r');
        let crates = ['a', 'b', 'c'].map(|mark| scene.stand(cargo(), mark));
        scene.run(1.0);
        scene.watch(8.0 / speed, |scene| {
            assert!(!scene.world[rod].is_jammed(), "at {speed}");
            drive(scene, rod, vec2(speed, 0.0));
        });
        assert_under!((scene.world[crates[2]].velocity().x - speed).abs(), 0.01);
    }
}

#[test]
fn a_turning_rod_sweeps_a_crate_away() {
    let map = "
        ..........
        ....r.....
        ..........
        .....o....
        ..........
        ..........
        ..........";
    let mut scene = Scene::new(0.0, map);
    let rod = scene.put(Body::driven(slab(6.0, 0.3)), 'r');
    let id = scene.put(cargo(), 'o');
    scene.watch(1.0, |scene| {
        let (at, angle) = (scene.at('r'), scene.world[rod].angle());
        scene.world[rod].drive_to(at, angle + 1.0 / 60.0);
    });
    assert_under!((scene.world[rod].angle() - 59.0 / 60.0).abs(), 1e-9);
    assert!(scene.world[id].velocity().norm() > 1.0);
}

#[test]
fn a_gate_jams_on_what_it_would_crush_and_goes_on_when_that_is_gone() {
    let map = "
        .......
        ...g...
        .......
        .......
        ...o...
        #######";
    let mut dice = Dice::new(4);
    for trial in 0..40 {
        let mut scene = Scene::new(GRAVITY, map);
        let gate = scene.put(Body::driven(slab(5.0, 1.0)), 'g');
        let victim = if trial % 2 == 0 { cargo() } else { ship() };
        let id = scene.stand(victim.turned(dice.between(-3.2, 3.2)), 'o');
        let closing = vec2(0.0, dice.between(2.0, 12.0));
        scene.watch(3.0, |scene| {
            drive(scene, gate, closing);
            let slab = scene.world[gate].parts().next().unwrap();
            for part in scene.world[id].parts() {
                assert_under!(
                    overlap(part.corners(), slab.corners()),
                    2.0 * SKIN,
                    "in trial {trial}"
                );
            }
            assert_under!(scene.depth(), SKIN, "in trial {trial}");
        });
        assert!(scene.world[gate].is_jammed(), "in trial {trial}");
        scene.world.remove(id);
        scene.step();
        assert!(!scene.world[gate].is_jammed());
    }
}

#[test]
fn a_rod_does_not_press_a_light_crate_into_rock_with_a_heavy_one() {
    let mut scene = Scene::new(GRAVITY, "........  r.a.b.#.");
    let rod = scene.put(Body::driven(slab(1.0, 0.9)), 'r');
    scene.stand(unit_box(8.0), 'a');
    scene.stand(Body::free(slab(0.5, 0.5), 0.3), 'b');
    scene.watch(4.0, |scene| {
        drive(scene, rod, vec2(2.0, 0.0));
        assert_under!(scene.depth(), SKIN);
    });
    assert!(scene.world[rod].is_jammed());
}

#[test]
fn a_rod_that_slides_over_a_tilted_crate_does_not_roll_it_into_the_floor() {
    let mut scene = Scene::new(GRAVITY, "..............  ..............  ......o.......");
    let id = scene.stand(cargo().turned(0.4).with_friction(2.0), 'o');
    let top = scene.world[id].parts().next().unwrap().bounds().min.y;
    let rod = scene.world.add(Body::driven(slab(8.0, 1.0)).at(vec2(5.0, top - 0.498)));
    scene.watch(1.0, |scene| {
        drive(scene, rod, vec2(2.0, 0.0));
        assert_under!(scene.depth(), SKIN);
    });
}

#[test]
fn a_ship_under_a_jammed_gate_does_not_creep_into_the_floor() {
    let mut scene = Scene::new(GRAVITY, "...g...  .......  .......  ...o...");
    let gate = scene.put(Body::driven(slab(5.0, 1.0)), 'g');
    scene.stand(ship().turned(0.05), 'o');
    scene.watch(60.0, |scene| drive(scene, gate, vec2(0.0, 12.0)));
    assert_under!(scene.depth(), 0.01);
}
