//! Ray casts for hooks, bullets, blasts and hunters' sight.

use super::Sim;
use crate::geometry::Vec2;
use crate::physics::{Ground, Hit};
use crate::terrain::cell_at;

impl Sim {
    /// Where a line first meets rock, a gate or a rod.
    pub(crate) fn obstacle(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        let hits = [self.rock_between(from, to), self.machinery.cast(from, to, |_| true)];
        hits.into_iter().flatten().min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }

    pub(crate) fn sees(&self, from: Vec2, to: Vec2) -> bool {
        self.obstacle(from, to).is_none()
    }

    /// The nearest pilot within `range` and in sight of `from`, and where that ship is.
    pub(crate) fn nearest_in_sight(&self, from: Vec2, range: f64) -> Option<(usize, Vec2)> {
        let (mut nearest, mut least) = (None, range * range);
        for (pilot, ship) in self.ships.iter().enumerate() {
            let Some(at) = ship.presence.body().map(|body| self.world[body].position()) else {
                continue;
            };
            if (at - from).norm_squared() <= least && self.sees(from, at) {
                (nearest, least) = (Some((pilot, at)), (at - from).norm_squared());
            }
        }
        nearest
    }

    fn rock_between(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        // Fast path: nearly every ray is one tick of a bullet's flight, within a tile or two of air.
        let ([a, b], [x, y]) = (cell_at(from), cell_at(to));
        let is_air = |cell| self.terrain.tiles().is_open(cell);
        let is_short = a.abs_diff(x) <= 1 && b.abs_diff(y) <= 1;
        let crosses_air = || a == x || b == y || is_air([a, y]) && is_air([x, b]);
        if is_short && is_air([a, b]) && is_air([x, y]) && crosses_air() {
            return None;
        }
        self.terrain.cast(from, to).or_else(|| {
            // A ray from a blaster exactly on a slope can be inside rock without crossing a face.
            let normal = (from - to).try_normalize(0.0)?;
            let is_buried = self.terrain.is_solid(from.lerp(&to, 0.5));
            is_buried.then_some(Hit { fraction: 0.0, point: from, normal })
        })
    }
}
