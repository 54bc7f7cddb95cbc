//! The outline of a chunk that has polygons: that of their union with its tiles, so that no face
//! lies inside the ground and nothing catches where the two meet.

use std::collections::BTreeMap;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;

use super::polygons::{Cover, cut_by_cells};
use super::{CHUNK, Cell, Side, Tile, TileMap, cell_at, corner_of};
use crate::geometry::{Vec2, clockwise, polygon, vec2};
use crate::physics::{Face, Junction, Turn};

/// The union works in whole fractions of a tile, so that it is the same on every machine.
const UNITS_PER_TILE: f64 = 65_536.0;
/// Tiles. A shorter side comes from rounding, and its normal means nothing.
const SHORTEST: f64 = 0.001;
/// Tiles behind a face at which the ground's material is read.
const DEPTH: f64 = 0.000_5;

/// A piece of the outline that lies in one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub cell: Cell,
    pub tile: Tile,
    pub face: Face,
}

/// The segments of the chunk whose top left cell is `origin`, in the order of their cells by rows.
pub(super) fn trace(map: &TileMap, origin: Cell, cover: &Cover) -> Vec<Segment> {
    let is_own = |cell: Cell| {
        map.contains(cell) && (0..2).all(|axis| (0..CHUNK).contains(&(cell[axis] - origin[axis])))
    };
    let mut segments = Vec::new();
    for whole in faces(map, &union(map, origin, cover)) {
        for ends in cut_by_cells(whole.ends) {
            let middle = (ends[0] + ends[1]) / 2.0;
            let cell = cell_at(middle - whole.normal * 1e-7);
            if is_own(cell) {
                let within = Junction { turn: Turn::Straight, pinched: false };
                let is_end = |end: usize| (ends[end] - whole.ends[end]).norm() < 1e-8;
                let junctions =
                    [0, 1].map(|end| if is_end(end) { whole.junctions[end] } else { within });
                let tile = Some(map.solid_at(middle - whole.normal * DEPTH))
                    .filter(|&it| it != Tile::Air)
                    .unwrap_or(Tile::Rock);
                segments.push(Segment {
                    cell,
                    tile,
                    face: Face { ends, friction: tile.friction(), junctions, ..whole },
                });
            }
        }
    }
    segments.sort_by_key(|segment| (segment.cell[1], segment.cell[0]));
    segments
}

/// The sides of the union of the polygons and the tiles in and around a chunk, with the solid on the right.
fn union(map: &TileMap, origin: Cell, cover: &Cover) -> Vec<[Vec2; 2]> {
    let mut overlay = Overlay::<i32>::new(0);
    let mut add = |ring: &[Vec2]| {
        let whole = |corner: &Vec2| {
            let units = (corner - corner_of(origin)) * UNITS_PER_TILE;
            IntPoint::new(units.x.round() as i32, units.y.round() as i32)
        };
        overlay.add_path_iter(ring.iter().map(whole), ShapeType::Subject);
    };
    cover.near.iter().for_each(|polygon| add(&polygon.corners));
    let is_block = |cell| map.get(cell).is_full();
    for y in origin[1] - 1..=origin[1] + CHUNK {
        let (mut x, last) = (origin[0] - 1, origin[0] + CHUNK);
        while x <= last {
            let width = (x..=last).take_while(|&x| is_block([x, y])).count().max(1) as i32;
            // A corner is solid if the tile fills either side that meets there.
            let corners = [[x, y], [x + width, y], [x + width, y + 1], [x, y + 1]];
            let is_solid = |&n: &usize| {
                [n, (n + 3) % 4].iter().any(|&side| map.get([x, y]).fills(Side::ALL[side]))
            };
            add(&(0..4).filter(is_solid).map(|n| corner_of(corners[n])).collect::<Vec<_>>());
            x += width;
        }
    }
    let mut sides = Vec::new();
    for ring in overlay.overlay(OverlayRule::Subject, FillRule::NonZero).iter().flatten() {
        let place = |at: &IntPoint<i32>| {
            corner_of(origin) + vec2(at.x.into(), at.y.into()) / UNITS_PER_TILE
        };
        let mut ring: Vec<_> = ring.iter().map(place).collect();
        ring.dedup_by(|a, b| (*a - *b).norm() < SHORTEST);
        if ring.len() > 3 && (ring[0] - ring[ring.len() - 1]).norm() < SHORTEST {
            ring.pop();
        }
        sides.extend(polygon::sides(&ring).filter(|_| ring.len() >= 3));
    }
    sides
}

/// The face of each side. Where solids touch at a point, the outline follows the same region of
/// air, so both sides of that point are concave corners.
fn faces(map: &TileMap, sides: &[[Vec2; 2]]) -> Vec<Face> {
    let key = |point: Vec2| [point.x, point.y].map(|along| (along * UNITS_PER_TILE) as i64);
    let mut meetings = BTreeMap::<_, [Vec<Vec2>; 2]>::new();
    for &[from, to] in sides {
        meetings.entry(key(to)).or_default()[0].push(from);
        meetings.entry(key(from)).or_default()[1].push(to);
    }
    let bend = |[a, b, c]: [Vec2; 3]| libm::atan2((b - a).perp(&(c - b)), (b - a).dot(&(c - b)));
    let face = |&[from, to]: &[Vec2; 2]| {
        let others = [&meetings[&key(from)][0], &meetings[&key(to)][1]];
        let before = others[0]
            .iter()
            .min_by(|&&a, &&b| bend([a, from, to]).total_cmp(&bend([b, from, to])))?;
        let after = others[1]
            .iter()
            .min_by(|&&a, &&b| bend([from, to, a]).total_cmp(&bend([from, to, b])))?;
        let mut face = Face::new(*before, [from, to], *after, 0.0);
        let lengthened = face.lengthened();
        for (end, junction) in face.junctions.iter_mut().enumerate() {
            junction.pinched = others[end].len() > 1;
            let is_covered = |step: u8| {
                let aside = clockwise(to - from).normalize() * DEPTH;
                map.is_solid(face.ends[end].lerp(&lengthened[end], f64::from(step) / 8.0) + aside)
            };
            if junction.turn == Turn::Hollow && !(1..=8).all(is_covered) {
                junction.turn = if junction.pinched { Turn::Slit } else { Turn::Straight };
            }
        }
        Some(face)
    };
    sides.iter().filter_map(face).collect()
}
