//! Each kind of joint, against theory.

use std::f64::consts::{FRAC_PI_2, TAU};

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::{Body, BodyId, Joint, JointId};

use super::scene::{Scene, assert_near, assert_under, ball, slab, spoke, unit_box};

const GRAVITY: f64 = 10.0;
const PIVOT: Vec2 = vec2(40.0, 30.0);
const LINK: f64 = 0.5;

fn hall() -> Scene {
    Scene::room(GRAVITY, [80, 80])
}

fn plank(length: f64, mass: f64) -> Body {
    Body::free(slab(length, 0.2), mass)
}

/// The mean seconds between the times that `measure` rises through zero.
fn period(scene: &mut Scene, measure: impl Fn(&Scene) -> f64) -> f64 {
    let (mut ticks, mut last, mut rises) = (0.0, measure(scene), Vec::new());
    scene.watch(20.0, |scene| {
        let now = measure(scene);
        ticks += 1.0;
        if last < 0.0 && now >= 0.0 {
            rises.push((ticks - now / (now - last)) / 60.0);
        }
        last = now;
    });
    (rises[rises.len() - 1] - rises[0]) / (rises.len() - 1) as f64
}

/// A chain of 40 links from the pivot toward `way`, with a ball of `load` links' mass on its end.
/// Returns the ball last.
fn chain(scene: &mut Scene, way: Vec2, load: f64, strength: f64) -> (Vec<BodyId>, Vec<JointId>) {
    let (mut bodies, mut joints) = (Vec::new(), Vec::new());
    for link in 0..=40 {
        let top = PIVOT + way * (LINK * f64::from(link));
        let body = if link < 40 {
            Body::free(slab(LINK, 0.1), 1.0)
                .turned(libm::atan2(way.y, way.x))
                .at(top + way * (LINK / 2.0))
        } else {
            ball(0.3, load).at(top)
        };
        let id = scene.world.add(body);
        joints.push(
            scene.world.join(Joint::hinge(id, bodies.last().copied(), top).breaking_at(strength)),
        );
        bodies.push(id);
    }
    (bodies, joints)
}

/// The sum of the gaps at a chain's hinges, as a fraction of its length.
fn stretch(scene: &Scene, bodies: &[BodyId]) -> f64 {
    let (mut last, mut gaps) = (PIVOT, 0.0);
    for &id in &bodies[..40] {
        gaps += (scene.world[id].point(vec2(-LINK / 2.0, 0.0)) - last).norm();
        last = scene.world[id].point(vec2(LINK / 2.0, 0.0));
    }
    (gaps + (scene.world[bodies[40]].position() - last).norm()) / (40.0 * LINK)
}

#[test]
fn a_pendulum_has_its_period_on_a_hinge_and_on_a_rope() {
    let (length, start) = (4.0, PIVOT + spoke(0.24) * 4.0);
    let joints: [fn(BodyId, Vec2) -> Joint; 2] =
        [|bob, _| Joint::hinge(bob, None, PIVOT), |bob, at| Joint::rope(bob, None, [at, PIVOT])];
    for (joint, gyration) in joints.into_iter().zip([0.125, 0.0]) {
        let mut scene = hall();
        let bob = scene.world.add(ball(0.5, 1.0).at(start));
        scene.world.join(joint(bob, start));
        let theory = TAU * ((length * length + gyration) / (GRAVITY * length)).sqrt();
        assert_near!(period(&mut scene, |it| it.world[bob].position().x - PIVOT.x), theory, 0.002);
    }
}

#[test]
fn a_wide_swing_keeps_its_energy_for_a_minute() {
    let joints: [fn(BodyId, Vec2) -> Joint; 2] =
        [|bob, _| Joint::hinge(bob, None, PIVOT), |bob, at| Joint::rope(bob, None, [at, PIVOT])];
    for joint in joints {
        let (mut scene, start) = (hall(), PIVOT + spoke(0.03) * 4.0);
        let bob = scene.world.add(ball(0.5, 1.0).at(start));
        scene.world.join(joint(bob, start));
        let first = scene.energy();
        scene.watch(60.0, |scene| {
            assert_under!((scene.energy() - first).abs() / (GRAVITY * 4.0), 0.02)
        });
    }
}

