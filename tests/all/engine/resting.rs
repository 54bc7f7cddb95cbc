//! Falls, stacks and friction, against theory.

use std::f64::consts::FRAC_PI_4;

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::{Body, BodyId};
use downhaul::terrain::{Tile, TileMap};

use super::scene::{Dice, GRAVITY, SKIN, Scene, THRUST, assert_under, cargo, ship, slab, unit_box};

#[test]
fn a_dropped_crate_lands_flat_without_a_bounce_and_reports_its_speed() {
    let mut scene = Scene::new(GRAVITY, "..o..  .....  .....  .....  #####");
    let id = scene.stand(cargo(), 'o');
    let mut knocks = Vec::new();
    scene.watch(2.0, |scene| {
        assert_under!(-scene.world[id].velocity().y, 0.01);
        knocks.extend_from_slice(scene.world.knocks());
    });
    assert_under!((scene.world[id].position() - vec2(2.5, 3.52)).norm(), 0.001);
    assert_under!(scene.world[id].angle().abs(), 1e-4);
    assert_eq!(knocks.len(), 1);
    assert_under!((knocks[0].speed - (2.0 * GRAVITY * 3.0).sqrt()).abs(), 0.1);
}

#[test]
fn a_ship_climbs_as_thrust_gravity_and_drag_say() {
    let mut scene = Scene::on(GRAVITY, TileMap::filled(5, 40, Tile::Air));
    let id = scene.world.add(ship().with_drag(0.3).at(vec2(2.5, 39.35)));
    scene.run(1.0);
    scene.world[id].push(vec2(0.0, -THRUST));
    scene.watch(2.0, |scene| scene.world[id].push(vec2(0.0, -THRUST)));
    let theory = (THRUST - GRAVITY) / 0.3 * (1.0 - libm::exp(-0.3 * 2.0));
    assert_under!((scene.world[id].velocity() + vec2(0.0, theory)).norm(), 0.02);
}

/// How far sideways any of 20 unit boxes, each set up to 0.02 askew, goes in a minute.
fn drift_of_a_stack(x: f64) -> f64 {
    let mut scene = Scene::on(10.0, TileMap::filled(x as u16 + 5, 24, Tile::Air)).sleepless();
    let mut dice = Dice::new(1);
    let places: Vec<Vec2> =
        (0..20).map(|i| vec2(x + dice.between(-0.02, 0.02), 23.5 - f64::from(i))).collect();
    let boxes: Vec<BodyId> =
        places.iter().map(|&at| scene.world.add(unit_box(1.0).at(at))).collect();
    let mut drift = 0.0_f64;
    scene.watch(60.0, |scene| {
        for (&id, start) in boxes.iter().zip(&places) {
            drift = drift.max((scene.world[id].position().x - start.x).abs());
        }
    });
    assert_under!(scene.world[boxes[19]].position().y - places[19].y, 0.02);
    drift
}

#[test]
fn a_stack_of_twenty_stands_for_a_minute() {
    assert_under!(drift_of_a_stack(4.0), 0.01);
}

#[test]
fn a_stack_of_twenty_stands_as_well_two_thousand_tiles_out() {
    assert_under!(drift_of_a_stack(2000.0), 0.01);
}

/// How far a box goes in a minute on a 45° slope, where a friction of 1 would just hold it.
fn creep(friction: f64) -> f64 {
    let map = "
        L.....
        #L....
        ##L...
        ###L..
        ####L.";
    let mut scene = Scene::new(10.0, map).sleepless();
    let body = Body::free(slab(1.0, 0.5), 1.0)
        .with_friction(friction * friction / Tile::BottomLeft.friction());
    let id = scene.world.add(body.turned(FRAC_PI_4).at(vec2(2.0, 2.0 - 0.125_f64.sqrt())));
    scene.run(1.0);
    let settled = scene.world[id].position();
    scene.run(60.0);
    (scene.world[id].position() - settled).norm()
}

#[test]
fn a_box_just_under_the_friction_angle_does_not_creep() {
    assert_under!(creep(1.01), 1e-4);
}

#[test]
fn a_box_just_over_the_friction_angle_slides() {
    assert!(creep(0.99) > 1.0);
}

#[test]
fn a_sliding_box_stops_where_coulomb_says() {
    for (floor, speed) in [(Tile::Rock, 5.0), (Tile::Metal, 12.0), (Tile::Crumbling, 3.0)] {
        let map = TileMap::from_fn(40, 3, |[_, y]| if y == 2 { floor } else { Tile::Air });
        let mut scene = Scene::on(10.0, map);
        let id = scene.world.add(unit_box(1.0).at(vec2(1.0, 1.5)));
        scene.run(0.2);
        scene.world[id].set_velocity(vec2(speed, 0.0));
        scene.run(4.0);
        let theory = speed * speed / (2.0 * 10.0 * (0.6 * floor.friction()).sqrt());
        assert_under!(((scene.world[id].position().x - 1.0) / theory - 1.0).abs(), 0.01);
    }
}

#[test]
fn a_box_rests_on_one_a_hundredth_of_its_mass() {
    for aside in [0.0, 0.1] {
        let mut scene = Scene::new(10.0, ".....  .....  ..o..  #####").sleepless();
        let light = scene.stand(unit_box(1.0), 'o');
        let start = scene.at('o') + vec2(aside, -1.0);
        let heavy = scene.world.add(unit_box(100.0).at(start));
        scene.run(60.0);
        assert_under!((scene.world[heavy].position() - start).norm(), SKIN, "{aside} aside");
        assert_under!((scene.world[light].position() - scene.at('o')).norm(), SKIN);
        assert_under!(scene.world[heavy].velocity().norm(), 0.001);
    }
}

#[test]
fn a_pile_forty_deep_comes_to_rest() {
    let mut scene = Scene::on(10.0, TileMap::filled(8, 54, Tile::Air));
    let mut dice = Dice::new(1);
    for row in 0..40 {
        for column in 0..6 {
            let x = 0.7 + 1.22 * f64::from(column) + f64::from(row % 2) / 2.0;
            let place = vec2(x + dice.between(-0.1, 0.1), 53.0 - 1.25 * f64::from(row));
            scene.world.add(unit_box(1.0).at(place));
        }
    }
    scene.run(15.0);
    assert!(scene.world.bodies().all(|(_, body)| body.is_asleep()));
    assert_under!(scene.depth(), SKIN);
}
