//! Measures the cave around the ships, with a few rays each tick.

use std::f64::consts::TAU;

use super::share;
use crate::geometry::Vec2;
use crate::sim::Sim;

const RAYS: usize = 16;
const RAYS_PER_TICK: usize = 2;
/// The length of a ray, in tiles. It is tested once a tile.
const REACH: u32 = 40;
/// The mean length of the rays in a tight tunnel and in a great hall, in tiles.
const MEAN_LENGTHS: [f64; 2] = [4.0, 20.0];
/// The fraction of a change that is followed each tick: a time constant of half a second.
const SMOOTHING: f64 = 1.0 / 30.0;

pub struct Cave {
    lengths: [f64; RAYS],
    next_ray: usize,
    /// From 0 in a tight tunnel to 1 in a great hall.
    pub size: f64,
}

impl Cave {
    pub fn around(sim: &Sim) -> Self {
        let lengths = std::array::from_fn(|ray| cast(sim, ray));
        Self { lengths, next_ray: 0, size: size_of(&lengths) }
    }

    pub fn tick(&mut self, sim: &Sim) {
        for _ in 0..RAYS_PER_TICK {
            self.lengths[self.next_ray] = cast(sim, self.next_ray);
            self.next_ray = (self.next_ray + 1) % RAYS;
        }
        self.size += (size_of(&self.lengths) - self.size) * SMOOTHING;
    }
}

fn size_of(lengths: &[f64; RAYS]) -> f64 {
    share(lengths.iter().sum::<f64>() / RAYS as f64, MEAN_LENGTHS)
}

/// The distance to rock along a ray. The ships share the rays, since they share one reverb.
fn cast(sim: &Sim, ray: usize) -> f64 {
    // No ray lies on an axis, where it would run the whole length of a straight tunnel.
    let (sin, cos) = libm::sincos(TAU * (ray as f64 + 0.5) / RAYS as f64);
    let (from, tiles) = (sim.ship(ray % sim.pilots()).pose.position, sim.terrain().tiles());
    let is_rock = |&step: &u32| tiles.is_solid(from + Vec2::new(cos, sin) * f64::from(step));
    f64::from((1..REACH).find(is_rock).unwrap_or(REACH))
}
