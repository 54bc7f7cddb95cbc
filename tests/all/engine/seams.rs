//! Nothing catches where tiles, pieces, chunks, slopes or materials meet.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use downhaul::geometry::vec2;
use downhaul::physics::{Body, BodyId};
use downhaul::terrain::{Tile, TileMap};

use super::scene::{Dice, GRAVITY, SKIN, Scene, assert_under, cargo, ship, slab, unit_box};

fn energy(scene: &Scene, id: BodyId) -> f64 {
    let body = &scene.world[id];
    body.velocity().norm_squared() / 2.0 - scene.world.gravity().dot(&body.position())
}

#[test]
fn a_ship_on_its_side_slides_off_the_last_tile_and_neither_sinks_nor_is_launched() {
    let map = "
        ......................
        ..o...................
        ~~~~~~................
        ......................
        ......................
        ......................
        ......................
        ......................";
    for angle in [FRAC_PI_2, -FRAC_PI_2] {
        for speed in [0.5, 2.0, 8.0] {
            let mut scene = Scene::new(GRAVITY, map);
            let id = scene.stand(ship().turned(angle), 'o');
            scene.run(3.0);
            scene.world[id].set_velocity(vec2(speed, 0.0));
            let (at_first, height) = (energy(&scene, id), scene.world[id].position().y);
            for _ in 0..1000 {
                scene.step();
                assert_under!(scene.depth(), 0.005, "at {speed}");
                assert_under!(energy(&scene, id) - at_first, 0.01, "at {speed}");
                assert_under!(height - scene.world[id].position().y, 0.005, "at {speed}");
                if scene.world[id].position().y > 5.0 {
                    break;
                }
            }
            assert!(scene.world[id].position().y > 5.0, "it never fell off at {speed}");
        }
    }
}

/// Slides a crate 200 tiles along a floor, and checks that it feels nothing.
fn glide(friction: f64, tile_at: impl Fn(i32, i32) -> Tile) {
    let map = TileMap::from_fn(210, 5, |[x, y]| if y < 2 { Tile::Air } else { tile_at(x, y - 2) });
    for speed in [4.0, 50.0] {
        let mut scene = Scene::on(GRAVITY, map.clone());
        let id = scene.world.add(cargo().with_friction(friction).at(vec2(1.0, 1.52)));
        scene.run(0.4);
        scene.world[id].set_velocity(vec2(speed, 0.0));
        scene.watch(200.0 / speed, |scene| {
            let body = &scene.world[id];
            assert_under!(
                (body.velocity() - vec2(speed, 0.0)).norm(),
                0.001,
                "{}",
                body.position()
            );
            assert_under!(body.spin().abs(), 0.001, "{}", body.position());
            assert_eq!(scene.world.knocks(), []);
        });
    }
}

#[test]
fn a_crate_slides_two_hundred_tiles_over_ice() {
    glide(0.6, |_, _| Tile::Ice);
}

#[test]
fn a_crate_feels_no_join_of_pieces_slopes_or_materials() {
    let floor = [
        "#=~%7F#~~7#F=%%=7F7F#", //
        "#.#..#.#.F7.#..#....#",
        "#....#...LJ....#..#.#",
    ];
    glide(0.0, |x, y| {
        Tile::from_char(floor[y as usize].as_bytes()[x as usize % 21].into()).unwrap()
    });
}

#[test]
fn a_crate_feels_no_join_down_a_long_slope() {
    let hill = TileMap::from_fn(100, 100, |[x, y]| match y - x {
        ..3 => Tile::Air,
        3 => Tile::BottomLeft,
        _ if (x + 2 * y) % 7 == 0 => Tile::Air,
        _ => Tile::Rock,
    });
    let mut scene = Scene::on(GRAVITY, hill);
    let start = vec2(2.0, 5.0 - 0.96 * 0.5_f64.sqrt());
    let id = scene.world.add(cargo().with_friction(0.0).turned(FRAC_PI_4).at(start));
    scene.run(0.4);
    let mut last = scene.world[id].velocity();
    scene.watch(8.0, |scene| {
        let gain =
            scene.world[id].velocity() - std::mem::replace(&mut last, scene.world[id].velocity());
        assert_under!((gain - vec2(1.0, 1.0) * GRAVITY / 120.0).norm(), 0.001);
        assert_under!(scene.world[id].spin().abs(), 0.001);
    });
    assert!(scene.world[id].position().x > 70.0);
}

