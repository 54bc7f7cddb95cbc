//! Bodies in liquid, and liquid in bodies.

use downhaul::geometry::{Convex, Vec2, vec2};
use downhaul::physics::{Body, End, Joint, Liquid, Shape};

use super::basin::Basin;
use super::scene::{GRAVITY, SPRING, Scene, assert_near, assert_under, cargo, slab, unit_box};

#[test]
fn bodies_float_at_the_draught_that_their_density_gives() {
    for (width, height, density) in [
        (3.0, 1.0, 0.3),
        (3.0, 1.0, 0.6),
        (4.0, 0.3, 0.6),
        (2.0, 0.5, 0.1),
        (0.96, 0.96, 0.89),
        (4.0, 2.0, 0.8),
    ] {
        let mut basin = Basin::pool([10, 9], 4);
        let id = basin
            .scene
            .world
            .add(Body::free(slab(width, height), width * height * density).at(vec2(5.0, 4.5)));
        basin.rest(60);
        basin.run(15.0);
        let draught = basin.scene.world[id].position().y + height / 2.0 - basin.level([0.0, 10.0]);
        assert_under!(
            (draught - height * density).abs(),
            0.06,
            "for {width} × {height} at {density}"
        );
        assert!(basin.scene.world[id].is_asleep());
    }
}

#[test]
fn dropped_plank_bobs_and_a_stone_sinks() {
    let mut basin = Basin::pool([12, 9], 5);
    let plank = basin.scene.world.add(Body::free(slab(2.0, 0.6), 0.6).at(vec2(3.0, 2.0)));
    let stone = basin.scene.world.add(unit_box(1.3).at(vec2(9.0, 3.0)));
    let mut speeds = Vec::new();
    basin.watch(12.0, |basin| speeds.push(basin.scene.world[plank].velocity().y));
    speeds.retain(|speed| speed.abs() > 0.05);
    assert!(speeds.chunk_by(|a, b| a * b > 0.0).count() >= 4, "it goes down and up twice");
    assert_under!((basin.scene.world[stone].position().y - 8.5).abs(), 0.01);
    assert_eq!(basin.scene.world[stone].immersion(Liquid::Water).round(), 1.0);
}

#[test]
fn current_carries_a_crate() {
    let mut basin = Basin::of(Scene::room(GRAVITY, [40, 8]));
    basin.pour([0, 3], [14, 5]);
    let id = basin.scene.world.add(cargo().at(vec2(12.0, 3.0)));
    basin.run(6.0);
    assert!(basin.scene.world[id].position().x > 20.0);
}

#[test]
fn falling_stream_turns_a_wheel() {
    let mut basin = Basin::of(Scene::room(GRAVITY, [12, 16]));
    let blades = Shape::new([Convex::rectangle(4.0, 0.2), Convex::rectangle(0.2, 4.0)]);
    let wheel = basin.scene.world.add(Body::free(blades, 2.0).watertight().at(vec2(6.0, 6.0)));
    basin.scene.world.join(Joint::hinge(wheel, None, vec2(6.0, 6.0)).with_friction(0.5));
    for drop in 0..200 {
        basin.liquids.add(
            Liquid::Water,
            vec2(7.2 + 0.3 * f64::from(drop % 3), 1.0),
            vec2(0.0, 3.0),
        );
        basin.run(2.0 / 60.0);
    }
    assert!(basin.scene.world[wheel].spin() > 1.0);
}

#[test]
fn hanging_bucket_weighs_what_it_holds() {
    for mass in [0.15, 0.5, 3.0] {
        let mut basin = Basin::of(Scene::room(GRAVITY, [12, 14]));
        let bucket = basin.add_full_bucket([6, 8], mass, false);
        let ends = [End::Point(bucket, vec2(0.0, -1.0)), End::Fixed(vec2(6.0, 3.0))];
        let cable = basin.scene.world.tie(ends, 0.0, SPRING);
        basin.run(6.0);
        let mut tension = 0.0;
        basin.watch(2.0, |basin| tension += basin.scene.world[cable].tension() / 120.0);
        assert_near!(tension, (mass + basin.liquids.amount(Liquid::Water)) * GRAVITY, 0.03);
    }
}

#[test]
fn full_bucket_on_the_floor_sleeps_and_keeps_its_water_when_it_is_lifted() {
    let mut basin = Basin::of(Scene::room(GRAVITY, [12, 14]));
    let bucket = basin.add_full_bucket([6, 12], 0.4, false);
    basin.rest(20);
    basin.run(2.0);
    assert!(basin.scene.world[bucket].is_asleep());
    let all = basin.liquids.amount(Liquid::Water);
    basin.watch(2.0, |basin| {
        let top = basin.scene.world[bucket].point(vec2(0.0, -1.5));
        basin.scene.world[bucket].push_at(vec2(0.0, -1.4 * GRAVITY * (0.4 + all)), top);
    });
    assert_eq!(basin.amount(|at| at.y < 11.5), all);
}

