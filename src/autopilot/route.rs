//! A smooth line to fly, with a speed for each point of it.

use super::clearance::ClearanceMap;
use super::leg::Leg;
use super::vehicle::Vehicle;
use crate::geometry::{Vec2, clockwise};

/// Tiles between the nodes of the elastic band that is relaxed, and between the final points.
const NODE_GAP: f64 = 1.0;
const POINT_GAP: f64 = 0.5;
const RELAXATIONS: u32 = 90;
/// How far a node moves in one pass for each unit of bending, and of tension or cost gradient.
/// Bending dominates over spans of under three nodes, which rounds corners into curves.
const STIFFNESS: f64 = 0.1;
const TENSION: f64 = 0.008;
const MOMENTUM: f64 = 0.8;
/// The speed limit with no margin, in tiles a second, and its increase for each tile of margin.
const BASE_SPEED: f64 = 2.0;
const SPEED_PER_MARGIN: f64 = 5.5;
/// Tiles a second along the exact points at the end, and under water.
const TAIL_SPEED: f64 = 2.6;
const WET_SPEED: f64 = 3.5;
/// Tiles of cable that are reeled in for each tile flown. The winch keeps up at 7.5 tiles a second.
const REELING: f64 = 0.4;

#[derive(Debug)]
pub struct Route {
    /// Evenly spaced, and at least two.
    points: Vec<Vec2>,
    speeds: Vec<f64>,
    /// The tiles of cable to have out at each.
    cables: Vec<f64>,
    gap: f64,
}

impl Route {
    pub fn new(clearance: &ClearanceMap, leg: &Leg, end_speed: f64) -> Self {
        let mut line = resample(&leg.way, NODE_GAP);
        if let [point] = leg.tail[..]
            && (point - line[line.len() - 1]).norm() < POINT_GAP
        {
            line.pop();
        }
        let free = line.len() - 1;
        line.extend(&leg.tail);
        // A path of one straight segment is deliberate, so it is not relaxed.
        if leg.way.len() > 2 {
            relax(&mut line, free, clearance, &leg.vehicle);
        }
        let points = resample(&rounded(&line), POINT_GAP);
        let gap = length(&line) / (points.len() - 1) as f64;
        let mut route = Self { points, speeds: Vec::new(), cables: Vec::new(), gap: gap.max(1e-6) };
        route.set_cables(clearance, &leg.vehicle);
        route.set_speeds(clearance, &leg.vehicle, length(&line[free..]), end_speed);
        route
    }

    pub fn length(&self) -> f64 {
        self.gap * (self.points.len() - 1) as f64
    }

    pub fn end(&self) -> Vec2 {
        self.points[self.points.len() - 1]
    }

    pub fn point(&self, along: f64) -> Vec2 {
        let (index, fraction) = self.locate(along);
        self.points[index].lerp(&self.points[index + 1], fraction)
    }

    pub fn direction(&self, along: f64) -> Vec2 {
        let chord = self.point(along + POINT_GAP) - self.point(along - POINT_GAP);
        chord.try_normalize(1e-6).unwrap_or_default()
    }

    pub fn speed(&self, along: f64) -> f64 {
        let (index, fraction) = self.locate(along);
        self.speeds[index] * (1.0 - fraction) + self.speeds[index + 1] * fraction
    }

    pub fn cable(&self, along: f64) -> f64 {
        self.cables[self.locate(along).0]
    }

    /// The distance of `point` along the route, refined from the previous value `along`.
    pub fn follow(&self, along: f64, point: Vec2) -> f64 {
        (0..2).fold(along, |along, _| {
            let ahead = (point - self.point(along)).dot(&self.direction(along));
            (along + ahead.clamp(-1.0, 1.0)).clamp(0.0, self.length())
        })
    }

    fn locate(&self, along: f64) -> (usize, f64) {
        let place = along.clamp(0.0, self.length()) / self.gap;
        let index = (place as usize).min(self.points.len() - 2);
        (index, place - index as f64)
    }