#[test]
fn a_see_saw_balances_by_the_lever_rule() {
    let tilt = |far_mass: f64| {
        let mut scene = hall();
        let beam = scene.world.add(plank(8.0, 1.0).at(PIVOT));
        scene.world.join(Joint::hinge(beam, None, PIVOT));
        for (arm, mass) in [(-1.0, 3.0), (3.0, far_mass)] {
            scene.world.add(unit_box(mass).at(PIVOT + vec2(arm, -0.6)));
        }
        scene.run(1.5);
        scene.world[beam].angle()
    };
    assert_under!(tilt(1.0).abs(), 0.005);
    assert!(tilt(1.02) > 0.03 && tilt(0.98) < -0.03);
}

#[test]
fn a_hinge_motor_stalls_at_its_torque() {
    let lift = |torque: f64| {
        let mut scene = hall();
        let arm = scene.world.add(plank(4.0, 2.0).at(PIVOT + vec2(2.0, 0.0)));
        let hinge = scene.world.join(Joint::hinge(arm, None, PIVOT).with_motor(-0.1, torque));
        scene.run(2.0);
        -scene.world[hinge].travel()
    };
    let weight = 2.0 * GRAVITY * 2.0;
    assert!(lift(1.02 * weight) > 0.1 && lift(0.98 * weight) < -0.1);
    assert_near!(lift(10.0 * weight), 0.2, 0.01);
}

#[test]
fn a_slider_motor_stalls_at_its_force_and_stops_at_its_limit() {
    let rise = |force: f64| {
        let mut scene = hall();
        let lift = scene.world.add(plank(3.0, 2.0).at(PIVOT));
        scene.world.add(unit_box(3.0).at(PIVOT + vec2(1.0, -0.6)));
        let slider = Joint::slider(lift, None, vec2(0.0, -1.0)).with_limits(-1.0, 2.0);
        let slider = scene.world.join(slider.with_motor(1.0, force));
        scene.run(30.0);
        assert_under!(
            scene.world[lift].angle().abs() + (scene.world[lift].position().x - PIVOT.x).abs(),
            1e-4
        );
        assert!(scene.world[lift].is_asleep());
        scene.world[slider].travel()
    };
    assert_near!(rise(1.02 * 5.0 * GRAVITY), 2.0, 0.001);
    assert_near!(rise(0.98 * 5.0 * GRAVITY), -1.0, 0.001);
}

#[test]
fn a_slow_motor_keeps_its_wheel_awake_and_counts_whole_turns() {
    for speed in [0.001, 3.0] {
        let mut scene = hall();
        let wheel = scene.world.add(ball(1.0, 1.0).at(PIVOT));
        let axle = scene.world.join(Joint::hinge(wheel, None, PIVOT).with_motor(speed, 1000.0));
        scene.run(10.0);
        assert_near!(scene.world[axle].travel(), 10.0 * speed, 0.001);
    }
}

#[test]
fn a_falling_door_stops_at_its_limit() {
    let mut scene = hall();
    let door = scene.world.add(plank(4.0, 2.0).at(PIVOT + vec2(2.0, 0.0)));
    let hinge = scene.world.join(Joint::hinge(door, None, PIVOT).with_limits(-0.1, 1.0));
    scene.watch(3.0, |scene| assert_under!(scene.world[hinge].travel(), 1.001));
    assert_near!(scene.world[door].angle(), 1.0, 0.001);
    assert!(scene.world[door].is_asleep());
}

#[test]
fn friction_stops_a_wheel_when_its_torque_says() {
    let mut scene = hall();
    let wheel = scene.world.add(ball(1.0, 2.0).at(PIVOT));
    let axle = scene.world.join(Joint::hinge(wheel, None, PIVOT).with_friction(2.0));
    scene.world[wheel].set_spin(6.0);
    scene.run(5.0);
    assert_near!(scene.world[axle].travel(), 6.0 * 6.0 / (2.0 * 2.0), 0.01);
}

