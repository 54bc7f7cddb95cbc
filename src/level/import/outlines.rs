//! Turns outlines into what a level can hold: tiles, rectangles of cells, or simple polygons.

use std::collections::BTreeSet;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;

use super::map::Budget;
use crate::geometry::{Aabb, Vec2, polygon, vec2};
use crate::i18n::Message;
use crate::level::limits;
use crate::terrain::{Cell, Tile, cell_at, cells_between};

pub type Ring = Vec<Vec2>;

/// Samples along each side of a cell.
pub const SAMPLES: i32 = 4;
const SLOPES: [Tile; 4] = [Tile::BottomLeft, Tile::BottomRight, Tile::TopRight, Tile::TopLeft];
/// Polygons' corners are rounded to this many in a cell.
const UNITS: f64 = 1000.0;
/// Square cells. A smaller piece is a sliver of rounding.
const MIN_AREA: f64 = 0.002;

/// Which of a cell's samples are solid: a bit for each, row by row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cover(pub u16);

impl Cover {
    pub fn bit([x, y]: Cell) -> u16 {
        1 << (y.rem_euclid(SAMPLES) * SAMPLES + x.rem_euclid(SAMPLES))
    }

    /// How many samples differ from `tile`, apart from those on its slope.
    fn misfit(self, tile: Tile) -> usize {
        let differs = |&[x, y]: &Cell| {
            let is_on_slope = match tile {
                Tile::BottomLeft | Tile::TopRight => x == y,
                _ => x + y == SAMPLES - 1,
            };
            let point = vec2(f64::from(x) + 0.5, f64::from(y) + 0.5) / f64::from(SAMPLES);
            !is_on_slope && tile.covers(point) != (self.0 & Self::bit([x, y]) != 0)
        };
        cells_between([0; 2], [SAMPLES - 1; 2]).filter(differs).count()
    }

    /// The tile of just this shape, if there is one.
    pub fn exact(self) -> Option<Tile> {
        match self.0 {
            0 => Some(Tile::Air),
            u16::MAX => Some(Tile::Rock),
            _ => SLOPES.into_iter().find(|&slope| self.misfit(slope) == 0),
        }
    }

    /// A slope if it is nearly one, else rock if at least `least` samples are solid.
    pub fn nearest(self, least: u32) -> Tile {
        let slope = || SLOPES.into_iter().find(|&slope| self.misfit(slope) <= 1);
        let block = if self.0.count_ones() >= least { Tile::Rock } else { Tile::Air };
        self.exact().or_else(slope).unwrap_or(block)
    }
}

/// The cells within `limits` that `rings` cover any of, row by row.
pub fn covers(
    rings: &[Ring],
    limits: Aabb,
    budget: &mut Budget,
) -> Result<Vec<(Cell, Cover)>, Message> {
    let bounds = Aabb::holding(&rings.concat());
    if !bounds.overlaps(&limits) {
        return Ok(Vec::new());
    }
    let first = cell_at(limits.nearest(bounds.min));
    let last = cell_at(-limits.nearest(bounds.max)).map(|along| -along - 1);
    let width = (last[0] - first[0] + 1).max(0);
    let points = rings.iter().map(Vec::len).sum::<usize>();
    let mut found = Vec::new();
    for y in first[1]..=last[1] {
        budget.spend(width as usize + points)?;
        let mut row = vec![Cover::default(); width as usize];
        for line in y * SAMPLES..(y + 1) * SAMPLES {
            let height = (f64::from(line) + 0.5) / f64::from(SAMPLES);
            let sample = |x: f64| {
                let sample = (x * f64::from(SAMPLES) - 0.5).ceil() as i32 - first[0] * SAMPLES;
                sample.clamp(0, width * SAMPLES)
            };
            for ring in rings {
                let mut edges: Vec<_> =
                    polygon::crossings(ring, height).map(|it| sample(it.0)).collect();
                edges.sort_unstable();
                for x in edges.chunks_exact(2).flat_map(|pair| pair[0]..pair[1]) {
                    row[(x / SAMPLES) as usize].0 |= Cover::bit([x, line]);
                }
            }
        }
        found.extend((first[0]..).zip(row).filter(|it| it.1.0 != 0).map(|(x, it)| ([x, y], it)));
    }
    Ok(found)
}

