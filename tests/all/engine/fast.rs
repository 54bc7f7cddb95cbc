//! Nothing gets through rock, or through another body, by speed or by force.

use downhaul::geometry::{Vec2, vec2};
use downhaul::physics::{Body, End, Spring};
use downhaul::terrain::Tile;

use super::scene::{Dice, GRAVITY, SKIN, Scene, assert_under, cargo, ship, slab, unit_box};

const WALL: &str = "
    ..........#....
    ..........#....
    ..........#....
    ..o......x#....
    ..........#....
    ..........#....
    ..........#....";

/// Tiles that touch only at their corners.
const STAIRS: &str = "
    ...#.........
    ....#........
    .....#.......
    ......#......
    ......x#.....
    ........#....
    .........#...
    ...o......#..
    ...........#.
    ............#";

fn before_the_wall(at: Vec2) -> bool {
    at.x < 10.0
}

fn below_the_stairs(at: Vec2) -> bool {
    at.x - at.y < 3.0
}

/// Throws `missile` from `o` at about `x` in many ways, with `target` standing there if there is one.
fn bombard(map: &str, is_home: fn(Vec2) -> bool, missile: &Body, target: Option<&Body>) {
    let mut dice = Dice::new(3);
    for shot in 0..150 {
        let mut scene = Scene::new(GRAVITY, map);
        if let Some(target) = target {
            scene.put(target.clone(), 'x');
        }
        let from = scene.at('o') + dice.vector(0.5);
        let aim = (scene.at('x') + dice.vector(0.7) - from).normalize();
        let id = scene.world.add(missile.clone().turned(dice.between(-3.2, 3.2)).at(from));
        scene.world[id]
            .set_velocity(aim * if shot % 3 == 0 { dice.between(10.0, 300.0) } else { 300.0 });
        scene.world[id].set_spin(dice.between(-10.0, 10.0));
        scene.watch(0.6, |scene| {
            assert!(scene.world.bodies().all(|(_, body)| is_home(body.position())), "shot {shot}");
            assert!(scene.keeps_out_of_rock(), "shot {shot}");
        });
    }
}

#[test]
fn nothing_passes_a_wall_one_tile_thick_at_300_tiles_a_second() {
    for missile in [cargo(), ship(), Body::free(slab(0.2, 0.2), 0.1)] {
        bombard(WALL, before_the_wall, &missile, None);
    }
}

#[test]
fn nothing_passes_a_diagonal_corner_at_300_tiles_a_second() {
    for missile in [cargo(), ship(), Body::free(slab(0.2, 0.2), 0.1)] {
        bombard(STAIRS, below_the_stairs, &missile, None);
    }
}

#[test]
fn a_rammed_crate_does_not_pass_a_wall() {
    for missile in [ship(), unit_box(100.0)] {
        bombard(WALL, before_the_wall, &missile, Some(&cargo()));
    }
}

#[test]
fn a_rammed_crate_does_not_pass_a_diagonal_corner() {
    for missile in [ship(), unit_box(100.0)] {
        bombard(STAIRS, below_the_stairs, &missile, Some(&cargo()));
    }
}

#[test]
fn a_ram_goes_down_a_row_of_crates_and_leaves_them_in_order() {
    let mut scene = Scene::new(GRAVITY, "o...a.b.c.d..#..");
    let row = ['o', 'a', 'b', 'c', 'd'].map(|mark| scene.stand(cargo(), mark));
    scene.run(1.0);
    scene.world[row[0]].set_velocity(vec2(300.0, 0.0));
    scene.watch(1.0, |scene| {
        assert!(row.map(|id| scene.world[id].position().x).is_sorted_by(|a, b| b - a > 0.8));
        assert_under!(scene.depth(), SKIN);
    });
    assert_under!(scene.world[row[4]].position().x, 13.0);
}

#[test]
fn a_crate_that_rock_is_put_on_comes_out_the_nearest_way() {
    let mut scene = Scene::new(GRAVITY, ".....  .....  ##o##  #####");
    let id = scene.stand(cargo(), 'o');
    scene.run(1.0);
    scene.terrain.set([2, 2], Tile::Rock);
    scene.watch(2.0, |scene| assert_under!(scene.world[id].velocity().norm(), 3.1));
    assert_under!((scene.world[id].position() - vec2(2.5, 1.52)).norm(), SKIN);
}

#[test]
fn no_force_takes_a_body_past_the_speed_limit_or_through_a_wall() {
    let mut scene = Scene::new(GRAVITY, WALL);
    let id = scene.put(cargo(), 'o');
    scene.watch(0.2, |scene| {
        assert_under!(scene.world[id].velocity().norm(), 480.001);
        assert!(before_the_wall(scene.world[id].position()) && scene.keeps_out_of_rock());
        scene.world[id].push(vec2(1e9, 0.0));
    });
}

#[test]
fn a_body_shot_at_its_own_anchor_is_not_flung_by_the_cable() {
    for speed in [100.0, 300.0, 480.0] {
        let mut scene = Scene::new(0.0, WALL);
        let (id, anchor) = (scene.put(cargo(), 'o'), scene.at('o') + vec2(0.2, 0.01));
        scene.world.tie([End::Body(id), End::Fixed(anchor)], 0.0, Spring::NONE);
        scene.world[id].set_velocity(vec2(speed, 0.0));
        scene.watch(0.5, |scene| {
            assert_under!(scene.world[id].velocity().norm(), speed);
            assert_under!((scene.world[id].position() - anchor).norm(), 1.0, "at {speed}");
        });
    }
}