#[test]
fn a_crate_slides_over_a_row_of_crates() {
    let mut scene = Scene::new(GRAVITY, "............  o...........  ............");
    for i in 0..12 {
        scene.world.add(cargo().at(vec2(0.48 + 0.96 * f64::from(i), 2.52)));
    }
    let id = scene.world.add(cargo().with_friction(0.0).at(vec2(0.5, 1.56)));
    scene.run(0.4);
    scene.world[id].set_velocity(vec2(3.0, 0.0));
    scene.watch(3.0, |scene| {
        assert_under!((scene.world[id].velocity() - vec2(3.0, 0.0)).norm(), 0.05);
    });
}

#[test]
fn a_crate_drops_down_a_shaft_one_tile_wide() {
    let map = "
        ..o..
        .....
        ##.##
        #=.%#
        .7.F.
        ##.~#
        .J.L.
        ##.##
        ##.##
        #####";
    for (aside, angle, sideways) in
        [(0.0, 0.0, 0.0), (0.019, 0.0, 0.0), (0.0, 0.03, 0.0), (0.0, 0.0, 0.02)]
    {
        let mut scene = Scene::new(GRAVITY, map);
        let id = scene.world.add(cargo().turned(angle).at(scene.at('o') + vec2(aside, 0.0)));
        scene.world[id].set_velocity(vec2(sideways, 0.0));
        scene.run(2.1);
        assert_under!(
            (scene.world[id].position().y - 8.52).abs(),
            0.001,
            "{aside} {angle} {sideways}"
        );
    }
}

#[test]
fn the_tip_of_a_slope_stops_a_plank_from_every_side() {
    let tip = vec2(4.0, 3.0);
    for degrees in (-80..=40).step_by(5) {
        for aside in [-0.8, -0.4, 0.4, 0.8] {
            let mut scene =
                Scene::new(0.0, "........ ........ ........ ###F.... ........ ........");
            let angle = f64::from(degrees).to_radians();
            let (sin, cos) = libm::sincos(angle);
            let (away, across) = (vec2(cos, sin), vec2(-sin, cos));
            let id = scene.world.add(
                Body::free(slab(0.3, 2.0), 1.0).turned(angle).at(tip + away * 0.5 + across * aside),
            );
            scene.world[id].set_velocity(away * -3.0);
            scene.watch(0.5, |scene| assert_under!(scene.depth(), 0.005, "at {degrees}°, {aside}"));
        }
    }
}

#[test]
fn a_crate_shoved_at_the_foot_of_a_slope_does_not_cut_into_it() {
    for speed in 1..12 {
        for lead in 0..8 {
            let mut scene = Scene::new(GRAVITY, "........  L.......  ########");
            let id = scene.world.add(cargo().at(vec2(1.5, 1.52)));
            let ram = scene.world.add(unit_box(10.0).at(vec2(2.6 + 0.02 * f64::from(lead), 1.5)));
            scene.world[ram].set_velocity(vec2(-f64::from(speed) - 2.0, 0.0));
            scene.watch(0.5, |scene| assert_under!(scene.depth(), 0.01, "at {speed}, {lead}"));
            assert!(scene.world[id].position().x < 1.5);
        }
    }
}

#[test]
fn a_corner_does_not_sink_where_two_tiles_of_a_floor_meet_at_a_point() {
    let mut scene = Scene::new(GRAVITY, "....  ....  #F=#  ####");
    scene.world.add(cargo().turned(FRAC_PI_4).at(vec2(2.0, 1.3)));
    scene.watch(1.0, |scene| assert_under!(scene.depth(), 0.001));
}

#[test]
fn a_crate_that_meets_a_blunt_corner_point_to_point_stays_out_of_it() {
    let mut dice = Dice::new(5);
    for throw in 0..300 {
        let mut scene = Scene::new(0.0, ".....  .....  L....  #....  #....");
        let id = scene.world.add(cargo().at(vec2(1.485, 2.52) + dice.vector(0.005)));
        scene.world[id].set_velocity(vec2(-2.0, 2.0) + dice.vector(2.0));
        scene.world[id].set_spin(dice.between(-7.0, 7.0));
        scene.watch(0.2, |scene| assert_under!(scene.depth(), SKIN, "in throw {throw}"));
    }
}
