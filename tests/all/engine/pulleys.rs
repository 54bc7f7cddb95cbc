//! Cables that are tied to a point of a body, or that run round one.

use downhaul::geometry::vec2;
use downhaul::physics::{Body, BodyId, CableId, End, Joint, Spring};

use super::scene::{SPRING, Scene, assert_near, assert_under, ball, slab, unit_box};

const GRAVITY: f64 = 10.0;

#[test]
fn a_beam_hangs_with_its_centre_under_where_it_is_tied() {
    let mut scene = Scene::room(GRAVITY, [20, 20]);
    let beam = Body::free(slab(6.0, 0.3), 2.0).with_drag(1.0).with_spin_drag(1.0);
    let beam = scene.world.add(beam.at(vec2(12.8, 5.0)));
    scene.world.tie([End::Fixed(vec2(10.0, 2.0)), End::Point(beam, vec2(-2.8, 0.0))], 3.0, SPRING);
    let first = scene.energy();
    scene.watch(25.0, |scene| assert_under!(scene.energy(), first + 0.001));
    assert_near!(scene.world[beam].angle(), std::f64::consts::FRAC_PI_2, 0.005);
    assert_under!((scene.world[beam].position() - vec2(10.0, 7.8)).norm(), 0.03);
}

/// Two loads on a slack cable over `pulley`, once they have fallen far enough to take it up.
fn over(scene: &mut Scene, pulley: Body, masses: [f64; 2]) -> (BodyId, [BodyId; 2], CableId) {
    let pulley = scene.world.add(pulley.pulley().at(vec2(20.0, 10.0)));
    let loads = [0, 1].map(|side| {
        let load = Body::free(slab(0.2, 0.2), masses[side]);
        scene.world.add(load.at(vec2([18.85, 21.15][side], 8.0)))
    });
    (pulley, loads, scene.world.tie(loads.map(End::Body), 30.0, Spring::NONE))
}

#[test]
fn a_cable_over_a_wheel_is_atwoods_machine_and_its_axle_bears_both_sides() {
    let mut scene = Scene::room(GRAVITY, [40, 60]);
    let (wheel, [light, heavy], cable) = over(&mut scene, ball(1.0, 1.0), [2.0, 3.0]);
    let axle = scene.world.join(Joint::hinge(wheel, None, vec2(20.0, 10.0)));
    scene.run(2.0);
    let before = scene.world[heavy].velocity().y;
    let mut borne = 0.0;
    scene.watch(0.5, |scene| borne -= scene.world[axle].force().y / 30.0);
    assert_near!(scene.world[heavy].velocity().y - before, 0.5 * GRAVITY / 5.0, 0.01);
    assert!(scene.world[light].velocity().y < 0.0 && scene.world[cable].bends() >= 7);
    assert_near!(borne, GRAVITY * (1.0 + 4.0 * 2.0 * 3.0 / 5.0), 0.02);
}

#[test]
fn a_pulley_in_a_bight_of_cable_halves_the_tension() {
    for pulley in [ball(1.0, 6.0), Body::free(slab(2.0, 0.4), 6.0)] {
        let mut scene = Scene::room(GRAVITY, [40, 60]);
        let pulley = scene.world.add(pulley.pulley().with_drag(3.0).at(vec2(20.0, 8.0)));
        let post = scene.world.add(unit_box(1.0).at(vec2(22.0, 10.0)));
        scene.world.join(Joint::weld(post, None, vec2(22.0, 10.0)));
        let cable = scene.world.tie([End::Fixed(vec2(18.0, 10.0)), End::Body(post)], 40.0, SPRING);
        scene.run(20.0);
        assert_near!(scene.world[cable].tension(), 3.0 * GRAVITY, 0.01);
        assert!(scene.world[pulley].is_asleep());

        let low = scene.world[pulley].position().y;
        scene.world[cable].wind(30.0, 2.0);
        scene.run(8.0);
        assert_near!(low - scene.world[pulley].position().y, 5.0, 0.02);
    }
}

#[test]
fn a_cable_passes_through_other_bodies_and_straightens_when_its_pulley_is_removed() {
    let mut scene = Scene::room(GRAVITY, [40, 60]);
    scene.world.add(Body::driven(slab(0.5, 0.5)).at(vec2(20.0, 8.6)));
    let (wheel, loads, cable) = over(&mut scene, Body::driven(slab(2.0, 2.0)), [2.0, 2.0]);
    scene.run(3.0);
    assert!(scene.world[cable].points().all(|at| at.y > 8.99));
    assert!(scene.world[cable].bends() >= 2);
    scene.world.remove(wheel);
    scene.run(1.0);
    assert_eq!(scene.world[cable].bends(), 0);
    assert_near!(scene.world[loads[0]].velocity().y, GRAVITY, 0.01);
}
