//! The liquid at the start of a level, packed down as it would be after standing there.
//!
//! Each kind settles in a mould of its own tiles, so a wall of water that nothing holds is still
//! standing at the first tick. Pools that would stay where they are begin asleep.

use std::collections::BTreeSet;

use crate::geometry::{Aabb, Vec2};
use crate::level::assembly::Assembly;
use crate::level::pools::{WetCells, connected};
use crate::level::{Draft, downward};
use crate::physics::{Body, Liquid, Liquids, World};
use crate::sim::Machinery;
use crate::terrain::{
    Cell, Side, Terrain, Tile, TileMap, cell_at, cells_between, centre_of, corner_of,
};

/// What holds a level's liquid at its start, with nothing able to move.
pub struct Vessel {
    /// The ground, with rock for each gate and sluice that is shut.
    pub ground: TileMap,
    /// The watertight bodies.
    pub world: World,
}

impl Vessel {
    pub fn of(draft: &Draft) -> Self {
        let (mut ground, mut world) = (draft.ground(), World::new(draft.gravity));
        for barrier in Machinery::new(draft).barriers.iter().filter(|it| it.shut() == 1.0) {
            let cells = cells_between(
                cell_at(barrier.area.min),
                cell_at(barrier.area.max.add_scalar(-0.5)),
            );
            cells.for_each(|cell| _ = ground.set(cell, Tile::Rock));
        }
        for part in Assembly::new(draft).parts.iter().filter(|part| part.is_watertight) {
            world.add(part.body());
        }
        world.freeze();
        Self { ground, world }
    }

    /// Particles in `cells`, wherever there is room for them.
    pub fn fill(&self, cells: impl Iterator<Item = (Cell, Liquid)>) -> Liquids {
        /// Tiles that a particle begins from a body.
        const GAP: f64 = 0.08;

        let bodies: Vec<(Aabb, &Body)> =
            self.world.bodies().map(|(_, body)| (body.bounds().grown(1.0), body)).collect();
        let mut liquids = Liquids::default();
        for (cell, kind) in cells {
            let near: Vec<_> =
                bodies.iter().filter(|(area, _)| area.contains(centre_of(cell))).collect();
            let is_clear =
                |at: Vec2| near.iter().all(|(_, body)| (body.nearest(at) - at).norm() > GAP);
            liquids.fill(kind, cell, |at| !self.ground.is_solid(at) && is_clear(at));
        }
        liquids
    }

    /// The ground with rock in every tile but `cells`, and the air over their surface.
    fn mould(&self, cells: &BTreeSet<Cell>, up: Option<Side>) -> Terrain {
        let mut tiles =
            TileMap::filled(self.ground.width() as u16, self.ground.height() as u16, Tile::Rock);
        let is_over_surface = |&cell: &Cell| {
            Side::ALL.iter().filter(|side| cells.contains(&side.of(cell))).count() == 1
        };
        let above = cells.iter().filter_map(|&cell| Some(up?.of(cell))).filter(is_over_surface);
        cells
            .iter()
            .copied()
            .chain(above)
            .for_each(|cell| _ = tiles.set(cell, self.ground.get(cell)));
        Terrain::new(tiles.with_polygons_of(&self.ground))
    }

    /// Whether a connected `pool` has one kind, one level surface, and ground on every other side.
    fn holds(&self, pool: &[Cell], wet: &WetCells, up: Option<Side>) -> bool {
        let mut surface = None;
        pool.iter().flat_map(|&cell| Side::ALL.map(|side| (cell, side))).all(|(cell, side)| {
            let (next, kind) = (side.of(cell), wet[&cell]);
            let way = corner_of(next) - corner_of(cell);
            match wet.get(&next) {
                Some(&other) => other == kind,
                None if kind == Liquid::Lava && self.ground.get(next) == Tile::Ice => false,
                None if !self.is_open_between(cell, way) => true,
                None if Some(side) == up => {
                    *surface.get_or_insert(corner_of(cell).dot(&way)) == corner_of(cell).dot(&way)
                }
                None => self.world.gravity() == Vec2::zeros(),
            }
        })
    }

    /// Whether there is air on both sides of the edge of `cell` that lies `way` from its middle.
    fn is_open_between(&self, cell: Cell, way: Vec2) -> bool {
        let is_air = |along: f64, out: f64| {
            !self.ground.is_solid(centre_of(cell) + way.yx() * along + way * out)
        };
        [-0.35, 0.0, 0.35].into_iter().any(|along| is_air(along, 0.45) && is_air(along, 0.55))
    }
}

pub fn settled(draft: &Draft, terrain: &Terrain) -> Liquids {
    let (vessel, mut all) = (Vessel::of(draft), Liquids::default());
    let wet = draft.wet_cells(&vessel.ground).unwrap_or_default();
    let is_upright = draft.gravity.x * draft.gravity.y == 0.0;
    let up = downward(draft.gravity).filter(|_| is_upright).map(Side::opposite);
    for kind in Liquid::ALL {
        let cells: BTreeSet<_> =
            wet.iter().filter(|&(_, &it)| it == kind).map(|(&cell, _)| cell).collect();
        if !cells.is_empty() {
            let mut liquids = vessel.fill(cells.iter().map(|&cell| (cell, kind)));
            liquids.settle(&vessel.world, &vessel.mould(&cells, up));
            all.join(liquids);
        }
    }
    all.lay_on(terrain);
    for pool in connected(&wet).into_iter().filter(|pool| !vessel.holds(pool, &wet, up)) {
        pool.into_iter().for_each(|cell| all.wake_in(Aabb::around(centre_of(cell), 0.5)));
    }
    all
}
