//! Ground of any outline, and its joins with the tiles.

use downhaul::geometry::{Aabb, Vec2, vec2};
use downhaul::physics::{End, Ground, Spring};
use downhaul::terrain::{Polygon, Terrain, Tile};

use super::maps::{KINDS, random_map};
use super::scene::{Dice, GRAVITY, Scene, assert_near, assert_under, ball, cargo, polygon, spoke};

/// A lumpy ring round `centre`.
pub fn blob(dice: &mut Dice, centre: Vec2, radius: f64) -> Polygon {
    let corners: Vec<_> = (0..7)
        .map(|i| centre + spoke(f64::from(i) / 7.0) * dice.between(0.4, 1.0) * radius)
        .collect();
    let tile = [Tile::Rock, Tile::Metal, Tile::Ice][dice.below(3) as usize];
    if dice.below(2) == 0 { Polygon::smooth(&corners, tile) } else { Polygon::new(&corners, tile) }
}

#[test]
fn a_crate_slides_from_tiles_over_polygons_and_chunks_without_a_catch() {
    let map = format!(
        "{0}  .o{1}  {2}{3}{2}",
        ".".repeat(100),
        ".".repeat(98),
        "~".repeat(10),
        ".".repeat(80)
    );
    let floors = [[9.5, 31.3], [31.3, 47.77], [40.1, 64.0], [64.0, 90.0]].map(|[left, right]| {
        polygon([[left, 2.0], [right, 2.0], [right - 0.3, 3.5], [left + 1.0, 2.9]], Tile::Ice)
    });
    let mut scene = Scene::new(GRAVITY, &map).in_four_substeps().with_polygons(floors);
    let id = scene.stand(cargo(), 'o');
    scene.run(0.2);
    scene.world[id].set_velocity(vec2(6.0, 0.0));
    scene.watch(15.5, |scene| {
        assert_under!((scene.world[id].velocity() - vec2(6.0, 0.0)).norm(), 0.001)
    });
}

#[test]
fn a_crate_slides_down_a_shallow_slope_onto_tiles_and_keeps_its_speed() {
    let ramp = polygon([[0.0, 3.0], [45.0, 6.0], [0.0, 6.0]], Tile::Ice);
    let mut scene = Scene::room(GRAVITY, [120, 6]).with_polygons([ramp]);
    let id = scene.world.add(cargo().with_friction(0.0).turned(1.0 / 15.0).at(vec2(3.0, 2.715)));
    scene.run(22.0);
    assert!(scene.world[id].position().x > 50.0);
    assert_near!(scene.world[id].velocity().x, (2.0 * GRAVITY * 2.8).sqrt(), 0.01);
}

#[test]
fn a_disc_rolls_through_a_smooth_bowl_and_nearly_as_high_again() {
    let bowl = [[2., 4.], [6., 12.], [20., 18.], [34., 12.], [38., 4.], [42., 22.], [-2., 22.]];
    let mut scene = Scene::room(GRAVITY, [40, 24])
        .with_polygons([Polygon::smooth(&bowl.map(Vec2::from), Tile::Rock)]);
    let id = scene.world.add(ball(0.5, 1.0).at(vec2(6.35, 11.6)));
    let mut farthest = vec2(0.0, 0.0);
    scene.watch(10.0, |scene| {
        let at = scene.world[id].position();
        farthest = if at.x > farthest.x { at } else { farthest };
    });
    assert!(farthest.x > 32.0 && (11.6..12.3).contains(&farthest.y), "{farthest:?}");
}

#[test]
fn a_cable_wraps_a_curve_by_its_arc_and_unwraps_again() {
    let (centre, radius) = (vec2(32.0, 10.0), 3.0);
    let points: Vec<_> = (0..16).map(|i| centre + spoke(f64::from(i) / 16.0) * radius).collect();
    let mut scene =
        Scene::room(0.0, [60, 40]).with_polygons([Polygon::smooth(&points, Tile::Rock)]);
    let id = scene.world.add(cargo().at(vec2(45.0, 6.99)));
    let cable = scene.world.tie([End::Fixed(vec2(25.0, 6.99)), End::Body(id)], 90.0, Spring::NONE);
    let mut go = |to: Vec2| {
        let velocity = (to - scene.world[id].position()) / 2.0;
        scene.world[id].set_velocity(velocity);
        scene.run(2.0);
        (scene.world[cable].span(), scene.world[cable].bends())
    };
    go(vec2(45.0, 20.0));
    assert_near!(go(vec2(35.0, 20.0)).0, 7.0 + radius * std::f64::consts::FRAC_PI_2 + 10.0, 0.002);
    go(vec2(45.0, 20.0));
    assert_eq!(go(vec2(45.0, 6.0)).1, 0);
}

#[test]
fn on_random_ground_every_face_parts_solid_from_air_and_no_ray_slips_in() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let blobs: Vec<_> = (0..12)
            .map(|_| {
                let centre = dice.vector(22.0).add_scalar(22.0);
                blob(&mut dice, centre, 7.0)
            })
            .collect();
        let mut terrain =
            Terrain::new(random_map(seed as u32 % KINDS, [44, 40], seed).with_polygons(blobs));
        terrain.set([31, 20], Tile::Air);
        terrain.faces(Aabb::spanning(vec2(0.1, 0.1), vec2(43.9, 39.9)), |face| {
            let [from, to] = face.ends();
            let (middle, along) = ((from + to) / 2.0, (to - from).normalize());
            let inward = vec2(-along.y, along.x) * 2e-4;
            let parts = terrain.is_solid(middle + inward) && !terrain.is_solid(middle - inward);
            assert!(parts || (to - from).norm() < 0.05, "seed {seed}: {face:?}");
        });
        for _ in 0..2000 {
            let from = dice.vector(19.0).add_scalar(20.0);
            let to = from + dice.vector(3.0);
            let enters = !terrain.is_solid(from) && terrain.is_solid(to);
            assert!(!enters || terrain.cast(from, to).is_some(), "seed {seed}: {from:?} {to:?}");
        }
    }
}
