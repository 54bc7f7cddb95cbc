//! Polygons of any outline, each a ring of corners.

use super::convex::MAX_CORNERS;
use super::{Convex, Vec2};

/// Radians that a smoothed outline turns at each corner, where it has points to spare.
const FACET_TURN: f64 = 0.06;
/// The most sides that smoothing makes of one.
const MAX_FACETS: f64 = 24.0;
/// Square tiles. Three corners that enclose less are in line.
const IN_LINE: f64 = 1e-9;

pub fn sides(ring: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + Clone {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

pub fn perimeter(ring: &[Vec2]) -> f64 {
    sides(ring).map(|[from, to]| (to - from).norm()).sum()
}

/// The area, which is positive for a clockwise ring.
pub fn signed_area(ring: &[Vec2]) -> f64 {
    sides(ring).map(|[from, to]| (from - ring[0]).perp(&(to - ring[0]))).sum::<f64>() / 2.0
}

/// The centre of mass of polygons that are all equally dense.
pub fn centroid<'a>(rings: impl Iterator<Item = &'a [Vec2]>) -> Vec2 {
    let (moment, area) = rings.flat_map(sides).fold((Vec2::zeros(), 0.0), |sums, [a, b]| {
        (sums.0 + (a + b) * a.perp(&b), sums.1 + a.perp(&b))
    });
    moment / (3.0 * area)
}

/// Where each side crosses the horizontal line at `y`, and 1 if it runs down or −1 if up.
pub fn crossings(ring: &[Vec2], y: f64) -> impl Iterator<Item = (f64, i32)> {
    sides(ring).filter(move |[a, b]| (a.y <= y) != (b.y <= y)).map(move |[a, b]| {
        (a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), if b.y > a.y { 1 } else { -1 })
    })
}

/// Whether the ring winds round `point`.
pub fn contains(ring: &[Vec2], point: Vec2) -> bool {
    crossings(ring, point.y).filter(|&(x, _)| x > point.x).map(|(_, way)| way).sum::<i32>() != 0
}

/// The ring with no corner twice in a row, as when its last corner repeats its first.
pub fn without_repeats(ring: &[Vec2]) -> Vec<Vec2> {
    sides(ring).filter(|[from, to]| from != to).map(|[from, _]| from).collect()
}

/// An open `line` without the points that are within `tolerance` of the sides that are left (Douglas–Peucker).
pub fn simplified(line: &[Vec2], tolerance: f64) -> Vec<Vec2> {
    let (mut kept, mut spans) = (Vec::new(), vec![[0, line.len() - 1]]);
    while let Some([from, to]) = spans.pop() {
        let error = |index: usize| (super::distance_to([line[from], line[to]], line[index]), index);
        match (from + 1..to).map(error).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((error, index)) if error > tolerance => spans.extend([[index, to], [from, index]]),
            _ => kept.push(line[from]),
        }
    }
    kept.extend(line.last());
    kept
}

/// Whether the ring has some area, and only neighbouring sides meet. It takes quadratic time.
pub fn is_simple(ring: &[Vec2]) -> bool {
    let sides: Vec<_> = sides(&without_repeats(ring)).collect();
    let is_apart = |i: usize| {
        let others = &sides[..sides.len() - usize::from(i == 0)];
        others.iter().skip(i + 2).all(|&other| !meet(sides[i], other))
    };
    sides.len() >= 3 && signed_area(ring).abs() > IN_LINE && (0..sides.len()).all(is_apart)
}

