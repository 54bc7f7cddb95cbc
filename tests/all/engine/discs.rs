//! Discs, bounce, rolling resistance and forces at a point, against theory.

use downhaul::geometry::{Convex, Vec2, vec2};
use downhaul::physics::{Body, Shape};
use downhaul::terrain::Tile;

use super::scene::{Dice, Scene, assert_near, assert_under, ball, polygon, slab, unit_box};

const GRAVITY: f64 = 10.0;

/// The speed of `body`, half a tile high, after two seconds on a slope of `gradient`.
fn speed_down(gradient: f64, body: Body) -> f64 {
    let slope = polygon([[0.0, 10.0], [60.0, 10.0 + 60.0 * gradient], [0.0, 70.0]], Tile::Rock);
    let mut scene = Scene::room(GRAVITY, [60, 70]).with_polygons([slope]);
    let start = vec2(25.0, 10.0 + 25.0 * gradient) + vec2(gradient, -1.0).normalize() * 0.5;
    let id = scene.world.add(body.turned(libm::atan(gradient)).at(start));
    scene.run(2.0);
    scene.world[id].velocity().norm()
}

#[test]
fn a_disc_rolls_down_a_slope_at_two_thirds_of_a_sliders_acceleration() {
    for gradient in [0.05, 0.3, 0.9] {
        let slider = speed_down(gradient, unit_box(1.0).with_friction(0.0));
        assert_near!(slider, 2.0 * GRAVITY * gradient / vec2(1.0, gradient).norm(), 0.002);
        assert_near!(speed_down(gradient, ball(0.5, 1.0)), slider * 2.0 / 3.0, 0.005);
    }
}

#[test]
fn rolling_resistance_is_the_steepest_gradient_that_a_disc_rests_on() {
    let boulder = || ball(0.5, 1.0).with_rolling_resistance(0.1);
    assert_eq!(speed_down(0.095, boulder()), 0.0);
    assert_near!(speed_down(0.2, boulder()), speed_down(0.2, ball(0.5, 1.0)) / 2.0, 0.01);
}

#[test]
fn a_bounce_reaches_e_squared_of_its_height() {
    for bounce in [0.3, 0.6, 0.9] {
        for body in [ball(0.5, 1.0), unit_box(1.0)] {
            let mut scene = Scene::room(GRAVITY, [5, 12]);
            let id = scene.world.add(body.with_bounce(bounce).at(vec2(2.5, 1.5)));
            scene.run(1.45);
            let mut top = f64::MAX;
            scene.watch(2.0, |scene| top = top.min(scene.world[id].position().y));
            assert_under!(((11.5 - top) / 10.0 - bounce * bounce).abs(), 0.01, "at {bounce}");
            scene.run(40.0);
            assert!(scene.world[id].is_asleep());
        }
    }
}

#[test]
fn equal_elastic_discs_swap_their_velocities() {
    let mut scene = Scene::room(0.0, [40, 5]);
    let [cue, target] =
        [5.0, 10.0].map(|x| scene.world.add(ball(0.5, 1.0).with_bounce(1.0).at(vec2(x, 2.5))));
    scene.world[cue].set_velocity(vec2(7.0, 0.0));
    scene.run(1.0);
    assert_under!(scene.world[cue].velocity().norm(), 0.01);
    assert_near!(scene.world[target].velocity().x, 7.0, 0.002);
}

#[test]
fn a_disc_rolls_over_every_join_without_a_bump() {
    let map = "
        ............................................
        .o..........................................
        ####====####%%%%====####..........##########";
    let infill = polygon([[23.3, 2.0], [34.7, 2.0], [30.0, 3.0]], Tile::Metal);
    let mut scene = Scene::new(GRAVITY, map).in_four_substeps().with_polygons([infill]);
    let id = scene.put(ball(0.5, 1.0), 'o');
    scene.run(0.2);
    scene.world[id].set_velocity(vec2(8.0, 0.0));
    scene.world[id].set_spin(16.0);
    scene.watch(5.0, |scene| {
        assert_under!((scene.world[id].velocity() - vec2(8.0, 0.0)).norm(), 0.005)
    });
}

