//! A cable's path: the shortest line between its ends that stays on the same side of every corner
//! of the ground and of pulleys.

use super::{BodyId, Ground};
use crate::determinism::digest::digest;
use crate::geometry::{Aabb, Vec2};

/// Square tiles. The cross product under which a corner counts as in line with the cable.
const IN_LINE: f64 = 1e-9;
/// Tiles. How far outside a corner the path passes when it is rethreaded or checked.
const CLEARANCE: f64 = 1e-4;
/// More wraps and unwraps than one move of an end can need.
const MAX_EVENTS: usize = 64;

/// A convex corner of the ground or of a pulley.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Corner {
    pub at: Vec2,
    /// Halfway between the normals of its two faces.
    pub outward: Vec2,
    pub mount: Option<Mount>,
}

/// A corner in the frame of its pulley.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mount {
    pub body: BodyId,
    pub at: Vec2,
    pub outward: Vec2,
}

impl Corner {
    /// Adds the corners in `area` to `corners`.
    pub fn collect(ground: &impl Ground, area: Aabb, corners: &mut Vec<Corner>) {
        ground.faces(area, |face| {
            if let Some((at, beyond)) = face.corner()
                && area.contains(at)
            {
                corners.push(Self { at, outward: face.normal + beyond, mount: None });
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

digest!(struct Corner { at, outward, mount });
digest!(struct Mount { body, at, outward });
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

    /// The pulley of each bend that is on one.
    pub fn pulleys(&self) -> impl Iterator<Item = BodyId> {
        self.bends.iter().filter_map(|bend| Some(bend.corner.mount?.body))
    }

    /// Each bend on `pulley`, with the force there at a unit tension.
    pub fn bearings(&self, pulley: BodyId) -> impl Iterator<Item = (Vec2, Vec2)> {
        let is_on = move |&(_, bend): &(usize, &Bend)| {
            bend.corner.mount.is_some_and(|it| it.body == pulley)
        };
        self.bends.iter().enumerate().filter(is_on).map(|(index, bend)| {
            let toward =
                |stop| (self.stop(stop).at - bend.corner.at).try_normalize(0.0).unwrap_or_default();
            (bend.corner.at, toward(index) + toward(index + 2))
        })
    }

    /// The first end, a bend or the second end, by its place along the path.
    fn stop(&self, index: usize) -> Corner {
        let end = |at| Corner { at, outward: Vec2::zeros(), mount: None };
        match index.checked_sub(1) {
            None => end(self.ends[0]),
            Some(bend) => self.bends.get(bend).map_or(end(self.ends[1]), |bend| bend.corner),
        }
    }

    /// Moves every corner to where `carry` has it, with the ends held. The path wraps each corner
    /// that has crossed it, and leaves each that it no longer bends round.
    pub fn shift_corners(&mut self, corners: &mut [Corner], carry: impl Fn(&Corner) -> Corner) {
        let mut leg = 0;
        for _ in 0..self.bends.len() + MAX_EVENTS {
            if leg > self.bends.len() {
                break;
            }
            let stops = [self.stop(leg), self.stop(leg + 1)];
            let (before, after) = (stops.map(|it| it.at), stops.map(|it| carry(&it).at));
            let crossed = corners.iter().filter_map(|corner| {
                let (depth, side) = crossing(before, after, corner.at, &carry(corner))?;
                Some((depth, Bend { corner: *corner, side }))
            });
            match crossed.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, bend)) => self.bends.insert(leg, bend),
                None => leg += 1,
            }
        }
        let bends = self.bends.iter_mut().map(|bend| &mut bend.corner);
        corners.iter_mut().chain(bends).for_each(|corner| *corner = carry(corner));
        let is_undone = |path: &Self, bend: usize| {
            let [before, at, after] = [0, 1, 2].map(|ahead| path.stop(bend + ahead).at);
            (at - before).perp(&(after - at)) * path.bends[bend].side < -IN_LINE
        };
        while let Some(bend) = (0..self.bends.len()).find(|&bend| is_undone(self, bend)) {
            self.bends.remove(bend);
        }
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

    /// Pulls the path taut again over ground that has changed, and over the `corners` of pulleys.
    /// Returns false if solid now lies across it.
    pub fn rethread(&mut self, ground: &impl Ground, mut corners: Vec<Corner>) -> bool {
        let stops: Vec<_> = self.bends.iter().map(|bend| bend.corner.outside()).collect();
        let stops = [&self.ends[..1], &stops, &self.ends[1..]].concat();
        if stops.windows(2).any(|leg| ground.cast(leg[0], leg[1]).is_some()) {
            return false;
        }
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

/// How deep a corner that was at `from` has gone through a leg that has moved from `before` to
/// `after`, and which way the path must turn round it.
fn crossing(
    before: [Vec2; 2],
    after: [Vec2; 2],
    from: Vec2,
    corner: &Corner,
) -> Option<(f64, f64)> {
    let (leg, ray) = (after[1] - after[0], corner.at - after[0]);
    let air = leg.perp(&corner.outward).signum();
    let (was, depth) =
        (air * (before[1] - before[0]).perp(&(from - before[0])), air * leg.perp(&ray));
    let is_beside = leg.dot(&ray) > 0.0 && leg.dot(&ray) < leg.norm_squared();
    (was <= 2.0 * IN_LINE && depth > 2.0 * IN_LINE && is_beside).then_some((depth, -air))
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
