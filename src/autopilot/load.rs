//! What hangs on a cable, and the room that it takes.

use crate::geometry::{Vec2, clockwise};
use crate::level::tuning::cargo;
use crate::sim::{Sim, Target};

/// Tiles from a crate's centre that it needs.
const CRATE_RADIUS: f64 = 0.55;
/// Tiles that each further car adds to a train.
const CAR: f64 = 1.0;

/// A body, and the hook of it that the cable takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Load {
    pub body: usize,
    pub hook: usize,
}

/// The room that a load takes when it hangs still. All are in tiles.
#[derive(Clone, Copy, Debug)]
pub struct Bulk {
    /// From the hook to its lowest point, and from the cable's line to its sides.
    pub depth: f64,
    pub half_width: f64,
    pub half_thickness: f64,
}

impl Load {
    pub fn on_cable(sim: &Sim, pilot: usize) -> Option<Self> {
        let ship = sim.ship(pilot);
        Some(Self::nearest(sim, ship.load?, ship.cable?.points().last()?))
    }

    /// `body`, by its hook that is nearest to `point`.
    pub fn nearest(sim: &Sim, body: usize, point: Vec2) -> Self {
        let distance = |it: &Self| (it.position(sim) - point).norm();
        let nearest = Self::all_of(sim, body).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(Self { body, hook: 0 })
    }

    pub fn all_of(sim: &Sim, body: usize) -> impl Iterator<Item = Self> + use<> {
        (0..sim.hooks_of(body).len()).map(move |hook| Self { body, hook })
    }

    pub fn target(self) -> Target {
        Target::Body(self.body, self.hook)
    }

    /// Where its hook is.
    pub fn position(self, sim: &Sim) -> Vec2 {
        sim.position_of(self.target())
    }

    /// With the rest of its train.
    pub fn mass(self, sim: &Sim) -> f64 {
        sim.members(self.body).map(|member| sim.body(member).mass).sum()
    }

    /// Whether it pulls against gravity, as a balloon does.
    pub fn rises(self, sim: &Sim) -> bool {
        sim.body(self.body).part.is_some_and(|part| part.gravity_scale < 0.0)
    }

    pub fn bulk(self, sim: &Sim) -> Bulk {
        let Some(part) = sim.body(self.body).part else {
            return Bulk {
                depth: cargo::SIZE / 2.0,
                half_width: CRATE_RADIUS,
                half_thickness: CRATE_RADIUS,
            };
        };
        let hook = part.hooks[self.hook];
        let down = (-hook).try_normalize(0.05).unwrap_or(Vec2::y());
        let corners = part.bounds().corners().map(|corner| corner - hook);
        let most = |measure: &dyn Fn(&Vec2) -> f64| corners.iter().map(measure).fold(0.0, f64::max);
        let cars = (sim.members(self.body).count() - 1) as f64;
        Bulk {
            depth: most(&|corner| corner.dot(&down)) + CAR * cars,
            half_width: most(&|corner| corner.perp(&down).abs()),
            half_thickness: part.bounds().size().min() / 2.0,
        }
    }
}

impl Bulk {
    /// Offsets from the hook, at each of which it needs `half_thickness` of room.
    pub fn extremes(self, down: Vec2) -> impl Iterator<Item = Vec2> {
        let (low, wide) = (self.depth - self.half_thickness, self.half_width - self.half_thickness);
        let (bottom, across) = (down * low.max(0.0), clockwise(down) * wide);
        let sides = (wide > 0.3).then_some([bottom + across, bottom - across]);
        [bottom]
            .into_iter()
            .chain((low > 1.0).then_some(bottom / 2.0))
            .chain(sides.into_iter().flatten())
    }
}
