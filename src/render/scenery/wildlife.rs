//! Harmless animals. A group's whole state is when a ship last startled it.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::edges::Edge;
use crate::geometry::{Vec2, vec2};
use crate::render::art::place::Animal;
use crate::render::{DrawList, chances, smoothstep};
use crate::sim::Pose;
use crate::terrain::{Cell, TileMap};

/// Tiles within which a moving ship startles a group.
const WARY: f64 = 5.5;
/// Seconds from a fright until all are back at rest.
const OUTING: f64 = 8.0;
/// Seconds between the outings that a group makes by itself.
const RESTLESS: f64 = 21.0;
/// The most tiles that a group goes along the rock, and out from it.
const RUN: i32 = 3;
const FLIGHT: i32 = 9;

pub struct Group {
    rule: &'static Animal,
    cell: Cell,
    home: Vec2,
    /// From its home to the far side of the air that it flies in.
    air: Vec2,
    /// Tiles of level rock to its left and right.
    run: [f64; 2],
}

impl Group {
    pub fn new(rule: &'static Animal, map: &TileMap, edge: &Edge) -> Self {
        let (home, out) = (edge.at(0.5), Vec2::y() * edge.outward.y.signum());
        let is_ledge = |x: f64| {
            map.is_solid(home + vec2(x, 0.0) - out * 0.2)
                && !map.is_solid(home + vec2(x, 0.0) + out * 0.2)
        };
        let run = [-1.0, 1.0].map(|side| {
            (1..=RUN).take_while(|&step| is_ledge(side * f64::from(step))).count() as f64 + 0.3
        });
        let room =
            (1..=FLIGHT).take_while(|&step| !map.is_solid(home + out * f64::from(step))).count();
        Self { rule, cell: edge.cell, home, air: out * room as f64, run }
    }

    /// Where one of them is, `age` seconds after it fled toward `side`, and whether it is at rest.
    fn position(&self, index: i32, age: f64, side: f64) -> (Vec2, bool) {
        let [perch, delay, pace, phase, height] = chances(self.cell, 5000 + index).map(f64::from);
        let (rule, age) = (self.rule, age - delay * 0.5);
        let spread = (f64::from(index) + perch * 0.6) / f64::from(rule.count) - 0.5;
        let rest = self.home
            + Vec2::x() * (spread * 0.6 * f64::from(rule.count)).clamp(-self.run[0], self.run[1]);
        if !rule.flies {
            let way = self.home.x + side * self.run[usize::from(side > 0.0)] - rest.x;
            let dash = (way.abs() / rule.speed).clamp(0.1, OUTING / 3.0);
            let (out, back) =
                (smoothstep(0.0, dash, age), smoothstep(OUTING - 3.0, OUTING - 0.6, age));
            return (
                rest + Vec2::x() * way * (out - back) * (0.6 + 0.4 * pace),
                out.fract() == 0.0 && back.fract() == 0.0,
            );
        }
        let away = smoothstep(0.0, 1.1, age) - smoothstep(OUTING - 2.6, OUTING - 0.6, age);
        let turn = age * rule.speed / 4.0 * (0.7 + 0.5 * pace) + phase * TAU;
        let orbit = Vec2::x() * (side * 2.0 + (2.0 + 2.0 * pace) * libm::sin(turn))
            + self.air * (0.3 + 0.35 * height + 0.2 * libm::sin(turn * 1.7 + perch * TAU));
        (rest + orbit * away, away == 0.0)
    }
}

#[derive(Default)]
pub struct Wildlife {
    /// By each startled group's cell: when it fled, and to which side.
    frights: BTreeMap<Cell, (f64, f64)>,
}

impl Wildlife {
    /// Returns whether a flock took off.
    pub fn update<'a>(
        &mut self,
        groups: impl Iterator<Item = &'a Group>,
        ships: impl Iterator<Item = Pose> + Clone,
        now: f64,
    ) -> bool {
        self.frights.retain(|_, (since, _)| now < *since + OUTING);
        let mut took_off = false;
        for group in groups {
            let is_threat = |ship: &Pose| {
                ship.velocity.norm() > 0.5 && (ship.position - group.home).norm() < WARY
            };
            if let Some(ship) =
                ships.clone().find(is_threat).filter(|_| self.outing(group, now).is_none())
            {
                self.frights.insert(group.cell, (now, (group.home.x - ship.position.x).signum()));
                took_off |= group.rule.flies;
            }
        }
        took_off
    }

    pub fn draw(&self, list: &DrawList, group: &Group) {
        if !list.view.area().grown(FLIGHT.into()).contains(group.home) {
            return;
        }
        let (rule, atlas) = (group.rule, &list.look.place().atlas);
        let outing = self.outing(group, list.seconds).filter(|_| list.look.is_moving);
        let (age, side) = outing.unwrap_or((0.0, 1.0));
        for index in 0..rule.count {
            let [size, phase] = chances(group.cell, 6000 + index);
            let ((at, is_resting), size) = (group.position(index, age, side), rule.size.pick(size));
            let step = group.position(index, age + 0.02, side).0 - at;
            let frame = ((age * 11.0) as f32 + phase * 9.0) as usize % rule.frames.len();
            let (name, facing) = if is_resting {
                (&rule.rest, phase - 0.5)
            } else {
                (&rule.frames[frame], step.x as f32)
            };
            let pen = list.view.pen(&list.back, at, 0.0).stretched(size * facing.signum(), size);
            pen.turned((step.y * 5.0).clamp(-0.5, 0.5)).glowing(rule.glow).draw(atlas.sprite(name));
        }
    }

    /// The seconds since a group left home and the side that it went to, if it is out.
    fn outing(&self, group: &Group, now: f64) -> Option<(f64, f64)> {
        if let Some(&(since, side)) = self.frights.get(&group.cell) {
            return Some((now - since, side));
        }
        let [phase, side, is_restless] = chances(group.cell, 7000).map(f64::from);
        let age = (now + phase * RESTLESS) % RESTLESS;
        (is_restless < 0.5 && age < OUTING).then_some((age, (side - 0.5).signum()))
    }
}
