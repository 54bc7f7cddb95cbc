//! Properties of the colliders on random maps, with `i_overlay` as the oracle.

use std::collections::BTreeSet;

use downhaul::geometry::{Aabb, Convex, vec2};
use downhaul::physics::Ground;
use downhaul::terrain::{Cell, Terrain, Tile, TileMap};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::scene::{Dice, point, tile_corners};

type Ring = Vec<[f64; 2]>;

const TILES: [Tile; 9] = [
    Tile::Air,
    Tile::Rock,
    Tile::BottomLeft,
    Tile::BottomRight,
    Tile::TopRight,
    Tile::TopLeft,
    Tile::Metal,
    Tile::Ice,
    Tile::Crumbling,
];
pub const KINDS: u32 = 5;

/// One of the kinds of map that trouble a polygon merger.
pub fn random_map(kind: u32, [width, height]: [u16; 2], seed: u64) -> TileMap {
    let mut dice = Dice::new(seed);
    let [across, down] = [dice.between(0.2, 0.6), dice.between(0.2, 0.6)];
    let in_rock = |x: i32, y: i32| {
        let (x, y) = (f64::from(x) * across, f64::from(y) * down);
        libm::sin(x + libm::sin(y)) + libm::sin(y + 2.0 * libm::sin(x / 2.0)) > 0.0
    };
    TileMap::from_fn(width, height, |[x, y]| {
        let any = TILES[dice.below(9) as usize];
        let rock_if = |solid| if solid { Tile::Rock } else { Tile::Air };
        match kind {
            0 => any,
            _ if dice.below(25) == 0 => any,
            1 => rock_if(dice.below(5) < 3),
            // A checkerboard: nothing but touches at corners.
            2 => rock_if((x + y) % 2 == 0),
            // Rings within rings: islands in holes.
            3 => rock_if((x % 19 - 9).abs().max((y % 19 - 9).abs()) % 3 != 1),
            // A cavern with bevelled walls.
            _ => match [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[i, j]| in_rock(x + i, y + j)) {
                [true, true, true, true] => Tile::Rock,
                [false, true, true, true] => Tile::BottomRight,
                [true, false, true, true] => Tile::BottomLeft,
                [true, true, false, true] => Tile::TopLeft,
                [true, true, true, false] => Tile::TopRight,
                _ => Tile::Air,
            },
        }
    })
}

/// Up to two chunks each way.
fn maps() -> impl Strategy<Value = TileMap> {
    (0..KINDS, [1..44_u16, 1..44], any::<u64>())
        .prop_map(|(kind, size, seed)| random_map(kind, size, seed))
}

fn ring(corners: &[Cell]) -> Ring {
    corners.iter().map(|&corner| point(corner).into()).collect()
}

fn rock(tiles: &TileMap) -> Vec<Ring> {
    let solid = tiles.cells().filter(|&cell| tiles.get(cell) != Tile::Air);
    solid.map(|cell| ring(&tile_corners(tiles, cell))).collect()
}

fn area(rings: &[Ring]) -> f64 {
    let sides = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    sides.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>() / 2.0
}

/// Rings that fill the same region as the tiles, and add up to the same area, cover it just once.
fn assert_covers_once(rings: &Vec<Ring>, tiles: &TileMap) {
    let rock = rock(tiles);
    assert_eq!(area(rings), area(&rock));
    let mismatch = rings.overlay(&rock, OverlayRule::Xor, FillRule::NonZero);
    assert!(mismatch.is_empty(), "{mismatch:?}");
}

/// The steps, one tile long, that the faces near `area` are made of. None may come twice.
fn face_steps(terrain: &Terrain, area: Aabb) -> BTreeSet<[Cell; 2]> {
    let mut steps = BTreeSet::new();
    terrain.faces(area, |face| {
        let [from, to] = face.ends().map(|end| [end.x as i32, end.y as i32]);
        assert!(unit_steps(from, to).all(|step| steps.insert(step)), "{face:?} came twice");
    });
    steps
}

fn unit_steps(from: Cell, to: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let at = move |step: i32| [0, 1].map(|i| from[i] + (to[i] - from[i]).signum() * step);
    (0..(to[0] - from[0]).abs().max((to[1] - from[1]).abs())).map(move |i| [at(i), at(i + 1)])
}

/// The sides of tiles that no other tile lies against.
fn bare_sides(tiles: &TileMap) -> BTreeSet<[Cell; 2]> {
    let (width, height) = (tiles.width(), tiles.height());
    let mut sides = BTreeSet::new();
    for cell in (-1..=height).flat_map(|y| (-1..=width).map(move |x| [x, y])) {
        let corners = tile_corners(tiles, cell);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if !sides.remove(&[to, from]) {
                sides.insert([from, to]);
            }
        }
    }
    sides.retain(|&[[x, y], _]| (0..=width).contains(&x) && (0..=height).contains(&y));
    sides
}