pub fn meet([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let straddles = |[from, to]: [Vec2; 2], [p, q]: [Vec2; 2]| {
        (to - from).perp(&(p - from)) * (to - from).perp(&(q - from)) <= 0.0
    };
    super::Aabb::spanning(a, b).overlaps(&super::Aabb::spanning(c, d))
        && straddles([a, b], [c, d])
        && straddles([c, d], [a, b])
}

/// The part of the ring inside `area` (Sutherland–Hodgman). It may have sides along the border
/// that enclose nothing.
pub fn clipped(ring: &[Vec2], area: super::Aabb) -> Vec<Vec2> {
    let borders =
        [(0, area.min.x, 1.0), (0, area.max.x, -1.0), (1, area.min.y, 1.0), (1, area.max.y, -1.0)];
    borders.into_iter().fold(ring.to_vec(), |ring, (axis, border, inward)| {
        let mut kept = Vec::new();
        for [from, to] in sides(&ring) {
            let [start, end] = [from, to].map(|corner| (corner[axis] - border) * inward);
            if start >= 0.0 {
                kept.push(from);
            }
            if (start < 0.0) != (end < 0.0) {
                let mut crossing = from.lerp(&to, start / (start - end));
                crossing[axis] = border;
                kept.push(crossing);
            }
        }
        kept
    })
}

/// A closed curve through the corners, as short sides. It is a centripetal Catmull–Rom spline,
/// which makes no loop between two corners however unevenly they are spaced.
pub fn smoothed(ring: &[Vec2]) -> Vec<Vec2> {
    let ring = without_repeats(ring);
    let corner = |index: usize| ring[index % ring.len()];
    let knot = |index: usize| (corner(index + 1) - corner(index)).norm().sqrt();
    let pace = |index: usize| (corner(index + 1) - corner(index)) / knot(index);
    let tangent = |after: usize| {
        let (before, next) = (knot(after), knot(after + 1));
        (pace(after) * next + pace(after + 1) * before) / (before + next)
    };
    let arc = |index: usize| {
        let (from, chord) = (corner(index), corner(index + 1) - corner(index));
        let [leaving, arriving] = [index - 1, index].map(|side| tangent(side) * knot(index));
        let bend = |way: Vec2| libm::atan2(way.perp(&chord), way.dot(&chord)).abs();
        let facets = ((bend(leaving) + bend(arriving)) / FACET_TURN).ceil().clamp(1.0, MAX_FACETS);
        (0..facets as u32).map(move |facet| {
            let t = f64::from(facet) / facets;
            let sway = (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t));
            from + chord * (t * t * (3.0 - 2.0 * t)) + sway
        })
    };
    (ring.len()..2 * ring.len()).flat_map(arc).collect()
}

/// Clips the ears off a simple polygon, then merges the triangles while they stay convex
/// (Hertel–Mehlhorn).
pub(super) fn convex_parts(ring: &[Vec2]) -> Option<Vec<Convex>> {
    let mut ring = is_simple(ring).then(|| without_repeats(ring))?;
    if signed_area(&ring) < 0.0 {
        ring.reverse();
    }
    let mut ring = without_straights(&ring);
    let mut pieces: Vec<Vec<Vec2>> = Vec::new();
    while ring.len() >= 3 {
        let chord = |index: usize| {
            let [before, _, after] = around(&ring, index);
            (after - before).norm_squared()
        };
        let ears = (0..ring.len()).filter(|&index| is_ear(&ring, index));
        let Some(ear) = ears.min_by(|&a, &b| chord(a).total_cmp(&chord(b))) else { break };
        let mut piece = around(&ring, ear).to_vec();
        ring.remove(ear);
        for index in (0..pieces.len()).rev() {
            if let Some(merged) = merged(&piece, &pieces[index]) {
                piece = merged;
                pieces.remove(index);
            }
        }
        pieces.push(piece);
    }
    let parts = pieces.iter().map(|piece| Convex::from_clockwise(&without_straights(piece)));
    (!pieces.is_empty()).then(|| parts.collect())
}

fn around(ring: &[Vec2], index: usize) -> [Vec2; 3] {
    [ring.len() - 1, 0, 1].map(|ahead| ring[(index + ahead) % ring.len()])
}

fn turn([before, at, after]: [Vec2; 3]) -> f64 {
    (at - before).perp(&(after - at))
}

