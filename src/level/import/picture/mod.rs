//! Traces a PNG: what is dark or opaque is rock.

mod contours;
mod grid;
mod ink;

use grid::Grid;

use super::outlines::{self, Cover, Ring, SAMPLES};
use super::{Options, RawMap, polygons, within_limit};
use crate::geometry::{Aabb, Vec2};
use crate::i18n::Message;
use crate::level::{Draft, limits};
use crate::terrain::{Cell, Tile, TileMap, cells_between, corner_of};

/// A picture with no more pixels than this along a side is a map of cells.
const MAX_PIXEL_ART: i32 = 256;
/// Cells along the longer side of any other, by default and at most.
const DEFAULT_SIDE: i32 = 120;
pub const MAX_WIDTH: u16 = 512;
/// The share of a sample that makes it ink. It is low, to keep thin lines.
const MIN_INK: f32 = 0.1;
/// Samples. Ink that is thinner than twice this is a line, and is thickened by as much.
const STROKE: i32 = 2;
/// Samples. A smaller patch of ink or of paper is a speck.
const SPECK: usize = 16;
/// The share of a picture that lines must enclose to be the outline of a cave.
const MIN_ENCLOSED: f64 = 0.08;
/// Cells by which an outline may stray, at first.
const TOLERANCE: f64 = 0.04;

pub struct Picture {
    ink: Grid<bool>,
    note: Message,
}

impl Picture {
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        ink::read(bytes).map(|(ink, note)| Self { ink, note })
    }

    pub fn raw_map(&self, options: &Options) -> Result<RawMap, Message> {
        let mut notes = vec![self.note.clone()];
        let size = self.ink.size;
        let longer = size[0].max(size[1]);
        let block =
            if longer > MAX_PIXEL_ART && options.scale.is_none() { self.block() } else { 1 };
        let most = if options.scale.is_some() { limits::MAP_SIDE.into() } else { MAX_PIXEL_ART };
        let is_pixel_art = options.width.is_none() && longer / block <= most;
        let (wanted, of) = match options.width {
            Some(width) => (width.into(), size[0]),
            None if is_pixel_art => (1, block),
            None => (DEFAULT_SIDE, longer),
        };
        let cells = size.map(|side| {
            (f64::from(side) * f64::from(wanted) / f64::from(of)).round().max(1.0) as u64
        });
        let [width, height] = within_limit(cells)?;
        let per_cell = if is_pixel_art { 1 } else { SAMPLES };
        let samples = [width, height].map(|side| i32::from(side) * per_cell);
        let mut ink = self.ink.resampled(samples, f32::from).map(|share| share >= MIN_INK);
        if !is_pixel_art {
            notes.extend(tidy(&mut ink));
        }

        let tile_at = |cell: Cell| match ink.at(cell) {
            _ if options.is_smooth => Tile::Air,
            _ if !is_pixel_art => cover(&ink, cell).nearest(SAMPLES.pow(2) as u32 / 2),
            true => Tile::Rock,
            false => Tile::Air,
        };
        let mut draft = Draft::blank(TileMap::from_fn(width, height, tile_at));
        if options.is_smooth {
            let pieces = smooth(&ink, per_cell, &draft.map).ok_or("import-too-intricate")?;
            draft.objects.extend(pieces.into_iter().map(|ring| polygons::rock(ring, Tile::Rock)));
        }
        Ok(RawMap { draft, scale: None, is_arena: false, is_sized: !is_pixel_art, notes })
    }

    /// The side of the squares that the picture is made of, as when pixel art has been enlarged.
    fn block(&self) -> i32 {
        fn divisor(a: i32, b: i32) -> i32 {
            if b == 0 { a } else { divisor(b, a % b) }
        }
        let (ink, mut block) = (&self.ink, divisor(self.ink.size[0], self.ink.size[1]));
        for [x, y] in ink.cells() {
            for (along, before) in [(x, [x - 1, y]), (y, [x, y - 1])] {
                if block > 1 && ink.at([x, y]) != ink.at(before) {
                    block = divisor(block, along);
                }
            }
        }
        // A few large squares are a drawing of boxes, and not a map of cells.
        (1..=block)
            .rev()
            .find(|side| block % side == 0 && ink.size[0].max(ink.size[1]) / side >= 16)
            .unwrap_or(1)
    }
}