fn everywhere() -> Aabb {
    Aabb::around(vec2(0.0, 0.0), 100.0)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pieces_are_convex_and_cover_the_rock_exactly_once(tiles in maps()) {
        let mut rings = Vec::new();
        for piece in Terrain::new(tiles.clone()).pieces() {
            prop_assert_eq!(Convex::new(piece.corners()), Ok(piece));
            rings.push(piece.corners().iter().map(|&corner| corner.into()).collect());
        }
        assert_covers_once(&rings, &tiles);
    }

    #[test]
    fn the_rings_of_the_groups_are_simple_and_bound_the_rock(tiles in maps()) {
        let mut rings = Vec::new();
        for group in Terrain::new(tiles.clone()).groups() {
            for corners in group.holes.iter().chain([&group.outline]) {
                let sides = corners.iter().zip(corners.iter().cycle().skip(1));
                let mut seen = BTreeSet::new();
                let mut steps = sides.flat_map(|(&from, &to)| unit_steps(from, to));
                prop_assert!(steps.all(|[from, _]| seen.insert(from)), "{corners:?} meets itself");
                rings.push(ring(corners));
            }
            prop_assert!(area(&[ring(&group.outline)]) > 0.0);
        }
        assert_covers_once(&rings, &tiles);
    }

    #[test]
    fn the_faces_are_the_bare_sides_of_the_tiles_and_a_query_misses_none(
        tiles in maps(),
        corners in [[-2.0..46.0, -2.0..46.0], [-2.0..46.0, -2.0..46.0]],
    ) {
        let (terrain, bare) = (Terrain::new(tiles.clone()), bare_sides(&tiles));
        prop_assert_eq!(&face_steps(&terrain, everywhere()), &bare);

        let area = Aabb::spanning(corners[0].into(), corners[1].into());
        let found = face_steps(&terrain, area);
        for step in bare.iter().filter(|step| step.iter().any(|&end| area.contains(point(end)))) {
            prop_assert!(found.contains(step), "{step:?} was missed");
        }
    }

    #[test]
    fn any_series_of_edits_gives_the_same_colliders_as_a_fresh_build(
        mut tiles in maps(),
        edits in prop::collection::vec(([-1..44, -1..44], 0..TILES.len()), 1..40),
    ) {
        let mut edited = Terrain::new(tiles.clone());
        for (cell, tile) in edits {
            edited.set(cell, TILES[tile]);
            tiles.set(cell, TILES[tile]);
        }
        let fresh = Terrain::new(tiles);
        let faces = |terrain: &Terrain| {
            let mut faces = Vec::new();
            terrain.faces(everywhere(), |face| faces.push(face));
            faces
        };
        prop_assert_eq!(edited.groups(), fresh.groups());
        prop_assert!(edited.pieces().eq(fresh.pieces()));
        prop_assert_eq!(faces(&edited), faces(&fresh));
    }
}

/// The count to beat: rectangles grown right and then down, and a piece for each slope.
fn greedy_rectangles(mut tiles: TileMap) -> usize {
    let mut count = 0;
    for [x, y] in tiles.cells() {
        let is_full = |cell| tiles.contains(cell) && tile_corners(&tiles, cell).len() == 4;
        count += usize::from(tiles.get([x, y]) != Tile::Air);
        let right = (x..).find(|&x| !is_full([x, y])).unwrap();
        let bottom =
            (y..tiles.height()).take_while(|&y| (x..right).all(|x| is_full([x, y]))).last();
        for cell in (y..=bottom.unwrap_or(y)).flat_map(|y| (x..right).map(move |x| [x, y])) {
            tiles.set(cell, Tile::Air);
        }
    }
    count
}

#[test]
fn there_are_fewer_pieces_than_greedy_rectangles_and_slopes() {
    let random = (0..50).map(|seed| random_map(seed % KINDS, [70, 50], seed.into()));
    let levels = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/classic")).unwrap();
    let caverns = levels.filter_map(|entry| {
        let text = std::fs::read_to_string(entry.unwrap().path()).ok()?;
        Some(downhaul::level::Level::parse(&text).ok()?.map().clone())
    });
    for maps in [random.collect::<Vec<_>>(), caverns.collect()] {
        let ours: usize = maps.iter().map(|map| Terrain::new(map.clone()).pieces().count()).sum();
        let greedy: usize = maps.into_iter().map(greedy_rectangles).sum();
        assert!(ours < greedy, "{ours} pieces against {greedy}");
    }
}
