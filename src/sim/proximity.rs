//! Finds the ships and bodies near a point, for rules that query thousands of times a tick.

use super::Sim;
use crate::geometry::{Aabb, Grid};
use crate::physics::{Body, BodyId, TICK};

/// Tiles. A smaller body counts as this large. Format 1's flights depend on it.
const MIN_RADIUS: f64 = 1.0;

/// A ship, by pilot index, or another body, by its index in the sim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Ship(usize),
    Body(usize),
}

/// A spatial index of movers. It is rebuilt each tick, so a clone starts empty.
#[derive(Debug, Default)]
pub struct Proximity {
    grid: Grid,
    members: Vec<(Mover, BodyId)>,
    /// The bounding box of all members.
    bounds: Option<Aabb>,
}

impl Clone for Proximity {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Proximity {
    /// Indexes every ship and body. The index is valid until a body moves or is removed.
    pub fn gather(&mut self, sim: &Sim) {
        self.members.clear();
        self.members.extend(sim.movers());
        self.grid.reset(self.members.len());
        self.bounds = None;
        for (index, &(_, body)) in (0..).zip(&self.members) {
            let area = swept_bounds(&sim.world[body]);
            self.grid.insert(index, area);
            self.bounds = Some(self.bounds.unwrap_or(area).including(area.min).including(area.max));
        }
    }

    /// Visits the ships and bodies that may have been in `area` during the last tick.
    pub fn near(&self, area: Aabb, mut visit: impl FnMut(Mover, BodyId)) {
        if !self.bounds.is_some_and(|bounds| bounds.overlaps(&area)) {
            return;
        }
        self.grid.query(area, |index| {
            let (mover, body) = self.members[index as usize];
            visit(mover, body);
        });
    }
}

impl Sim {
    pub(crate) fn body_of(&self, mover: Mover) -> Option<BodyId> {
        match mover {
            Mover::Ship(pilot) => self.ships[pilot].presence.body(),
            Mover::Body(index) => self.bodies[index].presence.body(),
        }
    }

    /// Each ship and body that is in the cavern.
    pub(super) fn movers(&self) -> impl Iterator<Item = (Mover, BodyId)> {
        let ships = self.ships.iter().enumerate().map(|(i, it)| (Mover::Ship(i), it.presence));
        let bodies = self.bodies.iter().enumerate().map(|(i, it)| (Mover::Body(i), it.presence));
        ships.chain(bodies).filter_map(|(mover, presence)| Some((mover, presence.body()?)))
    }
}

/// A box that contains a body from one tick ago to one tick ahead.
pub fn swept_bounds(body: &Body) -> Aabb {
    Aabb::around(
        body.position(),
        body.radius().max(MIN_RADIUS) + body.velocity().abs().max() * TICK,
    )
}