#[test]
fn a_weld_holds_a_loaded_beam_level() {
    let mut scene = hall();
    let inner = scene.world.add(plank(3.0, 1.0).at(PIVOT + vec2(1.5, 0.0)));
    let outer = scene.world.add(plank(3.0, 1.0).at(PIVOT + vec2(4.5, 0.0)));
    let root = scene.world.join(Joint::weld(inner, None, PIVOT));
    scene.world.join(Joint::weld(outer, Some(inner), PIVOT + vec2(3.0, 0.0)));
    scene.world.add(unit_box(5.0).at(PIVOT + vec2(5.0, -1.0)));
    scene.run(5.0);
    assert_under!((scene.world[outer].position() - PIVOT - vec2(4.5, 0.0)).norm(), 0.005);
    assert_near!(-scene.world[root].force().y, 7.0 * GRAVITY, 0.01);
}

#[test]
fn a_spring_sags_and_bobs_as_hooke_says() {
    let (stiffness, mass, start) = (20.0, 2.0, PIVOT + vec2(0.0, 3.0));
    let hang = |damping| {
        let mut scene = hall();
        let bob = scene.world.add(unit_box(mass).at(start));
        scene.world.join(Joint::spring(bob, None, [start, PIVOT], stiffness, damping));
        (scene, bob)
    };
    let (mut scene, bob) = hang(0.0);
    assert_near!(
        period(&mut scene, |it| it.world[bob].velocity().y),
        TAU * (mass / stiffness).sqrt(),
        0.002
    );
    let (mut scene, bob) = hang(8.0);
    scene.run(8.0);
    assert_near!(scene.world[bob].position().y - start.y, mass * GRAVITY / stiffness, 0.01);
}

#[test]
fn a_rope_over_two_points_is_atwoods_machine() {
    let mut scene = hall();
    let over = [PIVOT, PIVOT + vec2(3.0, 0.0)];
    let ends = over.map(|at| at + vec2(0.0, 10.0));
    let [light, heavy] =
        [0, 1].map(|side| scene.world.add(unit_box([2.0, 3.0][side]).at(ends[side])));
    scene.world.join(Joint::rope_over(light, Some(heavy), ends, over));
    scene.run(2.0);
    assert_near!(scene.world[heavy].velocity().y, 2.0 * GRAVITY / 5.0, 0.001);
    assert_near!(scene.world[light].velocity().y, -2.0 * GRAVITY / 5.0, 0.001);
}

#[test]
fn each_joint_parts_within_two_percent_of_its_limit() {
    let joints: [fn(BodyId) -> Joint; 5] = [
        |load| Joint::hinge(load, None, PIVOT),
        |load| Joint::weld(load, None, PIVOT + vec2(1.0, 0.0)),
        |load| Joint::slider(load, None, vec2(1.0, 0.0)),
        |load| Joint::rope(load, None, [PIVOT + vec2(0.0, 2.0), PIVOT]),
        |load| Joint::spring(load, None, [PIVOT + vec2(0.0, 2.0), PIVOT], 100.0, 400.0),
    ];
    for (kind, joint) in joints.into_iter().enumerate() {
        for (share, parts) in [(0.98, false), (1.02, true)] {
            let mut scene = hall();
            let load = scene.world.add(unit_box(8.0 * share).at(PIVOT + vec2(0.0, 2.0)));
            let id = scene.world.join(joint(load).breaking_at(8.0 * GRAVITY));
            scene.run(2.0);
            assert_eq!(scene.world[id].is_broken(), parts, "kind {kind}");
            assert_eq!(scene.world[load].position().y > PIVOT.y + 5.0, parts, "kind {kind}");
        }
    }
}