    /// Shortens the cable in good time for each tight place, and lets it out again after.
    fn set_cables(&mut self, clearance: &ClearanceMap, vehicle: &Vehicle) {
        self.cables =
            self.points.iter().map(|&point| vehicle.cable_at(clearance, point).0).collect();
        let step = REELING * self.gap;
        for index in (1..self.cables.len()).rev() {
            self.cables[index - 1] = self.cables[index - 1].min(self.cables[index] + step);
        }
        for index in 1..self.cables.len() {
            self.cables[index] = self.cables[index].min(self.cables[index - 1] + 2.0 * step);
        }
    }

    /// Sets each speed to the highest that clearance, curvature and braking distance allow.
    fn set_speeds(
        &mut self,
        clearance: &ClearanceMap,
        vehicle: &Vehicle,
        tail: f64,
        end_speed: f64,
    ) {
        let limit = |index: usize| {
            let along = index as f64 * self.gap;
            let ship = vehicle.ship_margin(clearance, self.points[index]);
            let load = vehicle.load_margin(clearance, self.points[index], self.cables[index]);
            let by_room = BASE_SPEED + SPEED_PER_MARGIN * ship.min(load).max(0.0);
            let turn = (self.direction((along + 1.0).min(self.length()))
                - self.direction((along - 1.0).max(0.0)))
                / 2.0;
            let by_bend =
                turn.try_normalize(1e-6).map(|inward| (vehicle.grip(inward) / turn.norm()).sqrt());
            let top = if self.length() - along < tail { TAIL_SPEED } else { vehicle.top_speed() };
            let top = if clearance.is_wet(self.points[index]) { top.min(WET_SPEED) } else { top };
            by_room.min(by_bend.unwrap_or(top)).min(top)
        };
        let mut speeds: Vec<_> = (0..self.points.len()).map(limit).collect();
        let mut next = end_speed;
        for (index, speed) in speeds.iter_mut().enumerate().rev() {
            *speed = speed.min(next);
            let braking = vehicle.grip(-self.direction(index as f64 * self.gap));
            next = (*speed * *speed + 2.0 * braking * self.gap).sqrt();
        }
        self.speeds = speeds;
    }
}

/// Relaxes the nodes between the first and `free` as a stiff elastic band that avoids tight places.
fn relax(line: &mut [Vec2], free: usize, clearance: &ClearanceMap, vehicle: &Vehicle) {
    const PROBE: f64 = 0.25;
    let last = line.len() - 1;
    let mut moves = vec![Vec2::zeros(); line.len()];
    for _ in 0..RELAXATIONS {
        let sag = |index: usize| {
            if index == 0 || index == last {
                Vec2::zeros()
            } else {
                line[index - 1] + line[index + 1] - line[index] * 2.0
            }
        };
        for index in 1..free {
            let across = clockwise(line[index + 1] - line[index - 1])
                .try_normalize(1e-6)
                .unwrap_or_default();
            let [left, right] =
                [-PROBE, PROBE].map(|side| vehicle.cost(clearance, line[index] + across * side));
            let bending = sag(index) * 2.0 - sag(index - 1) - sag(index + 1);
            let pull = sag(index) - across * (right - left) / (2.0 * PROBE);
            moves[index] =
                (moves[index] * MOMENTUM + bending * STIFFNESS + pull * TENSION).cap_magnitude(0.2);
        }
        for (node, step) in line.iter_mut().zip(&mut moves).take(free).skip(1) {
            if vehicle.fits(clearance, *node + *step)
                || clearance.room(*node + *step) > clearance.room(*node)
            {
                *node += *step;
            } else {
                *step = Vec2::zeros();
            }
        }
    }
}

fn length(line: &[Vec2]) -> f64 {
    line.windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum()
}

/// The line with each corner cut off (Chaikin).
fn rounded(line: &[Vec2]) -> Vec<Vec2> {
    let cuts =
        line.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| pair[0].lerp(&pair[1], share)));
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}

/// Points along a line at equal gaps of at most `gap`, with both of its ends.
fn resample(line: &[Vec2], gap: f64) -> Vec<Vec2> {
    let count = (length(line) / gap).ceil().max(1.0);
    let gap = length(line) / count;
    let (mut points, mut due) = (vec![line[0]], gap);
    for pair in line.windows(2) {
        let span = (pair[1] - pair[0]).norm();
        while due < span && points.len() < count as usize {
            points.push(pair[0].lerp(&pair[1], due / span));
            due += gap;
        }
        due -= span;
    }
    points.push(line[line.len() - 1]);
    points
}
