//! Explosions, and the removal of tiles.

use std::sync::Arc;

use super::objects::drone;
use super::proximity::Mover;
use super::{Event, Harm, Sim, cargo_damage, grapple, hull_damage};
use crate::determinism::digest::Hasher;
use crate::geometry::Vec2;
use crate::level::tuning::blast as tuning;
use crate::level::tuning::cargo::FRAGILE_MASS;
use crate::terrain::{Cell, Side, Tile, cell_at, cells_between, centre_of};

/// Clears crumbling rock out to `radius` less a tile, then damages and pushes everything in sight.
pub(super) fn blast(sim: &mut Sim, at: Vec2, radius: f64) {
    sim.events.push(Event::Exploded { at, radius });
    let [first, last] = [-radius, radius].map(|by| cell_at(at.add_scalar(by)));
    let square = cells_between(first, last);
    crumble(sim, square.filter(|&cell| (centre_of(cell) - at).norm() <= radius - 1.0));

    let reaches = |sim: &Sim, point: Vec2| (point - at).norm() < radius && sim.sees(at, point);
    let movers = sim.movers().map(|(mover, body)| (mover, sim.world[body].position()));
    for (mover, position) in movers.filter(|&(_, point)| reaches(sim, point)).collect::<Vec<_>>() {
        let depth = radius - (position - at).norm();
        let away = (position - at).try_normalize(0.0).unwrap_or_default();
        sim.shove(mover, away * (depth * tuning::SHOVE));
        match mover {
            Mover::Ship(pilot) => {
                hull_damage::hurt(sim, pilot, Harm::Blast, depth * tuning::DAMAGE)
            }
            Mover::Body(index) => {
                cargo_damage::strike(sim, index, Harm::Blast, depth * tuning::DAMAGE)
            }
        }
    }
    for index in 0..sim.machinery.drones.len() {
        drone::blast(sim, index, at, radius);
    }
}

/// Removes the crumbling rock in `cells`, except under a pad or a switch.
pub(super) fn crumble(sim: &mut Sim, cells: impl IntoIterator<Item = Cell>) {
    let first = sim.events.len();
    let cells = remove_tiles(sim, cells, Tile::Crumbling);
    sim.crumbling -= cells.len();
    sim.events.splice(
        first..first,
        cells.into_iter().map(|cell| Event::Crumbled { at: centre_of(cell) }),
    );
}

/// Removes each `tile` in `cells`, except under a pad or a switch, and returns where it did.
pub(super) fn remove_tiles(
    sim: &mut Sim,
    cells: impl IntoIterator<Item = Cell>,
    tile: Tile,
) -> Vec<Cell> {
    let is_support = |cell| {
        let switches = sim.machinery.switches.iter().map(|switch| switch.area);
        let mut areas = sim.pads.iter().map(|&(_, area)| area).chain(switches);
        areas.any(|area| area.contains(centre_of(Side::Top.of(cell))))
    };
    let is_removable = |&cell: &Cell| sim.terrain.tiles().get(cell) == tile && !is_support(cell);
    let cells: Vec<_> = cells.into_iter().filter(is_removable).collect();
    if !cells.is_empty() {
        Arc::make_mut(&mut sim.terrain).set_all(cells.iter().map(|&cell| (cell, Tile::Air)));
        sim.level_hash = cells.iter().map(Hasher::of).fold(sim.level_hash, u64::wrapping_add);
        (0..sim.ships.len()).for_each(|pilot| grapple::lose_anchor(sim, pilot));
    }
    cells
}

impl Sim {
    /// Changes the velocity of a ship or a body by `impulse` divided by its mass.
    pub(super) fn shove(&mut self, mover: Mover, impulse: Vec2) {
        if let Some(id) = self.body_of(mover) {
            let body = &mut self.world[id];
            // A link of a chain is thrown no faster than the lightest crate would be.
            let mass = if matches!(mover, Mover::Body(_)) {
                body.mass().max(FRAGILE_MASS)
            } else {
                body.mass()
            };
            body.set_velocity(body.velocity() + impulse / mass);
        }
    }
}