#[test]
fn a_ball_keeps_most_of_its_speed_through_a_weak_prop() {
    let mut scene = Scene::room(0.0, [80, 80]);
    let prop = scene.world.add(plank(3.0, 0.2).turned(FRAC_PI_2).at(PIVOT));
    let weld = scene.world.join(Joint::weld(prop, None, PIVOT).breaking_at(20.0));
    let wrecker = scene.world.add(ball(0.5, 3.0).at(PIVOT - vec2(3.0, 0.0)));
    scene.world[wrecker].set_velocity(vec2(8.0, 0.0));
    scene.run(1.0);
    assert!(scene.world[weld].is_broken());
    // The weld takes its force for a twentieth of a second, and the prop goes along.
    assert_near!(scene.world[wrecker].velocity().x, (3.0 * 8.0 - 20.0 * 0.05) / 3.2, 0.03);
}

#[test]
fn a_chain_of_forty_holds_a_hundred_times_a_link() {
    for turns in [0.25, 0.2, 0.1, 0.0] {
        let mut scene = hall();
        let (bodies, _) = chain(&mut scene, spoke(turns), 100.0, f64::INFINITY);
        let first = scene.energy();
        scene.watch(20.0, |scene| {
            assert_under!(stretch(scene, &bodies), 0.002, "from {turns}");
            assert_under!((scene.energy() - first) / (100.0 * GRAVITY), 0.02, "from {turns}");
        });
    }
}

#[test]
fn forty_ropes_in_a_row_hold_as_well() {
    let (mut scene, way) = (hall(), spoke(0.15) * LINK);
    let mut last = None;
    for knot in 1..=40 {
        let at = PIVOT + way * f64::from(knot);
        let id = scene.world.add(ball(0.1, if knot == 40 { 100.0 } else { 1.0 }).at(at));
        scene.world.join(Joint::rope(id, last.replace(id), [at, at - way]));
    }
    let load = last.unwrap();
    scene.watch(20.0, |scene| {
        assert_under!((scene.world[load].position() - PIVOT).norm(), 40.0 * LINK * 1.001)
    });
}

#[test]
fn a_slack_rope_neither_pulls_nor_pushes() {
    let mut scene = hall();
    let load = scene.world.add(unit_box(1.0).at(PIVOT - vec2(0.0, 5.0)));
    let rope =
        scene.world.join(Joint::rope(load, None, [PIVOT - vec2(0.0, 5.0), PIVOT]).with_length(6.0));
    scene.run(1.4);
    assert_near!(scene.world[load].velocity().y, 1.4 * GRAVITY, 1e-9);
    scene.run(2.0);
    assert_near!(scene.world[rope].travel(), 6.0, 1e-4);
    assert!(scene.world[load].is_asleep());
}

#[test]
fn a_chain_that_snaps_taut_holds_together() {
    let mut scene = hall();
    let (bodies, _) = chain(&mut scene, spoke(0.25), 100.0, f64::INFINITY);
    bodies.iter().for_each(|&id| scene.world[id].set_velocity(vec2(1.0, -10.0)));
    let first = scene.energy();
    let mut worst = 0.0_f64;
    scene.watch(10.0, |scene| {
        worst = worst.max(stretch(scene, &bodies));
        assert_under!(scene.energy(), first + 1.0);
    });
    assert_under!(worst, 0.01);
    assert_under!(stretch(&scene, &bodies), 0.001);
}

#[test]
fn a_hanging_chain_parts_at_its_top_link_only_when_overloaded() {
    for (share, parts) in [(0.96, false), (1.04, true)] {
        let mut scene = hall();
        let (_, joints) = chain(&mut scene, spoke(0.25), 100.0, 140.0 * GRAVITY / share);
        scene.run(2.0);
        assert_eq!(scene.world[joints[0]].is_broken(), parts);
        assert!(!scene.world[joints[20]].is_broken());
    }
}

