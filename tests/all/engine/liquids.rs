//! Liquid by itself, and against the ground.

use downhaul::geometry::vec2;
use downhaul::physics::{Body, Ground, Liquid};
use downhaul::terrain::Tile;

use super::basin::Basin;
use super::scene::{Dice, GRAVITY, Scene, assert_under, ball, polygon, slab};

#[test]
fn dam_bursts_and_the_flood_finds_its_level() {
    let mut basin = Basin::new(
        "......%...........
         wwwwww%...........
         wwwwww%...........
         wwwwww%...........
         wwwwww%...........
         wwwwww%...........
         wwwwww%...........",
    );
    basin.rest(20);
    assert_eq!(basin.amount(|at| at.x < 6.0), 36.0);
    (0..7).for_each(|row| basin.scene.terrain.set([6, row], Tile::Air));
    basin.run(3.0);
    assert!(basin.amount(|at| at.x > 15.0) > 2.0, "the wave has reached the far wall");
    basin.rest(40);
    for columns in [[0.0, 6.0], [6.0, 12.0], [12.0, 18.0]] {
        assert_under!((basin.level(columns) - 5.0).abs(), 0.1);
    }
}

#[test]
fn joined_shafts_level() {
    for (passage, tolerance) in [(3, 0.5), (2, 0.5), (1, 1.0)] {
        let map = ["....###....\n"; 1].concat()
            + &"wwww###....\n".repeat(13 - passage)
            + &"wwww.......\n".repeat(passage);
        let mut basin = Basin::new(&map);
        basin.rest(90);
        let step = (basin.level([0.0, 4.0]) - basin.level([7.0, 11.0])).abs();
        assert_under!(step, tolerance, "through a passage of {passage}");
    }
}

#[test]
fn pool_20_tiles_deep_is_compressed_under_3_percent_and_sleeps() {
    let mut basin = Basin::of(Scene::room(GRAVITY, [8, 24]));
    basin.pour([0, 4], [8, 20]);
    basin.rest(30);
    assert_under!((basin.level([0.0, 8.0]) - 4.0).abs() / 20.0, 0.03);
    let deepest: Vec<_> = basin.liquids.particles().filter(|it| it.position.y > 22.0).collect();
    let density = deepest.iter().map(|it| it.density).sum::<f64>() / deepest.len() as f64;
    assert_under!(density, 1.03);
}

#[test]
fn settled_pool_stays_calm_when_it_is_woken() {
    let mut basin = Basin::pool([12, 12], 8);
    basin.scene.world.set_gravity(vec2(0.0, GRAVITY + 1e-9));
    basin.watch(2.0, |basin| assert!(basin.liquids.particles().all(|it| it.velocity.norm() < 1.0)));
    basin.rest(10);
}

#[test]
fn none_is_lost_gained_or_buried_in_ten_minutes_of_stirring() {
    let mut basin = Basin::new(
        "F......7
         ........
         wwwwwwww
         L..JL..J",
    );
    let paddle = Body::driven(slab(2.4, 0.2)).watertight().at(vec2(2.0, 2.0));
    let (paddle, mut angle) = (basin.scene.world.add(paddle), 0.0);
    basin.watch(600.0, |basin| {
        angle += 0.05;
        basin.scene.world[paddle].drive_to(vec2(2.0, 2.0), angle);
    });
    assert_eq!(basin.liquids.amount(Liquid::Water), 8.0);
    assert_eq!(basin.amount(|at| !basin.scene.terrain.is_solid(at)), 8.0);
}

#[test]
fn none_passes_thin_rock_at_any_speed() {
    let sliver = polygon([[5.0, -1.0], [5.04, -1.0], [7.04, 9.0], [7.0, 9.0]], Tile::Rock);
    let mut basin = Basin::of(Scene::room(GRAVITY, [12, 8]).with_polygons([sliver]));
    let mut dice = Dice::new(1);
    basin.watch(3.0, |basin| {
        basin.liquids.add(Liquid::Water, vec2(3.0, 4.0) + dice.vector(1.0), dice.vector(100.0))
    });
    basin.scene.world.set_gravity(vec2(200.0, 0.0));
    basin.run(3.0);
    assert_eq!(
        basin.amount(|at| at.x < 5.0 + (at.y + 1.0) / 5.0 && !basin.scene.terrain.is_solid(at)),
        20.0
    );
}

#[test]
fn lava_spreads_far_slower_than_water() {
    let [water, lava] = ["w", "v"].map(|kind| {
        let mut basin = Basin::new(&format!("{}{}\n", kind.repeat(4), ".".repeat(26)).repeat(4));
        basin.run(3.0);
        basin.liquids.particles().map(|it| it.position.x - 4.0).fold(0.0, f64::max)
    });
    assert!(lava > 1.0);
    assert_under!(lava, water / 2.5);
}

#[test]
fn dive_wakes_that_pool_and_no_other() {
    let mut basin = Basin::new(
        "..b........
         ...........
         .....#.....
         wwwww#wwwww
         wwwww#wwwww
         wwwww#wwwww",
    );
    basin.rest(20);
    basin.scene.put(ball(0.5, 2.0), 'b');
    let mut most = 0.0_f64;
    basin.watch(3.0, |basin| most = most.max(basin.liquids.awake_amount()));
    assert_eq!(most.round(), 15.0);
    basin.rest(30);
}

#[test]
fn clone_has_the_same_future_and_every_machine_the_same_bits() {
    let mut basin = Basin::new("www.....b.\n www.......\n www....J#L");
    basin.scene.put(ball(0.5, 0.5), 'b');
    basin.run(1.0);
    let [own, clones] = [basin.clone(), basin].map(|mut basin| {
        basin.run(3.0);
        let numbers = basin.liquids.particles().flat_map(|it| [it.position.x, it.position.y]);
        numbers.fold(0, |hash: u64, number| hash.rotate_left(7) ^ number.to_bits())
    });
    assert_eq!([own, clones], [14_795_192_354_530_201_819; 2]);
}

#[test]
fn steady_tick_and_clone_of_a_sleeping_pool_allocate_nothing() {
    let mut basin = Basin::pool([20, 10], 5);
    assert_eq!(allocation_counter::measure(|| drop(basin.liquids.clone())).count_total, 0);
    basin.pour([0, 2], [3, 3]);
    basin.run(3.0);
    assert_eq!(allocation_counter::measure(|| basin.run(1.0)).count_total, 0);
}
