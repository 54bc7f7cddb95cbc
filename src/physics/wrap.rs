//! A cable's path: the shortest line between its ends that stays on the same side of every corner
//! of the ground.

use super::Ground;
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};

/// Square tiles. The cross product under which a corner counts as in line with the cable.
const IN_LINE: f64 = 1e-9;
/// Tiles. How far outside a corner the path passes when it is rethreaded or checked.
const CLEARANCE: f64 = 1e-4;
/// More wraps and unwraps than one move of an end can need.
const MAX_EVENTS: usize = 64;

/// A convex corner of the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Corner {
    at: Vec2,
    /// Halfway between the normals of its two faces.
    outward: Vec2,
}

impl Corner {
    /// Adds the corners in `area` to `corners`.
    pub fn collect(ground: &impl Ground, area: Aabb, corners: &mut Vec<Corner>) {
        ground.faces(area, |face| {
            if let Some((at, beyond)) = face.corner()
                && area.contains(at)
            {
                corners.push(Self { at, outward: face.normal + beyond });
            }
        });
    }

    fn outside(&self) -> Vec2 {
        self.at + self.outward * CLEARANCE
    }
}

#[derive(Clone, Copy, Debug)]
struct Bend {
    corner: Corner,
    /// 1 if the path turns clockwise here on its way from the first end, and −1 if not.
    side: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Path {
    pub ends: [Vec2; 2],
    bends: Vec<Bend>,
}

digest!(struct Corner { at, outward });
digest!(struct Bend { corner, side });
digest!(struct Path { ends, bends });

impl Path {
    pub fn straight(ends: [Vec2; 2]) -> Self {
        Self { ends, bends: Vec::with_capacity(8) }
    }

    pub fn copy_from(&mut self, Self { ends, bends }: &Self) {
        self.ends = *ends;
        self.bends.clone_from(bends);
    }

    pub fn bend_count(&self) -> usize {
        self.bends.len()
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> + Clone {
        let bends = self.bends.iter().map(|bend| bend.corner.at);
        std::iter::once(self.ends[0]).chain(bends).chain([self.ends[1]])
    }

    pub fn bounds(&self) -> Aabb {
        self.points().fold(Aabb::around(self.ends[0], 0.0), Aabb::including)
    }

    /// How long the path would be with its ends at `ends` and its bends as they are.
    #[inline]
    pub fn span(&self, ends: [Vec2; 2]) -> f64 {
        let (mut span, mut last) = (0.0, ends[0]);
        for bend in &self.bends {
            span += (bend.corner.at - last).norm();
            last = bend.corner.at;
        }
        span + (ends[1] - last).norm()
    }

    /// The unit vector along which the path leaves `end`.
    #[inline]
    pub fn direction(&self, end: usize) -> Vec2 {
        (self.point_from(end, 0) - self.ends[end]).try_normalize(0.0).unwrap_or_default()
    }

    /// Moves one end straight to `to`, wrapping and unwrapping corners in time order.
    pub fn drag(&mut self, end: usize, to: Vec2, corners: &[Corner]) {
        // Seen from the first end, every bend turns the other way.
        let view = if end == 1 { 1.0 } else { -1.0 };
        for _ in 0..MAX_EVENTS {
            let from = self.ends[end];
            let unwrap = self.unwrap_time(end, to, view);
            let wrap = first_caught(self.point_from(end, 0), from, to, corners);
            let time = match (wrap, unwrap) {
                (Some((time, corner, side)), _) if unwrap.is_none_or(|unwrap| time < unwrap) => {
                    self.bends.insert(end * self.bends.len(), Bend { corner, side: side * view });
                    time
                }
                (_, Some(time)) => {
                    self.bends.remove(end * (self.bends.len() - 1));
                    time
                }
                _ => break,
            };
            self.ends[end] = from + (to - from) * time;
        }
        self.ends[end] = to;
    }

    /// Pulls the path taut again over ground that has changed. Returns false if solid now lies
    /// across it.
    pub fn rethread(&mut self, ground: &impl Ground) -> bool {
        let stops: Vec<_> = self.bends.iter().map(|bend| bend.corner.outside()).collect();
        let stops = [&self.ends[..1], &stops, &self.ends[1..]].concat();
        if stops.windows(2).any(|leg| ground.cast(leg[0], leg[1]).is_some()) {
            return false;
        }
        let mut corners = Vec::new();
        Corner::collect(ground, self.bounds().grown(CLEARANCE), &mut corners);
        self.bends.clear();
        self.ends[1] = stops[1];
        for &stop in &stops[2..] {
            self.drag(1, stop, &corners);
        }
        true
    }

    fn bend_from(&self, end: usize, skip: usize) -> Option<&Bend> {
        let index = if end == 0 { skip } else { self.bends.len().checked_sub(skip + 1)? };
        self.bends.get(index)
    }

    /// The point that comes after `skip` bends, counted from `end`.
    #[inline]
    fn point_from(&self, end: usize, skip: usize) -> Vec2 {
        self.bend_from(end, skip).map_or(self.ends[1 - end], |bend| bend.corner.at)
    }

    /// The fraction of the move of `end` to `to` at which its nearest bend straightens.
    fn unwrap_time(&self, end: usize, to: Vec2, view: f64) -> Option<f64> {
        let bend = self.bend_from(end, 0)?;
        let arriving = bend.corner.at - self.point_from(end, 1);
        let turn = |tip: Vec2| arriving.perp(&(tip - bend.corner.at)) * bend.side * view;
        let (now, then) = (turn(self.ends[end]).max(0.0), turn(to));
        (then < 0.0).then(|| now / (now - then))
    }
}

/// The first corner that a line from `pivot` meets as its tip goes from `from` to `to`, with the
/// time and the direction of the sweep.
fn first_caught(
    pivot: Vec2,
    from: Vec2,
    to: Vec2,
    corners: &[Corner],
) -> Option<(f64, Corner, f64)> {
    let (start, stop) = (from - pivot, to - pivot);
    let side = start.perp(&stop).signum();
    let mut first = None;
    for corner in corners {
        let ray = corner.at - pivot;
        let (ahead, behind) = (side * start.perp(&ray), side * ray.perp(&stop));
        // A corner in line at the start catches only if its solid is on the swept side.
        if ahead < -IN_LINE || behind <= 0.0 || side * ray.perp(&corner.outward) >= 0.0 {
            continue;
        }
        let time = ahead.max(0.0) / (ahead.max(0.0) + behind);
        let within_reach = (start + (stop - start) * time).dot(&ray) > ray.norm_squared();
        if within_reach && first.is_none_or(|(earliest, _, _)| time < earliest) {
            first = Some((time, *corner, side));
        }
    }
    first
}
