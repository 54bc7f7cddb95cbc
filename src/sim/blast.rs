//! Explosions, and the crumbling of rock.

use std::sync::Arc;

use super::objects::drone;
use super::proximity::Mover;
use super::{Event, Harm, Sim, cargo_damage, grapple, hull_damage};
use crate::determinism::digest::Hasher;
use crate::geometry::Vec2;
use crate::level::tuning::blast as tuning;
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
            Mover::Crate(index) => {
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
    let is_support = |cell| {
        let switches = sim.machinery.switches.iter().map(|switch| switch.area);
        let mut areas = sim.pads.iter().map(|&(_, area)| area).chain(switches);
        areas.any(|area| area.contains(centre_of(Side::Top.of(cell))))
    };
    let crumbles =
        |&cell: &Cell| sim.terrain.tiles().get(cell) == Tile::Crumbling && !is_support(cell);
    let cells: Vec<_> = cells.into_iter().filter(crumbles).collect();
    if cells.is_empty() {
        return;
    }
    Arc::make_mut(&mut sim.terrain).set_all(cells.iter().map(|&cell| (cell, Tile::Air)));
    sim.crumbling -= cells.len();
    sim.level_hash = cells.iter().map(Hasher::of).fold(sim.level_hash, u64::wrapping_add);
    sim.events.extend(cells.into_iter().map(|cell| Event::Crumbled { at: centre_of(cell) }));
    for pilot in 0..sim.ships.len() {
        grapple::lose_anchor(sim, pilot);
    }
}

impl Sim {
    /// Changes the velocity of a ship or a crate by `impulse` divided by its mass.
    pub(super) fn shove(&mut self, mover: Mover, impulse: Vec2) {
        let presence = match mover {
            Mover::Ship(pilot) => self.ships[pilot].presence,
            Mover::Crate(index) => self.crates[index].presence,
        };
        if let Some(body) = presence.body() {
            let body = &mut self.world[body];
            body.set_velocity(body.velocity() + impulse / body.mass());
        }
    }
}
