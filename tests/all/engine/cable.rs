//! The cable: its spring, its limit, its winch, and its way round corners.

use downhaul::geometry::vec2;
use downhaul::physics::{Body, BodyId, CableId, End, Spring};
use downhaul::terrain::{Tile, TileMap};

use super::scene::{
    Dice, GRAVITY, SKIN, SPRING, Scene, THRUST, assert_under, cargo, ship, slab, unit_box,
};

const ROOM: &str = "
    .............
    ......*...o..
    .............
    .............
    .............
    ......v......
    .............
    .............";

const PILLAR: &str = "
    ...............
    ...............
    ...............
    ...............
    ....*.......o..
    ...............
    ......JL.......
    ......##.......
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............";

fn stretch(scene: &Scene, cable: CableId) -> f64 {
    scene.world[cable].span() / scene.world[cable].length() - 1.0
}

/// For each unit of mass. The cable pulls at the centre, so a swinging body never spins.
fn energy(scene: &Scene, id: BodyId) -> f64 {
    let body = &scene.world[id];
    body.velocity().norm_squared() / 2.0 - scene.world.gravity().dot(&body.position())
}

#[test]
fn a_hanging_crate_is_held_by_its_own_weight_of_tension() {
    let mut scene = Scene::new(GRAVITY, ROOM);
    let id = scene.put(cargo(), 'v');
    let cable = scene.hang(id, '*', SPRING);
    scene.run(3.0);
    assert_under!((scene.world[cable].tension() / (0.82 * GRAVITY) - 1.0).abs(), 0.01);
    assert_under!(stretch(&scene, cable), 0.005);
    assert!(scene.world[id].is_asleep());
}

#[test]
fn a_ship_lifts_a_crate() {
    let mut scene = Scene::on(GRAVITY, TileMap::filled(5, 40, Tile::Air));
    let load = scene.world.add(cargo().at(vec2(2.5, 39.52)));
    let pilot = scene.world.add(ship().at(vec2(2.5, 35.52)));
    let cable = scene.world.tie([End::Body(pilot), End::Body(load)], 4.0, SPRING);
    scene.world[pilot].push(vec2(0.0, -THRUST));
    scene.watch(2.0, |scene| scene.world[pilot].push(vec2(0.0, -THRUST)));
    assert_under!((scene.world[load].velocity().y + 2.0 * (THRUST / 1.82 - GRAVITY)).abs(), 0.05);
    assert_under!(stretch(&scene, cable), 0.01);
}

#[test]
fn the_spring_gives_and_its_bounce_dies_away() {
    let mut scene = Scene::new(GRAVITY, ROOM).sleepless();
    let id = scene.put(cargo(), 'v');
    let cable = scene.hang(id, '*', SPRING);
    scene.world[id].set_velocity(vec2(0.0, 3.0));
    let mut most = 0.0_f64;
    scene.watch(2.0, |scene| most = most.max(stretch(scene, cable)));
    assert!((0.01..0.03).contains(&most), "it stretched by {most}");
    assert_under!(scene.world[id].velocity().norm(), 0.001);
}

#[test]
fn a_load_of_up_to_a_hundred_ships_never_stretches_it_past_four_percent() {
    for mass in [0.82, 10.0, 100.0] {
        let mut scene = Scene::on(10.0, TileMap::filled(60, 200, Tile::Air));
        let pilot = scene.world.add(ship().at(vec2(30.0, 100.0)));
        let load = scene.world.add(unit_box(mass).at(vec2(32.0, 101.0)));
        let cable = scene.world.tie([End::Body(pilot), End::Body(load)], 4.0, SPRING);
        scene.world[load].set_velocity(vec2(5.0, 20.0));
        scene.watch(3.0, |scene| {
            scene.world[pilot].push(vec2(0.0, -10.0 * (1.0 + mass)));
            assert_under!(stretch(scene, cable), 0.04, "under {mass}");
        });
    }
}

#[test]
fn the_limit_holds_when_a_heavy_load_drags_the_ship_against_rock() {
    let map = "
        ...........
        .....A.....
        #####.#####
        .....o.....
        ...........
        ...........
        ...........
        ...........
        ...........
        ...........";
    for mass in [1.0, 10.0, 100.0] {
        let mut scene = Scene::new(10.0, map);
        let (pilot, load) = (scene.stand(ship(), 'A'), scene.put(unit_box(mass), 'o'));
        let cable = scene.world.tie([End::Body(pilot), End::Body(load)], 5.0, SPRING);
        scene.watch(5.0, |scene| {
            assert_under!(stretch(scene, cable), 0.04, "under {mass}");
            assert_under!(scene.depth(), SKIN, "under {mass}");
        });
        assert_under!(scene.world[load].velocity().norm(), 0.01, "under {mass}");
    }
}

#[test]
fn a_slack_cable_never_pushes() {
    for spring in [SPRING, Spring::NONE] {
        let mut scene = Scene::new(0.0, ROOM);
        let id = scene.put(cargo(), 'v');
        let cable = scene.hang(id, '*', spring);
        scene.world[id].set_velocity(vec2(0.0, -2.0));
        scene.watch(1.5, |scene| {
            assert_eq!(scene.world[cable].tension(), 0.0);
            assert_under!((scene.world[id].velocity() - vec2(0.0, -2.0)).norm(), 1e-12);
        });
    }
}