/// Rectangles that together cover just `cells`, each as its top left cell and its size.
pub fn rectangles(cells: impl IntoIterator<Item = Cell>) -> Vec<(Cell, [i32; 2])> {
    let mut left: BTreeSet<_> = cells.into_iter().map(|[x, y]| (y, x)).collect();
    let mut found = Vec::new();
    while let Some((y, x)) = left.pop_first() {
        let width = 1 + (x + 1..).take_while(|&x| left.remove(&(y, x))).count() as i32;
        let mut take_row = |y: i32| {
            (x..x + width).all(|x| left.contains(&(y, x)))
                && (x..x + width).all(|x| left.remove(&(y, x)))
        };
        let height = 1 + (y + 1..).take_while(|&y| take_row(y)).count() as i32;
        found.push(([x, y], [width, height]));
    }
    found
}

/// The union of `rings` within `area`, as polygons that `[[rock]]` accepts.
pub fn union(rings: &[Ring], area: Aabb) -> Vec<Ring> {
    let clockwise = |ring: &Ring| {
        let mut ring = polygon::clipped(ring, area.grown(1.0));
        if polygon::signed_area(&ring) < 0.0 {
            ring.reverse();
        }
        ring
    };
    pieces(&rings.iter().map(clockwise).collect::<Vec<_>>(), area)
}

/// The part of `area` that `rings` wind round, cut up until each piece is simple and has few enough
/// corners. A hole must run the other way from the ring around it.
pub fn pieces(rings: &[Ring], area: Aabb) -> Vec<Ring> {
    let whole = |corner: &Vec2| {
        IntPoint::new((corner.x * UNITS).round() as i32, (corner.y * UNITS).round() as i32)
    };
    let mut overlay = Overlay::<i32>::new(0);
    for ring in rings.iter().filter(|ring| ring.len() >= 3) {
        overlay.add_path_iter(ring.iter().map(whole), ShapeType::Subject);
    }
    overlay.add_path_iter(area.corners().iter().map(whole), ShapeType::Clip);
    let mut found = Vec::new();
    for shape in overlay.overlay(OverlayRule::Intersect, FillRule::NonZero) {
        let point = |it: &IntPoint| vec2(it.x.into(), it.y.into()) / UNITS;
        let mut rings: Vec<Ring> = shape.iter().map(|it| it.iter().map(point).collect()).collect();
        if polygon::signed_area(&rings[0]).abs() < MIN_AREA {
            continue;
        }
        if rings.len() == 1 && is_valid(&rings[0]) {
            found.append(&mut rings);
            continue;
        }
        // The cut goes through the middle hole, or else through the middle of the piece.
        let bounds = Aabb::holding(&rings[0]);
        let axis = bounds.size().imax();
        let mut holes: Vec<_> =
            rings[1..].iter().map(|it| Aabb::holding(it).centre()[axis]).collect();
        holes.sort_by(f64::total_cmp);
        let cut = holes.get(holes.len() / 2).copied().unwrap_or(bounds.centre()[axis]);
        let cut = cut.clamp(
            bounds.min[axis] + bounds.size()[axis] / 8.0,
            bounds.max[axis] - bounds.size()[axis] / 8.0,
        );
        let (mut before, mut after) = (bounds, bounds);
        (before.max[axis], after.min[axis]) = (cut, cut);
        found.extend([before, after].into_iter().flat_map(|half| pieces(&rings, half)));
    }
    found
}

pub fn is_valid(ring: &[Vec2]) -> bool {
    ring.len() <= limits::ROCK_POINTS && polygon::is_simple(ring)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(least: f64, most: f64) -> Ring {
        Aabb::spanning(Vec2::repeat(least), Vec2::repeat(most)).corners().into()
    }

    #[test]
    fn a_frame_is_cut_into_simple_pieces_of_the_same_area() {
        let hole = square(2.0, 5.0).into_iter().rev().collect();
        let pieces = pieces(&[square(0.0, 10.0), hole], Aabb::around(Vec2::zeros(), 20.0));
        let area: f64 = pieces.iter().map(|it| polygon::signed_area(it).abs()).sum();
        assert!(pieces.iter().all(|it| is_valid(it)));
        assert_eq!((pieces.len(), area), (2, 91.0));
    }

    #[test]
    fn rectangles_cover_each_cell_once() {
        let cells = [[0, 0], [1, 0], [0, 1], [1, 1], [2, 1], [5, 1]];
        assert_eq!(rectangles(cells), [([0, 0], [2, 2]), ([2, 1], [1, 1]), ([5, 1], [1, 1])]);
    }
}