#[test]
fn a_loaded_bridge_comes_to_rest_and_wakes_as_one() {
    let mut scene = hall();
    let mut planks = Vec::new();
    for index in 0..20 {
        let end = PIVOT + vec2(f64::from(index) - 10.0, 0.0);
        let id = scene.world.add(plank(1.0, 0.2).with_drag(0.5).at(end + vec2(0.5, 0.0)));
        scene.world.join(Joint::hinge(id, planks.last().copied(), end));
        planks.push(id);
    }
    scene.world.join(Joint::hinge(planks[19], None, PIVOT + vec2(10.0, 0.0)));
    let load = scene.world.add(unit_box(4.0).at(PIVOT - vec2(3.0, 3.0)));
    let first = scene.energy();
    scene.watch(40.0, |scene| assert_under!(scene.energy(), first + 0.01));
    assert!(scene.world.bodies().all(|(_, body)| body.is_asleep()));
    assert_under!(scene.world[load].position().y, PIVOT.y);

    scene.world[planks[19]].push(vec2(0.0, 1.0));
    scene.step();
    assert!(scene.world.bodies().all(|(_, body)| !body.is_asleep()));
}

#[test]
fn nothing_gains_energy_at_rest() {
    let mut scene = hall().sleepless();
    chain(&mut scene, spoke(0.25), 100.0, f64::INFINITY);
    let beam = scene.world.add(plank(4.0, 1.0).at(vec2(10.0, 10.0)));
    scene.world.join(Joint::weld(beam, None, vec2(8.0, 10.0)));
    scene
        .world
        .add(ball(0.5, 1.0).with_bounce(0.9).at(vec2(11.0, 9.4)).with_rolling_resistance(0.01));
    let lift = scene.world.add(plank(2.0, 1.0).at(vec2(20.0, 10.0)));
    scene.world.join(Joint::slider(lift, None, vec2(1.0, 1.0)).with_limits(-1.0, 0.0));
    let first = scene.energy();
    scene.watch(60.0, |scene| assert_under!(scene.energy(), first + 0.001));
    assert_under!(
        scene.world.bodies().map(|(_, it)| it.velocity().norm()).fold(0.0, f64::max),
        1e-4
    );
}

#[test]
fn a_door_hinged_at_the_edge_of_the_rock_swings_until_its_tip_lands() {
    let map = "
        ........
        ##......
        ##......
        ########";
    let mut scene = Scene::new(GRAVITY, map).in_four_substeps();
    let door = scene.world.add(Body::free(slab(4.0, 0.3), 1.0).at(vec2(4.0, 1.0)));
    scene.world.join(Joint::hinge(door, None, vec2(2.0, 1.0)));
    scene.run(3.0);
    assert_near!(scene.world[door].point(vec2(2.0, 0.15)).y, 3.0, 0.002);
    assert!(scene.world[door].is_asleep());
}

#[test]
fn a_load_falls_when_its_joint_or_its_support_is_removed() {
    for removes_body in [false, true] {
        let mut scene = hall();
        let hook = scene.world.add(Body::driven(slab(1.0, 1.0)).at(PIVOT));
        let load = scene.world.add(unit_box(1.0).at(PIVOT + vec2(0.0, 2.0)));
        let hinge = scene.world.join(Joint::hinge(load, Some(hook), PIVOT));
        scene.run(1.0);
        assert!(scene.world[load].is_asleep());
        if removes_body {
            scene.world.remove(hook)
        } else {
            scene.world.unjoin(hinge)
        }
        scene.run(1.0);
        assert_near!(scene.world[load].velocity().y, GRAVITY, 0.001);
    }
}

#[test]
fn a_driven_body_wakes_and_tows_what_is_joined_to_it() {
    let mut scene = hall();
    let crane = scene.world.add(Body::driven(slab(1.0, 1.0)).at(PIVOT));
    let load = scene.world.add(unit_box(1.0).at(PIVOT + vec2(0.0, 3.0)));
    scene.world.join(Joint::rope(load, Some(crane), [PIVOT + vec2(0.0, 2.5), PIVOT]));
    scene.run(1.0);
    scene.watch(2.0, |scene| {
        let next = scene.world[crane].position() - vec2(0.0, 1.0 / 60.0);
        scene.world[crane].drive_to(next, 0.0);
    });
    assert_near!(scene.world[load].position().y - scene.world[crane].position().y, 3.0, 0.001);
    assert_under!(scene.world[crane].position().y, PIVOT.y - 1.9);
}