#[test]
fn a_fast_disc_that_just_misses_a_corner_or_a_body_is_not_touched() {
    for obstacle in [None, Some(ball(0.5, 1.0)), Some(unit_box(1.0))] {
        let mut scene =
            Scene::new(0.0, "..............  ..............  ...#...o......").in_four_substeps();
        obstacle.map(|body| scene.put(body, 'o'));
        let id = scene.world.add(ball(0.5, 1.0).at(vec2(0.7, 1.49)));
        scene.world[id].set_velocity(vec2(100.0, 0.0));
        scene.run(0.1);
        assert_under!((scene.world[id].velocity() - vec2(100.0, 0.0)).norm(), 1e-9);
    }
}

#[test]
fn no_disc_and_no_spinning_plank_passes_a_thin_wall() {
    let mut dice = Dice::new(5);
    for shot in 0..300 {
        let wall = polygon([[20.0, 0.0], [20.2, 0.0], [21.2, 40.0], [21.0, 40.0]], Tile::Rock);
        let mut scene = Scene::room(GRAVITY, [40, 40]).with_polygons([wall]);
        let missile = if shot % 3 == 0 { ball(0.15, 1.0) } else { Body::free(slab(6.0, 0.1), 1.0) };
        let id = scene.world.add(missile.turned(dice.between(-3.2, 3.2)).at(vec2(16.5, 20.0)));
        let speed = if shot % 3 == 1 { dice.between(1.0, 10.0) } else { dice.between(10.0, 300.0) };
        scene.world[id].set_velocity(vec2(1.0, dice.between(-0.5, 0.5)) * speed);
        scene.world[id].set_spin(dice.between(-48.0, 48.0));
        scene.watch(1.0, |scene| {
            let body = &scene.world[id];
            let points = body.parts().flat_map(|it| it.corners().to_vec()).chain([body.position()]);
            let beyond = points.map(|at| at.x - 20.0 - at.y / 40.0).fold(f64::MIN, f64::max);
            assert_under!(beyond, 0.08, "shot {shot}");
        });
    }
}

#[test]
fn a_heap_of_discs_comes_to_rest_in_a_cup_of_several_parts() {
    let outline = [
        [-3., -3.],
        [-2.7, -3.],
        [-2.5, 0.7],
        [2.5, 0.7],
        [2.7, -3.],
        [3., -3.],
        [3., 1.],
        [-3., 1.],
    ];
    let mut scene = Scene::room(GRAVITY, [12, 20]);
    let cup = Shape::new(Convex::split(&outline.map(Vec2::from)).unwrap());
    scene.world.add(Body::free(cup, 10.0).at(vec2(6.0, 19.0)));
    let mut dice = Dice::new(2);
    for index in 0..30 {
        let at = vec2(4.2 + 0.85 * f64::from(index % 5), 17.0 - f64::from(index / 5))
            + dice.vector(0.05);
        scene.world.add(ball(0.35, 0.4).with_rolling_resistance(0.02).at(at));
    }
    scene.run(15.0);
    for (_, body) in scene.world.bodies() {
        assert!(
            body.is_asleep() && (body.position().x - 6.0).abs() < 2.4 && body.position().y < 19.36
        );
    }
}

#[test]
fn a_force_or_an_impulse_at_a_point_moves_and_turns() {
    let mut scene = Scene::room(0.0, [40, 40]);
    let [pushed, struck] = [10.0, 30.0].map(|x| scene.world.add(ball(2.0, 3.0).at(vec2(x, 20.0))));
    scene.world[pushed].push_at(vec2(0.0, 60.0), vec2(11.0, 20.0));
    scene.world[struck].apply_impulse(vec2(0.0, 1.0), vec2(31.0, 20.0));
    scene.run(1.0);
    for id in [pushed, struck] {
        assert_near!(scene.world[id].velocity().y, 1.0 / 3.0, 1e-9);
        assert_near!(scene.world[id].spin(), 1.0 / 6.0, 1e-9);
    }
}

#[test]
fn a_body_with_negative_gravity_rests_against_the_roof() {
    let mut scene = Scene::room(GRAVITY, [5, 10]);
    let balloon = scene.world.add(ball(1.0, 0.2).with_gravity_scale(-1.0).at(vec2(2.5, 8.0)));
    scene.run(3.0);
    assert_near!(scene.world[balloon].position().y, 1.0, 0.001);
    assert!(scene.world[balloon].is_asleep());
}
