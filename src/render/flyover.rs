//! The camera's first move in a level: from the cargo to the ship.

use super::camera::Pane;
use super::smoothstep;
use crate::geometry::{Vec2, vec2};
use crate::sim::Sim;
use crate::terrain::corner_of;

/// Seconds on the cargo, and the least and the most that the way to the ship takes.
const HOLD: f64 = 0.7;
const TRAVEL: [f64; 2] = [1.0, 2.2];
/// Tiles a second.
const SPEED: f64 = 35.0;
/// How much closer it begins.
const ZOOM: f64 = 0.3;

#[derive(Debug)]
pub struct Flyover {
    cargo: Vec2,
    map: Vec2,
    travel: f64,
    age: f64,
}

impl Flyover {
    /// One that begins at the cargo, ring or exit that is furthest from the first ship.
    pub fn new(sim: &Sim) -> Option<Self> {
        let distance = |at: &Vec2| (at - sim.ship(0).pose.position).norm();
        let cargo = sim.bodies().filter(|it| it.is_cargo).map(|it| it.pose.position);
        let fixtures = &sim.machinery().fixtures;
        let rings = fixtures.rings.iter().map(|it| it.centre);
        let cargo = cargo.chain(rings).chain(fixtures.exits.iter().map(|it| it.area.centre()));
        let cargo = cargo.max_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let (map, travel) =
            (sim.terrain().tiles(), (distance(&cargo) / SPEED).clamp(TRAVEL[0], TRAVEL[1]));
        Some(Self { cargo, map: corner_of([map.width(), map.height()]), travel, age: 0.0 })
    }

    /// Moves on by `seconds`, and moves `pane` from where the camera has it. `None` once it is over.
    pub fn apply(mut self, Pane { view, .. }: &mut Pane, seconds: f64) -> Option<Self> {
        self.age += seconds;
        let arrived = smoothstep(HOLD, HOLD + self.travel, self.age);
        // It keeps the edge of the map out of the middle of the picture.
        let margin = vec2(8.0, 4.0).inf(&(self.map / 2.0));
        view.centre = self.cargo.sup(&margin).inf(&(self.map - margin)).lerp(&view.centre, arrived);
        view.scale *= (1.0 + ZOOM * (1.0 - arrived)) as f32;
        (arrived < 1.0).then_some(self)
    }
}