fn cover(ink: &Grid<bool>, cell: Cell) -> Cover {
    let first = cell.map(|along| along * SAMPLES);
    let samples = cells_between(first, first.map(|along| along + SAMPLES - 1));
    Cover(samples.filter(|&sample| ink.at(sample)).map(Cover::bit).sum())
}

/// Removes specks and thickens lines. If lines go all round large spaces, all else becomes ink.
fn tidy(ink: &mut Grid<bool>) -> Option<Message> {
    let drawn = ink.clone();
    drawn.spread(true, 1).patches(|patch| {
        if patch.iter().filter(|&&cell| drawn.at(cell)).count() < SPECK {
            patch.iter().for_each(|&cell| ink.set(cell, false));
        }
    });
    let thick = ink.spread(false, STROKE).spread(true, 2 * STROKE);
    let lines =
        Grid::from_fn(ink.size, |cell| ink.at(cell) && !thick.at(cell)).spread(true, STROKE);
    *ink = Grid::from_fn(ink.size, |cell| ink.at(cell) || lines.at(cell));
    ink.map(|is_ink| !is_ink).patches(|patch| {
        patch.iter().filter(|_| patch.len() < SPECK).for_each(|&cell| ink.set(cell, true));
    });

    let [width, height] = ink.size;
    let is_at_edge = |&[x, y]: &Cell| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    let mut caves = Vec::new();
    // Where lines meet, the ink is thick, so gaps of that size are closed.
    let walls = lines.spread(true, 2 * STROKE);
    walls.map(|is_wall| !is_wall).patches(|patch| {
        let paper: Vec<_> = patch.iter().copied().filter(|&cell| !ink.at(cell)).collect();
        if !patch.iter().any(is_at_edge)
            && paper.len() as f64 >= MIN_ENCLOSED * ink.values.len() as f64
        {
            caves.push(paper);
        }
    });
    // Patches are found from the top, so a frame round the page comes first.
    let has_frame =
        caves.len() > 1 && surrounds(&caves[0], &caves[1]) && has_square_corners(&caves[0]);
    let caves = Some(&caves[usize::from(has_frame)..]).filter(|caves| !caves.is_empty())?;
    let mut inside = ink.map(|_| false);
    caves.iter().flatten().for_each(|&cell| inside.set(cell, true));
    let inside = inside.spread(true, 2 * STROKE + 1);
    *ink = Grid::from_fn(ink.size, |cell| ink.at(cell) || !inside.at(cell));
    Some("import-picture-outline".into())
}

fn bounds(cells: &[Cell]) -> Aabb {
    Aabb::holding(&cells.iter().copied().map(corner_of).collect::<Vec<_>>())
}

fn surrounds(outer: &[Cell], inner: &[Cell]) -> bool {
    let outer = bounds(outer);
    bounds(inner).corners().into_iter().all(|corner| outer.contains(corner))
}

fn has_square_corners(cells: &[Cell]) -> bool {
    let bounds = bounds(cells);
    let is_near = |corner: Vec2| {
        cells.iter().any(|&it| (corner_of(it) - corner).norm() < bounds.size().min() / 16.0)
    };
    bounds.corners().into_iter().all(is_near)
}

/// Polygons for `ink`, as exact as the limit on their corners allows.
fn smooth(ink: &Grid<bool>, per_cell: i32, map: &TileMap) -> Option<Vec<Ring>> {
    let in_cells = |ring: Ring| ring.iter().map(|it| it / f64::from(per_cell)).collect::<Ring>();
    let traced: Vec<_> = contours::trace(ink, per_cell / 2).into_iter().map(in_cells).collect();
    let corners = |rings: &Vec<Ring>| rings.iter().map(Vec::len).sum::<usize>();
    (0..5).find_map(|doublings| {
        let tolerance = TOLERANCE * f64::from(1 << doublings);
        let rings = traced.iter().map(|ring| contours::simplified(ring, tolerance)).collect();
        let rings = Some(rings).filter(|it| corners(it) <= limits::ALL_ROCK_POINTS)?;
        let pieces = outlines::pieces(&rings, polygons::area_of(map));
        Some(pieces).filter(|it| corners(it) <= limits::ALL_ROCK_POINTS)
    })
}
