//! Which machines can act on which part of the map.

use super::Machinery;
use crate::geometry::{Aabb, Grid};

/// Zones are far larger than the bodies that a [`Grid`] is sized for, so areas are scaled down.
const SCALE: f64 = 1.0 / 8.0;
/// Tiles. A gate or a rod gets a physics body when a ship or a crate is this near.
const MARGIN: f64 = 1.0;

/// A machine, by its index in its list.
#[derive(Clone, Copy, Debug)]
pub enum Zone {
    Barrier(usize),
    Field(usize),
    Plate(usize),
}

#[derive(Debug, Default)]
pub struct Zones {
    grid: Grid,
    zones: Vec<Zone>,
}

impl Zones {
    pub fn of(Machinery { barriers, fields, switches, .. }: &Machinery) -> Self {
        let barriers =
            barriers.iter().map(|it| it.area.grown(MARGIN)).zip((0..).map(Zone::Barrier));
        let fields = fields.iter().map(|it| it.area).zip((0..).map(Zone::Field));
        let switches = switches.iter().map(|it| it.area).zip((0..).map(Zone::Plate));
        let (areas, zones): (Vec<_>, Vec<_>) = barriers.chain(fields).chain(switches).unzip();
        let mut grid = Grid::default();
        grid.reset(areas.len());
        (0..).zip(areas).for_each(|(index, area)| grid.insert(index, scaled(area)));
        Self { grid, zones }
    }

    pub fn is_empty(&self) -> bool {
        self.zones.is_empty()
    }

    /// Visits each zone that overlaps `area`.
    pub fn over(&self, area: Aabb, mut visit: impl FnMut(Zone)) {
        self.grid.query(scaled(area), |index| visit(self.zones[index as usize]));
    }
}

fn scaled(area: Aabb) -> Aabb {
    Aabb { min: area.min * SCALE, max: area.max * SCALE }
}