fn without_straights(ring: &[Vec2]) -> Vec<Vec2> {
    (0..ring.len()).filter(|&i| turn(around(ring, i)).abs() > IN_LINE).map(|i| ring[i]).collect()
}

fn is_ear(ring: &[Vec2], index: usize) -> bool {
    let ear = around(ring, index);
    let is_inside = |&point: &Vec2| sides(&ear).all(|[a, b]| turn([a, b, point]) >= -IN_LINE);
    turn(ear) > IN_LINE && !ring.iter().filter(|corner| !ear.contains(corner)).any(is_inside)
}

/// The two clockwise pieces as one, if they share a side and that one is convex and small enough.
fn merged(a: &[Vec2], b: &[Vec2]) -> Option<Vec<Vec2>> {
    let (in_a, in_b) = sides(a).enumerate().find_map(|(in_a, [from, to])| {
        Some((in_a, sides(b).position(|side| side == [to, from])?))
    })?;
    let rest = |ring: &[Vec2], side: usize| -> Vec<Vec2> {
        (1..ring.len()).map(|ahead| ring[(side + ahead) % ring.len()]).collect()
    };
    let ring = [rest(a, in_a), rest(b, in_b)].concat();
    let is_convex = (0..ring.len()).all(|index| turn(around(&ring, index)) >= -IN_LINE);
    (is_convex && without_straights(&ring).len() <= MAX_CORNERS).then_some(ring)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::determinism::random::Random;
    use crate::geometry::{heading, vec2};

    fn ring<const N: usize>(corners: [[f64; 2]; N]) -> [Vec2; N] {
        corners.map(Vec2::from)
    }

    #[test]
    fn a_cup_splits_into_a_floor_and_two_walls() {
        let cup =
            ring([[0., 0.], [1., 0.], [1., 3.], [4., 3.], [4., 0.], [5., 0.], [5., 4.], [0., 4.]]);
        let parts = Convex::split(&cup).unwrap();
        assert_eq!((parts.len(), parts.iter().map(Convex::area).sum::<f64>()), (3, 11.0));
    }

    #[test]
    fn the_parts_of_random_stars_cover_them_once() {
        let mut random = Random::new(1);
        for count in (5..40).cycle().take(200) {
            let spoke = |i| heading(std::f64::consts::TAU * f64::from(i) / f64::from(count));
            let star: Vec<_> = (0..count).map(|i| spoke(i) * random.within(0.5..4.0)).collect();
            let parts = Convex::split(&star).unwrap();
            assert!(parts.iter().all(|part| Convex::new(part.corners()).is_ok()));
            for _ in 0..20 {
                let point = vec2(random.within(-4.0..4.0), random.within(-4.0..4.0));
                let covers = parts.iter().filter(|part| contains(part.corners(), point)).count();
                assert_eq!(covers, usize::from(contains(&star, point)), "{star:?}");
            }
        }
    }

    #[test]
    fn bow_ties_and_lines_are_not_simple_but_a_closed_ring_is() {
        assert!(!is_simple(&ring([[0., 0.], [2., 2.], [2., 0.], [0., 3.]])));
        assert!(!is_simple(&ring([[0., 0.], [1., 1.], [2., 2.]])));
        assert!(!is_simple(&[]));
        assert!(is_simple(&ring([[0., 0.], [1., 0.], [2., 0.], [0., 2.], [0., 0.]])));
    }

    #[test]
    fn a_smoothed_octagon_is_nearly_a_circle_through_its_corners() {
        let octagon: Vec<_> =
            (0..8).map(|i| heading(f64::from(45 * i).to_radians()) * 5.0).collect();
        let curve = smoothed(&octagon);
        assert!(curve.len() > 60 && octagon.iter().all(|corner| curve.contains(corner)));
        assert!(curve.iter().all(|point| (point.norm() - 5.0).abs() < 0.06));
    }
}
