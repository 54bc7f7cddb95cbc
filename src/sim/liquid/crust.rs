//! Water turns lava to rock, and lava turns ice to water.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::determinism::digest::{Hasher, digest};
use crate::geometry::{Aabb, Convex, Vec2};
use crate::level::tuning::lava as tuning;
use crate::physics::{Liquid, lattice};
use crate::sim::{BodyKind, Event, LevelBody, Sim, blast};
use crate::terrain::{Cell, Tile, cell_at, centre_of};

/// Tiles from a particle within which it touches a tile.
const TOUCH: f64 = 0.35;

/// How many particles of lava have been quenched in each tile that is not yet rock, in order of tile.
#[derive(Clone, Debug, Default)]
pub struct Cinders(Vec<(Cell, usize)>);

digest!(struct Cinders { 0 });

impl Cinders {
    /// Counts one more in `cell`, and returns where that is listed.
    fn add(&mut self, cell: Cell) -> usize {
        let place = self.0.binary_search_by_key(&cell, |it| it.0).unwrap_or_else(|place| {
            self.0.insert(place, (cell, 0));
            place
        });
        self.0[place].1 += 1;
        place
    }
}

pub(super) fn harden(sim: &mut Sim) {
    if sim.liquids.amount(Liquid::Lava) == 0.0 {
        return;
    }
    let mut cells = BTreeSet::new();
    for at in sim.liquids.quench(&sim.world, &*sim.terrain) {
        sim.events.push(Event::Quenched { at });
        let (cell, place) = (cell_at(at), sim.cinders.add(cell_at(at)));
        let lava = sim
            .liquids
            .within(Aabb::around(centre_of(cell), 0.5))
            .filter(|it| it.kind == Liquid::Lava);
        if sim.cinders.0[place].1 + lava.count() >= tuning::CRUST && is_vacant(sim, cell) {
            sim.cinders.0.remove(place);
            cells.insert(cell);
        }
    }
    if !cells.is_empty() {
        Arc::make_mut(&mut sim.terrain).set_all(cells.iter().map(|&cell| (cell, Tile::Crumbling)));
        sim.level_hash = cells.iter().map(Hasher::of).fold(sim.level_hash, u64::wrapping_sub);
        sim.crumbling += cells.len();
        for at in cells.into_iter().map(centre_of) {
            sim.liquids.remove(Aabb::around(at, 0.5), usize::MAX, |_| true);
            sim.events.push(Event::Hardened { at });
        }
    }
    if sim.tick.is_multiple_of(tuning::MELT_TICKS) {
        melt_ice(sim);
    }
}

/// Whether rock may form in `cell`. It buries no body, pad, switch, gate or pickup, and no
/// place where cargo respawns.
fn is_vacant(sim: &Sim, cell: Cell) -> bool {
    let (area, machinery) = (Aabb::around(centre_of(cell), 0.49), &sim.machinery);
    let square = Convex::from_clockwise(&area.corners());
    let fixtures =
        sim.pads.iter().map(|it| it.1).chain(machinery.switches.iter().map(|it| it.area));
    let mut fixtures = fixtures.chain(machinery.barriers.iter().map(|it| it.area));
    let mut bodies = sim.movers().map(|(_, id)| &sim.world[id]);
    sim.terrain.tiles().get(cell) == Tile::Air
        && !fixtures.any(|it| it.overlaps(&area))
        && !sim.bodies.iter().any(|it| it.is_cargo && is_home(sim, it, area))
        && !machinery.pickups.iter().any(|it| area.contains(it.position))
        && !bodies.any(|body| {
            area.grown(body.radius()).contains(body.position()) && body.overlap(&square) > 0.0
        })
}

fn is_home(sim: &Sim, body: &LevelBody, area: Aabb) -> bool {
    match body.kind {
        BodyKind::Crate(_) => area.contains(centre_of(body.home)),
        BodyKind::Part(part) => sim.assembly.parts[part].body().bounds().overlaps(&area),
    }
}

fn melt_ice(sim: &mut Sim) {
    let lava = sim.liquids.moving().filter(|it| it.kind == Liquid::Lava);
    let sides = [Vec2::x(), Vec2::y(), -Vec2::x(), -Vec2::y()];
    let touched = lava.flat_map(|it| sides.map(|side| cell_at(it.position + side * TOUCH)));
    let ice: BTreeSet<_> =
        touched.filter(|&cell| sim.terrain.tiles().get(cell) == Tile::Ice).collect();
    for cell in blast::remove_tiles(sim, ice, Tile::Ice) {
        sim.events.push(Event::Melted { at: centre_of(cell) });
        // Ice is nine tenths as dense as water.
        lattice(cell).skip(1).for_each(|at| _ = sim.pour(Liquid::Water, at, Vec2::zeros()));
    }
}