#[test]
fn a_swing_keeps_its_energy_for_a_minute() {
    let mut scene = Scene::new(10.0, ROOM);
    let id = scene.put(cargo(), 'o');
    scene.hang(id, '*', Spring::NONE);
    let (at_first, swing) = (energy(&scene, id), 10.0 * 4.0);
    scene.watch(60.0, |scene| assert_under!((energy(scene, id) - at_first).abs() / swing, 0.005));
}

#[test]
fn with_the_winch_idle_it_never_gains_energy() {
    let mut dice = Dice::new(2);
    for throw in 0..40 {
        let mut scene = Scene::new(GRAVITY, PILLAR);
        let id = scene.put(Body::free(slab(0.5, 0.5), 1.0), 'o');
        scene.hang(id, '*', if throw % 2 == 0 { SPRING } else { Spring::NONE });
        scene.world[id].set_velocity(dice.vector(12.0));
        let at_first = energy(&scene, id);
        scene.watch(10.0, |scene| {
            assert_under!(energy(scene, id) - at_first, 0.01, "in throw {throw}")
        });
    }
}

#[test]
fn it_wraps_round_corners_and_unwraps_again() {
    let mut scene = Scene::new(0.0, PILLAR);
    let id = scene.put(cargo(), 'o');
    let cable = scene.hang(id, '*', SPRING);
    scene.world[id].set_velocity(vec2(0.0, 4.0));
    scene.watch(2.5, |scene| assert!(scene.is_clear(cable)));
    let bends: Vec<_> =
        scene.world[cable].points().skip(1).take(scene.world[cable].bends()).collect();
    assert_eq!(bends, [vec2(8.0, 8.0), vec2(8.0, 7.0), vec2(7.0, 6.0)]);

    let back = -scene.world[id].velocity();
    scene.world[id].set_velocity(back);
    scene.watch(2.5, |scene| assert!(scene.is_clear(cable)));
    assert_eq!(scene.world[cable].bends(), 0);
    assert_under!((scene.world[id].position() - scene.at('o')).norm(), 0.1);
}

#[test]
fn it_is_never_inside_rock_however_its_ends_are_flown() {
    let map = "
        ..................
        ..#....JL.....#...
        .......7F....#....
        ....#.............
        ........A.o....L..
        ..J............#..
        ..#...#....7......
        .......#......##..
        ..................";
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let mut scene = Scene::new(GRAVITY, map);
        let pilot = scene.put(ship(), 'A');
        let load =
            scene.put(Body::free(slab(0.96, 0.96), [0.82, 1.67, 10.0][seed as usize % 3]), 'o');
        let cable = scene.world.tie([End::Body(pilot), End::Body(load)], 8.0, SPRING);
        for _ in 0..30 {
            let forces = [dice.vector(60.0), dice.vector(30.0) * scene.world[load].mass()];
            scene.world[cable].wind(dice.between(2.0, 14.0), 3.0);
            scene.watch(0.7, |scene| {
                scene.world[pilot].push(forces[0]);
                scene.world[load].push(forces[1]);
                assert!(scene.is_clear(cable), "seed {seed}: {:?}", scene.world[cable]);
                assert_under!(stretch(scene, cable), 0.04, "with seed {seed}");
                assert!(scene.keeps_out_of_rock(), "seed {seed}");
            });
        }
    }
}

#[test]
fn the_winch_lifts_a_load_at_its_set_speed() {
    let mut scene = Scene::new(GRAVITY, ROOM);
    let id = scene.put(cargo(), 'v');
    let cable = scene.hang(id, '*', SPRING);
    scene.run(3.0);
    scene.world[cable].wind(2.0, 1.0);
    scene.run(1.0);
    assert_under!((scene.world[id].velocity().y + 1.0).abs(), 0.01);
    scene.run(2.0);
    assert_eq!(scene.world[cable].length(), 2.0);
}

#[test]
fn the_winch_stalls_rather_than_pull_anything_through_rock() {
    let map = "
        ...........
        .....A.....
        #####.#####
        ...........
        .....o.....
        ...........";
    for mass in [0.1, 1.0, 5.0] {
        let mut scene = Scene::new(GRAVITY, map);
        let pilot = scene.stand(ship(), 'A');
        let load = scene.put(Body::free(slab(2.0, 1.0), mass), 'o');
        let cable = scene.world.tie([End::Body(pilot), End::Body(load)], 0.0, SPRING);
        scene.world[cable].wind(0.5, 3.0);
        scene.watch(6.0, |scene| assert_under!(scene.depth(), SKIN, "with {mass}"));
        assert_under!((scene.world[load].position().y - 3.5).abs(), SKIN, "with {mass}");
        assert!(scene.world[cable].length() > 2.0);
    }
}

#[test]
fn it_falls_straight_when_its_corner_is_removed_and_is_cut_by_rock_put_across_it() {
    let map = "
        .*...o.
        ..#....
        .......
        .......
        .......
        .......";
    let mut scene = Scene::new(GRAVITY, map);
    let id = scene.put(cargo().with_drag(2.0), 'o');
    let cable = scene.hang(id, '*', SPRING);
    scene.run(15.0);
    assert!(scene.world[cable].bends() > 0 && scene.world[id].is_asleep());

    scene.terrain.set([2, 1], Tile::Air);
    scene.run(15.0);
    assert_eq!(scene.world[cable].bends(), 0);
    assert_under!((scene.world[id].position() - vec2(1.5, 4.5)).norm(), 0.05);

    scene.terrain.set([1, 2], Tile::Rock);
    scene.run(3.0);
    assert!(scene.world[cable].is_severed());
    assert_under!((scene.world[id].position().y - 5.52).abs(), 0.001);
}
