//! Changing tiles changes the colliders in place.

use downhaul::geometry::vec2;
use downhaul::physics::Ground;
use downhaul::terrain::{Terrain, Tile, TileMap};

use super::scene::tiles;

/// How many holes each group has.
fn holes(terrain: &Terrain) -> Vec<usize> {
    terrain.groups().iter().map(|group| group.holes.len()).collect()
}

#[test]
fn a_tile_joins_two_groups_and_its_removal_splits_them() {
    let mut terrain = Terrain::new(tiles("##.##"));
    assert_eq!(holes(&terrain), [0, 0]);
    terrain.set([2, 0], Tile::Ice);
    assert_eq!(terrain.groups()[0].outline, [[0, 0], [5, 0], [5, 1], [0, 1]]);
    assert_eq!(terrain.pieces().count(), 1);
    terrain.set([2, 0], Tile::BottomLeft);
    assert_eq!(holes(&terrain), [0, 0]);
}

#[test]
fn a_hole_closes_round_its_island_and_opens_again() {
    let map = "
        ##.##
        #...#
        #.#.#
        #...#
        #####";
    let mut terrain = Terrain::new(tiles(map));
    assert_eq!(holes(&terrain), [0, 0]);
    terrain.set([2, 0], Tile::Rock);
    assert_eq!(holes(&terrain), [1, 0]);
    terrain.set([4, 2], Tile::Air);
    assert_eq!(holes(&terrain), [0, 0]);
}

#[test]
fn a_hillside_is_one_piece() {
    let map = "
        ..J#L..
        .J###L.
        J#####L";
    let pieces: Vec<_> = Terrain::new(tiles(map)).pieces().collect();
    assert_eq!(pieces.len(), 1);
    assert_eq!(
        pieces[0].corners(),
        [vec2(4.0, 0.0), vec2(7.0, 3.0), vec2(0.0, 3.0), vec2(3.0, 0.0)]
    );
}

#[test]
fn an_edit_shows_to_rays_at_once_and_leaves_a_clone_alone() {
    let before = Terrain::new(tiles("..#.."));
    let mut after = before.clone();
    after.set([2, 0], Tile::Air);
    let hit = |terrain: &Terrain| terrain.cast(vec2(0.5, 0.5), vec2(8.5, 0.5)).unwrap().point.x;
    assert_eq!([hit(&before), hit(&after)], [2.0, 5.0]);
}

#[test]
fn an_edit_does_the_same_work_on_a_map_of_any_size() {
    let work = |side| {
        let mut terrain = Terrain::new(TileMap::filled(side, side, Tile::Rock));
        allocation_counter::measure(|| terrain.set([63, 64], Tile::Air)).bytes_total
    };
    assert_eq!(work(100), work(1000));
}
