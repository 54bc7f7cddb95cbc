use super::{HIGH, LOW, Picture, bare, cave, themes, view_of};
use crate::geometry::{Aabb, Vec2, vec2};
use crate::physics::Ground;
use crate::render::gpu::Offscreen;
use crate::render::{Look, Scenery};
use crate::terrain::{Terrain, Tile, TileMap};

const EVERY_EDGE: &str = "
    F.................7
    ...................
    ...J#L..==.........
    ...7#F.............
    ........~~.........
    ...%%..............
    L.................J
";
const ROUND_ROCK: &str =
    "rock = [{ smooth = true, points = [[12, 3.4], [14.4, 1.6], [16.5, 3.6], [14.2, 5.5]] }]";

/// For points along each collider, the tiles by which the drawn edge is further out.
fn edge_errors(look: Look) -> Vec<f64> {
    let draft = cave(EVERY_EDGE, ROUND_ROCK);
    let (picture, mut errors) = (Picture::of(bare(&draft, look, 64.0)), Vec::new());
    Terrain::new(draft.ground()).faces(Aabb::spanning(Vec2::zeros(), vec2(19.0, 7.0)), |face| {
        let [from, to] = face.ends();
        let normal = vec2(to.y - from.y, from.x - to.x).normalize();
        for at in [0.3, 0.5, 0.7].map(|share| from.lerp(&to, share)) {
            let air = picture.brightness(at + normal * 0.25);
            let mut steps = (-20..=20).rev().map(|step| f64::from(step) / 100.0);
            let edge = steps.find(|out| picture.brightness(at + normal * *out) > 2.0 * air + 0.01);
            errors.push(edge.unwrap_or_else(|| panic!("{look:?} shows no edge at {at}")));
        }
    });
    errors
}

#[test]
fn edge_shows_in_full_darkness_within_a_tenth_of_a_tile_of_the_collider_and_is_not_straight() {
    for look in
        themes().flat_map(|theme| [HIGH, LOW].map(|look| Look { theme, darkness: 1.0, ..look }))
    {
        let errors = edge_errors(look);
        let [least, most] =
            [f64::min, f64::max].map(|pick| errors.iter().copied().reduce(pick).unwrap());
        assert!(errors.len() > 60 && least >= -0.1 && most <= 0.1, "{look:?}: {least} to {most}");
        assert!(most - least > 0.06, "{look:?}: {least} to {most}");
    }
}

#[test]
fn high_contrast_is_an_exact_white_edge_on_black() {
    let look = Look { is_stark: true, ..LOW };
    assert!(edge_errors(look).iter().all(|error| error.abs() <= 0.02));
    let picture = Picture::of(super::dressed(&cave(EVERY_EDGE, ""), look, 64.0));
    assert_eq!(picture.brightness(vec2(6.5, 1.0)), 0.0);
    assert!(picture.brightness(vec2(4.5, 2.04)) > 0.9);
}

#[test]
fn only_rock_that_changed_is_uploaded_again_and_a_large_map_costs_the_same() {
    let gpu = &mut Offscreen::open().unwrap();
    let costs = [100, 1000].map(|side| {
        let mut draft = cave(EVERY_EDGE, "");
        let (mut view, scenery) = (view_of(&draft, 32.0), Scenery::default());
        view.centre = vec2(40.0, 40.0);
        draft.map =
            TileMap::from_fn(
                side,
                side,
                |[_, y]| if y % 8 == 0 { Tile::Crumbling } else { Tile::Air },
            );
        let mut map = draft.map.clone();
        let mut counts =
            |map: &TileMap| Picture::on(gpu, scenery.draw(&view, LOW, &draft, map)).counts;
        let (first, second) = (counts(&map), counts(&map));
        map.set([40, 40], Tile::Air);
        assert_eq!([second.uploaded_patches, counts(&map).uploaded_patches], [0, 1]);
        [first.uploaded_patches, second.draw_calls]
    });
    assert_eq!(costs[0], costs[1]);
}
