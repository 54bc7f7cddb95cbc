//! Where a load would go if it were let go: a box that falls, and slides on floors.

use std::iter::successors;

use crate::geometry::{Vec2, vec2};
use crate::level::tuning::cargo;
use crate::sim::{Pose, Sim};
use crate::terrain::Tile;

/// Seconds between samples, and the most samples.
const STEP: f64 = 0.05;
const MAX_STEPS: usize = 200;
/// Tiles from the centre to each side of the box. It is less than a crate's, which may touch a wall.
const HALF: f64 = cargo::SIZE * 0.45;

/// Its centre at each step, until it rests.
pub fn path(sim: &Sim, load: Pose, mass: f64) -> impl Iterator<Item = Vec2> {
    let ground = move |at: Vec2, corners: [Vec2; 2]| {
        let tiles = corners.map(|corner| sim.terrain().tiles().solid_at(at + corner * HALF));
        tiles.into_iter().find(|&tile| tile != Tile::Air)
    };
    let step = move |&(at, velocity): &(Vec2, Vec2)| {
        let mut velocity = velocity + sim.pull_on(at, mass.max(0.01)) * STEP;
        let (right, down) = (velocity.x.signum(), velocity.y.signum());
        if let Some(tile) =
            ground(at + Vec2::y() * velocity.y * STEP, [vec2(-1.0, down), vec2(1.0, down)])
        {
            let friction = (tile.friction() * cargo::STANDARD_FRICTION).sqrt() * velocity.y.abs();
            velocity = vec2(right * (velocity.x.abs() - friction).max(0.0), 0.0);
        }
        let moved = at + velocity * STEP;
        if ground(moved, [vec2(right, -1.0), vec2(right, 1.0)]).is_some() {
            velocity.x = 0.0;
        }
        (velocity.norm() > 0.01).then(|| (at + velocity * STEP, velocity))
    };
    successors(Some((load.position, load.velocity)), step).take(MAX_STEPS).map(|(at, _)| at)
}