#[test]
fn none_passes_the_thin_wall_of_a_whirled_bucket() {
    let mut basin = Basin::of(Scene::room(0.0, [20, 20]));
    let (bucket, hub) = (basin.add_full_bucket([10, 15], 0.4, true), vec2(10.0, 10.0));
    let arm = basin.scene.world.join(Joint::hinge(bucket, None, hub));
    let (all, mut fastest) = (basin.liquids.amount(Liquid::Water), 0.0_f64);
    for speed in [0.0, 5.0, -5.0, 5.0, 0.0] {
        basin.scene.world[arm].set_motor(speed, 2000.0);
        basin
            .watch(2.0, |basin| fastest = fastest.max(basin.scene.world[bucket].velocity().norm()));
    }
    assert!(fastest > 24.0, "{fastest}");
    let centre = basin.scene.world[bucket].position();
    assert_eq!(basin.amount(|at| (at - centre).norm() < 1.42), all);
}

#[test]
fn water_sloshes_against_a_bucket_that_is_shoved() {
    let mut basin = Basin::of(Scene::room(GRAVITY, [40, 12]));
    let bucket = basin.add_full_bucket([6, 6], 1.0, false);
    basin.scene.world.join(Joint::slider(bucket, None, Vec2::x()));
    basin.run(3.0);
    basin.scene.world[bucket].set_velocity(vec2(4.0, 0.0));
    let (mut offsets, mut speeds) = (Vec::new(), Vec::new());
    basin.watch(3.0, |basin| {
        let bucket = &basin.scene.world[bucket];
        let ahead = basin.liquids.particles().map(|it| it.position.x - bucket.position().x);
        offsets.push(ahead.sum::<f64>() / 24.0);
        speeds.push(bucket.velocity().x);
    });
    let behind = (0..offsets.len()).min_by(|&a, &b| offsets[a].total_cmp(&offsets[b])).unwrap();
    assert_under!(offsets[behind], -0.08, "it piles up behind, and holds the bucket back");
    assert_under!(offsets[179].abs(), -0.7 * offsets[behind], "it runs forward again");
    let slowest = speeds[..90].iter().copied().fold(f64::MAX, f64::min);
    assert!(speeds[90..].iter().any(|&it| it > 1.05 * slowest), "and throws the bucket on");
}

#[test]
fn tipped_bucket_pours() {
    let mut basin = Basin::of(Scene::room(GRAVITY, [12, 12]));
    let bucket = basin.add_full_bucket([6, 4], 1.0, false);
    basin.scene.world.join(
        Joint::hinge(bucket, None, vec2(6.0, 4.0)).with_motor(0.5, 100.0).with_limits(0.0, 2.3),
    );
    basin.run(0.5);
    assert_eq!(basin.amount(|at| at.y > 5.6), 0.0);
    basin.rest(40);
    assert_eq!(basin.amount(|at| at.y < 10.0), 0.0);
}

#[test]
fn watertight_boat_floats_on_what_it_displaces_and_a_heavy_block_sinks() {
    let mut basin = Basin::pool([16, 10], 5);
    let outline = [
        [-2., -0.7],
        [-1.8, -0.7],
        [-1.8, 0.1],
        [1.8, 0.1],
        [1.8, -0.7],
        [2., -0.7],
        [2., 0.3],
        [-2., 0.3],
    ];
    let hull = Shape::new(Convex::split(&outline.map(Vec2::from)).unwrap());
    let boat = basin.scene.world.add(Body::free(hull, 2.0).watertight().at(vec2(4.0, 4.5)));
    let block = basin.scene.world.add(unit_box(2.4).watertight().at(vec2(12.0, 3.5)));
    basin.rest(90);
    let draught = basin.scene.world[boat].position().y + 0.3 - basin.level([7.0, 16.0]);
    assert_under!((draught - 0.5).abs(), 0.1);
    assert!(basin.scene.world[block].position().y > 8.5);
}

#[test]
fn slow_gate_wakes_the_pool_that_it_holds_while_other_water_runs_on_both_sides() {
    let mut basin = Basin::new(
        "..#........#..
         ..#www.....#..
         ..#www.....#..
         ..#www.....#..",
    );
    let gate = basin.scene.world.add(Body::driven(slab(1.0, 4.0)).watertight().at(vec2(6.5, 2.0)));
    basin.rest(20);
    let mut y = 2.0;
    basin.watch(6.0, |basin| {
        y -= 0.008;
        basin.scene.world[gate].drive_to(vec2(6.5, y), 0.0);
        if (y * 1000.0).round() % 160.0 == 0.0 {
            [1.0, 13.0]
                .into_iter()
                .for_each(|x| basin.liquids.add(Liquid::Water, vec2(x, 0.3), Vec2::zeros()));
        }
    });
    assert!(basin.amount(|at| (7.0..11.0).contains(&at.x)) > 2.0);
}
